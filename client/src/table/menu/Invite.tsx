import { pathTo } from "../../api/routes";
import { useFetch } from "../../api/useFetch";
import { t } from "../../text/catalogue";
import { CopyField } from "../../ui/controls/CopyField";
import type { PageProps } from "./pages";

/** The table's link, for a latecomer. */
export function Invite({ live: { table } }: PageProps) {
  const { code, joining } = table;
  const { answer } = useFetch("GET /tables/{code}/invitation", { code });
  const hasRoom = Boolean(joining?.new_seat || joining?.seats.length);
  return (
    <>
      <p>{t("invite-explained", { code, room: hasRoom })}</p>
      {answer && <img class="menu-qr" src={answer.qr} alt={t("room-qr-code")} />}
      <CopyField
        label={t("room-link")}
        url={answer?.url ?? `${location.origin}${pathTo("table", { code })}`}
      />
    </>
  );
}
