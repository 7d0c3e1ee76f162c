import type { ComponentChildren } from "preact";
import type { ChallengeList, ChallengeView } from "../../api/generated/protocol";
import { pathTo } from "../../api/routes";
import type { FinishedTable } from "../../api/shapes";
import { useAction } from "../../api/useAction";
import { t } from "../../text/catalogue";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";
import { Winnings } from "../../ui/pieces/Stake";
import type { Reviewing } from "../review/useReview";
import { Retry } from "../shared/Retry";
import { Stars } from "./Stars";
import { mostStars, useChallenges } from "./useChallenges";
import "../../ui/controls/button-row.css";
import "./challenge-result.css";

interface Props {
  game: FinishedTable;
  reviewing: Reviewing;
  /** The results' other buttons. */
  children: ComponentChildren;
}

/** What a challenge's game earned, and the way on. Its room is kept while the list loads. */
export function ChallengeResult({ game, reviewing, children }: Props) {
  const { list, refusal, retry, start } = useChallenges();
  const starting = useAction();
  const challenge = list?.challenges.find(({ number }) => number === game.challenge);
  const isWon = game.result[0]?.place === 1;
  return (
    <>
      {!list && <Retry refusal={refusal} retry={retry} />}
      <ErrorMessage sentence={starting.refusal} />
      <p class="challenge-earned" role="status">
        {list && challenge && isWon && (
          <Earned game={game} reviewing={reviewing} challenge={challenge} list={list} />
        )}
        {challenge && !isWon && <AnotherTry challenge={challenge} />}
      </p>
      <div class="button-row">
        {children}
        {isWon ? (
          <a class="button main large" href={pathTo("challenges")}>
            {list?.next === null ? t("challenges-path") : t("challenges-next")}
          </a>
        ) : (
          <button
            type="button"
            class="button main large"
            disabled={!challenge}
            onClick={() => challenge && starting.run(() => start(challenge))}
          >
            {challenge?.table
              ? t("challenges-continue", { number: challenge.number })
              : t("challenges-try-again")}
          </button>
        )}
      </div>
    </>
  );
}

interface EarnedProps {
  game: FinishedTable;
  reviewing: Reviewing;
  challenge: ChallengeView;
  list: ChallengeList;
}

/** The win's star is there at once, and the others come with the review. None is ever lost. */
function Earned({ game, reviewing, challenge: { number, stars: held }, list }: EarnedProps) {
  const { review, refusal } = reviewing;
  const accuracy = review?.seats[0]?.accuracy ?? null;
  const missed = list.star_accuracies.filter((needed) => (accuracy ?? 0) < needed);
  const [most, chips] = [mostStars(list), game.result[0]?.chips ?? 0];
  const earned = most - missed.length;

  function say() {
    if (!review && !refusal) return t("challenges-counting");
    if (accuracy === null) return t("challenges-won", { number });
    if (held > earned) return t("challenges-kept", { accuracy, stars: held });
    return t("challenges-earned", { accuracy, needed: missed[0] ?? 0 });
  }

  return (
    <>
      <Stars stars={Math.max(held, earned)} most={most} />
      <span>{say()}</span>
      {chips !== 0 && <Winnings chips={chips} />}
    </>
  );
}

function AnotherTry({ challenge: { stake, no_stake, rivals } }: { challenge: ChallengeView }) {
  return (
    <>
      <span class="soft">
        {no_stake
          ? t("challenges-another-no-stake", { why: no_stake })
          : t("challenges-another", { rivals: rivals.length, total: stake * rivals.length })}
      </span>
      <a class="link" href={pathTo("challenges")}>
        {t("challenges-path")}
      </a>
    </>
  );
}
