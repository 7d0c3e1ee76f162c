import type { TableView } from "../../api/generated/protocol";

/** The people that the game is waiting for, to move or to be ready for the deal. */
export function awaited({ status, view, seats }: TableView): number[] {
  if (status !== "playing" || !view) return [];
  return [...seats.keys()].filter((seat) => {
    const due = view.step === "deal" ? view.seats[seat]?.place === null : view.turn === seat;
    return due && !seats[seat]?.ready;
  });
}

/** The seats that people hold, whether or not an AI player is standing in. */
export function people({ seats }: TableView): number[] {
  return [...seats.entries()]
    .filter(([, { kind, name, left }]) => kind === "human" && name !== null && !left)
    .map(([seat]) => seat);
}

export function isCovered({ seat, seats }: TableView): boolean {
  return seat !== null && Boolean(seats[seat]?.covered);
}
