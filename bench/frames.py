"""Merging a socket's frames into a table, for the benchmarks' players. See docs/http-api.md."""


def merged(table, frame):
    if "code" in frame:
        return frame
    if frame["seq"] != table["seq"]:
        frame = {"waited": 0} | frame
    table = table | frame | {"view": frame["view"] and _view(table["view"] | frame["view"])}
    if edits := table.pop("seats_edit", None):
        table["seats"] = _edited(table["seats"], edits)
    table["sheet"] = table["sheet"] + table.pop("sheet_add", [])
    for seat, at, look in table.pop("groups_edit", []):
        groups = table["groups"] = list(table["groups"])
        groups[seat] = [*groups[seat][:at], look, *groups[seat][at + 1 :]]
    return table


def _view(view):
    view["log"] = view["log"] + view.pop("log_add", [])
    kept = view["discards"][: view.pop("discards_keep", None)]
    view["discards"] = kept + view.pop("discards_add", [])
    view["seats"] = _edited(view["seats"], view.pop("seats_edit", {}))
    return view


def _edited(seats, edits):
    seats = list(seats)
    for at, edit in edits.items():
        seats[int(at)] = seats[int(at)] | edit
    return seats
