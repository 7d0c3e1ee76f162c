import { useState } from "preact/hooks";
import type { PadView } from "../../api/generated/protocol";
import { call } from "../../api/http";
import { pathTo } from "../../api/routes";
import { useAction } from "../../api/useAction";
import { usePad } from "../../api/usePad";
import { go } from "../../device/address";
import { recallInTab, rememberInTab } from "../../device/storage";
import { padExplanation, padHeadline, padPlayers } from "../../table/scores/pads";
import { t } from "../../text/catalogue";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";
import { isSecondTap } from "../../ui/controls/secondTap";
import { Notice } from "../../ui/layout/Notice";
import { Confetti } from "../../ui/pieces/Confetti";
import { Ladder } from "../../ui/pieces/Ladder";
import { Page } from "../shared/Page";
import { Retry } from "../shared/Retry";
import { HandForm } from "./entry/HandForm";
import type { Waiting } from "./entry/outbox";
import { bringIntoView, Refused } from "./entry/Refused";
import { useOutbox } from "./entry/useOutbox";
import { PadMenu } from "./PadMenu";
import { PadSheet } from "./PadSheet";
import { Players } from "./Players";
import { SharePad } from "./SharePad";
import "./pad.css";

/** A score pad, for those who keep it and those who follow. */
export function PadPage(address: { code: string }) {
  const code = address.code.toUpperCase();
  const { pad, show, refusal, isGone, online, retry } = usePad(code);
  const outbox = useOutbox(code, online, show);
  const { waiting } = outbox;
  const [isSharing, setSharing] = useState(false);
  const openKey = `pad-open-${code}`;
  const [open, setOpen] = useState(() => recallInTab<number>(openKey));
  function edit(hand: number | null) {
    setOpen(hand);
    rememberInTab(openKey, hand);
  }

  if (isGone) return <NoPad />;
  if (!pad) {
    return (
      <Notice title={t("pad-loading")} delayed>
        <Retry refusal={refusal} retry={retry} />
      </Notice>
    );
  }
  const unused = pad.hands.length - pad.sheet.length;
  const isWaiting = outbox.isDelayed && waiting.length > 0;
  const next = nextHand(pad, waiting);
  // Only the server can say who deals after a hand, or whether it ended the game.
  const isBehind = isWaiting && next > pad.sheet.length + 1;
  return (
    <Page
      title={isBehind ? t("pad-hand", { hand: next }) : padHeadline(pad)}
      subtitle={isBehind ? t("pad-behind", { hand: pad.sheet.length + 1 }) : padExplanation(pad)}
      picture={
        <>
          {pad.over && <Confetti />}
          <Ladder steps={pad.guide.phases.length} climbers={padPlayers(pad)} />
        </>
      }
      menu={
        <button type="button" class="link" aria-haspopup="dialog" onClick={() => setSharing(true)}>
          {t("copy-share")}
        </button>
      }
      links={null}
      actions={
        <>
          {(isWaiting || !online) && (
            <p class="pad-signal" role="status">
              {isWaiting ? t("pad-waiting", { count: waiting.length }) : t("room-reconnecting")}
            </p>
          )}
          <MainAction pad={pad} hand={next} onEdit={edit} />
        </>
      }
    >
      <Refused pad={pad} outbox={outbox} onEdit={edit} />
      {unused > 0 && (
        <p ref={bringIntoView} class="panel pad-notice" role="status">
          {pad.misfit
            ? t("pad-misfit", { hand: pad.sheet.length + 1, why: pad.misfit })
            : t("pad-ended-sooner", { count: unused })}
        </p>
      )}
      <Players pad={isBehind ? { ...pad, dealer: null } : pad} />
      <PadSheet pad={pad} waiting={waiting} onEdit={edit} />
      <PadMenu
        pad={pad}
        isSettled={waiting.length === 0}
        onChanged={show}
        onShare={() => setSharing(true)}
      />
      {isSharing && <SharePad code={code} onClose={() => setSharing(false)} />}
      {open !== null && pad.may_enter && (
        <HandForm key={open} pad={pad} hand={open} outbox={outbox} onClose={() => edit(null)} />
      )}
    </Page>
  );
}

function NoPad() {
  return (
    <Notice title={t("pad-missing")}>
      <p class="soft">{t("pad-missing-note")}</p>
      <a class="button main large" href={pathTo("newPad")}>
        {t("pad-start-another")}
      </a>
    </Notice>
  );
}

/** The first hand that neither counts nor is waiting to be sent. */
function nextHand(pad: PadView, waiting: Waiting[]): number {
  let hand = pad.sheet.length + 1;
  while (waiting.some((each) => each.hand === hand)) hand = Math.max(hand, pad.hands.length) + 1;
  return hand;
}

interface ActionProps {
  pad: PadView;
  hand: number;
  onEdit(hand: number): void;
}

function MainAction({ pad, hand, onEdit }: ActionProps) {
  const { run, refusal } = useAction();
  if (pad.over && pad.rematch) {
    return (
      <a class="button main large" href={pathTo("pad", { code: pad.rematch })}>
        {t("pad-next-game")}
      </a>
    );
  }
  if (!pad.may_enter) return pad.over ? null : <p class="small-print">{t("pad-following")}</p>;
  if (pad.over) {
    const again = async () =>
      go(pathTo("pad", await call("POST /pads/{code}/rematch", { code: pad.code })));
    // This button appears where "Save hand" was, so the second half of a double tap may reach it.
    const onClick = (event: MouseEvent) => isSecondTap(event) || run(again);
    return (
      <>
        <ErrorMessage sentence={refusal} />
        <button type="button" class="button main large" onClick={onClick}>
          {t("pad-play-again")}
        </button>
      </>
    );
  }
  return (
    <button type="button" class="button main large" onClick={() => onEdit(hand)}>
      {t(hand <= pad.hands.length ? "pad-correct-hand" : "pad-enter-hand", { hand })}
    </button>
  );
}
