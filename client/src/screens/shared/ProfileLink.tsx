import type { Player } from "../../api/protocol";
import { pathTo } from "../../api/routes";
import { t } from "../../text/catalogue";
import { Icon } from "../../ui/controls/Icon";

export function ProfileLink({ me }: { me: Player | null }) {
  return (
    <a class="link profile-link" href={pathTo("profile")}>
      <Icon name="person" /> {me ? t("screen-profile") : t("screen-sign-in")}
    </a>
  );
}
