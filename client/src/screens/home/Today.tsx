import { ChallengeRow } from "../challenges/ChallengeRow";
import { DailyRow } from "../daily/DailyRow";

/** Today's deal and the next challenge. They are one part, so that they appear together. */
export function Today() {
  return (
    <>
      <DailyRow />
      <ChallengeRow />
    </>
  );
}
