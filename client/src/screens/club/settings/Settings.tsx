import { useState } from "preact/hooks";
import type { UsualTerms } from "../../../api/generated/protocol";
import { call } from "../../../api/http";
import { pathTo } from "../../../api/routes";
import { t } from "../../../text/catalogue";
import { sayNotes } from "../../../text/formats";
import { Row, Rows } from "../../../ui/controls/Row";
import { lazy } from "../../../ui/layout/lazy";
import { Sheet } from "../../../ui/layout/Sheet";
import { withRules } from "../../../ui/layout/SiteLinks";
import { sayClock } from "../../shared/chooser/terms";
import { ClubNameForm } from "../common/ClubNameForm";
import { type Club, type Editable, nameIn } from "../common/club";
import { Confirmation } from "./Confirmation";
import { Invite } from "./Invite";
import { Members } from "./Members";
import "./club-settings.css";

const UsualRules = lazy("UsualRules", () => import("./UsualRules"), "section");

type Opened = "invite" | "members" | "rules" | "rename" | "replace" | "leave";

/** The rows at the foot of a club's page, each of which opens a sheet. */
export function Settings({ club, onChanged }: Editable) {
  const { code, isOwner } = club;
  const [opened, setOpened] = useState<Opened | null>(null);
  const open = (sheet: Opened) => () => setOpened(sheet);

  const close = () => setOpened(null);

  async function rename(name: string) {
    onChanged(await call("PATCH /clubs/{code}", { code, name }));
    close();
  }

  async function replaceLink() {
    onChanged(await call("POST /clubs/{code}/replace-link", { code }));
    setOpened("invite");
  }

  async function leave() {
    await call("POST /clubs/{code}/leave", { code });
    location.replace(pathTo("home"));
  }

  return (
    <>
      <Rows title={t("club-settings")}>
        <Row title={t("club-invite")} onClick={open("invite")} />
        <Row
          title={t("club-members")}
          note={t("club-size", { count: club.size })}
          onClick={open("members")}
        />
        <Row title={t("club-usual")} note={sayUsual(club.usual)} onClick={open("rules")} />
        {isOwner && <Row title={t("club-rename")} onClick={open("rename")} />}
        {isOwner && <Row title={t("club-replace-link")} onClick={open("replace")} />}
        <Row title={t("club-leave")} onClick={open("leave")} />
      </Rows>
      {opened === "invite" && (
        <Sheet title={t("club-invite")} onClose={close}>
          <Invite code={code} />
        </Sheet>
      )}
      {opened === "replace" && (
        <Sheet title={t("club-replace-link")} onClose={close}>
          <Confirmation
            consequence={t("club-replace-link-explained")}
            action={t("club-replace-link")}
            onConfirm={replaceLink}
          />
        </Sheet>
      )}
      {opened === "members" && <Members club={club} onChanged={onChanged} onClose={close} />}
      {opened === "rules" && (
        <Sheet title={t("club-usual")} onClose={close}>
          {isOwner ? (
            <UsualRules club={club} onChanged={onChanged} onClose={close} />
          ) : (
            <RulesInWords {...club.usual} />
          )}
        </Sheet>
      )}
      {opened === "rename" && (
        <Sheet title={t("club-rename")} onClose={close}>
          <ClubNameForm
            subject={club.id}
            present={club.name}
            action={t("club-save-name")}
            onNamed={rename}
          />
        </Sheet>
      )}
      {opened === "leave" && (
        <Sheet title={t("club-leave")} onClose={close}>
          <Confirmation consequence={sayLeaving(club)} action={t("club-leave")} onConfirm={leave} />
        </Sheet>
      )}
    </>
  );
}

function RulesInWords(usual: UsualTerms) {
  return (
    <>
      <p>{sayUsual(usual)}</p>
      {usual.changes.length > 0 && (
        <ul class="club-rule-changes" aria-label={t("terms-differences")}>
          {usual.changes.map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
      )}
      <p class="small-print">{t("club-usual-owner-only")}</p>
      <a class="link" href={withRules("/rules", usual.rules)}>
        {t("chooser-read-rules")}
      </a>
    </>
  );
}

function sayUsual({ rules, changes, stake, clock, hints }: UsualTerms): string {
  return sayNotes([
    t("terms-phases", { count: rules.phases.length }),
    changes.length > 0 ? t("club-own-rules") : t("terms-standard-rules"),
    sayClock(clock),
    stake > 0 && t("terms-stake", { stake }),
    hints && t("terms-hints-allowed"),
  ]);
}

function sayLeaving(club: Club): string {
  const heir = club.members.find(({ id }) => id !== club.me);
  if (!heir) return t("club-leave-last");
  if (!club.isOwner) return t("club-leave-explained");
  return t("club-leave-as-owner", { name: nameIn(club, heir.id, heir.name) });
}
