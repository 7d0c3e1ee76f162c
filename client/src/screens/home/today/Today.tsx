import { ChallengeTile } from "./ChallengeTile";
import { DailyTile } from "./DailyTile";

/** Today's deal and the next challenge. They are one part, so that they appear together. */
export function Today() {
  return (
    <>
      <DailyTile />
      <ChallengeTile />
    </>
  );
}
