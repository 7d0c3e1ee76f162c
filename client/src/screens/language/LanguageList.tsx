import { useRef, useState } from "preact/hooks";
import { useAction } from "../../api/useAction";
import { useFetch } from "../../api/useFetch";
import { t } from "../../text/catalogue";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";
import { Icon } from "../../ui/controls/Icon";
import { Retry } from "../shared/Retry";
import { chooseLanguage } from "./changeLanguage";
import "./language-list.css";

/** Each language under its own name, and then "Same as this browser". */
export function LanguageList() {
  const { answer, ...reading } = useFetch("GET /languages", {});
  const { run, refusal } = useAction();
  const [awaited, setAwaited] = useState<string | null>();
  const list = useRef<HTMLDivElement>(null);
  if (!answer) return <Retry {...reading} />;
  const { languages, chosen, browser } = answer;

  const rowFor = (tag: string | null) => ({
    "aria-pressed": tag === chosen,
    "aria-busy": tag === awaited,
    onClick: () =>
      run(async () => {
        setAwaited(tag);
        await chooseLanguage(tag, tag ?? browser).finally(() => setAwaited(undefined));
        list.current?.closest("dialog")?.close();
      }),
  });
  return (
    <>
      <div class="language-list" ref={list}>
        {languages.map(({ tag, name }) => (
          <button key={tag} type="button" lang={tag} {...rowFor(tag)}>
            {name} <Icon name="check" />
          </button>
        ))}
        <button type="button" {...rowFor(null)}>
          <span>
            {t("language-of-browser")}{" "}
            <small lang={browser}>{languages.find(({ tag }) => tag === browser)?.name}</small>
          </span>
          <Icon name="check" />
        </button>
      </div>
      <ErrorMessage sentence={refusal} />
      <p class="small-print">{t("language-only-yours")}</p>
    </>
  );
}
