import { t } from "../../text/catalogue";

import "./links.css";

const PAGES = ["rules", "card", "faq", "strategy", "history"] as const;

interface Props {
  rules?: object;
  table?: string;
  /** Why the rules cannot be linked to just now. The links then lead nowhere. */
  whyNot?: string;
}

/** The pages that teach the game. Given a table or its rules, they explain those. */
export function SiteLinks({ rules, table, whyNot }: Props) {
  // From a table they open beside it, so that the player can still be called back for a turn.
  const target = table && "_blank";
  const query = table ? `?table=${table}` : "";
  return (
    <nav class="site-links" aria-label={t("links-label")}>
      {PAGES.map((page) => {
        const path = `/${page}`;
        const href = rules ? withRules(path, rules) : path + query;
        const link = whyNot
          ? { role: "link" as const, "aria-disabled": true, title: whyNot }
          : { href, target };
        return (
          <a key={page} {...link}>
            {t(`links-${page}`)}
          </a>
        );
      })}
    </nav>
  );
}

export function withRules(path: string, rules: object): string {
  return `${path}?rules=${encodeURIComponent(JSON.stringify(rules))}`;
}
