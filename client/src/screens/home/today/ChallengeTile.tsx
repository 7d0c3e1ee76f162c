import type { ChallengeList } from "../../../api/generated/protocol";
import { pathTo } from "../../../api/routes";
import { t } from "../../../text/catalogue";
import { faceUrl } from "../../../ui/pieces/Pawn";
import { Star } from "../../challenges/Stars";
import { totals, useChallenges } from "../../challenges/useChallenges";
import { Tile } from "./Tile";

/** The next challenge on the home page. It leads to /challenges, which shows the stake first. */
export function ChallengeTile() {
  const { list } = useChallenges();
  const face = list && nextIn(list)?.rivals[0]?.face;
  return (
    <Tile
      href={pathTo("challenges")}
      picture={face ? <img src={faceUrl(face)} alt="" /> : list && <Star isEarned />}
      title={t("challenges-title")}
      state={list && sayNext(list)}
    />
  );
}

function nextIn({ challenges, next }: ChallengeList) {
  return challenges.find(({ number }) => number === next);
}

function sayNext(list: ChallengeList): string {
  const { count, stars, most } = totals(list);
  const next = nextIn(list);
  if (!next) return t("challenges-tile-all-won", { stars, most });
  const { number } = next;
  return next.table
    ? t("challenges-tile-playing", { number })
    : t("challenges-tile-next", { number, count });
}
