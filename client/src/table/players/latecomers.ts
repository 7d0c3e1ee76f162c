import type { LatecomerView, TableView } from "../../api/generated/protocol";

/** Whether a latecomer could have a seat, new or taken over. */
export function hasRoom({ joining }: TableView): boolean {
  return Boolean(joining?.new_seat || joining?.seats.length);
}

/** Those who get a new seat at the next deal. */
export function promised({ joining, last_hand }: TableView): LatecomerView[] {
  return joining?.waiting.filter(({ let_in }) => let_in && !last_hand) ?? [];
}

/** Those whom the viewer has to answer. With no deal to come, a promised seat needs a new answer. */
export function toAnswer(table: TableView): LatecomerView[] {
  const { joining, seat } = table;
  if (seat === null || !joining?.deciders.includes(seat)) return [];
  const coming = promised(table);
  return joining.waiting.filter((each) => !coming.includes(each));
}
