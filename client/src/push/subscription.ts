// Keeps three things in step: the browser's permission, its subscription, and the server's copy.
import type { BrowserSubscription, NoticeKinds, PushView } from "../api/generated/protocol";
import { call, Refusal } from "../api/http";
import { callAccount, checkVisitor } from "../api/visitor";
import { recall, remember } from "../device/storage";
import { LANGUAGE, t } from "../text/catalogue";
import { findObstacle } from "./obstacles";
import { closeNotifications, registerWorker } from "./registration";

/** A browser that cannot reach its push service may never say so. */
const SUBSCRIBE_TIMEOUT_MS = 15_000;
const TURNED_ON = "push-turned-on";

/** Who turned notifications on in this browser, and the endpoint that the server was given. */
interface TurnedOn {
  player: string;
  endpoint: string;
  /** The page's, which may have changed because the browser's has. */
  language?: string;
}

export function wasTurnedOn(): TurnedOn | null {
  return recall<TurnedOn | null>(TURNED_ON, null);
}

export function hasDeclined(player: string): boolean {
  return recall(`push-declined-${player}`, false);
}

/** The offer is then not made to this player in this browser again. */
export function decline(player: string) {
  remember(`push-declined-${player}`, true);
}

/** The kinds that reach this browser, or null if notifications are off. It never asks the player. */
export function readKinds(): Promise<NoticeKinds | null> {
  return inTurn(async () => {
    const me = await checkVisitor();
    if (wasTurnedOn() && wasTurnedOn()?.player !== me?.id) await unsubscribe();
    if (!me) return null;
    const onServer = await call("GET /me/push");
    if (!wasTurnedOn() && !onServer.subscribed) return null;
    if (!findObstacle() && Notification.permission === "granted") return subscribe(me.id, onServer);
    return stop(me.id); // The permission has been taken back.
  });
}

/** It needs the browser's permission. */
export function turnOn(player: string): Promise<NoticeKinds> {
  return inTurn(async () => subscribe(player, await callAccount("GET /me/push")));
}

export function turnOff(player: string): Promise<null> {
  return inTurn(() => stop(player));
}

export function chooseKinds(kinds: Partial<NoticeKinds>): Promise<NoticeKinds> {
  return inTurn(async () => (await callAccount("PATCH /me/push", kinds)).kinds);
}

/** One change at a time, among all tabs. */
async function inTurn<Result>(change: () => Promise<Result>): Promise<Result> {
  return await navigator.locks.request("push", change);
}

async function subscribe(player: string, onServer: PushView): Promise<NoticeKinds> {
  const subscription = await withTimeout(subscriptionFor(onServer)).catch(() => {
    throw new Error(t("push-failed"));
  });
  const { endpoint, keys } = subscription.toJSON() as unknown as BrowserSubscription;
  const before = wasTurnedOn();
  if (onServer.subscribed && before?.endpoint === endpoint && before.language === LANGUAGE)
    return onServer.kinds;
  await call("POST /me/push", { endpoint, keys }).catch(async (error) => {
    if (!(error instanceof Refusal && error.status === 422)) throw error;
    await unsubscribe();
    throw new Error(t("push-service-refused"));
  });
  remember(TURNED_ON, { player, endpoint, language: LANGUAGE } satisfies TurnedOn);
  return onServer.kinds;
}

async function subscriptionFor({ key, subscribed }: PushView): Promise<PushSubscription> {
  const { pushManager } = await registerWorker();
  const present = await pushManager.getSubscription();
  if (present && subscribed && keyOf(present) === key) return present;
  // One that the server lacks may be dead, or still have another player's pushes on their way.
  await present?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

async function stop(player: string): Promise<null> {
  await callAccount("DELETE /me/push");
  decline(player);
  await unsubscribe();
  return null;
}

/** Leaves nothing in this browser. */
async function unsubscribe() {
  await closeNotifications();
  const registration = await navigator.serviceWorker.getRegistration();
  const present = await registration?.pushManager?.getSubscription();
  remember(TURNED_ON, null);
  // The server sends it nothing more, so there is no need to wait for the push service.
  present?.unsubscribe().catch(() => {});
}

/** In base64url, as the server gives it. */
function keyOf({ options }: PushSubscription): string {
  const bytes = new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0));
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function withTimeout<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    work.then(resolve, reject);
    setTimeout(reject, SUBSCRIBE_TIMEOUT_MS);
  });
}
