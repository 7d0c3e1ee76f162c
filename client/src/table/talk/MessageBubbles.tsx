import { useEffect, useRef, useState } from "preact/hooks";
import type { ChatMessage } from "../../api/generated/protocol";
import { usePreference } from "../../device/usePreference";
import { t } from "../../text/catalogue";
import { shortened } from "../players/shortening";
import { Bubble } from "../reactions/Bubbles";
import { seatOf } from "./authors";
import "../reactions/reactions.css";

const SHOWN_MS = 6000;
const LONGEST_EMS = 28;
const MOST_AT_ONCE = 3;

interface Props {
  messages: ChatMessage[];
  nameOf(message: ChatMessage): string;
}

/** Shows for a moment how each new message begins. Screen readers hear all of it, even if muted. */
export function MessageBubbles({ messages, nameOf }: Props) {
  const [preference] = usePreference("reactions");
  const heard = useRef(messages.at(-1)?.id ?? 0);
  const [recent, setRecent] = useState<number[]>([]);
  useEffect(() => {
    const fresh = messages
      .filter(({ id, mine }) => id > heard.current && !mine)
      .map(({ id }) => id);
    if (fresh.length === 0) return;
    heard.current = Math.max(...fresh);
    setRecent((all) => [...all, ...fresh]);
    setTimeout(() => setRecent((all) => all.filter((id) => !fresh.includes(id))), SHOWN_MS);
  }, [messages]);

  const said = messages.filter(({ id }) => recent.includes(id)).slice(-MOST_AT_ONCE);
  const isSeen = ({ id, seat }: ChatMessage) =>
    preference === "on" && !said.some((later) => later.seat === seat && later.id > id);
  return (
    <div class="bubbles" role="log" aria-label={t("talk-bubbles")}>
      {said.map((message) => (
        <div key={message.id} class={isSeen(message) ? undefined : "spoken"}>
          <Bubble
            seat={seatOf(message)}
            name={nameOf(message)}
            text={<Beginning text={message.text} />}
          />
        </div>
      ))}
    </div>
  );
}

function Beginning({ text }: { text: string }) {
  // Measuring is slow, so only what could possibly fit is measured.
  const shown = shortened(text.replace(/\s+/g, " ").slice(0, LONGEST_EMS * 8), LONGEST_EMS);
  if (shown === text) return <>{text}</>;
  return (
    <>
      <span aria-hidden="true">{shown}</span>
      <span class="spoken">{text}</span>
    </>
  );
}
