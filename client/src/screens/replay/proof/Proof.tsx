import { useEffect, useRef, useState } from "preact/hooks";
import type { PastGame } from "../../../api/shapes";
import { useAction } from "../../../api/useAction";
import { t } from "../../../text/catalogue";
import { Retry } from "../../shared/Retry";
import { loadModule } from "./loadModule";
import "../../../checker/findings.css";
import "./proof.css";

type Panels = typeof import("./ProofPanels");

export function Proof({ game }: { game: PastGame }) {
  const container = useRef<HTMLDivElement>(null);
  const [panels, setPanels] = useState<Panels | null>(null);
  const { run, refusal } = useAction();
  const load = () => run(() => loadModule<Panels>("proof").then(setPanels));
  useEffect(() => void load(), []);
  useEffect(() => {
    const element = container.current as Element;
    panels?.showPanels(game, element);
    return () => panels?.showPanels(null, element);
  }, [panels, game]);
  return (
    <section id="proof" class="replay-part" aria-labelledby="proof-title">
      <h2 id="proof-title">{t("proof-title")}</h2>
      <Retry refusal={refusal} retry={load} />
      <div ref={container} class="proof" />
    </section>
  );
}
