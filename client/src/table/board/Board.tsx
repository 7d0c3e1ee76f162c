import { useRef } from "preact/hooks";
import type { DealtTable } from "../../api/shapes";
import type { Live } from "../../api/useTable";
import { usePreference } from "../../device/usePreference";
import { t } from "../../text/catalogue";
import { cardsOf, groupOf, movesLike } from "../../ui/cards/notation";
import { Brand } from "../../ui/layout/Brand";
import { Unseated } from "../absence/Unseated";
import { Goal } from "../guide/Goal";
import { Hand } from "../hand/Hand";
import { matched } from "../hand/order";
import { useDrag } from "../hand/useDrag";
import { useHand } from "../hand/useHand";
import { MenuButton } from "../menu/Menu";
import { isCrowded } from "../seats/fit";
import { Seats } from "../seats/Seats";
import { TalkButton } from "../talk/WithTalk";
import { Actions, Plays } from "../turn/Actions";
import type { Coach } from "../turn/coach";
import { cardsInPhase, withoutHelp } from "../turn/help";
import { Prompt } from "../turn/Prompt";
import { withPendingMove } from "../turn/pendingMove";
import { Questions } from "../turn/questions/Questions";
import { useTurn } from "../turn/useTurn";
import { Piles } from "./Piles";
import { SidePanel } from "./SidePanel";
import { targetsOf } from "./targets";
import { useFlights } from "./useFlights";
import { useKeys } from "./useKeys";
import { useUnscored } from "./useUnscored";
import "./board.css";
import "./desktop.css";

// With the next card drawn and the button that sorts them, these fill one row of a phone.
const SHORT_HAND = 4;

interface Props {
  live: Live;
  table: DealtTable;
  coach?: Coach;
}

/** The table during one hand. */
export function Board({ coach, ...given }: Props) {
  const [help] = usePreference("help");
  const table = help === "on" || coach ? given.table : withoutHelp(given.table);
  const live = { ...given.live, table };
  // The last move stays in sight for a moment, and the results have their own screen.
  const shown = useUnscored(withPendingMove(table, live.pending));
  const hand = useHand(table, live.pending);
  const turn = useTurn(live, hand.cards, coach);
  const handArea = useRef<HTMLFieldSetElement>(null);
  const drag = useDrag(handArea, {
    cards: hand.cards,
    drop(held, over, from) {
      if (over && "index" in over) hand.move(held.id, over.index);
      if (!over || "index" in over) return false;
      return over.target === "pile"
        ? turn.discard(held, from)
        : turn.playOn(held, over.target, from);
    },
  });
  useFlights(shown, turn.liftedFrom);
  useKeys(turn.cancel);

  const inPlay = drag?.held ?? (turn.selected.length === 1 ? turn.selected[0] : undefined);
  const adding = matched(hand.cards, turn.adding.flatMap(cardsOf)).ids;
  const targets = targetsOf(turn, inPlay, drag);
  const last = shown.view.log.at(-1);
  const hasDrawn = table.view.turn === table.seat && ["play", "discard"].includes(table.view.step);
  const kept = table.view.cards.length - Number(hasDrawn);
  const wasDealtIn = useRef(table.view.cards.length > 0).current;

  return (
    <main class="board" data-watching={!wasDealtIn} data-crowded={isCrowded(table)}>
      <h1 class="spoken">{t("board-heading", { hand: table.view.hand })}</h1>
      <div class="felt" />
      <div class="board-bar">
        <Brand />
        <Goal table={shown} />
        <div class="board-buttons">
          <TalkButton />
          {coach?.exit ?? <MenuButton />}
        </div>
      </div>
      <Seats
        table={shown}
        targets={targets}
        covered={turn.question !== null || movesLike(turn.moves, "choose").length > 0}
      />
      <Questions table={table} turn={turn} />
      {coach?.panel ?? <Prompt live={live} turn={turn} carried={drag?.held} />}
      <Piles
        view={shown.view}
        turn={turn}
        inPlay={inPlay}
        hovered={targets.hovered === "pile"}
        completes={turn.moves.length > 0 && Boolean(table.offers?.completes)}
      />
      {wasDealtIn && (
        <Hand
          area={handArea}
          hand={hand}
          drag={drag}
          short={kept <= SHORT_HAND}
          busy={live.pending !== null}
          selected={turn.selected.map(({ id }) => id)}
          laying={turn.laying}
          inPhase={
            shown.view.seats[table.seat ?? -1]?.groups.length
              ? []
              : cardsInPhase(table.offers, hand.cards)
          }
          pointed={matched(hand.cards, coach?.cards ?? []).ids}
          source={groupOf(last?.move ?? "") ?? (last?.card ? "pile" : "deck")}
          fits={(held) => turn.fits(held) || (adding.includes(held.id) && !turn.swaps(held))}
          swaps={turn.swaps}
          onTap={turn.tap}
        />
      )}
      <Unseated table={table} onFelt />
      {coach ? (
        <div class="actions on-felt">{coach.action ?? <Plays turn={turn} />}</div>
      ) : (
        <Actions live={live} turn={turn} />
      )}
      <SidePanel table={shown} />
    </main>
  );
}
