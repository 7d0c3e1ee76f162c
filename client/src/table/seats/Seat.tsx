import type { ComponentChildren } from "preact";
import type { DealtTable } from "../../api/shapes";
import { t } from "../../text/catalogue";
import { rich } from "../../text/rich";
import { Icon, type IconName } from "../../ui/controls/Icon";
import { hasOwnHints, headStartOf } from "../handicaps/handicaps";
import { nameOf, who } from "../players/names";
import { SeatPawn } from "../players/SeatPawn";
import { roughWidth } from "../players/shortening";
import { nameEms } from "./fit";
import { Group, type Targets } from "./Group";
import { LastTurn } from "./LastTurn";
import { Unlaid } from "./Unlaid";
import "./seat.css";

const FLAG_EMS = 2;

const word = (words: ComponentChildren) => <span class="fact-word">{words}</span>;

interface Props {
  table: DealtTable;
  seat: number;
  /** Where it sits at a desktop's table. */
  place: string;
  targets?: Targets;
  /** The seat's cards, where they lie open. */
  children?: ComponentChildren;
}

export function Seat({ table, seat, place, targets, children }: Props) {
  const { view } = table;
  const state = view.seats[seat];
  const occupant = table.seats[seat];
  if (!state || !occupant) return null;
  const name = nameOf(table, seat);
  const toMove = view.turn === seat && view.step !== "deal";
  const isAi = occupant.kind !== "human" || occupant.left;
  const away = !isAi && !table.connected.includes(seat);
  const tag = occupant.covered ? t("seat-stand-in") : isAi && t("seat-ai");
  const headStart = headStartOf(table.terms.rules, seat);
  const isHelped = hasOwnHints(table, seat);
  const tagEms =
    (occupant.covered ? 4 : 0) + (headStart ? FLAG_EMS : 0) + (isHelped ? FLAG_EMS : 0);
  const points = t("seat-points", { points: String(state.score) });
  const shown = nameOf(table, seat, nameEms(table) - tagEms);
  const isRival = seat !== table.seat && !children;
  const isLaid = state.groups.length > 0;
  const isBuilding = !isLaid && seat === table.seat && Boolean(table.offers?.nearest);

  return (
    <li
      class="seat on-felt"
      data-seat={seat}
      data-place={place}
      data-groups={isLaid || isBuilding}
      aria-current={toMove}
    >
      <div class="seat-plate">
        <div class="seat-head">
          <SeatPawn table={table} seat={seat} />
          <p
            class="seat-name"
            title={name}
            style={{ "--ems": roughWidth(shown) + tagEms + FLAG_EMS }}
          >
            <bdi aria-hidden={shown !== name}>{shown}</bdi>
            {shown !== name && <span class="spoken">{name}</span>} {tag && <small>{tag}</small>}
            {headStart > 0 && (
              <Flag icon="up" label={t("handicap-head-start-note", { count: headStart })} />
            )}
            {isHelped && <Flag icon="bulb" label={t("handicap-hints-note")} />}
            {state.skipped && <Flag icon="skip" label={t("seat-skipped")} />}
            {away && <Flag icon="away" label={t("seat-disconnected")} />}
          </p>
          <p class="seat-facts">
            {state.phase && (
              <span class="fact-phase">{rich("seat-phase", { phase: state.phase, word })}</span>
            )}
            <span
              class="fact-cards"
              hidden={state.place !== null}
              data-few={state.cards > 0 && state.cards < 3}
            >
              <i data-spot={`seat-${seat}`} />
              {rich("seat-cards", { count: state.cards, word })}
            </span>
            <span class="fact-points" style={{ "--letters": points.length }}>
              {points}
            </span>
          </p>
          {isRival && <Fan seat={seat} cards={state.cards} />}
        </div>
        {isRival && <LastTurn table={table} seat={seat} />}
        {isBuilding && <p class="so-far-note">{t("seat-so-far")}</p>}
        <div class="seat-groups">
          {state.groups.map(({ cards }, index) => (
            <Group
              key={index}
              id={`${seat}.${index}`}
              owner={who(table, seat)}
              cards={cards}
              look={table.groups[seat]?.[index]}
              targets={targets}
            />
          ))}
          {!isLaid && <Unlaid table={table} seat={seat} />}
        </div>
      </div>
      {children}
    </li>
  );
}

/** A rival's hand, seen from behind. */
function Fan({ seat, cards }: { seat: number; cards: number }) {
  return (
    <span class="fan" data-spot={`hand-${seat}`} aria-hidden="true">
      {Array.from({ length: cards }, (_, index) => (
        <i key={index} style={{ "--lean": index - (cards - 1) / 2 }} />
      ))}
    </span>
  );
}

function Flag({ icon, label }: { icon: IconName; label: string }) {
  return (
    <span class="seat-flag" data-flag={icon} role="img" aria-label={label} title={label}>
      <Icon name={icon} />
    </span>
  );
}
