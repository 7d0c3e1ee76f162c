import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useAction } from "../../api/useAction";
import { t } from "../../text/catalogue";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";
import { Rows } from "../../ui/controls/Row";
import { Retry } from "./Retry";

const SHOWN_AT_FIRST = 5;

interface Props<Entry> {
  title: string;
  /** The page that follows this entry, or else the first. */
  pageAfter(last?: Entry): Promise<{ entries: Entry[]; more: boolean }>;
  children(entry: Entry): ComponentChildren;
}

/** A list that the server gives a page at a time, newest first. */
export function PagedList<Entry>({ title, pageAfter, children: row }: Props<Entry>) {
  const [{ entries, more }, setRead] = useState({ entries: [] as Entry[], more: false });
  const [whole, setWhole] = useState(false);
  const { run, refusal } = useAction();

  async function loadMore() {
    const page = await pageAfter(entries.at(-1));
    setRead({ entries: [...entries, ...page.entries], more: page.more });
  }
  useEffect(() => {
    run(loadMore);
  }, []);

  if (entries.length === 0 && !refusal) return null;
  const shown = whole ? entries : entries.slice(0, SHOWN_AT_FIRST);
  const hidden = shown.length < entries.length;
  return (
    <Rows title={title}>
      {shown.map(row)}
      {entries.length === 0 ? (
        <Retry refusal={refusal} retry={() => run(loadMore)} />
      ) : (
        <ErrorMessage sentence={refusal} />
      )}
      {(hidden || more) && (
        <button
          type="button"
          class="link"
          onClick={() => (hidden ? setWhole(true) : run(loadMore))}
        >
          {t("profile-show-more")}
        </button>
      )}
    </Rows>
  );
}
