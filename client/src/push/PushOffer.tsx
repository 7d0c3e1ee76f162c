import { useMemo, useState } from "preact/hooks";
import { useVisitor } from "../api/visitor";
import { t } from "../text/catalogue";
import { Icon } from "../ui/controls/Icon";
import { IconButton } from "../ui/controls/IconButton";
import { Sheet } from "../ui/layout/Sheet";
import { useLingering } from "../ui/layout/useLingering";
import { HomeScreenSteps } from "./HomeScreenSteps";
import { decline, hasDeclined } from "./subscription";
import { usePush } from "./usePush";
import "./push.css";

const CONFIRM_MS = 6000;

interface Props {
  about: "turn" | "club";
}

/** Offers notifications in one row, until they are on or the player has said no. */
export function PushOffer({ about }: Props) {
  const { me } = useVisitor();
  // Read once, so that the offer stays to tell what came of a no to the browser's own question.
  const isWanted = useMemo(() => me !== null && !hasDeclined(me.id), [me?.id]);
  return me && isWanted ? <Offer key={me.id} player={me.id} about={about} /> : null;
}

function Offer({ player, about }: Props & { player: string }) {
  const { obstacle, kinds, step, failure, turnOn } = usePush(player);
  const [isClosed, setClosed] = useState(false);
  const [wasTapped, setTapped] = useState(false);
  const [showsSteps, setShowsSteps] = useState(false);
  const hasJustTried = useLingering(step !== null, CONFIRM_MS);
  const isOpenQuestion = (obstacle || kinds === null) && !hasDeclined(player);
  const hasOutcome = step || (wasTapped && (obstacle || failure)) || (kinds && hasJustTried);
  if (isClosed || !(isOpenQuestion || hasOutcome)) return null;

  function sentence(): string {
    if (obstacle && obstacle !== "home-screen") return t(`push-obstacle-${obstacle}`);
    if (step) return t(`push-${step}`);
    if (kinds) return t("push-offer-done");
    return (wasTapped && failure) || t(`push-offer-${about}`);
  }
  function accept() {
    setTapped(true);
    turnOn();
  }
  function close() {
    if (obstacle || !kinds) decline(player);
    setClosed(true);
  }

  return (
    <section class="push-offer" aria-label={t("push-title")}>
      <Icon name="bell" />
      <p role="status">{sentence()}</p>
      {obstacle === "home-screen" && (
        <button type="button" class="button" onClick={() => setShowsSteps(true)}>
          {t("push-offer-how")}
        </button>
      )}
      {!obstacle && !kinds && (
        <button type="button" class="button" aria-disabled={step !== null} onClick={accept}>
          {t("push-offer-accept")}
        </button>
      )}
      <IconButton icon="close" label={t("push-offer-close")} onClick={close} />
      {showsSteps && (
        <Sheet title={t("push-title")} onClose={() => setShowsSteps(false)}>
          <HomeScreenSteps />
        </Sheet>
      )}
    </section>
  );
}
