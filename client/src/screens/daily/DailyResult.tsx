import type { DailyTry } from "../../api/generated/protocol";
import type { FinishedTable } from "../../api/shapes";
import { Retry } from "../shared/Retry";
import { ClubMates } from "./results/ClubMates";
import { Outcome } from "./results/Outcome";
import { ShareButton } from "./results/ShareButton";
import { Streak } from "./results/Streak";
import { useDeal, useHistory } from "./useDeal";
import { useToday } from "./useToday";

/** The panels of a daily table's results. Nobody but its player sees any. */
export function DailyResult({ game }: { game: FinishedTable }) {
  return game.daily && <Panels game={game} date={game.daily.date} />;
}

function Panels({ game, date }: { game: FinishedTable; date: string }) {
  const { deal, refusal, retry } = useDeal(date);
  const today = useToday();
  const history = useHistory(today);
  if (!deal) return <Retry refusal={refusal} retry={retry} />;
  const ended =
    [deal.attempt, deal.practice].find((each) => each?.code === game.code) ?? earlierPractice(game);
  if (!ended) return null;
  const counted = ended === deal.attempt && ended.status === "finished" ? ended.margin : null;
  const streak = date === today ? (history?.streak.current ?? 0) : 0;
  return (
    <>
      <Outcome deal={deal} ended={ended} />
      {counted !== null && <ShareButton deal={deal} margin={counted} streak={streak} />}
      {counted !== null && history && <Streak history={history} />}
      <ClubMates deal={deal} />
    </>
  );
}

/** The server lists only a day's latest practice. */
function earlierPractice({ code, seat, result: [own, rival] }: FinishedTable): DailyTry | null {
  if (seat === null || !own || !rival) return null;
  return { code, status: "finished", margin: rival.score - own.score };
}
