import type { OfferedLay } from "../../../api/generated/protocol";
import { t } from "../../../text/catalogue";
import { CardRow } from "../../../ui/cards/Card";
import { Choice } from "../../../ui/controls/Choice";
import type { Turn } from "../useTurn";
import { QuestionPanel } from "./QuestionPanel";

/** The groups as they will lie, with a choice of numbers where a run's wilds leave one. */
export function LayPreview({ lay, turn }: { lay: OfferedLay; turn: Turn }) {
  const confirm = { label: t("question-lay-confirm"), action: () => turn.confirmLay(lay) };
  return (
    <QuestionPanel title={t("question-lay")} confirm={confirm} onCancel={turn.cancel}>
      {lay.groups.map(({ cards, faces, label, placements }, index) => (
        <div key={index} class="to-lay">
          <CardRow cards={cards} faces={faces} />
          {placements ? (
            <Choice
              label={t("question-lay-run-as")}
              value={label}
              options={Object.fromEntries(placements.map((each) => [each.label, each.label]))}
              onChange={(picked) => {
                const placement = placements.find((each) => each.label === picked);
                if (placement) turn.place(lay, index, placement);
              }}
            />
          ) : (
            <small class="soft">{label}</small>
          )}
        </div>
      ))}
    </QuestionPanel>
  );
}
