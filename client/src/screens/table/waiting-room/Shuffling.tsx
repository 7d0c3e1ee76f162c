import { useEffect } from "preact/hooks";
import type { Live } from "../../../api/useTable";
import { t } from "../../../text/catalogue";
import { Card } from "../../../ui/cards/Card";
import { animationsAreOn } from "../../../ui/cards/flight";
import { useStart } from "./useStart";
import "./shuffling.css";

// Long enough to be a shuffle rather than a flicker.
const SHUFFLE_MS = 600;

/** What a lone human sees of the waiting room: the commitment, until the game has started. */
export function Shuffling({ live, onRefused }: { live: Live; onRefused(): void }) {
  const start = useStart(live);
  useEffect(() => {
    const pause = animationsAreOn() ? SHUFFLE_MS : 0;
    const timer = setTimeout(async () => (await start()) ?? onRefused(), pause);
    return () => clearTimeout(timer);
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
      <p class="soft">{t("room-fingerprint")}</p>
      <code class="commitment">{live.table.commitment}</code>
    </main>
  );
}
