import { useState } from "preact/hooks";
import { TOP_UP_TO } from "../../api/generated/limits";
import type { AccountView } from "../../api/generated/protocol";
import { call } from "../../api/http";
import { pathTo } from "../../api/routes";
import { useAction } from "../../api/useAction";
import { useFetch } from "../../api/useFetch";
import { shownName, useVisitor } from "../../api/visitor";
import { PushSettings } from "../../push/PushSettings";
import { tableToReturnTo } from "../../table/absence/SignInLink";
import { FaceButton } from "../../table/players/FaceButton";
import { FacePicker } from "../../table/players/FacePicker";
import { t } from "../../text/catalogue";
import { bold, rich } from "../../text/rich";
import { sayTime } from "../../text/time";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";
import { Rows } from "../../ui/controls/Row";
import { Hero } from "../shared/Hero";
import { Unfinished } from "../shared/my-games/Unfinished";
import { Page } from "../shared/Page";
import { Retry } from "../shared/Retry";
import { type AccountForm, AccountSettings } from "./AccountSettings";
import { SignIn } from "./forms";
import { Ledger } from "./Ledger";
import { PastGames } from "./PastGames";
import { Progress } from "./progress/Progress";
import { useProgress } from "./progress/useProgress";
import "./profile.css";

export function Profile() {
  const { me } = useVisitor();
  if (me) return <PlayerProfile key={me.id} name={me.name} />;
  const table = tableToReturnTo();
  return (
    <Page
      title={t("profile-sign-in")}
      subtitle={t("profile-sign-in-subtitle")}
      picture={<Hero optional />}
      actions={null}
    >
      <div class="panel">
        <SignIn />
      </div>
      <div class="panel stack">
        <p class="soft">{t("profile-no-account")}</p>
        <a class="button" href={table ?? pathTo("home")}>
          {table ? t("profile-back-to-table") : t("profile-play-as-guest")}
        </a>
      </div>
    </Page>
  );
}

function PlayerProfile({ name }: { name: string }) {
  const { answer: account, setAnswer, refusal: loadError } = useFetch("GET /me", {});
  const { progress, isReviewing, ...counting } = useProgress();
  const { run, refusal } = useAction();
  const [open, setOpen] = useState<AccountForm | null>(tableToReturnTo() ? "other-account" : null);
  const [isPickingFace, setPickingFace] = useState(false);
  const topUp = async () => setAnswer(await call("POST /me/top-up"));
  const topUpAt = account?.top_up_at ?? null;
  return (
    <Page
      title={shownName(account?.name ?? name)}
      subtitle={
        account?.login ? t("profile-signed-in", { login: account.login }) : t("profile-guest")
      }
      picture={
        <>
          <div class="profile-figures">
            {account && <FaceButton face={account.face} onClick={() => setPickingFace(true)} />}
            {!!progress?.games && !progress.uncounted && (
              <>
                <p class="profile-figure">{figure("games", progress.games)}</p>
                <p class="profile-figure">{figure("wins", progress.wins)}</p>
              </>
            )}
            <Balance account={account} />
          </div>
          <Hero optional />
        </>
      }
      actions={
        <>
          <ErrorMessage sentence={refusal ?? loadError} />
          {topUpAt === 0 && (
            <button type="button" class="button main large" onClick={() => run(topUp)}>
              {t("profile-top-up", { chips: TOP_UP_TO })}
            </button>
          )}
          {account && !account.login && topUpAt !== 0 && (
            <button type="button" class="button main large" onClick={() => setOpen("login")}>
              {t("profile-keep-chips")}
            </button>
          )}
          {!!topUpAt && <p class="soft">{t("profile-next-top-up", { time: sayTime(topUpAt) })}</p>}
        </>
      }
    >
      <Retry {...counting} />
      {progress && <Progress progress={progress} isReviewing={isReviewing} />}
      {/* These wait for the charts, which would otherwise push them from under a finger. */}
      {account && (progress || counting.refusal) && (
        <>
          <Unfinished />
          <PastGames charted={progress?.accuracy ?? []} />
          <Ledger key={account.chips} />
          <Rows title={t("push-title")}>
            <PushSettings />
          </Rows>
          <AccountSettings account={account} onChange={setAnswer} open={open} setOpen={setOpen} />
          {isPickingFace && (
            <FacePicker
              face={account.face}
              onSaved={setAnswer}
              onClose={() => setPickingFace(false)}
            />
          )}
        </>
      )}
    </Page>
  );
}

function figure(of: "games" | "wins" | "chips", count: number) {
  return rich(`profile-${of}`, { count, b: bold });
}

function Balance({ account }: { account: AccountView | null }) {
  return (
    <p class="profile-figure balance" aria-live="polite">
      {account && figure("chips", account.chips)}{" "}
      {!!account?.reserved && (
        <small class="soft">{t("profile-reserved", { count: account.reserved })}</small>
      )}
    </p>
  );
}
