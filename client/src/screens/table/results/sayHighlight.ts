import type { TableView } from "../../../api/generated/protocol";
import { SHORT_NAME_EMS, who } from "../../../table/players/names";
import { t } from "../../../text/catalogue";
import type { Highlight } from "./highlights";

export function sayHighlight(table: TableView, highlight: Highlight): string {
  const player = who(table, highlight.seat, SHORT_NAME_EMS);
  switch (highlight.kind) {
    case "comeback":
      return t("highlight-comeback", { ...player, ...highlight });
    case "close":
      return t("highlight-close", { ...player, ...highlight });
    case "flawless":
    case "streak":
      return t(`highlight-${highlight.kind}`, { ...player, ...highlight });
    case "ambush":
      return t("highlight-ambush", { ...player, ...highlight });
    case "outs":
      return t("highlight-outs", { ...player, ...highlight });
    case "thrifty":
      return t("highlight-thrifty", { ...player, ...highlight });
    case "persistent":
      return t("highlight-persistent", { ...player, ...highlight });
    case "heavy":
      return t("highlight-heavy", { ...player, ...highlight });
  }
}
