import type { TableView } from "../../api/generated/protocol";
import { useVisitor } from "../../api/visitor";
import { t } from "../../text/catalogue";

/** Why one who may expect a seat has none. */
export function useWhyUnseated({ seat, unseated }: TableView): string | null {
  const { signedOut } = useVisitor();
  if (seat !== null) return null;
  if (unseated) return t(`unseated-${unseated}`);
  return signedOut ? t("unseated-signed-out") : null;
}
