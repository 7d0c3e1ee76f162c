import type { NearGroup } from "../../api/generated/protocol";
import type { DealtTable } from "../../api/shapes";
import { t } from "../../text/catalogue";
import { joined, saySeries } from "../../text/formats";
import { bold, rich } from "../../text/rich";
import { Card } from "../../ui/cards/Card";
import { cardPhrase, colourOf, numberOf } from "../../ui/cards/notation";
import { Icon } from "../../ui/controls/Icon";
import { Winnings } from "../../ui/pieces/Stake";
import { isReader } from "../players/names";
import { shareFor } from "./fit";
import { GroupCards } from "./GroupCards";

// A longer name would leave a group's cards no room, and the goal above says the same.
const LABEL_LETTERS = 14;
// A longer phase takes four lines of a narrow seat, so it is set smaller.
const LONG_PHASE_LETTERS = 64;

/** What a seat shows in place of its groups until it has some. */
export function Unlaid({ table, seat }: { table: DealtTable; seat: number }) {
  const { view, guide, seats, offers } = table;
  const state = view.seats[seat];
  const chips = seats[seat]?.chips;
  const phase = guide.phases[(state?.phase ?? 0) - 1];
  if (state?.place) {
    return (
      <p class="seat-note">
        <em>
          <Icon name="flag" /> {t("seat-finished", { place: state.place })}
        </em>
        {chips ? <Winnings chips={chips} /> : null}
      </p>
    );
  }
  if (state?.cards === 0) {
    return <p class="seat-note">{t(view.playoff ? "seat-not-in-playoff" : "seat-joining")}</p>;
  }
  if (!phase) return <p class="seat-note">{t("seat-no-phase")}</p>;
  if (seat === table.seat && offers?.nearest) {
    return (
      <>
        {offers.nearest.map((group, index) => (
          <GroupSoFar key={index} group={group} need={phase.groups[index]?.text ?? ""} />
        ))}
      </>
    );
  }
  return (
    <p class="seat-note seat-goal" data-long={phase.text.length > LONG_PHASE_LETTERS}>
      <span>{rich("seat-needs", { you: isReader(table, seat), phase: phase.text, b: bold })}</span>
    </p>
  );
}

/** One group of the player's phase: the cards of the hand that would go in it, and its gaps. */
function GroupSoFar({ group: { cards, faces }, need }: { group: NearGroup; need: string }) {
  const held = cards.filter((card) => card !== null);
  const lacking = cards.length - held.length;
  const label = t("group-so-far", {
    need,
    cards: joined(held.map(cardPhrase), saySeries),
    held: held.length,
    lacking,
  });
  return (
    <span class="group so-far" style={shareFor(cards.length)} role="img" aria-label={label}>
      <GroupCards
        label={
          <>
            {need.length <= LABEL_LETTERS && need}{" "}
            {lacking === 0 ? <Icon name="check" /> : <span>{t("group-lacks", { lacking })}</span>}
          </>
        }
      >
        {cards.map((card, index) => {
          const face = faces[index] ?? "";
          return card ? (
            <Card key={index} card={card} face={face} />
          ) : (
            <i key={index} data-number={numberOf(face) ?? undefined} data-colour={colourOf(face)} />
          );
        })}
      </GroupCards>
    </span>
  );
}
