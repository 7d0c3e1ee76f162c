import { useLayoutEffect, useRef } from "preact/hooks";
import type { ChallengeView } from "../../api/generated/protocol";
import { t } from "../../text/catalogue";
import { sayNumber } from "../../text/formats";
import { Icon } from "../../ui/controls/Icon";
import { RivalFaces } from "./RivalFaces";
import { Stars } from "./Stars";
import "./path.css";

const ACROSS = 5;

interface Props {
  challenges: ChallengeView[];
  chosen: number;
  most: number;
  onChoose(number: number): void;
}

/** Every challenge, on a road that winds down the page. */
export function Path({ challenges, chosen, most, onChoose }: Props) {
  const path = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    path.current?.children[chosen - 1]?.scrollIntoView({ block: "nearest" });
  }, [chosen]);
  return (
    <ol class="challenge-path panel" ref={path} aria-label={t("challenges-path")}>
      {challenges.map(({ number, title, rivals, status, stars }, at) => (
        <li key={number} data-status={status} {...placed(at, challenges.length)}>
          <button
            type="button"
            aria-label={t("challenges-stop", { number, title, status, stars, most })}
            aria-pressed={number === chosen}
            onClick={() => onChoose(number)}
          >
            <span class="challenge-stop" data-number={sayNumber(number)}>
              <RivalFaces rivals={rivals} />
            </span>
            {status === "locked" ? <Icon name="lock" /> : <Stars stars={stars} most={most} />}
          </button>
        </li>
      ))}
    </ol>
  );
}

/** Every other row runs backwards. `data-road` is the way to the next stop. */
function placed(at: number, count: number) {
  const [row, along] = [Math.floor(at / ACROSS), at % ACROSS];
  const isBack = row % 2 === 1;
  return {
    style: { gridArea: `${row + 1} / ${isBack ? ACROSS - along : along + 1}` },
    "data-back": isBack,
    "data-road": at === count - 1 ? undefined : along === ACROSS - 1 ? "bend" : "straight",
  };
}
