import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../../device/storage";

export const NOTICE_MS = 8000;
const NOTICES_KEPT = 20;

/** The first of the news that this browser has yet to show for long enough. `key` stores the rest. */
export function useToldOnce<News extends { id: string }>(key: string, all: News[]) {
  const [told, setTold] = useState(() => recall<string[]>(key, []));
  const news = all.find(({ id }) => !told.includes(id));
  useEffect(() => {
    if (!news) return;
    const timer = setTimeout(() => {
      const ids = [...told, news.id].slice(-NOTICES_KEPT);
      remember(key, ids);
      setTold(ids);
    }, NOTICE_MS);
    return () => clearTimeout(timer);
  }, [news?.id]);
  return news;
}
