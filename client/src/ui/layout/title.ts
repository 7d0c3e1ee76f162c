// The tab's title: the screen's name, after whatever calls for the player.
import { useEffect } from "preact/hooks";
import { sound } from "../../device/sound";
import { t } from "../../text/catalogue";
import { leftToRight } from "../../text/direction";

/** The most pressing first. "company" is from a public table that waits elsewhere. */
const CALLS = ["company", "turn", "stop", "latecomer"] as const;
type Call = (typeof CALLS)[number];

let title = document.title;
const calling = new Set<Call>();

export function showTitle(next = title) {
  title = next;
  const call = CALLS.find((each) => calling.has(each));
  document.title = leftToRight(call ? t(`board-call-${call}`, { title }) : title);
}

/** Null leaves the title as it is. */
export function useTitle(name: string | null) {
  useEffect(() => {
    if (name === null) return;
    showTitle(t("screen-title", { title: name }));
    return () => showTitle(t("site-name"));
  }, [name]);
}

/** Calls the player with a chime, and in the title for as long as `isCalling`. */
export function useCall(call: Call, isCalling: boolean) {
  useEffect(() => {
    if (!isCalling) return;
    calling.add(call);
    showTitle();
    sound("turn");
    return () => {
      calling.delete(call);
      showTitle();
    };
  }, [call, isCalling]);
}
