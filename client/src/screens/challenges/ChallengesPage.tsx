import { useState } from "preact/hooks";
import type { ChallengeList, ChallengeView } from "../../api/generated/protocol";
import { pathTo } from "../../api/routes";
import { useAction } from "../../api/useAction";
import { useVisitor } from "../../api/visitor";
import { replaceAddress } from "../../device/address";
import { t } from "../../text/catalogue";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";
import { Page } from "../shared/Page";
import { ProfileLink } from "../shared/ProfileLink";
import { Retry } from "../shared/Retry";
import { ChallengeCard } from "./ChallengeCard";
import { Path } from "./Path";
import { mostStars, totals, useChallenges } from "./useChallenges";

const REFRESH_MS = 10_000; // Stars arrive with a game's review, and other tables move chips.

/** The path of challenges, with one of them on the felt. The address says which. */
export function ChallengesPage() {
  const { me } = useVisitor();
  const { list, refusal, retry, start } = useChallenges(REFRESH_MS);
  const [asked, setAsked] = useState(() => Number(new URLSearchParams(location.search).get("n")));
  const chosen = list && (list.challenges[asked - 1] ?? suggested(list));

  function choose(number: number) {
    setAsked(number);
    replaceAddress(pathTo("challenges") + (number === list?.next ? "" : `?n=${number}`));
  }

  return (
    <Page
      title={t("challenges-title")}
      subtitle={list ? sayProgress(list) : undefined}
      menu={<ProfileLink me={me} />}
      picture={list && chosen && <ChallengeCard challenge={chosen} most={mostStars(list)} />}
      actions={
        list && chosen ? (
          <Actions key={chosen.number} {...{ chosen, start, choose }} next={list.next} />
        ) : (
          <Retry refusal={refusal} retry={retry} />
        )
      }
    >
      {list && chosen && (
        <>
          <Path
            challenges={list.challenges}
            chosen={chosen.number}
            most={mostStars(list)}
            onChoose={choose}
          />
          <HowStars list={list} />
        </>
      )}
    </Page>
  );
}

/** The next to win or, once all are won, the first with a star to earn. */
function suggested(list: ChallengeList): ChallengeView | undefined {
  const { challenges, next } = list;
  if (next) return challenges[next - 1];
  return challenges.find(({ stars }) => stars < mostStars(list)) ?? challenges.at(-1);
}

function sayProgress(list: ChallengeList): string {
  const { count, won, stars, most } = totals(list);
  return list.next
    ? t("challenges-progress", { count, won, stars, most })
    : t("challenges-all-won", { count, missing: most - stars });
}

function HowStars({ list }: { list: ChallengeList }) {
  const [second = 0, third = 0] = list.star_accuracies;
  return (
    <p class="small-print challenge-small-print">{t("challenges-how-stars", { second, third })}</p>
  );
}

interface ActionsProps {
  chosen: ChallengeView;
  next: number | null;
  start(challenge: ChallengeView): Promise<void>;
  choose(number: number): void;
}

function Actions({ chosen, next, start, choose }: ActionsProps) {
  const { run, refusal } = useAction();
  const { number, status, table } = chosen;
  if (status === "locked" && next) {
    return (
      <>
        <p class="small-print">{t("challenges-locked", { before: number - 1 })}</p>
        <button type="button" class="button main large" onClick={() => choose(next)}>
          {t("challenges-show-next", { number: next })}
        </button>
      </>
    );
  }
  return (
    <>
      <ErrorMessage sentence={refusal} />
      {table ? (
        <a class="button main large" href={pathTo("table", { code: table })}>
          {t("challenges-continue", { number })}
        </a>
      ) : (
        <button type="button" class="button main large" onClick={() => run(() => start(chosen))}>
          {status === "won" ? t("challenges-play-again") : t("challenges-play", { number })}
        </button>
      )}
    </>
  );
}
