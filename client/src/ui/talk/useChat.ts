import { useEffect, useRef, useState } from "preact/hooks";
import type { ChatView } from "../../api/generated/protocol";
import { call, type Refusal } from "../../api/http";
import { RETRY_MS } from "../../api/keepAsking";

export type Chat = ReturnType<typeof useChat>;

/** Follows a table's or a club's messages, and reads them again whenever `changes` differs. */
export function useChat(kind: "tables" | "clubs", code: string, changes: unknown) {
  const [view, setView] = useState<ChatView | null>(null);
  const [failure, setFailure] = useState<Refusal | null>(null);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const isReadQueued = useRef(false);
  // Once the player has gone back this far, every answer is extended to it.
  const oldestWanted = useRef(Infinity);
  // A club's code can be replaced while a call is waiting its turn.
  const at = useRef({ code });
  at.current = { code };

  /** One call at a time, so that an older answer never replaces a newer one. */
  function inTurn(work: () => Promise<void>): Promise<void> {
    const done = queue.current.then(work);
    queue.current = done.catch(() => {});
    return done;
  }

  /** Makes a call that answers with the chat, and shows the answer. */
  function change(request: () => Promise<ChatView>): Promise<void> {
    return inTurn(async () => {
      let shown = await request();
      while (shown.has_older && firstId(shown) > oldestWanted.current) {
        const before = firstId(shown);
        const older = await call(`GET /${kind}/{code}/messages`, { ...at.current, before });
        shown = { ...older, messages: [...older.messages, ...shown.messages] };
      }
      setView(shown);
      setFailure(null);
    });
  }

  function read() {
    if (isReadQueued.current) return;
    isReadQueued.current = true;
    change(() => {
      isReadQueued.current = false;
      return call(`GET /${kind}/{code}/messages`, at.current);
    }).catch(setFailure);
  }

  useEffect(read, [code, changes]);
  useEffect(() => {
    // The player may have read the messages on another device meanwhile.
    const onReturn = () => document.hidden || read();
    document.addEventListener("visibilitychange", onReturn);
    return () => document.removeEventListener("visibilitychange", onReturn);
  }, []);
  useEffect(() => {
    if (!failure || failure.status === 403 || failure.status === 404) return;
    const timer = setTimeout(read, RETRY_MS);
    return () => clearTimeout(timer);
  }, [failure]);

  return {
    view,
    failure,
    change,
    send: (text: string, key: string) =>
      change(() => call(`POST /${kind}/{code}/messages`, { ...at.current, text, key })),
    remove: (id: number) =>
      change(() => call(`DELETE /${kind}/{code}/messages/{id}`, { ...at.current, id })),
    showOlder() {
      if (view) oldestWanted.current = firstId(view) - 1;
      read();
    },
    markRead(up_to: number) {
      inTurn(async () => {
        const { unread } = await call(`PUT /${kind}/{code}/read-mark`, { ...at.current, up_to });
        setView((shown) => shown && { ...shown, unread });
      }).catch(setFailure);
    },
  };
}

function firstId({ messages }: ChatView): number {
  return messages[0]?.id ?? 0;
}
