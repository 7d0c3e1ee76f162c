import type { PadListing } from "../../api/generated/protocol";
import { pathTo } from "../../api/routes";
import { shownName } from "../../api/visitor";
import { t } from "../../text/catalogue";
import { sayList } from "../../text/formats";
import { sayAgo } from "../../text/time";
import { Row } from "../../ui/controls/Row";
import { waitingFor } from "./entry/outbox";

/** Unfinished pads, as rows that open them. */
export function PadRows({ pads }: { pads: PadListing[] }) {
  return (
    <>
      {pads.map(({ code, names, changed_at }) => (
        <Row
          key={code}
          title={sayList(names.map(shownName))}
          note={
            waitingFor(code).some(({ refusal }) => refusal)
              ? t("pad-has-unsent")
              : t("pad-last-used", { ago: sayAgo(changed_at) })
          }
          href={pathTo("pad", { code })}
        />
      ))}
    </>
  );
}
