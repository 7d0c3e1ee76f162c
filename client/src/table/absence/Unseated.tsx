import type { TableView } from "../../api/generated/protocol";
import { SignInLink } from "./SignInLink";
import { useWhyUnseated } from "./useWhyUnseated";
import "./unseated.css";

/** For a watcher: why they have no seat, if they may expect one, and a way to sign in. */
export function Unseated({ table, onFelt }: { table: TableView; onFelt?: boolean }) {
  const why = useWhyUnseated(table);
  if (table.seat !== null) return null;
  return (
    <div class={onFelt ? "unseated on-felt" : "unseated"}>
      {why && <p role="alert">{why}</p>}
      <SignInLink code={table.code} class="button" />
    </div>
  );
}
