import type { SeatView } from "../../api/generated/protocol";
import type { DealtTable } from "../../api/shapes";
import { t } from "../../text/catalogue";
import { saySentences } from "../../text/formats";
import { cardPhrase, cardsOf, movesLike, SKIP } from "../../ui/cards/notation";
import { isPaused } from "../absence/pause";
import type { Held } from "../hand/order";
import { latestNews, missedTurnNews } from "../log/describe";
import { dealNews } from "../log/turnedUpSkip";
import { nameOf, SHORT_NAME_EMS, who } from "../players/names";
import { isCovered } from "../players/presence";
import { describeAdvice } from "./advice";
import type { Turn } from "./useTurn";

type PromptText = [lead: string, advice: string];

export function promptText(table: DealtTable, turn: Turn, carried?: Held): PromptText {
  const { view } = table;
  if (view.step === "deal" || view.turn === null) {
    const out = table.sheet.at(-1)?.out ?? null;
    const lead = out === null ? t("prompt-hand-over") : t("prompt-went-out", who(table, out));
    return [lead, ownPlace(table)];
  }
  if (isPaused(table)) return [t("prompt-paused"), ""];
  if (isCovered(table) && !ownPlace(table)) return twoLines(t("prompt-covered"));
  if (turn.hint) return [describeAdvice(table, turn.hint.move), turn.hint.reason];
  if (view.turn !== table.seat) {
    const name = nameOf(table, view.turn, SHORT_NAME_EMS);
    return [t("prompt-their-turn", { name }), whileWaiting(table)];
  }
  if (view.step === "choose" || view.step === "draw")
    return [
      t("prompt-your-turn"),
      saySentences(missedTurnNews(table) ?? dealNews(table), beforeDrawing(table)),
    ];
  return afterDrawing(table, turn, carried);
}

export function whileOffline(table: DealtTable): PromptText {
  const safe = table.view.cards.length > 0 ? t("prompt-seat-safe") : "";
  return [t("prompt-reconnecting"), ownPlace(table) || safe];
}

function beforeDrawing({ view, offers }: DealtTable): string {
  if (view.step === "choose") return t("prompt-choose-phase");
  const top = offers?.moves.includes("draw discard") && view.discards.at(-1);
  if (top && offers?.completes) return t("prompt-take-completes", { card: cardPhrase(top) });
  return top ? t("prompt-draw-or-take", { card: cardPhrase(top) }) : t("prompt-draw");
}

function afterDrawing(table: DealtTable, turn: Turn, carried?: Held): PromptText {
  const { view, offers } = table;
  const [held, ...more] = turn.selected;
  if (turn.question) return twoLines(t(`prompt-asked-${turn.question.about}`));
  const inPlay = carried ?? (more.length === 0 ? held : undefined);
  if (inPlay && turn.swaps(inPlay)) {
    const lead = t("prompt-swaps", { fits: turn.fits(inPlay) });
    return [lead, t(carried ? "prompt-swap-by-drop" : "prompt-swap-by-pick")];
  }
  if (offers?.lay) return twoLines(t(more.length > 0 ? "prompt-selecting" : "prompt-have-phase"));
  if (carried)
    return twoLines(t(turn.fits(carried) ? "prompt-drop-on-group" : "prompt-drop-on-pile"));
  if (held && turn.fits(held)) return twoLines(t("prompt-pick-group"));
  if (held) {
    const result = resultOfThrowing(table, held);
    return twoLines(t("prompt-press-discard", { result, card: cardPhrase(held.card) }));
  }
  if (turn.adding.length > 0) {
    const count = movesLike(turn.adding, "hit").length;
    const id = count < turn.adding.length ? "prompt-swap-and-add" : "prompt-add-cards";
    return twoLines(t(id, { count, out: count === view.cards.length }));
  }
  const [toSwap] = movesLike(turn.moves, "swap").flatMap(cardsOf);
  if (toSwap) return twoLines(t("prompt-can-swap", { card: cardPhrase(toSwap) }));
  const card = turn.toThrow && cardPhrase(turn.toThrow.card);
  if (card && view.cards.length === 1)
    return [t("prompt-discard-last", { card }), t("prompt-last-card")];
  const lead = card ? t("prompt-discard-spare", { card }) : t("prompt-discard");
  if (view.step === "discard") return [lead, t("prompt-add-next-turn")];
  return [lead, cardsShort(table)];
}

function resultOfThrowing({ view, offers }: DealtTable, { card }: Held) {
  if (view.cards.length === 1) return "out";
  if (offers?.calls_off) return "called-off";
  return card === SKIP && !offers?.skips_nobody ? "skip" : "turn-over";
}

function whileWaiting(table: DealtTable): string {
  const mine = ownSeat(table);
  if (!mine) return saySentences(t("prompt-watching"), dealNews(table));
  if (mine.place) {
    const { playoff } = table.view;
    const watching = t("prompt-finished-watching", { place: mine.place, playoff });
    return saySentences(watching, dealNews(table));
  }
  if (mine.skipped) return t("prompt-skipped");
  const news = latestNews(table) ?? dealNews(table);
  if (news) return news;
  if (mine.groups.length > 0) return t("prompt-phase-down");
  return table.offers?.missing === 0 ? t("prompt-phase-ready") : cardsShort(table);
}

function ownPlace(table: DealtTable): string {
  const place = ownSeat(table)?.place;
  return place ? t("prompt-finished", { place }) : "";
}

function cardsShort(table: DealtTable): string {
  const count = table.offers?.missing;
  if (!count) return "";
  const phase = table.guide.phases[(ownSeat(table)?.phase ?? 0) - 1];
  // A newcomer does not yet know what a phase is.
  return table.view.hand === 1 && phase && phase.groups.length <= 2
    ? t("prompt-short-of", { count, phase: phase.text })
    : t("prompt-short", { count });
}

function ownSeat({ view, seat }: DealtTable): SeatView | undefined {
  return seat === null ? undefined : view.seats[seat];
}

/** A message whose first line is the lead, so that one sentence can run across both parts. */
function twoLines(message: string): PromptText {
  const [lead = "", ...advice] = message.split("\n");
  return [lead, advice.join(" ")];
}
