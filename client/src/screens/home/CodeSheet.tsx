import { call, Refusal } from "../../api/http";
import { pathTo } from "../../api/routes";
import { useAction } from "../../api/useAction";
import { go } from "../../device/address";
import { useTyped } from "../../device/useTyped";
import { t } from "../../text/catalogue";
import { CodeField } from "../../ui/controls/CodeField";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";
import { Sheet } from "../../ui/layout/Sheet";
import "../../ui/controls/copy.css";

/** Tables and score pads have codes of one kind, and a television shows either. */
async function pathOf(code: string): Promise<string> {
  try {
    return pathTo("table", await call("GET /tables/{code}", { code }));
  } catch (refusal) {
    const isMissing = refusal instanceof Refusal && refusal.status === 404;
    const pad = isMissing && (await call("GET /pads/{code}", { code }).catch(() => null));
    if (!pad) throw refusal;
    return pathTo("pad", pad);
  }
}

/** Goes to a table or a score pad by its code, however that is spaced, or by a pasted link. */
export function CodeSheet({ onClose }: { onClose(): void }) {
  const { text: typed, type, forget } = useTyped("code");
  const { run, refusal } = useAction();
  function submit(event: Event) {
    event.preventDefault();
    const code = (typed.match(/\/(?:t|pad)\/(\w+)/i)?.[1] ?? typed).replace(/[^\p{L}\p{N}]/gu, "");
    run(async () => {
      if (!code) throw new Error(t("home-code-missing"));
      const path = await pathOf(code);
      forget();
      go(path);
    });
  }
  function close() {
    forget(); // Or the sheet would be back at the next visit.
    onClose();
  }
  return (
    <Sheet title={t("home-code-title")} onClose={close}>
      <form class="field-and-button" onSubmit={submit}>
        <CodeField label={t("home-code-label")} value={typed} onType={type} autoFocus />
        <button type="submit" class="button">
          {t("home-code-go")}
        </button>
      </form>
      <ErrorMessage sentence={refusal} />
      <a class="link" href={pathTo("pair")}>
        {t("home-code-pair")}
      </a>
    </Sheet>
  );
}
