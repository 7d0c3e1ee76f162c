import { useVisitor } from "../../../api/visitor";
import { PushOffer } from "../../../push/PushOffer";
import { t } from "../../../text/catalogue";
import { ClubPads } from "../../pad/ClubPads";
import { Page } from "../../shared/Page";
import { ProfileLink } from "../../shared/ProfileLink";
import { colourIn, type Editable } from "../common/club";
import { Invite } from "../settings/Invite";
import { Settings } from "../settings/Settings";
import { ClubTalk } from "../talk/ClubTalk";
import { AllTime } from "./AllTime";
import { Faces, sayWhoIsHere } from "./Faces";
import { OpenGames, StartGame } from "./OpenGames";
import { PastGames } from "./PastGames";
import "./club-page.css";

export function MemberPage({ club, changes, onChanged }: Editable & { changes: number }) {
  const { me } = useVisitor();
  return (
    <Page
      title={club.name}
      subtitle={sayWhoIsHere(club)}
      picture={<Faces club={club} />}
      menu={<ProfileLink me={me} />}
      actions={<StartGame club={club} />}
    >
      {club.size === 1 && (
        <section class="panel stack" aria-label={t("club-invite")}>
          <h2 class="caption">{t("club-invite")}</h2>
          <Invite code={club.code} />
        </section>
      )}
      <OpenGames club={club} />
      <ClubTalk
        club={club.id}
        code={club.code}
        isOwner={club.isOwner}
        changes={changes}
        colourOf={(member) => colourIn(club, member)}
      />
      {club.size > 1 && <PushOffer about="club" />}
      <AllTime club={club} />
      <ClubPads club={club} changes={changes} />
      {/* A game that ends or is corrected, and a new name, all show in the standings. */}
      <PastGames key={JSON.stringify(club.standings)} club={club} />
      <Settings club={club} onChanged={onChanged} />
    </Page>
  );
}
