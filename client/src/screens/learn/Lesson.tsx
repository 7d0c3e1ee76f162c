import { t } from "../../text/catalogue";
import { Notice } from "../../ui/layout/Notice";

export function Lesson() {
  return <Notice title={t("room-loading")} />;
}
