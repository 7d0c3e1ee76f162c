import { useEffect, useRef, useState } from "preact/hooks";
import type { NoticeKinds } from "../api/generated/protocol";
import { Refusal } from "../api/http";
import { useWorded } from "../api/useWorded";
import { t } from "../text/catalogue";
import { findObstacle } from "./obstacles";
import { startWorker } from "./start";
import { chooseKinds, decline, readKinds, turnOff, turnOn } from "./subscription";

/** A table may show the offer and the settings at once. */
const listeners = new Set<(kinds: NoticeKinds | null) => void>();

function showEverywhere(kinds: NoticeKinds | null) {
  for (const listener of listeners) listener(kinds);
}

/** This browser's notifications. `kinds` is undefined until it is known, and null if they are off. */
export function usePush(player: string) {
  const [kinds, setKinds] = useState<NoticeKinds | null>();
  const [step, setStep] = useState<"asking" | "subscribing" | null>(null);
  const [failure, setFailure] = useWorded();
  const [readFailure, setReadFailure] = useWorded();
  const [, redraw] = useState({});
  const lastSaving = useRef<Promise<unknown>>(null);
  const fail = (error: Error) => setFailure(error.message);

  async function read() {
    const obstacle = findObstacle();
    redraw({}); // The obstacle may have come or gone.
    // A browser that has just been blocked may still have a subscription to end.
    if (document.hidden || (obstacle && obstacle !== "blocked")) return;
    try {
      setKinds(await readKinds());
      setReadFailure(null);
    } catch (error) {
      // If it was the server that failed, nothing new is known.
      if (!(error instanceof Refusal)) setKinds(null);
      setReadFailure((error as Error).message);
    }
  }

  useEffect(() => {
    const following = new AbortController();
    const { signal } = following;
    listeners.add(setKinds);
    document.addEventListener("visibilitychange", read, { signal });
    navigator.permissions?.query({ name: "notifications" }).then(
      (permission) => permission.addEventListener("change", read, { signal }),
      () => {},
    );
    read();
    return () => {
      listeners.delete(setKinds);
      following.abort();
    };
  }, []);

  /** Only from a tap: browsers refuse to ask at any other time. */
  async function askAndTurnOn() {
    if (step) return;
    clearFailures();
    setStep("asking");
    const permission = await Notification.requestPermission();
    if (permission === "granted") {
      setStep("subscribing");
      startWorker();
      await turnOn(player).then(showEverywhere, fail);
    } else {
      decline(player);
      if (permission === "default") setFailure(t("push-not-allowed"));
    }
    setStep(null);
  }

  /** Shows a change at once, and takes it back if it fails. */
  async function change(next: NoticeKinds | null, saving: Promise<NoticeKinds | null>) {
    lastSaving.current = saving;
    clearFailures();
    showEverywhere(next);
    const saved = await saving.catch((error) => {
      fail(error);
      return kinds ?? null;
    });
    if (lastSaving.current === saving) showEverywhere(saved);
  }

  function clearFailures() {
    setFailure(null);
    setReadFailure(null);
  }

  return {
    obstacle: findObstacle(),
    kinds,
    step,
    failure: failure ?? readFailure,
    turnOn: askAndTurnOn,
    turnOff: () => change(null, turnOff(player)),
    choose: (some: Partial<NoticeKinds>) =>
      kinds && change({ ...kinds, ...some }, chooseKinds(some)),
  };
}
