import { useState } from "preact/hooks";
import type { TableView } from "../../../api/generated/protocol";
import { FairDeal } from "../../../table/fair/FairDeal";
import { t } from "../../../text/catalogue";
import { Icon } from "../../../ui/controls/Icon";
import { Sheet } from "../../../ui/layout/Sheet";
import "../../../table/fair/commitment.css";

/** Opens the server's commitment to the coming game, with what it proves. */
export function CommitmentButton({ table }: { table: TableView }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="seal" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="lock" />
        {t("room-fair-deal")}
      </button>
      {open && (
        <Sheet title={t("room-fair-deal-title")} onClose={() => setOpen(false)}>
          <FairDeal table={table} />
        </Sheet>
      )}
    </>
  );
}
