import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAction } from "../../api/useAction";
import { recallDraft, rememberDraft } from "../../device/storage";
import { t } from "../../text/catalogue";
import { ErrorMessage } from "../controls/ErrorMessage";
import { IconButton } from "../controls/IconButton";
import "./talk.css";

/** The key changes with the text, so sending the same draft twice posts it once. */
interface Draft {
  text: string;
  key: string;
}

interface Props {
  /** Where the browser keeps what has been typed. */
  draftName: string;
  send(text: string, key: string): Promise<void>;
}

export function Composer({ draftName, send }: Props) {
  const [draft, setDraft] = useState(() => recallDraft<Draft>(draftName));
  const field = useRef<HTMLTextAreaElement>(null);
  const { run, refusal } = useAction();

  function write(text: string) {
    const next = text ? { text, key: crypto.getRandomValues(new Uint32Array(3)).join("-") } : null;
    rememberDraft(draftName, next);
    setDraft(next);
  }

  function submit(event: Event) {
    event.preventDefault();
    if (!draft?.text.trim()) return;
    run(async () => {
      await send(draft.text, draft.key);
      // The player may have typed on while it was being sent.
      const typed = field.current?.value ?? draft.text;
      write(typed.startsWith(draft.text) ? typed.slice(draft.text.length) : typed);
    });
  }

  useLayoutEffect(() => {
    const { current } = field;
    if (!current) return;
    current.style.height = "";
    if (draft) current.style.height = `${current.scrollHeight}px`;
  }, [draft]);

  return (
    <form class="talk-composer" onSubmit={submit}>
      <ErrorMessage sentence={draft && refusal} />
      <textarea
        ref={field}
        class="field"
        rows={1}
        dir="auto"
        enterkeyhint="send"
        aria-label={t("talk-field")}
        placeholder={t("talk-field")}
        value={draft?.text ?? ""}
        onInput={({ currentTarget }) => write(currentTarget.value)}
        onKeyDown={(event) => sendsDraft(event) && submit(event)}
      />
      <IconButton
        icon="up"
        type="submit"
        class="talk-send"
        label={t("talk-send")}
        aria-disabled={!draft?.text.trim()}
        // The field keeps the focus, and so a phone keeps its keyboard up.
        onMouseDown={(event) => event.preventDefault()}
      />
    </form>
  );
}

/** Not the Enter that picks a word in an input method, which Safari marks only by its key code. */
function sendsDraft({ key, shiftKey, isComposing, keyCode }: KeyboardEvent): boolean {
  return key === "Enter" && !shiftKey && !isComposing && keyCode !== 229;
}
