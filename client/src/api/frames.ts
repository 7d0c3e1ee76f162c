// tests/client/test_frames.py runs this file in Node as it is, so it may import only types.
import type { EditFrame, View, ViewEdit, WholeFrame } from "./generated/protocol";
import type { TimedTable } from "./shapes";

/** The table after a frame, which is either whole or only what changed. */
export function merged(table: TimedTable | null, frame: WholeFrame | EditFrame): TimedTable {
  if ("code" in frame || !table) return timed(frame as WholeFrame);
  const changes = frame.seq === table.seq ? frame : { waited: 0, ...frame };
  const { view, groups_edit, seats_edit, sheet_add, ...fields } = timed(changes);
  const next = { ...table, ...fields, view: view ? edited(table.view, view) : null };
  if (seats_edit) next.seats = withEdits(next.seats, seats_edit);
  if (sheet_add) next.sheet = [...next.sheet, ...sheet_add];
  for (const [seat, index, look] of groups_edit ?? []) {
    const groups = next.groups ?? [];
    const looks = [...(groups[seat] ?? [])];
    looks[index] = look;
    next.groups = groups.map((others, at) => (at === seat ? looks : others));
  }
  return next;
}

/** Only lengths of time are taken from the server, since a phone's clock may be wrong. */
export function timed<Frame extends { waited?: number }>(frame: Frame): Frame {
  return frame.waited === undefined ? frame : { ...frame, since: Date.now() - frame.waited * 1000 };
}

function edited(before: View | null, edits: ViewEdit): View {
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
