import { useEffect, useState } from "preact/hooks";

/** True for `ms` after `isOn` has turned false. It is not if it was false from the start. */
export function useLingering(isOn: boolean, ms: number): boolean {
  const [wasOn, setWasOn] = useState(isOn);
  useEffect(() => {
    if (isOn) return setWasOn(true);
    const timer = setTimeout(() => setWasOn(false), ms);
    return () => clearTimeout(timer);
  }, [isOn]);
  return wasOn && !isOn;
}
