import type { Refusal } from "../../api/http";
import { pathTo } from "../../api/routes";
import { t } from "../../text/catalogue";
import { Notice } from "../../ui/layout/Notice";

interface Props {
  title: string;
  code: string;
  refusal: Refusal;
}

/** In place of a replay or a review. It leads to the table, if there is one. */
export function GameNotShown({ title, code, refusal }: Props) {
  const hasTable = refusal.code !== "no-such-table";
  return (
    <Notice title={title}>
      <p class="soft">{refusal.message}</p>
      <a class="button main" href={hasTable ? pathTo("table", { code }) : pathTo("home")}>
        {hasTable ? t("replay-go-to-table") : t("room-go-home")}
      </a>
    </Notice>
  );
}
