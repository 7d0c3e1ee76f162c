import type { PastGame } from "../../../api/shapes";
import { t } from "../../../text/catalogue";
import { ProofPanels } from "./ProofPanels";
import "./proof.css";

export function Proof({ game }: { game: PastGame }) {
  return (
    <section id="proof" class="replay-part" aria-labelledby="proof-title">
      <h2 id="proof-title">{t("proof-title")}</h2>
      <div class="proof">
        <ProofPanels game={game} />
      </div>
    </section>
  );
}
