// What a club's address shows to someone who is not a member.

import type { ClubView } from "../../api/generated/protocol";
import { call } from "../../api/http";
import { pathTo } from "../../api/routes";
import { useVisitor } from "../../api/visitor";
import { t } from "../../text/catalogue";
import { Hero } from "../shared/Hero";
import { NameForm } from "../shared/NameForm";
import { Page } from "../shared/Page";
import { ProfileLink } from "../shared/ProfileLink";
import { Benefits } from "./Benefits";
import { MyClubs } from "./MyClubs";

export function Invited({ club, onJoined }: { club: ClubView; onJoined(club: ClubView): void }) {
  const { me } = useVisitor();
  const join = () => call("POST /clubs/{code}/join", { code: club.code }).then(onJoined);
  return (
    <Page
      title={club.name}
      subtitle={t("club-invited", { count: club.size })}
      picture={<Hero optional="short-page" />}
      menu={<ProfileLink me={me} />}
      actions={
        <>
          <NameForm action={t("club-join")} onNamed={join} />
          {/* Or a member on a new device would join as a second person. */}
          {!me && (
            <a class="link" href={pathTo("pair")}>
              {t("club-already-member")}
            </a>
          )}
        </>
      }
    >
      <Benefits />
    </Page>
  );
}

export function NoClub({ wasMember }: { wasMember: boolean }) {
  const { me } = useVisitor();
  return (
    <Page
      title={wasMember ? t("club-no-longer-member") : t("club-no-such-link")}
      subtitle={wasMember ? undefined : t("club-no-such-link-note")}
      picture={<Hero optional="short-page" />}
      menu={<ProfileLink me={me} />}
      actions={
        <a class="button main large" href={pathTo("home")}>
          {t("club-go-home")}
        </a>
      }
    >
      {me && <MyClubs />}
    </Page>
  );
}
