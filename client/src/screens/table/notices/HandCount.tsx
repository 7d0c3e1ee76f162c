import type { TableView } from "../../../api/generated/protocol";
import { t } from "../../../text/catalogue";
import { Icon } from "../../../ui/controls/Icon";

/** Whether this hand is the last because the players agreed so. */
export function isStopAgreed({ view, terms, last_hand }: TableView): boolean {
  return last_hand && !view?.playoff && view?.hand !== terms.rules.hands;
}

/** "Hand 2 of 5", or "Last hand". The goal says when it is a playoff. */
export function HandCount({ table }: { table: TableView }) {
  const { view, terms, last_hand: last } = table;
  const hands = Number(terms.rules.hands ?? 0);
  if (!view || view.playoff || !(hands || last)) return null;
  return (
    <p class="hand-count" role="status" data-last={last}>
      {last && <Icon name="flag" />}
      {isStopAgreed(table)
        ? t("stop-last-hand")
        : t("stop-hand-of", { hand: view.hand, hands, last })}
    </p>
  );
}
