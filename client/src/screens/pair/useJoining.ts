import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { ClaimedPairing, PairingClaim } from "../../api/generated/protocol";
import { call, type Refusal } from "../../api/http";
import { pathTo } from "../../api/routes";
import { useWorded } from "../../api/useWorded";
import { checkVisitor, useVisitor } from "../../api/visitor";
import { recallDraft, rememberDraft, rememberTyped } from "../../device/storage";
import { tableToReturnTo } from "../../table/absence/SignInLink";
import { t } from "../../text/catalogue";
import { switchPlayer } from "../profile/forms";

const KEY = "pairing-attempt";
export const TYPED_CODE = "pairing-code";
const ASK_EVERY_MS = 1000;
// Longer than any code lasts. An older attempt is not worth a word.
const KEPT_MS = 10 * 60_000;

type Secret = Omit<PairingClaim, "ticket">;

/** What outlasts a reload, or a home-screen app's being put away while the other device answers. */
interface Attempt {
  ticket: string;
  at: number;
  /** Only until the server has taken it. */
  secret?: Secret;
  /** Whom this browser's owner agreed to stop being: a player's id, or "" for nobody. */
  leaves?: string;
}

export type Joining = ReturnType<typeof useJoining>;

/** Brings a code to the server, and collects the token once both devices have said yes. */
export function useJoining() {
  const present = useVisitor().me?.id ?? "";
  const [attempt, setAttempt] = useState(() =>
    recallDraft<Attempt>(KEY, ({ at }) => Date.now() - at < KEPT_MS),
  );
  const [claimed, setClaimed] = useState<ClaimedPairing | null>(null);
  const [refusal, setRefusal] = useWorded();
  // Another tab may change the player, and the agreement was not about that one.
  const hasAgreed = attempt?.leaves === present;

  function keep(next: Attempt | null) {
    rememberDraft(KEY, next);
    setAttempt(next);
  }
  function end(why: string | null) {
    keep(null);
    setClaimed(null);
    setRefusal(why);
  }
  function bring(secret: Secret) {
    end(null);
    keep({ ticket: newTicket(), at: Date.now(), secret });
  }
  useKeyInAddress((key) => bring({ key }));

  useEffect(() => {
    if (!attempt) return;
    const { secret, ...rest } = attempt;
    const { ticket } = attempt;
    let wanted = true;
    let timer = 0;
    async function ask() {
      try {
        const answer = await (secret
          ? call("POST /pairing/claim", { ticket, ...secret })
          : call("POST /pairing/status", { ticket }));
        if (!wanted) return;
        setClaimed(answer);
        setRefusal(null);
        if (secret) {
          rememberTyped(TYPED_CODE, null);
          return keep(rest);
        }
        if (answer.status === "used") return (await arriveAs(answer)) || end(t("pair-ended"));
        if (answer.status === "confirmed" && hasAgreed) return await collect(ticket);
      } catch (error) {
        if (!wanted) return;
        const { status, message } = error as Refusal;
        if (status >= 400 && status < 500) return end(message);
        setRefusal(message);
      }
      timer = setTimeout(ask, ASK_EVERY_MS);
    }
    ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [attempt, hasAgreed]);

  return {
    claimed,
    refusal,
    hasAgreed,
    isInUse: attempt !== null || refusal !== null,
    bring,
    agree: () => attempt && keep({ ...attempt, leaves: present }),
    decline() {
      // If this is lost, the code runs out all the same.
      if (attempt) call("POST /pairing/give-up", { ticket: attempt.ticket }).catch(() => {});
      end(null);
    },
  };
}

/** Takes the key of a scanned link out of the address, and so out of the tab's history. */
function useKeyInAddress(found: (key: string) => void) {
  useLayoutEffect(() => {
    function take() {
      const key = location.hash.slice(1);
      if (!key) return;
      history.replaceState(null, "", location.pathname + location.search);
      found(key);
    }
    take();
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, []);
}

const destination = () => tableToReturnTo() ?? pathTo("home");

async function collect(ticket: string) {
  await switchPlayer(destination(), "POST /pairing/collect", { ticket });
  rememberDraft(KEY, null);
}

/** The token has been collected: by another tab, or just before a reload. False if it was lost. */
async function arriveAs({ player }: ClaimedPairing): Promise<boolean> {
  if ((await checkVisitor())?.id !== player.id) return false;
  rememberDraft(KEY, null);
  location.replace(destination());
  return true;
}

function newTicket(): string {
  return crypto.getRandomValues(new Uint32Array(8)).join("-").padEnd(32, "-");
}
