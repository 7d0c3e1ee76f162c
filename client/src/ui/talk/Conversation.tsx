import { useEffect, useRef } from "preact/hooks";
import type { ChatMessage, ChatView } from "../../api/generated/protocol";
import { shownName, useVisitor } from "../../api/visitor";
import { t } from "../../text/catalogue";
import { Composer } from "./Composer";
import { MessageRow } from "./MessageRow";
import type { Chat } from "./useChat";
import { useScrolledToEnd } from "./useScrolledToEnd";
import "./talk.css";

const SAME_BREATH_SECONDS = 300;

interface Props {
  chat: Chat;
  /** What tells this chat's draft from another's. */
  id: string;
  /** What an empty chat says. */
  invitation: string;
  nameOf?(message: ChatMessage): string;
  colourOf(message: ChatMessage): number;
}

/** A chat's messages, and the field for the next one. */
export function Conversation(props: Props) {
  const { chat, id } = props;
  const draftName = `talk-${id}-${useVisitor().me?.id}`;
  return (
    <>
      {chat.view ? (
        <Messages {...props} view={chat.view} />
      ) : (
        <p class="talk-list soft" role="status">
          {chat.failure?.message ?? t("part-loading")}
        </p>
      )}
      <Composer key={draftName} draftName={draftName} send={chat.send} />
    </>
  );
}

function Messages({ chat, view, invitation, nameOf, colourOf }: Props & { view: ChatView }) {
  const { messages, unread } = view;
  const list = useRef<HTMLElement>(null);
  const end = useRef<HTMLDivElement>(null);
  const isEndInSight = useScrolledToEnd(list, end, messages);
  const opened = useRef({ first: messages[0]?.id ?? 0, firstUnread: firstUnread(view) }).current;

  useEffect(() => {
    const last = messages.at(-1);
    if (unread && last && isEndInSight && !document.hidden) chat.markRead(last.id);
  }, [messages, isEndInSight]);

  async function remove(id: number) {
    await chat.remove(id);
    list.current?.focus({ preventScroll: true }); // The button that had the focus has gone.
  }

  const rows = messages.map((message, index) => (
    <MessageRow
      key={message.id}
      message={message}
      name={message.mine ? t("you") : (nameOf?.(message) ?? shownName(message.name))}
      colour={colourOf(message)}
      continues={message.id !== opened.firstUnread && follows(message, messages[index - 1])}
      isFirstUnread={message.id === opened.firstUnread}
      remove={() => remove(message.id)}
    />
  ));
  // Screen readers read out what is added to the log, so older messages go outside it.
  const older = messages.filter(({ id }) => id < opened.first).length;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari cannot scroll it by keys otherwise
    <section class="talk-list scroller" ref={list} aria-label={t("talk-messages")} tabIndex={0}>
      {view.has_older && (
        <button type="button" class="button" onClick={chat.showOlder}>
          {t("talk-older")}
        </button>
      )}
      {messages.length === 0 && <p class="talk-empty soft">{invitation}</p>}
      {older > 0 && <ol>{rows.slice(0, older)}</ol>}
      <div role="log">
        <ol>{rows.slice(older)}</ol>
      </div>
      <div class="talk-end" ref={end} />
    </section>
  );
}

function firstUnread({ messages, unread }: ChatView): number | undefined {
  return unread ? messages.filter(({ mine }) => !mine).at(-unread)?.id : undefined;
}

function follows(message: ChatMessage, before: ChatMessage | undefined): boolean {
  if (!before || message.at - before.at > SAME_BREATH_SECONDS) return false;
  return (["name", "seat", "member"] as const).every((key) => message[key] === before[key]);
}
