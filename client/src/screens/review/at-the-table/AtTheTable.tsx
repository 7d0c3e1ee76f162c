import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../../table/board/Board";
import { t } from "../../../text/catalogue";
import { cardsOf } from "../../../ui/cards/notation";
import { IconButton } from "../../../ui/controls/IconButton";
import { ignoreSecondTap } from "../../../ui/controls/secondTap";
import { Notice } from "../../../ui/layout/Notice";
import { useTitle } from "../../../ui/layout/title";
import { type Note, praised } from "../notes/notes";
import { type Decision, type GameId, useDecision } from "../notes/useDecision";
import type { Place } from "../notes/usePlace";
import { NotePanel } from "./NotePanel";
import { useTrying } from "./useTrying";
import "./at-the-table.css";

interface Props {
  id: GameId;
  place: Place;
}

/** One note on the real table, as its seat saw it. */
export function AtTheTable({ id, place, note }: Props & { note: Note }) {
  const { decision, refusal, retry } = useDecision(id, note, place.player.you);
  useTitle(t("review-title"));
  if (refusal) {
    return (
      <Notice title={refusal}>
        <button type="button" class="button main" onClick={retry}>
          {t("screen-try-again")}
        </button>
        <button type="button" class="button" onClick={place.close}>
          {t("review-close")}
        </button>
      </Notice>
    );
  }
  if (!decision) return <Notice title={t("review-setting-up")} delayed />;
  // Not the note itself, which is read anew in another language.
  const key = `${decision.note.hand}.${decision.note.index}`;
  return <Rounds key={key} id={id} place={place} decision={decision} />;
}

/** The board follows a hand forwards only, so each try needs a new one. */
function Rounds(props: Props & { decision: Decision }) {
  const [{ round, isTrying }, setRound] = useState({ round: 0, isTrying: false });
  const reset = (isTrying: boolean) => setRound({ round: round + 1, isTrying });
  return <Round key={round} {...props} isTrying={isTrying} reset={reset} />;
}

interface RoundProps extends Props {
  decision: Decision;
  /** The coach's move is hidden, and the reader may make one. */
  isTrying: boolean;
  reset(isTrying: boolean): void;
}

function Round({ id, place, decision, isTrying, reset }: RoundProps) {
  const { note, table } = decision;
  const { live, verdict, arrange } = useTrying(id, decision);
  const isShown = !isTrying && !live.pending;
  const isPlaying = isTrying && !verdict;
  const isLast = note.number === place.player.notes.length;
  const hasLearned = verdict ? verdict.grade !== "worse" : note.kind === "finds";

  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isPlaying) return; // The board knows where a player's focus belongs.
    page.current?.querySelector<HTMLElement>(verdict ? ".actions .main" : ".coach h2")?.focus();
  }, [verdict, isPlaying]);

  const look = (isNext: boolean) => (isNext ? "button main" : "button");
  const action = (
    <div class="plays review-plays" onClickCapture={verdict ? ignoreSecondTap : undefined}>
      <button type="button" class={look(!hasLearned)} onClick={() => reset(true)}>
        {t("review-try")}
      </button>
      <button type="button" class={look(hasLearned)} onClick={() => place.open(note.number + 1)}>
        {t(isLast ? "review-done" : "review-next")}
      </button>
    </div>
  );
  const exit = (
    <>
      {!isShown && (
        <IconButton icon="bulb" label={t("review-show")} tooltip onClick={() => reset(false)} />
      )}
      <IconButton icon="close" label={t("review-close")} tooltip onClick={place.close} />
    </>
  );
  const panel = (
    <NotePanel
      decision={decision}
      player={place.player}
      isShown={isShown}
      tried={live.pending?.move}
      verdict={verdict}
      refusal={live.refusal}
    />
  );
  const coach = {
    move: isShown ? praised(note) : null,
    cards: isShown ? cardsOf(praised(note)) : [],
    panel,
    exit,
    arrange,
    action: isPlaying ? undefined : action,
  };
  return (
    <div class="review-table" ref={page}>
      <Board live={live} table={table} coach={coach} />
    </div>
  );
}
