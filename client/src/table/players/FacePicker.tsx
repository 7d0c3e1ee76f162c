import { PERSON_FACES } from "../../api/generated/faces";
import type { AccountView } from "../../api/generated/protocol";
import { useAction } from "../../api/useAction";
import { callAccount } from "../../api/visitor";
import { t } from "../../text/catalogue";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";
import { Sheet } from "../../ui/layout/Sheet";
import { Pawn } from "../../ui/pieces/Pawn";
import "./face-picker.css";

interface Props {
  face: string | null;
  /** The seat whose colour the faces are shown on. */
  seat?: number;
  /** The faces of the others at the table. */
  taken?: (string | null)[];
  onSaved?(account: AccountView): void;
  onClose(): void;
}

/** A sheet of faces. One tap keeps the choice with the player. */
export function FacePicker({ face: mine, seat = 0, taken = [], onSaved, onClose }: Props) {
  const { run, refusal } = useAction();

  async function choose(face: AccountView["face"]) {
    const account = await callAccount("PATCH /me", { face });
    onSaved?.(account);
    onClose();
  }

  return (
    <Sheet title={t("faces-choose")} onClose={onClose}>
      <ErrorMessage sentence={refusal} />
      <div class="face-picker">
        {PERSON_FACES.map((face) => (
          <button
            key={face}
            type="button"
            aria-pressed={face === mine}
            disabled={taken.includes(face)}
            onClick={() => run(() => choose(face))}
          >
            <Pawn seat={seat} face={face} />
            {taken.includes(face) ? t("faces-taken") : t("faces-name", { face })}
          </button>
        ))}
      </div>
    </Sheet>
  );
}
