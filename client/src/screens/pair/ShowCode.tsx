import { useEffect, useState } from "preact/hooks";
import type { AskingDevice, NewPairing, PlayerView } from "../../api/generated/protocol";
import { call } from "../../api/http";
import { pathTo } from "../../api/routes";
import { useAction } from "../../api/useAction";
import { useFetch } from "../../api/useFetch";
import { shownName } from "../../api/visitor";
import { t } from "../../text/catalogue";
import { sayNotes } from "../../text/formats";
import { bold, rich } from "../../text/rich";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";
import { Hero } from "../shared/Hero";
import { Page } from "../shared/Page";
import { CheckNumber } from "./CheckNumber";
import type { Issuing } from "./useIssued";

const ASK_EVERY_MS = 1000;

interface Props {
  issuing: Issuing;
  issued: NewPairing;
  me: PlayerView;
}

/** On the device that is signed in: the code, then the question, then how it ended. */
export function ShowCode({ issuing, issued, me }: Props) {
  const { id } = issued;
  const [ending, setEnding] = useState<"used" | "lapsed" | null>(null);
  const reading = useFetch("GET /me/pairing", {}, { everyMs: ending ? undefined : ASK_EVERY_MS });
  const { run, refusal } = useAction();
  // Another tab may have made a newer code.
  const pairing = reading.answer?.pairing?.id === id ? reading.answer.pairing : null;
  const isOver = reading.answer !== null && (!pairing || pairing.status === "used");
  useEffect(() => {
    if (!isOver || ending) return;
    issuing.forget();
    setEnding(pairing ? "used" : "lapsed");
  }, [isOver]);

  const name = shownName(me.name);
  const confirm = async () => reading.setAnswer(await call("POST /me/pairing/confirm", { id }));
  const cancel = () => call("POST /me/pairing/cancel", { id }).then(issuing.close);
  const button = (label: string, action: () => Promise<unknown>, look = "") => (
    <button type="button" class={`button ${look}`} onClick={() => run(action)}>
      {label}
    </button>
  );

  function step() {
    if (ending === "used") {
      return {
        title: t("pair-done"),
        picture: <Hero optional />,
        details: <p>{t("pair-done-note", { name })}</p>,
        buttons: (
          <a class="button main large" href={pathTo("home")}>
            {t("room-go-home")}
          </a>
        ),
      };
    }
    if (ending) {
      return {
        title: t("pair-lapsed"),
        picture: <Hero optional />,
        details: <p>{t("pair-ended")}</p>,
        buttons: button(t("pair-show-again"), issuing.issue, "main large"),
      };
    }
    if (!pairing?.device) {
      return {
        title: t("pair-code-title"),
        picture: <Code issued={issued} />,
        details: <Steps issued={issued} secondsLeft={(pairing ?? issued).seconds_left} />,
        buttons: button(t("pair-cancel"), cancel),
      };
    }
    const { number } = pairing.device;
    const isAsking = pairing.status === "claimed";
    return {
      title: isAsking ? t("pair-ask-title") : t("pair-confirmed"),
      picture: <CheckNumber number={number} />,
      details: (
        <>
          <h2>{describe(pairing.device)}</h2>
          <p>{t(isAsking ? "pair-ask-caution" : "pair-confirmed-note", { name })}</p>
        </>
      ),
      buttons: (
        <>
          {isAsking && button(t("pair-ask-yes", { number }), confirm, "main large")}
          {button(isAsking ? t("pair-ask-no") : t("pair-cancel"), cancel)}
        </>
      ),
    };
  }

  const { title, picture, details, buttons } = step();
  return (
    <Page
      key={title}
      title={title}
      picture={picture}
      links={null}
      actions={
        <>
          <ErrorMessage sentence={refusal ?? reading.refusal} />
          {buttons}
        </>
      }
    >
      <div class="panel stack">{details}</div>
    </Page>
  );
}

function Code({ issued: { code, qr } }: { issued: NewPairing }) {
  const half = code.length / 2;
  return (
    <div class="pair-code">
      <img src={qr} alt={t("pair-qr-code")} />
      <p>
        <span>{code.slice(0, half)}</span> <span>{code.slice(half)}</span>
      </p>
    </div>
  );
}

function Steps({ issued, secondsLeft }: { issued: NewPairing; secondsLeft: number }) {
  const { host, pathname } = new URL(issued.url);
  return (
    <>
      <p>{rich("pair-code-how", { address: host + pathname, b: bold })}</p>
      <p>{t("pair-code-how-in-app")}</p>
      <p class="soft">{t("pair-code-life", { minutes: Math.ceil(secondsLeft / 60) })}</p>
    </>
  );
}

function describe({ system, browser }: AskingDevice): string {
  return sayNotes([system, browser]) || t("pair-unknown-device");
}
