import type { PlayerView } from "../../api/generated/protocol";
import { pathTo } from "../../api/routes";
import { t } from "../../text/catalogue";
import { Icon } from "../../ui/controls/Icon";

export function ProfileLink({ me }: { me: PlayerView | null }) {
  return (
    <a class="link profile-link" href={pathTo("profile")}>
      <Icon name="person" /> {me ? t("screen-profile") : t("screen-sign-in")}
    </a>
  );
}
