import { useLayoutEffect, useRef } from "preact/hooks";
import type { ChatMessage } from "../../api/generated/protocol";
import { t } from "../../text/catalogue";
import { IconButton } from "../../ui/controls/IconButton";
import { CallLink } from "../../ui/talk/CallLink";
import { Conversation } from "../../ui/talk/Conversation";
import type { Chat } from "../../ui/talk/useChat";
import { seatOf } from "./authors";
import { coversSeats, usePlacement } from "./usePlacement";
import "./table-talk.css";

interface Props {
  code: string;
  chat: Chat;
  nameOf(message: ChatMessage): string;
  close(): void;
}

/** The open chat. It is not modal: the hand and the piles stay in sight and in reach. */
export function TalkPanel({ code, chat, nameOf, close }: Props) {
  const panel = useRef<HTMLElement>(null);
  usePlacement(panel);

  useLayoutEffect(() => {
    // A phone's keyboard would come up over the hand of one who only wants to read.
    const hasKeys = matchMedia("(pointer: fine)").matches;
    (hasKeys ? panel.current?.querySelector("textarea") : panel.current)?.focus();

    // A card that is picked up may be meant for a group that the panel hides.
    const makeWay = ({ target }: Event) => {
      if (coversSeats() && (target as Element).closest(".hand, .piles, .actions")) close();
    };
    const listening = new AbortController();
    for (const type of ["pointerdown", "click"]) {
      addEventListener(type, makeWay, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  function leave() {
    document.querySelector<HTMLElement>(".talk-button")?.focus();
    close();
  }

  function onKeyDown(event: KeyboardEvent) {
    event.stopPropagation(); // The table's shortcuts are plain letters.
    if (event.key === "Escape" && !event.isComposing) leave();
  }

  return (
    <aside
      class="talk-panel"
      ref={panel}
      aria-label={t("talk-title")}
      tabIndex={-1}
      data-floats
      data-keeps-focus
      onKeyDown={onKeyDown}
    >
      <div class="talk-panel-title">
        <h2>{t("talk-title")}</h2>
        {chat.view?.link && <CallLink link={chat.view.link} />}
        <IconButton icon="close" label={t("talk-close")} onClick={leave} />
      </div>
      <Conversation
        chat={chat}
        id={code}
        invitation={t("talk-empty-at-table")}
        nameOf={nameOf}
        colourOf={seatOf}
      />
    </aside>
  );
}
