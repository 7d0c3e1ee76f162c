import { useState } from "preact/hooks";
import { pathTo } from "../../api/routes";
import { useAction } from "../../api/useAction";
import { DEFAULT_NAME, ensurePlayer, useVisitor } from "../../api/visitor";
import { t } from "../../text/catalogue";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";
import { Icon } from "../../ui/controls/Icon";
import { Mark } from "../../ui/layout/Brand";
import { Sheet } from "../../ui/layout/Sheet";
import { SiteLinks } from "../../ui/layout/SiteLinks";
import { Hero } from "../shared/Hero";
import { ProfileLink } from "../shared/ProfileLink";
import { chosenRivals, playAgainst, RivalsChoice } from "../shared/Rivals";
import { Continue } from "../shared/Unfinished";
import { CodeForm } from "./CodeForm";
import "./home.css";

/** The server draws this first, from templates/home.html. Change the two together. */
export function Home() {
  const { me } = useVisitor();
  const [rivals, setRivals] = useState(chosenRivals);
  const [choosing, setChoosing] = useState(false);
  const { run, refusal } = useAction();
  // A guest who has just been made has no games to go back to.
  const [isNewGuest, setIsNewGuest] = useState(false);

  function playNow() {
    setChoosing(false);
    setIsNewGuest(!me);
    run(async () => {
      await ensurePlayer(DEFAULT_NAME);
      await playAgainst(rivals);
    });
  }

  return (
    <main class="home">
      <div class="home-stage on-felt">
        <div class="home-title">
          <h1>
            <Mark />
            {t("site-name")}
          </h1>
          <ProfileLink me={me} />
        </div>
        <p>{t("home-tagline")}</p>
        <Hero />
      </div>
      <div class="home-choices stack">
        {me && !isNewGuest && <Continue key={me.id} />}
        <div class="home-play">
          <button type="button" class="button main large" onClick={playNow}>
            {t("home-play-now")}
          </button>
          <button
            type="button"
            class="link"
            aria-haspopup="dialog"
            onClick={() => setChoosing(true)}
          >
            {t("home-against", { count: rivals.number, level: rivals.level })} <Icon name="down" />
          </button>
        </div>
        <ErrorMessage sentence={refusal} />
        <div class="home-company">
          <a class="button" href={`${pathTo("new")}?friends`}>
            {t("home-play-with-friends")}
          </a>
          <a class="button" href={pathTo("lobby")}>
            {t("home-public-tables")}
          </a>
        </div>
        <CodeForm />
        <div>
          <p class="home-promise small-print">
            <span>{t("home-free")}</span> {t("home-fair")}
          </p>
          <SiteLinks />
        </div>
      </div>
      {choosing && (
        <Sheet title={t("home-rivals-title")} onClose={() => setChoosing(false)}>
          <RivalsChoice rivals={rivals} onChange={setRivals} />
          <p class="small-print">{t("home-rivals-note")}</p>
          <button type="button" class="button main large" onClick={playNow}>
            {t("home-start")}
          </button>
          <a class="link" href={`${pathTo("new")}?alone`}>
            {t("home-other-rules")}
          </a>
        </Sheet>
      )}
    </main>
  );
}
