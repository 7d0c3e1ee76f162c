import { useState } from "preact/hooks";
import { GUEST } from "../../api/http";
import { pathTo } from "../../api/routes";
import { useAction } from "../../api/useAction";
import { takeName, useVisitor } from "../../api/visitor";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";
import { Icon } from "../../ui/controls/Icon";
import { Mark } from "../../ui/layout/Brand";
import { Sheet } from "../../ui/layout/Sheet";
import { SiteLinks } from "../../ui/layout/SiteLinks";
import { Hero } from "../shared/Hero";
import { ProfileLink } from "../shared/ProfileLink";
import { chosenRivals, playAgainst, RivalsChoice, sayRivals } from "../shared/Rivals";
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
      await takeName(GUEST);
      await playAgainst(rivals);
    });
  }

  return (
    <main class="home">
      <div class="home-stage on-felt">
        <div class="home-title">
          <h1>
            <Mark />
            Ten Steps
          </h1>
          <ProfileLink me={me} />
        </div>
        <p>Collect sets and runs. Climb ten phases. Be first to the top.</p>
        <Hero />
      </div>
      <div class="home-choices stack">
        {me && !isNewGuest && <Continue key={me.id} />}
        <div class="home-play">
          <button type="button" class="button main large" onClick={playNow}>
            Play now
          </button>
          <button
            type="button"
            class="link"
            aria-haspopup="dialog"
            onClick={() => setChoosing(true)}
          >
            against {sayRivals(rivals)} <Icon name="down" />
          </button>
        </div>
        <ErrorMessage sentence={refusal} />
        <div class="home-company">
          <a class="button" href={`${pathTo("new")}?friends`}>
            Play with friends
          </a>
          <a class="button" href={pathTo("lobby")}>
            Public tables
          </a>
        </div>
        <CodeForm />
        <div>
          <p class="home-promise small-print">
            <span>Free, with no sign-up and no ads.</span> AI players cannot see hidden cards.
          </p>
          <SiteLinks />
        </div>
      </div>
      {choosing && (
        <Sheet title="Your rivals" onClose={() => setChoosing(false)}>
          <RivalsChoice rivals={rivals} onChange={setRivals} />
          <p class="small-print">
            At every level, AI players see only their own hand and the cards on the table.
          </p>
          <button type="button" class="button main large" onClick={playNow}>
            Start the game
          </button>
          <a class="link" href={`${pathTo("new")}?alone`}>
            Choose a short game or other rules
          </a>
        </Sheet>
      )}
    </main>
  );
}
