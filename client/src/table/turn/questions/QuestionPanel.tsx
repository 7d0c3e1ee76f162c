import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../text/catalogue";
import { ignoreSecondTap } from "../../../ui/controls/secondTap";
import { offerFocus } from "../../../ui/layout/focus";
import "./question-panel.css";

interface Props {
  title: string;
  onCancel?(): void;
  confirm?: { label: string; action(): void };
  children: ComponentChildren;
}

// What Enter presses, in order of preference.
const LIKELY_ANSWERS = ["[data-hinted=true]", ".main", "button"];

/** A question laid over the seats. It is not modal: the hand stays in sight and in reach. */
export function QuestionPanel({ title, onCancel, confirm, children }: Props) {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const asker = document.activeElement as HTMLElement | null;
    const answers = LIKELY_ANSWERS.map((each) => panel.current?.querySelector<HTMLElement>(each));
    offerFocus(answers.find(Boolean));
    return () => offerFocus(asker, { preventScroll: true });
  }, []);
  return (
    <div class="ask-area" onClickCapture={ignoreSecondTap}>
      <div class="ask" role="dialog" data-floats aria-label={title} ref={panel}>
        <h2>{title}</h2>
        <div class="ask-body scroller">{children}</div>
        {onCancel && (
          <div class="ask-buttons">
            {confirm && (
              <button type="button" class="button main" onClick={confirm.action}>
                {confirm.label}
              </button>
            )}
            <button type="button" class="button" onClick={onCancel}>
              {t("question-cancel")}
            </button>
          </div>
        )}
      </div>
    </div>
  );
}
