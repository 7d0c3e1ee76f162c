import { useState } from "preact/hooks";
import { call } from "../../api/http";
import type { Account } from "../../api/protocol";
import { pathTo } from "../../api/routes";
import { useAction } from "../../api/useAction";
import { useFetch } from "../../api/useFetch";
import { useVisitor } from "../../api/visitor";
import { tableToReturnTo } from "../../table/absence/SignInLink";
import { sayTime } from "../../text/time";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";
import { Hero } from "../shared/Hero";
import { Page } from "../shared/Page";
import { Unfinished } from "../shared/Unfinished";
import { AccountSettings, ADD_LOGIN, OTHER_ACCOUNT } from "./AccountSettings";
import { SignIn } from "./forms";
import { Ledger, PastGames } from "./History";
import "./profile.css";

export function Profile() {
  const { me } = useVisitor();
  if (me) return <PlayerProfile key={me.id} name={me.name} />;
  const table = tableToReturnTo();
  return (
    <Page
      title="Sign in"
      subtitle="Bring your name, chips and games from another device."
      picture={<Hero optional />}
      actions={null}
    >
      <div class="panel">
        <SignIn />
      </div>
      <div class="panel stack">
        <p class="soft">
          New here? You need no account to play. Add a sign-in name later, if you want one.
        </p>
        <a class="button" href={table ?? pathTo("home")}>
          {table ? "Back to the table" : "Play as a guest"}
        </a>
      </div>
    </Page>
  );
}

function PlayerProfile({ name }: { name: string }) {
  const { answer: account, setAnswer, refusal: loadError } = useFetch<Account>("/me");
  const { run, refusal } = useAction();
  const [open, setOpen] = useState<string | null>(tableToReturnTo() && OTHER_ACCOUNT);
  const topUp = async () => setAnswer(await call<Account>("POST", "/me/top-up", {}));
  const topUpAt = account?.top_up_at ?? null;
  return (
    <Page
      title={account?.name ?? name}
      subtitle={account?.login ? `Signed in as ${account.login}` : "Remembered by this browser"}
      picture={
        <>
          <Balance account={account} />
          <Hero optional />
        </>
      }
      actions={
        <>
          <ErrorMessage sentence={refusal ?? loadError} />
          {topUpAt === 0 && (
            <button type="button" class="button main large" onClick={() => run(topUp)}>
              Top up to 100 chips
            </button>
          )}
          {account && !account.login && topUpAt !== 0 && (
            <button type="button" class="button main large" onClick={() => setOpen(ADD_LOGIN)}>
              Keep my chips on any device
            </button>
          )}
          {!!topUpAt && <p class="soft">Your next free top-up: {sayTime(topUpAt)}.</p>}
        </>
      }
    >
      <Unfinished />
      {account && (
        <>
          <PastGames />
          <Ledger key={account.chips} />
          <AccountSettings account={account} onChange={setAnswer} open={open} setOpen={setOpen} />
        </>
      )}
    </Page>
  );
}

function Balance({ account }: { account: Account | null }) {
  return (
    <p class="balance" aria-live="polite">
      <span class="balance-chip" />
      <b>{account?.chips.toLocaleString("en")}</b>{" "}
      <span>
        chips{" "}
        {!!account?.reserved && (
          <small class="soft">{account.reserved.toLocaleString("en")} reserved at tables</small>
        )}
      </span>
    </p>
  );
}
