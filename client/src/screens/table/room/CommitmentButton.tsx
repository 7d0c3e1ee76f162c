import { useState } from "preact/hooks";
import type { Table } from "../../../api/protocol";
import { FairDeal } from "../../../table/fair/FairDeal";
import { Icon } from "../../../ui/controls/Icon";
import { Sheet } from "../../../ui/layout/Sheet";
import "../../../table/fair/commitment.css";

/** The server's commitment to the coming game: its start, and on a tap all of it and its meaning. */
export function CommitmentButton({ table }: { table: Table }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="seal" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="lock" />
        <span>
          Fair deal <code>{table.commitment.slice(0, 8)}</code>
        </span>
      </button>
      {open && (
        <Sheet title="A deal that you can check" onClose={() => setOpen(false)}>
          <FairDeal table={table} />
        </Sheet>
      )}
    </>
  );
}
