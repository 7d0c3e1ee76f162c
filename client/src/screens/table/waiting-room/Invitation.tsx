import { pathTo } from "../../../api/routes";
import { useFetch } from "../../../api/useFetch";
import { t } from "../../../text/catalogue";
import { CopyField } from "../../../ui/controls/CopyField";
import "./invitation.css";

/** The three ways in: the code, the link and its QR code. */
export function Invitation({ code }: { code: string }) {
  // The server knows an address that other devices can reach. Failing that, this page's serves.
  const { answer } = useFetch("GET /tables/{code}/invitation", { code });
  return (
    <div class="invitation">
      <p class="invitation-code">
        <span class="caption">{t("room-code")}</span> <b>{code}</b>
      </p>
      <span class="invitation-qr">{answer && <img src={answer.qr} alt={t("room-qr-code")} />}</span>
      <CopyField
        label={t("room-link")}
        url={answer?.url ?? `${location.origin}${pathTo("table", { code })}`}
      />
    </div>
  );
}
