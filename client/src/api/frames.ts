import type {
  CardCode,
  GroupLook,
  HandScore,
  LogEntry,
  Occupant,
  SeatView,
  Table,
  View,
} from "./protocol";

interface ViewEdits extends Partial<View> {
  log_add?: LogEntry[];
  discards_keep?: number;
  discards_add?: CardCode[];
  seats_edit?: Record<string, Partial<SeatView>>;
}

export interface TableFrame extends Partial<Omit<Table, "view">> {
  view: ViewEdits | null;
  groups_edit?: [seat: number, index: number, look: GroupLook][];
  seats_edit?: Record<string, Partial<Occupant>>;
  sheet_add?: HandScore[];
}

/** The table after a frame, which is either whole or only what changed. */
export function merged(table: Table | null, frame: TableFrame): Table {
  if (!table || frame.code) return timed(frame) as Table;
  const changes = frame.seq === table.seq ? frame : { waited: 0, ...frame };
  const { view, groups_edit, seats_edit, sheet_add, ...fields } = timed(changes);
  const next = { ...table, ...fields, view: view && edited(table.view, view) };
  if (seats_edit) next.seats = withEdits(next.seats, seats_edit);
  if (sheet_add) next.sheet = [...next.sheet, ...sheet_add];
  for (const [seat, index, look] of groups_edit ?? []) {
    const looks = [...(next.groups[seat] ?? [])];
    looks[index] = look;
    next.groups = next.groups.map((others, at) => (at === seat ? looks : others));
  }
  return next;
}

/** Only lengths of time are taken from the server, since a phone's clock may be wrong. */
export function timed<Frame extends { waited?: number }>(frame: Frame): Frame {
  return frame.waited === undefined ? frame : { ...frame, since: Date.now() - frame.waited * 1000 };
}

function edited(before: View | null, edits: ViewEdits): View {
  const { log_add, discards_keep, discards_add, seats_edit, ...fields } = edits;
  const view = { ...before, ...fields } as View;
  if (log_add) view.log = [...view.log, ...log_add];
  if (discards_keep !== undefined) view.discards = view.discards.slice(0, discards_keep);
  if (discards_add) view.discards = [...view.discards, ...discards_add];
  if (seats_edit) view.seats = withEdits(view.seats, seats_edit);
  return view;
}

function withEdits<Seat>(seats: Seat[], edits: Record<string, Partial<Seat>>): Seat[] {
  return seats.map((seat, index) => ({ ...seat, ...edits[index] }));
}
