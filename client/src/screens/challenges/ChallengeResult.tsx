import type { ChallengeList, ChallengeView } from "../../api/generated/protocol";
import { pathTo } from "../../api/routes";
import type { FinishedTable } from "../../api/shapes";
import { useAction } from "../../api/useAction";
import { t } from "../../text/catalogue";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";
import { Winnings } from "../../ui/pieces/Stake";
import { useReview } from "../review/useReview";
import { Retry } from "../shared/Retry";
import { Stars } from "./Stars";
import { mostStars, useChallenges } from "./useChallenges";
import { sayStake } from "./words";
import "./challenge-result.css";

/** What a challenge's game earned its player, and the way on. It has the screen's gold button. */
export function ChallengeResult({ game }: { game: FinishedTable }) {
  const { list, refusal, retry, start } = useChallenges();
  const challenge = list?.challenges.find(({ number }) => number === game.challenge);
  if (!list || !challenge) return <Retry refusal={refusal} retry={retry} />;
  if (game.result[0]?.place !== 1) return <TryAgain challenge={challenge} start={start} />;
  return (
    <>
      <Earned game={game} number={challenge.number} list={list} />
      <a class="button main large" href={pathTo("challenges")}>
        {list.next ? t("challenges-next") : t("challenges-path")}
      </a>
    </>
  );
}

interface EarnedProps {
  game: FinishedTable;
  number: number;
  list: ChallengeList;
}

/** The win's star is there at once, and the others come with the review. */
function Earned({ game, number, list }: EarnedProps) {
  const { review, refusal } = useReview(game.code, game.game);
  const accuracy = review?.seats[0]?.accuracy ?? null;
  const missed = list.star_accuracies.filter((needed) => (accuracy ?? 0) < needed);
  const [most, chips] = [mostStars(list), game.result[0]?.chips ?? 0];

  function say() {
    if (accuracy !== null) return t("challenges-earned", { accuracy, needed: missed[0] ?? 0 });
    return review || refusal ? t("challenges-won", { number }) : t("challenges-counting");
  }

  return (
    <p class="challenge-earned" role="status">
      <Stars stars={most - missed.length} most={most} />
      <span>{say()}</span>
      {chips !== 0 && <Winnings chips={chips} />}
    </p>
  );
}

interface TryAgainProps {
  challenge: ChallengeView;
  start(challenge: ChallengeView): Promise<void>;
}

function TryAgain({ challenge, start }: TryAgainProps) {
  const { run, refusal } = useAction();
  return (
    <>
      <ErrorMessage sentence={refusal} />
      <p class="small-print">{sayStake(challenge)}</p>
      <button type="button" class="button main large" onClick={() => run(() => start(challenge))}>
        {challenge.table
          ? t("challenges-continue", { number: challenge.number })
          : t("challenges-try-again")}
      </button>
    </>
  );
}
