import { useEffect } from "preact/hooks";
import type { Live } from "../../api/useTable";
import { nonceFor } from "../../table/fair/nonce";
import { t } from "../../text/catalogue";
import { Card } from "../../ui/cards/Card";
import "./shuffling.css";

/** In place of a lone human's waiting room. It starts the game, in one request with the nonce. */
export function Shuffling({ live, onRefused }: { live: Live; onRefused(): void }) {
  useEffect(() => {
    live.ask("start", { with_nonce: nonceFor(live.table) }).then((table) => table ?? onRefused());
  }, []);
  return (
    <main class="shuffling on-felt">
      <div class="shuffling-cards" aria-hidden="true">
        {[-2, -1, 0, 1, 2].map((spread) => (
          <span key={spread} style={{ "--spread": spread }}>
            <Card card={null} />
          </span>
        ))}
      </div>
      <h1>{t("room-shuffling")}</h1>
    </main>
  );
}
