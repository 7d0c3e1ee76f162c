import { t } from "../../text/catalogue";
import { Icon } from "../../ui/controls/Icon";
import { Pawn } from "../../ui/pieces/Pawn";
import "./face-button.css";

interface Props {
  face: string | null;
  seat?: number;
  onClick(): void;
}

/** One's own face, as a button for opening the picker. */
export function FaceButton({ face, seat = 0, onClick }: Props) {
  return (
    <button
      type="button"
      class="face-button"
      aria-label={t("faces-change", { face: face ?? "" })}
      aria-haspopup="dialog"
      onClick={onClick}
    >
      <Pawn seat={seat} face={face} />
      <Icon name="down" />
    </button>
  );
}
