import type { Table } from "../../api/protocol";
import { useVisitor } from "../../api/visitor";

const REASONS = {
  asking: "That seat is in use, so its player is being asked.",
  moved: "Your seat has moved to another device.",
  removed: "The host removed you, so you no longer have a seat at this table.",
};

/** Why one who may expect a seat has none. */
export function useWhyUnseated({ seat, unseated }: Table): string | null {
  const { signedOut } = useVisitor();
  if (seat !== null) return null;
  if (unseated) return REASONS[unseated];
  return signedOut ? "You have been signed out." : null;
}
