import { LANGUAGE, type Phrase, phrase, t } from "./catalogue";

const HOUR = { hour: "numeric", minute: "2-digit" } as const;

const baseOf = (locale: string) => locale.split("-")[0];
const regional = () =>
  navigator.languages.find((each) => baseOf(each) === baseOf(LANGUAGE)) ?? LANGUAGE;

/** As `Intl` words a date, but with the catalogue's own day: French has "1er janvier". */
function wordDate(time: Date, options: Intl.DateTimeFormatOptions): string {
  return new Intl.DateTimeFormat(regional(), options)
    .formatToParts(time)
    .map(({ type, value }) =>
      type === "day" ? t("day-of-month", { day: +value || value }) : value,
    )
    .join("");
}

/** A time from the server, in the player's own zone and manner. */
export function sayTime(seconds: number): string {
  return sayDay(seconds, HOUR);
}

/** The day of such a time, and any `more` of it. */
export function sayDay(seconds: number, more?: Intl.DateTimeFormatOptions): string {
  const time = new Date(seconds * 1000);
  const year = time.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return wordDate(time, { year, month: "short", day: "numeric", ...more });
}

/** A time, with no date if it is today. */
export function sayRecentTime(seconds: number): string {
  const time = new Date(seconds * 1000);
  const isToday = time.toDateString() === new Date().toDateString();
  return isToday ? time.toLocaleString(regional(), HOUR) : sayTime(seconds);
}

const SECONDS_IN = { day: 86_400, hour: 3600, minute: 60 } as const;

/** A length of time, in the largest unit that gives it exactly: "45 seconds", "36 hours". */
export function lengthPhrase(seconds: number): Phrase {
  const unit = (["day", "hour", "minute"] as const).find((each) => seconds % SECONDS_IN[each] < 1);
  if (unit) return phrase("time-length", { unit, count: seconds / SECONDS_IN[unit] });
  if (seconds > SECONDS_IN.hour) return phrase("time-length", roughly(seconds));
  return phrase("time-length", { unit: "second", count: seconds });
}

/** The nearest whole number of days, hours or minutes, at least a minute. */
export function roughly(seconds: number) {
  const unit = (["day", "hour"] as const).find((each) => seconds > 1.5 * SECONDS_IN[each]);
  const count = Math.max(1, Math.round(seconds / SECONDS_IN[unit ?? "minute"]));
  return { unit: unit ?? "minute", count };
}

/** How long ago a time from the server was: "5 minutes ago". */
export function sayAgo(seconds: number): string {
  const past = Date.now() / 1000 - seconds;
  const unit = (["day", "hour", "minute"] as const).find((each) => past >= SECONDS_IN[each]);
  if (!unit) return t("time-just-now");
  return new Intl.RelativeTimeFormat(LANGUAGE).format(-Math.floor(past / SECONDS_IN[unit]), unit);
}

/** A date of the calendar, given as YYYY-MM-DD. It is the same in every zone. */
export function sayDate(date: string, length: "long" | "short" = "long"): string {
  const sameYear = Number(date.slice(0, 4)) === new Date().getFullYear();
  const parts = { weekday: length, day: "numeric", month: length, timeZone: "UTC" } as const;
  const year = sameYear ? undefined : "numeric";
  return wordDate(new Date(date), { ...parts, year });
}
