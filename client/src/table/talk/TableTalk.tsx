import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { ChatMessage } from "../../api/generated/protocol";
import type { Live } from "../../api/useTable";
import { LANGUAGE, t } from "../../text/catalogue";
import { IconButton } from "../../ui/controls/IconButton";
import { useChat } from "../../ui/talk/useChat";
import { authorAt } from "./authors";
import { MessageBubbles } from "./MessageBubbles";
import { TalkPanel } from "./TalkPanel";
import "./table-talk.css";

const MOST_COUNTED = 9;

interface Props {
  live: Live;
  /** Puts the chat's button in the bar of whichever screen is up. */
  showButton(button: ComponentChildren): void;
}

/** A private table's chat: a panel while it is open, and otherwise bubbles by the seats. */
export function TableTalk({ live: { table, chatChanges, online }, showButton }: Props) {
  // A socket that was down, or not yet open, has missed its frames.
  const chat = useChat("tables", table.code, `${chatChanges} ${online}`);
  const [isOpen, setOpen] = useState(false);
  const unread = chat.view?.unread ?? 0;

  useLayoutEffect(() => {
    showButton(
      <IconButton
        icon="speech"
        class="talk-button"
        label={t("talk-open", { count: unread })}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {unread > 0 && (
          <b>{unread > MOST_COUNTED ? t("talk-many", { count: MOST_COUNTED }) : unread}</b>
        )}
      </IconButton>,
    );
    return () => showButton(null);
  }, [unread, isOpen, LANGUAGE]);

  const nameOf = (message: ChatMessage) => authorAt(table, message);
  if (isOpen) {
    return <TalkPanel code={table.code} chat={chat} nameOf={nameOf} close={() => setOpen(false)} />;
  }
  return chat.view && <MessageBubbles messages={chat.view.messages} nameOf={nameOf} />;
}
