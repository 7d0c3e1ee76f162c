import { LANGUAGE, t } from "./catalogue";

const baseOf = (locale: string) => locale.split("-")[0];

/** A time from the server, in the player's own zone and manner. */
export function sayTime(seconds: number): string {
  const time = new Date(seconds * 1000);
  const year = time.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const regional = navigator.languages.find((each) => baseOf(each) === baseOf(LANGUAGE));
  return time.toLocaleString(regional ?? LANGUAGE, {
    year,
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}

const SECONDS_IN = { day: 86_400, hour: 3600, minute: 60 } as const;

/** How long ago a time from the server was: "5 minutes ago". */
export function sayAgo(seconds: number): string {
  const past = Date.now() / 1000 - seconds;
  const unit = (["day", "hour", "minute"] as const).find((each) => past >= SECONDS_IN[each]);
  if (!unit) return t("time-just-now");
  return new Intl.RelativeTimeFormat(LANGUAGE).format(-Math.floor(past / SECONDS_IN[unit]), unit);
}
