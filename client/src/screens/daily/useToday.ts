import { useEffect, useState } from "preact/hooks";
import { useReturns } from "../../device/useReturns";

// No event tells of midnight, or of a change of zone.
const LOOK_AT_CLOCK_MS = 5000;

function localDate(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The device's own date, as YYYY-MM-DD. */
export function useToday(): string {
  const [today, setToday] = useState(localDate);
  const returns = useReturns();
  useEffect(() => {
    setToday(localDate());
    const timer = setInterval(() => setToday(localDate()), LOOK_AT_CLOCK_MS);
    return () => clearInterval(timer);
  }, [returns]);
  return today;
}
