import { useState } from "preact/hooks";
import { LONGEST_NAME } from "../../api/generated/limits";
import type { PlayerView } from "../../api/generated/protocol";
import { useAction } from "../../api/useAction";
import { DEFAULT_NAME, ensurePlayer, useVisitor } from "../../api/visitor";
import { recallTyped, rememberTyped } from "../../device/storage";
import { t } from "../../text/catalogue";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";

/** The player's name, or "" for one who never gave a name. */
export function givenName(me: PlayerView | null): string {
  return me && me.name !== DEFAULT_NAME ? me.name : "";
}

interface Props {
  action: string;
  onNamed(): Promise<unknown>;
}

/** Asks for the name that friends will see, and goes on in the same tap. */
export function NameForm({ action, onNamed }: Props) {
  const { me } = useVisitor();
  // Sending a name renames its sender, so a player who has one is shown only what they typed.
  const field = givenName(me) ? `name-${me?.id}` : "name";
  const [typed, setTyped] = useState<Record<string, string>>({});
  const name = typed[field] ?? recallTyped(field) ?? givenName(me);
  const { run, refusal } = useAction();
  function submit(event: Event) {
    event.preventDefault();
    run(async () => {
      await ensurePlayer(name.trim());
      rememberTyped(field, null);
      await onNamed();
    });
  }
  function type(text: string) {
    setTyped({ [field]: text });
    rememberTyped(field, text);
  }
  return (
    <form class="stack" onSubmit={submit}>
      <NameField name={name} onInput={type} autoFocus={!givenName(me)} />
      <ErrorMessage sentence={refusal} />
      <button type="submit" class="button main large">
        {action}
      </button>
    </form>
  );
}

interface FieldProps {
  name: string;
  autoFocus?: boolean;
  onInput(name: string): void;
}

export function NameField({ name, autoFocus, onInput }: FieldProps) {
  return (
    <input
      class="field"
      aria-label={t("screen-your-name")}
      placeholder={t("screen-your-name")}
      autocomplete="given-name"
      enterKeyHint="go"
      // biome-ignore lint/a11y/noAutofocus: only where the name is all that a form is for
      autoFocus={autoFocus}
      required
      maxLength={LONGEST_NAME}
      value={name}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  );
}
