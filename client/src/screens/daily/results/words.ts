import type { DailyDay, DailyOthers } from "../../../api/generated/protocol";
import { t } from "../../../text/catalogue";
import { saySentences } from "../../../text/formats";

export function bySign(points: number) {
  return { sign: points > 0 ? "ahead" : points < 0 ? "behind" : "level", points: Math.abs(points) };
}

/** "Won by 45". */
export function sayMargin(margin: number): string {
  return t("daily-margin", bySign(margin));
}

/** "25 better than par", or the margin alone while par is not known. */
export function sayAgainstPar(margin: number, par: number | null): string {
  return par === null ? sayMargin(margin) : t("daily-against-par", bySign(margin - par));
}

export function sayOthers({ worse, same, better }: DailyOthers, isOver: boolean): string {
  const others = worse + same + better;
  if (others === 0) return t("daily-others-none", { over: isOver });
  if (others === 1) return t("daily-others-one", bySign(worse - better));
  return saySentences(
    t("daily-others", { worse, others, all: worse === others }),
    same > 0 && t("daily-others-level", { count: same }),
  );
}

/** How an earlier day stands, in a few words. */
export function sayDayStatus({ attempt, practice, par, is_over }: DailyDay): string {
  if (attempt?.status === "finished") return sayAgainstPar(attempt.margin ?? 0, par);
  const latest = practice ?? attempt;
  if (!latest) return t("daily-day-unplayed", { over: is_over });
  return t("daily-day-status", { status: latest.status });
}
