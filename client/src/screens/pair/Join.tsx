import type { ComponentChildren } from "preact";
import type { ClaimedPairing } from "../../api/generated/protocol";
import { pathTo } from "../../api/routes";
import { useFetch } from "../../api/useFetch";
import { shownName, useVisitor } from "../../api/visitor";
import { shortName } from "../../table/players/names";
import { t } from "../../text/catalogue";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";
import { GuestWarning } from "../profile/GuestWarning";
import { Page } from "../shared/Page";
import { CheckNumber } from "./CheckNumber";
import type { Joining } from "./useJoining";

interface Props {
  joining: Joining;
  claimed: ClaimedPairing;
}

/** On the new device: whose account the code is for, and what saying yes would cost. */
export function Join(props: Props) {
  const { me } = useVisitor();
  return me ? <JoinAsPlayer key={me.id} {...props} /> : <Question {...props} />;
}

function JoinAsPlayer(props: Props) {
  const { answer: account, refusal } = useFetch("GET /me", {}, { everyMs: 3000 });
  const isGuest = account?.login === null;
  return (
    // Nobody can say yes before they have been told what they would lose.
    <Question {...props} answer={!account ? "not-yet" : isGuest ? "at-a-loss" : undefined}>
      <ErrorMessage sentence={refusal} />
      {account && (
        <div class="panel stack">
          <p>{t("pair-join-replaces", { name: shownName(account.name), chips: account.chips })}</p>
          {account.login ? (
            <p class="soft">{t("profile-sign-out-note", { login: account.login })}</p>
          ) : (
            <>
              <GuestWarning account={account} />
              <a class="button" href={pathTo("profile")}>
                {t("profile-guest-keep")}
              </a>
            </>
          )}
        </div>
      )}
    </Question>
  );
}

interface QuestionProps extends Props {
  answer?: "not-yet" | "at-a-loss";
  children?: ComponentChildren;
}

function Question({ joining, claimed, answer, children }: QuestionProps) {
  const { hasAgreed } = joining;
  const name = shortName(claimed.player.name);
  return (
    <Page
      key={hasAgreed}
      title={hasAgreed ? t("pair-join-waiting") : t("pair-join-title", { name })}
      subtitle={hasAgreed ? t("pair-join-number") : t("pair-join-caution")}
      picture={<CheckNumber number={claimed.number} />}
      links={null}
      actions={
        <>
          <ErrorMessage sentence={joining.refusal} />
          {!hasAgreed && (
            <button
              type="button"
              class={`button large ${answer === "at-a-loss" ? "danger" : "main"}`}
              disabled={answer === "not-yet"}
              onClick={joining.agree}
            >
              {t(answer === "at-a-loss" ? "pair-join-agree-guest" : "pair-join-agree", { name })}
            </button>
          )}
          <button type="button" class="button" onClick={joining.decline}>
            {t("pair-cancel")}
          </button>
        </>
      }
    >
      {!hasAgreed && children}
      <p class="panel">
        {t(hasAgreed ? "pair-join-next" : "pair-join-whose", {
          name: shownName(claimed.player.name),
        })}
      </p>
    </Page>
  );
}
