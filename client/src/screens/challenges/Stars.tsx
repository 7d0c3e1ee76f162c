import { t } from "../../text/catalogue";
import "./stars.css";

const STAR = "M12 2.2l3 6.3 6.8.9-5 4.8 1.3 6.9-6.1-3.4-6.1 3.4 1.3-6.9-5-4.8 6.8-.9z";

export function Star({ isEarned }: { isEarned: boolean }) {
  return (
    <svg class="challenge-star" data-earned={isEarned} viewBox="0 0 24 24" aria-hidden="true">
      <path d={STAR} />
    </svg>
  );
}

export function Stars({ stars, most }: { stars: number; most: number }) {
  return (
    <span class="challenge-stars" role="img" aria-label={t("challenges-stars", { stars, most })}>
      {Array.from({ length: most }, (_, at) => (
        <Star key={at} isEarned={at < stars} />
      ))}
    </span>
  );
}
