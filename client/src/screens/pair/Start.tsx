import { useAction } from "../../api/useAction";
import { useTyped } from "../../device/useTyped";
import { t } from "../../text/catalogue";
import { CodeField } from "../../ui/controls/CodeField";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";
import { Hero } from "../shared/Hero";
import { Page } from "../shared/Page";
import { type Joining, TYPED_CODE } from "./useJoining";

interface Props {
  joining: Joining;
  /** Null in a browser that has no player, and so no code to show. */
  onShow: (() => Promise<void>) | null;
}

export function Start({ joining, onShow }: Props) {
  const { run, refusal } = useAction();
  return (
    <Page
      title={onShow ? t("pair-title") : t("pair-title-stranger")}
      subtitle={t("pair-subtitle")}
      picture={<Hero optional />}
      actions={null}
      links={null}
    >
      {onShow && (
        <div class="panel stack">
          <h2>{t("pair-show-title")}</h2>
          <ErrorMessage sentence={refusal} />
          <button type="button" class="button main large" onClick={() => run(onShow)}>
            {t("pair-show")}
          </button>
        </div>
      )}
      <CodeForm joining={joining} isMain={!onShow} />
    </Page>
  );
}

function CodeForm({ joining, isMain }: { joining: Joining; isMain: boolean }) {
  const { text: typed, type } = useTyped(TYPED_CODE);
  function submit(event: Event) {
    event.preventDefault();
    // A home-screen app cannot be opened by a link, but one can be pasted into it.
    const [, key] = typed.trim().split("#");
    joining.bring(key ? { key } : { code: typed });
  }
  return (
    <form class="panel stack" onSubmit={submit}>
      <h2>{t("pair-bring-title")}</h2>
      <ErrorMessage sentence={joining.refusal} />
      <p class="soft">{t("pair-bring-how")}</p>
      <CodeField label={t("pair-bring-label")} value={typed} onType={type} required />
      <button type="submit" class={isMain ? "button main large" : "button"}>
        {t("pair-bring")}
      </button>
    </form>
  );
}
