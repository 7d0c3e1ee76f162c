import { t } from "../../text/catalogue";
import { Icon } from "../../ui/controls/Icon";
import { MoveCards } from "./MoveCards";
import type { Note } from "./notes/notes";
import "./overview.css";

/** The card of the move that was played and, unless that was a find, of the better one. */
export function NoteRow({ note, onClick }: { note: Note; onClick(): void }) {
  return (
    <button type="button" class="row review-note" onClick={onClick}>
      <span class="review-pair" data-kind={note.kind}>
        <MoveCards move={note.move} top={note.top} />
        <Icon name={note.kind === "finds" ? "check" : "next"} />
        {note.kind !== "finds" && <MoveCards move={note.better} top={note.top} />}
      </span>
      <span class="row-text">
        <b>{t("review-hand", { hand: note.hand })}</b> <small>{note.reason}</small>
      </span>
      <Icon name="next" />
    </button>
  );
}
