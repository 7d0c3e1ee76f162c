import type { CardValue } from "../../../api/generated/protocol";
import { t } from "../../../text/catalogue";
import { Card } from "../../../ui/cards/Card";
import { cardPhrase, numberOf } from "../../../ui/cards/notation";
import { HAND_SIZE } from "./handDraft";

interface Props {
  values: CardValue[];
  name: string;
  laid: boolean;
  /** Nothing has been entered for anyone, so the keys say how to begin. */
  isBlank: boolean;
  tapped: number[];
  onChange(tapped: number[]): void;
}

/** Counting one player's cards: a key for each kind that costs the same. */
export function CardKeys({ values, name, laid, isBlank, tapped, onChange }: Props) {
  const room = HAND_SIZE - tapped.length;
  const [lowest] = values;
  // One who has not laid still holds ten cards, so only the dear ones need counting.
  const canFill = lowest && lowest.cards.length > 1 && !laid;
  return (
    <fieldset class="card-keys" data-many={values.length > 4}>
      <legend aria-live="polite">
        {isBlank ? t("pad-begin") : sayCount(name, laid, tapped.length)}
      </legend>
      <div class="card-keys-grid">
        {values.map((value, key) => {
          const count = tapped.filter((each) => each === key).length;
          return (
            <button
              key={key}
              type="button"
              aria-label={t("pad-add-card", { card: sayCards(value), points: value.points })}
              data-count={count || undefined}
              disabled={room === 0}
              onClick={() => onChange([...tapped, key])}
            >
              <KeyFace value={value} />
            </button>
          );
        })}
      </div>
      <div class="card-keys-more">
        <button
          type="button"
          class="button"
          disabled={tapped.length === 0}
          onClick={() => onChange(tapped.slice(0, -1))}
        >
          {t("pad-undo-card")}
        </button>
        {canFill && (
          <button
            type="button"
            class="button"
            disabled={room === 0}
            onClick={() => onChange([...tapped, ...Array(room).fill(0)])}
          >
            {t("pad-fill", { count: room, cards: sayCards(lowest), all: room === HAND_SIZE })}
          </button>
        )}
      </div>
    </fieldset>
  );
}

/** Forgetting "Laid" costs a player their phase, so a count without it says so. */
function sayCount(name: string, laid: boolean, count: number): string {
  if (laid || count === 0) return t("pad-cards-left", { name, count });
  return t("pad-cards-of-ten", { name, count, all: HAND_SIZE });
}

function KeyFace({ value }: { value: CardValue }) {
  const [first = ""] = value.cards;
  return numberOf(first) ? <span>{String(sayCards(value))}</span> : <Card card={first} />;
}

/** "1–9", "7" or "wild". */
function sayCards({ cards }: CardValue) {
  const [first = "", last = first] = [cards[0], cards.at(-1)];
  const [from, to] = [numberOf(first), numberOf(last)];
  if (!from || !to) return cardPhrase(first);
  return from === to ? String(from) : t("pad-card-span", { from, to });
}
