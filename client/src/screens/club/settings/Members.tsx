import { useState } from "preact/hooks";
import { call } from "../../../api/http";
import { t } from "../../../text/catalogue";
import { sayNotes } from "../../../text/formats";
import { Row } from "../../../ui/controls/Row";
import { Sheet } from "../../../ui/layout/Sheet";
import { Pawn } from "../../../ui/pieces/Pawn";
import { colourIn, type Editable, nameIn } from "../common/club";
import { Confirmation } from "./Confirmation";
import "./club-settings.css";

interface Props extends Editable {
  onClose(): void;
}

/** Who belongs. The owner can open each of the others, to remove them or hand the club on. */
export function Members({ club, onChanged, onClose }: Props) {
  const [opened, setOpened] = useState<string | null>(null);
  const member = club.members.find(({ id }) => club.isOwner && id === opened);
  const back = () => setOpened(null);

  if (member) {
    const name = nameIn(club, member.id, member.name);
    const change = (action: "hand-on" | "remove") => async () => {
      onChanged(await call(`POST /clubs/{code}/${action}`, { code: club.code, player: member.id }));
      back();
    };
    return (
      <Sheet title={name} onBack={back} onClose={onClose}>
        <Confirmation
          consequence={t("club-hand-on-explained", { name })}
          action={t("club-hand-on")}
          onConfirm={change("hand-on")}
        />
        <Confirmation
          consequence={t("club-remove-explained", { name })}
          action={t("club-remove")}
          onConfirm={change("remove")}
        />
      </Sheet>
    );
  }
  return (
    <Sheet title={t("club-members")} onClose={onClose}>
      <ul class="club-members">
        {club.members.map(({ id, name, face, owner, here }) => (
          <li key={id}>
            <Pawn seat={colourIn(club, id)} face={face} />
            <Row
              title={<bdi>{nameIn(club, id, name)}</bdi>}
              note={sayNotes([
                id === club.me && t("you"),
                owner && t("club-owner"),
                here && t("club-is-here"),
              ])}
              onClick={club.isOwner && !owner ? () => setOpened(id) : undefined}
            />
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
