import type { Player } from "../../api/protocol";
import { Icon } from "../../ui/controls/Icon";

export function ProfileLink({ me }: { me: Player | null }) {
  return (
    <a class="link profile-link" href="/me">
      <Icon name="person" /> {me ? "Profile" : "Sign in"}
    </a>
  );
}
