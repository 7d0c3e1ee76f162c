import { useRef, useState } from "preact/hooks";
import type { GroupLayout, OfferedLay } from "../../api/generated/protocol";
import { call } from "../../api/http";
import type { CardCode } from "../../api/shapes";
import type { Live } from "../../api/useTable";
import { useWorded } from "../../api/useWorded";
import { t } from "../../text/catalogue";
import { movesLike, numberOf, WILD, writeLay } from "../../ui/cards/notation";
import { DOUBLE_TAP_MS } from "../../ui/controls/secondTap";
import { isPaused } from "../absence/pause";
import { type Held, matched } from "../hand/order";
import type { Coach } from "./coach";
import { spareCard } from "./help";
import { useAddAll } from "./useAddAll";
import { useHint } from "./useHint";

export type Question =
  | { about: "lay"; lay: OfferedLay }
  | { about: "throw"; held: Held; why: "phase" | "fits" | "wild" }
  | { about: Choice; held: Held; moves: string[] };

/** What sets the ways to play one card apart: a Skip's target, a run's end, or adding and swapping. */
type Choice = "target" | "end" | "swap";

export type Turn = ReturnType<typeof useTurn>;

/** Turns taps and drops into moves, asking first where the offers leave a choice or a doubt. */
export function useTurn(live: Live, cards: Held[], coach?: Coach) {
  const { table } = live;
  const [picked, setPicked] = useState<number[]>([]);
  const [asked, setAsked] = useWorded<{ question: Question; seq: number; at: number }>();
  /** Where the cards of the last move were, for them to fly from. */
  const liftedFrom = useRef<(DOMRect | undefined)[]>([]);
  const { hint, askForHint, dropHint } = useHint(live, cards, (ids) => {
    setAsked(null);
    setPicked(ids);
  });

  const offers = live.online && !live.pending ? table.offers : null;
  const moves = offers?.moves ?? [];
  const lay = offers?.lay ?? null;
  const selected = cards.filter(({ id }) => picked.includes(id));
  const isOffered = (verb: "hit" | "swap", { card }: Held, group = "") =>
    movesLike(moves, `${verb} ${card} ${group}`.trim()).length > 0;

  const question = asked?.seq === table.seq && !isPaused(table) ? asked.question : null;
  /** The move that a hint or a lesson points at. */
  const advised = hint?.move ?? (offers && coach?.move);
  const hinted = (words: string) => movesLike(advised ? [advised] : [], words).length > 0;
  const addAll = useAddAll(live, cards, send);
  const isIdle = selected.length === 0 && !question;

  function spentBy({ groups }: OfferedLay): number[] {
    const selectedFirst = [...selected, ...cards.filter((held) => !selected.includes(held))];
    const used = groups.flatMap((group) => group.cards);
    return matched(selectedFirst, used).ids;
  }

  function arrangeAtTable(cards: CardCode[]) {
    return call("POST /tables/{code}/arrange", { code: table.code, cards });
  }

  function ask(question: Question | null) {
    live.refuse(null);
    setAsked(question && { question, seq: table.seq, at: Date.now() });
  }

  function send(
    move: string,
    spends: number[] = [],
    extra: { lay?: OfferedLay; from?: DOMRect } = {},
  ) {
    const placeOf = (id: number) => document.querySelector(`[data-held="${id}"] .card`);
    liftedFrom.current = spends.map((id) => extra.from ?? placeOf(id)?.getBoundingClientRect());
    setPicked([]);
    ask(null);
    live.play({ move, spends, lay: extra.lay });
  }

  /**
   * Plays the card if the offers hold one way to, and answers whether it has left the hand.
   * `meant` has the first words of each move that the player may mean, the likeliest first.
   */
  function spend(held: Held, meant: [string, ...string[]], about: Choice, from?: DOMRect): boolean {
    if (!offers) return false;
    const [way, ...others] = meant.flatMap((words) => movesLike(moves, words));
    if (!way) {
      // Only the server knows why not, so the move is sent for the sake of its refusal.
      if (moves.length > 0 || coach) live.play({ move: meant[0] });
      else live.refuse(t("action-too-soon"));
    } else if (others.length > 0) ask({ about, held, moves: [way, ...others] });
    else send(way, [held.id], { from });
    return way !== undefined && others.length === 0;
  }

  function doubtAbout(held: Held) {
    if (cards.length === 1 || movesLike(moves, "discard").length === 0) return null;
    if (hinted(`discard ${held.card}`)) return null;
    if (lay) return "phase";
    if (isOffered("hit", held)) return "fits";
    return held.card === WILD ? "wild" : null;
  }

  function throwAnyway(held: Held, from?: DOMRect) {
    const words = `discard ${held.card}`;
    // A Skip that calls the hand off takes nobody's turn, so its target is not worth a question.
    const anyWay = hint && hinted(words) ? hint.move : movesLike(moves, words)[0];
    return spend(held, [(offers?.calls_off && anyWay) || words], "target", from);
  }

  /** Adds the card to a group, or swaps it for a wild there. */
  function playOn(held: Held, group: string, from?: DOMRect): boolean {
    const [hit, swap] = [`hit ${held.card} ${group}`, `swap ${held.card} ${group}`];
    // A hint has named the end already, or chosen between adding and swapping.
    if (hint && (hinted(hit) || hinted(swap))) return spend(held, [hint.move], "end", from);
    if (!table.terms.rules.swap || !numberOf(held.card)) return spend(held, [hit], "end", from);
    // Before the phase is down only a swap could be meant, so its refusal is the one to read.
    const isDown = table.view?.seats[table.seat ?? -1]?.groups.length;
    return spend(held, isDown ? [hit, swap] : [swap], "swap", from);
  }

  return {
    moves,
    lay,
    selected,
    /** The card that "Discard" would throw now. */
    toThrow: isIdle ? spareCard(offers, cards) : selected.length === 1 ? selected[0] : undefined,
    /** The swaps and hits that `addAll` would play, while it is on offer. */
    adding: ((isIdle || coach) && offers?.add_all) || [],
    addAll,
    liftedFrom,
    question,
    laying: question?.about === "lay" ? spentBy(question.lay) : [],
    fits: (held: Held, group?: string) => isOffered("hit", held, group),
    swaps: (held: Held, group?: string) => isOffered("swap", held, group),
    hint,
    advised,
    hinted,
    askForHint,
    cancel: () => ask(null),
    send,
    throwAnyway,
    playOn,

    tap({ id }: Held) {
      ask(null);
      dropHint();
      // Several cards can be selected only when there is a phase to make of them.
      setPicked((ids) => {
        if (ids.includes(id)) return ids.filter((other) => other !== id);
        return lay ? [...ids, id] : [id];
      });
    },

    discard(held: Held, from?: DOMRect): boolean {
      const why = doubtAbout(held);
      const repeated = question?.about === "throw" && question.held.id === held.id;
      const insists = repeated && asked && Date.now() - asked.at > DOUBLE_TAP_MS;
      if (!why || insists) return throwAnyway(held, from);
      ask({ about: "throw", held, why });
      return false;
    },

    async previewLay() {
      if (question?.about === "lay") return;
      if (hint?.lay) return ask({ about: "lay", lay: hint.lay });
      dropHint();
      const arrange = coach ? coach.arrange : arrangeAtTable;
      const cards = selected.map(({ card }) => card);
      try {
        const shown = arrange && cards.length > 1 ? await arrange(cards) : lay;
        ask(shown && { about: "lay", lay: shown });
      } catch (error) {
        live.refuse((error as Error).message);
      }
    },

    /** Moves the wilds of one run in the lay that is waiting to be confirmed. */
    place(shown: OfferedLay, index: number, placement: GroupLayout) {
      const groups = shown.groups.map((old, at) => (at === index ? { ...old, ...placement } : old));
      ask({ about: "lay", lay: { move: writeLay(groups), groups } });
    },

    confirmLay: (chosen: OfferedLay) => send(chosen.move, spentBy(chosen), { lay: chosen }),
  };
}
