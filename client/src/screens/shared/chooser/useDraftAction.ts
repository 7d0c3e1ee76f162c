import { useState } from "preact/hooks";
import { useAction } from "../../../api/useAction";

/** An action that sends a draft. Its refusal goes once the draft changes, as it may be untrue then. */
export function useDraftAction(draft: object) {
  const { run, refusal } = useAction();
  const [sent, setSent] = useState<object | null>(null);
  function send(action: () => Promise<unknown>) {
    setSent(draft);
    return run(action);
  }
  return { run: send, refusal: sent === draft ? refusal : null };
}
