import { useState } from "preact/hooks";
import { pathTo } from "../../api/routes";
import { useAction } from "../../api/useAction";
import { useVisitor } from "../../api/visitor";
import { reserveClubsHeight } from "../../device/clubsHeight";
import { recallTyped } from "../../device/storage";
import { t } from "../../text/catalogue";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";
import { Icon } from "../../ui/controls/Icon";
import { Mark } from "../../ui/layout/Brand";
import { LanguageButton } from "../../ui/layout/LanguageButton";
import { lazy } from "../../ui/layout/lazy";
import { Sheet } from "../../ui/layout/Sheet";
import { Hero } from "../shared/Hero";
import { ProfileLink } from "../shared/ProfileLink";
import { RivalsChoice } from "../shared/Rivals";
import { chosenLength, chosenRivals, phasesFor, playFor } from "../shared/solo";
import "../../ui/controls/rows.css";
import "./home.css";

const CodeSheet = lazy("CodeSheet", () => import("./CodeSheet"), "extra");
const Continue = lazy("Continue", () => import("../shared/my-games/Continue"), "extra");
const Today = lazy("Today", () => import("./today/Today"), "extra");
const MyClubs = lazy("MyClubs", () => import("../club/MyClubs"), "extra");

/** The server draws this first, from templates/home.html. Change the two together. */
export function Home() {
  const { me } = useVisitor();
  const [rivals, setRivals] = useState(chosenRivals);
  const [minutes, setMinutes] = useState(chosenLength);
  const [sheet, setSheet] = useState<"game" | "code" | null>(recallTyped("code") ? "code" : null);
  const { run, refusal } = useAction();
  const phases = phasesFor(minutes, rivals);

  function playNow() {
    setSheet(null);
    run(() => playFor(minutes, rivals));
  }

  return (
    <main class="home">
      <div class="home-stage on-felt">
        <div class="home-title">
          <h1>
            <Mark />
            {t("site-name")}
          </h1>
          <div class="home-corner">
            <LanguageButton />
            <ProfileLink me={me} />
          </div>
        </div>
        <p>{t("home-tagline")}</p>
        <Hero />
      </div>
      <div class="home-choices stack scroller">
        <div class="home-games">{me && <Continue key={me.id} />}</div>
        <div class="home-play">
          <button type="button" class="button main large" onClick={playNow}>
            {t("home-play-now")}
          </button>
          <button
            type="button"
            class="link"
            aria-haspopup="dialog"
            onClick={() => setSheet("game")}
          >
            {t("home-game", { count: rivals.number, level: rivals.level, minutes })}{" "}
            <Icon name="down" />
          </button>
        </div>
        <ErrorMessage sentence={refusal} />
        {!me && (
          <a class="button" href={pathTo("learn")}>
            {t("home-learn")}
          </a>
        )}
        {me && (
          <div class="home-today">
            <Today key={me.id} />
          </div>
        )}
        {me && (
          <div class="home-clubs">
            <MyClubs key={me.id} onHeight={reserveClubsHeight} />
          </div>
        )}
        <a class="button" href={`${pathTo("new")}?friends`}>
          {t("home-play-with-friends")}
        </a>
        <div>
          {!me && <p class="home-promise small-print">{t("home-free")}</p>}
          <nav class="site-links" aria-label={t("home-more")}>
            <button
              type="button"
              class="link"
              aria-haspopup="dialog"
              onClick={() => setSheet("code")}
            >
              {t("home-code-label")}
            </button>
            <a href={pathTo("newPad")}>{t("home-score-pad")}</a>
            {me && <a href={pathTo("newClub")}>{t("home-start-club")}</a>}
            <a href={pathTo("lobby")}>{t("home-public-tables")}</a>
            <a href="/rules">{t("links-rules")}</a>
            {me && <a href={pathTo("learn")}>{t("home-lesson")}</a>}
          </nav>
        </div>
      </div>
      {sheet === "game" && (
        <Sheet title={t("home-game-title")} onClose={() => setSheet(null)}>
          <RivalsChoice
            rivals={rivals}
            minutes={minutes}
            onRivals={setRivals}
            onMinutes={setMinutes}
          />
          <p class="small-print">{t("home-game-note", { phases: phases.length, minutes })}</p>
          <button type="button" class="button main large" onClick={playNow}>
            {t("home-start")}
          </button>
          <a class="link" href={`${pathTo("new")}?alone`}>
            {t("home-other-rules")}
          </a>
        </Sheet>
      )}
      {sheet === "code" && <CodeSheet onClose={() => setSheet(null)} />}
    </main>
  );
}
