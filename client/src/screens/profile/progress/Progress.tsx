import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { ProgressView } from "../../../api/generated/protocol";
import { t } from "../../../text/catalogue";
import { saySentences } from "../../../text/formats";
import { Accuracy } from "./Accuracy";
import { Bars } from "./Bars";
import "./progress.css";

const PHASES_AT_FIRST = 10;

interface Props {
  progress: ProgressView;
  isReviewing: boolean;
}

/** The charts. One that would be empty is left out. */
export function Progress({ progress, isReviewing }: Props) {
  const { games, practice, uncounted, accuracy } = progress;
  if (uncounted) {
    const counted = games + practice;
    return (
      <label class="panel progress-counting">
        {t("progress-counting", { counted, total: counted + uncounted })}
        <progress value={counted} max={counted + uncounted} />
      </label>
    );
  }
  const practiceNote = practice > 0 && t("progress-practice", { count: practice });
  if (games === 0)
    return <p class="panel soft">{saySentences(t("progress-none"), practiceNote)}</p>;
  return (
    <div class="progress">
      <div>
        <Wins progress={progress} practiceNote={practiceNote} />
        {(accuracy.length > 0 || isReviewing) && (
          <Chart
            title={t("progress-accuracy")}
            note={t(isReviewing ? "progress-accuracy-coming" : "progress-accuracy-note")}
          >
            <Accuracy games={accuracy} />
          </Chart>
        )}
      </div>
      <Phases progress={progress} />
    </div>
  );
}

function Wins({
  progress,
  practiceNote,
}: {
  progress: ProgressView;
  practiceNote: string | false;
}) {
  const bars = progress.against
    .filter(({ games }) => games > 0)
    .map(({ rival, wins, games }) => ({
      label: t(`progress-against-${rival}`),
      part: wins,
      whole: games,
    }));
  const unread = bars.reduce((rest, { whole }) => rest - whole, progress.games);
  const note = saySentences(
    t("progress-wins-note"),
    practiceNote,
    unread > 0 && t("progress-unreadable", { count: unread }),
  );
  return (
    <Chart title={t("progress-wins")} note={note}>
      {bars.length > 0 && <Bars bars={bars} />}
    </Chart>
  );
}

function Phases({ progress: { phases, more_phases } }: { progress: ProgressView }) {
  const [isWhole, setWhole] = useState(false);
  if (phases.length === 0) return null;
  const shown = isWhole ? phases : phases.slice(0, PHASES_AT_FIRST);
  const note = saySentences(
    t("progress-phases-note"),
    isWhole && more_phases && t("progress-phases-most-played", { count: phases.length }),
  );
  return (
    <Chart title={t("progress-phases")} note={note}>
      <Bars
        bars={shown.map(({ text, laid, hands }) => ({ label: text, part: laid, whole: hands }))}
      />
      {phases.length > PHASES_AT_FIRST && (
        <button
          type="button"
          class="link"
          aria-expanded={isWhole}
          onClick={() => setWhole(!isWhole)}
        >
          {t(isWhole ? "progress-phases-fewer" : "progress-phases-more")}
        </button>
      )}
    </Chart>
  );
}

function Chart(props: { title: string; note: string; children: ComponentChildren }) {
  return (
    <section class="panel progress-chart" aria-label={props.title}>
      <h2 class="caption">{props.title}</h2>
      {props.children}
      <small class="soft">{props.note}</small>
    </section>
  );
}
