import { useLayoutEffect, useRef } from "preact/hooks";
import { call } from "../../api/http";
import { pathTo } from "../../api/routes";
import { useAction } from "../../api/useAction";
import { go } from "../../device/address";
import { recallTyped, rememberTyped } from "../../device/storage";
import { t } from "../../text/catalogue";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";

/** Goes to a table by its code, however that is spaced, or by a pasted link. */
export function CodeForm() {
  // The field holds the text, since a visitor may have typed before this script had loaded.
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (field.current) field.current.value ||= recallTyped("code") ?? "";
  }, []);
  const { run, refusal } = useAction();
  function submit(event: Event) {
    event.preventDefault();
    const typed = field.current?.value ?? "";
    const code = (typed.match(/\/t\/(\w+)/i)?.[1] ?? typed).replace(/[^\p{L}\p{N}]/gu, "");
    run(async () => {
      if (!code) throw new Error(t("home-code-missing"));
      const table = await call("GET /tables/{code}", { code });
      rememberTyped("code", null);
      go(pathTo("table", table));
    });
  }
  return (
    <>
      <form class="field-and-button home-code" onSubmit={submit}>
        <input
          class="field"
          aria-label={t("home-code-label")}
          placeholder={t("home-code-placeholder")}
          autocapitalize="characters"
          autocomplete="off"
          enterKeyHint="go"
          spellcheck={false}
          ref={field}
          onInput={(event) => rememberTyped("code", event.currentTarget.value)}
        />
        <button type="submit" class="button">
          {t("home-code-go")}
        </button>
      </form>
      <ErrorMessage sentence={refusal} />
    </>
  );
}
