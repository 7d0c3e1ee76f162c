"""What a table does when one of its players changes their name or their face."""

from msgspec.structs import replace

from tensteps.table.faces import PersonFace
from tensteps.table.model import Change, Player, Table, new_change


def rename(table: Table, now: float, player: Player) -> Change | None:
    if table.is_waiting(player.id):
        return new_change(table.with_latecomer(player.id, name=player.name), now, "rename")
    if (seat := table.seat_of(player.id)) is None:
        return None
    return new_change(_renamed(table, seat, player.name), now, "rename", seat)


def change_face(table: Table, now: float, player: str, face: PersonFace) -> Change | None:
    """Show the face that a player has chosen, unless someone at this table has it."""
    if table.is_waiting(player):
        return new_change(table.with_latecomer(player, face=face), now, "face")
    seat = table.seat_of(player)
    if seat is None or any(chair.person_face == face for chair in table.chairs):
        return None
    return new_change(table.with_face(seat, face), now, "face", seat)


def brought_up_to_date(table: Table, seat: int, player: Player) -> Table:
    """Apply the changes to an account that a table missed while it was over, or halted."""
    if player.face and player.face not in table.faces_beside(seat):
        table = table.with_face(seat, player.face)
    return _renamed(table, seat, player.name)


def _renamed(table: Table, seat: int, name: str) -> Table:
    who = table.chairs[seat].player
    standings = (replace(each, name=name) if each.who == who else each for each in table.standings)
    return replace(table.with_chair(seat, name=name), standings=tuple(standings))
