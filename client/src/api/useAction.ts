import { useRef } from "preact/hooks";
import { useWorded } from "./useWorded";

/** Runs one action to the server at a time, so a double tap runs once, and keeps its refusal. */
export function useAction() {
  const running = useRef(false);
  const [refusal, setRefusal] = useWorded();
  async function run(action: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setRefusal(null);
    await action().catch((error: Error) => setRefusal(error.message));
    running.current = false;
  }
  return { run, refusal };
}
