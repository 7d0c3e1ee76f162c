import type { ChallengeView } from "../../api/generated/protocol";
import { t } from "../../text/catalogue";
import { sayList } from "../../text/formats";
import { Stake } from "../../ui/pieces/Stake";
import { RivalFaces } from "./RivalFaces";
import { Stars } from "./Stars";
import "./challenge-card.css";

/** The chosen challenge: who it is against, its twist, its length and its stake. */
export function ChallengeCard({ challenge, most }: { challenge: ChallengeView; most: number }) {
  const { number, title, twist, rivals, minutes, stake, status, stars, accuracy } = challenge;
  const names = sayList(rivals.map(({ name, level }) => t("challenges-rival", { name, level })));
  return (
    <div class="challenge-card" aria-live="polite" aria-atomic="true">
      <RivalFaces key={number} rivals={rivals} />
      <div class="challenge-name">
        <h2>{t("challenges-numbered", { number, title })}</h2>
        <p class="soft">{t("challenges-against", { rivals: names, minutes })}</p>
      </div>
      <p class="challenge-twist">{twist}</p>
      <p class="challenge-prize soft">
        {status === "won" ? <Stars stars={stars} most={most} /> : <Stake chips={stake} />}
        <span>
          {accuracy !== null && t("challenges-best", { accuracy })} {sayStake(challenge)}
        </span>
      </p>
    </div>
  );
}

function sayStake({ stake, no_stake: why, rivals }: ChallengeView): string {
  if (why) return t("challenges-no-stake", { why });
  return t("challenges-stake", { stake, rivals: rivals.length, total: stake * rivals.length });
}
