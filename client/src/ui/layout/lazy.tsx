import { type ComponentChildren, type FunctionComponent, h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadPart, Outdated } from "../../api/parts";
import { recallInTab, rememberInTab } from "../../device/storage";
import { t } from "../../text/catalogue";
import { Notice } from "./Notice";

const RETRY_MS = 2000;
const RELOAD_AT_MOST_EVERY_MS = 60_000;

type Kind = "screen" | "section" | "extra";
type Drawn = (props: never) => ComponentChildren;
type PropsOf<Component> = Component extends (props: infer Props) => unknown
  ? Props & object
  : never;

/**
 * A component that is loaded when it is first drawn, or earlier by its `preload`:
 * `lazy("Lobby", () => import("./Lobby"))`. The name is both the module's and the component's.
 * Until it has come, a screen shows a notice, a section of one a line of text, and an extra nothing.
 */
export function lazy<Name extends string, Module extends Record<Name, Drawn>>(
  name: Name,
  load: () => Promise<Module>,
  kind: Kind = "screen",
) {
  type Props = PropsOf<Module[Name]>;
  let Loaded: FunctionComponent<Props> | null = null;
  let loading: Promise<void> | null = null;

  function loadOnce(): Promise<void> {
    loading ??= loadPart(name, load).then(
      (module) => {
        Loaded = module[name] as Drawn as FunctionComponent<Props>;
      },
      (error) => {
        loading = null;
        throw error;
      },
    );
    return loading;
  }

  function Lazy(props: Props) {
    const [, redraw] = useState({});
    if (Loaded) return h(Loaded, props);
    return <Loading kind={kind} load={() => loadOnce().then(() => redraw({}))} />;
  }
  // If that fails, it is tried again when it is wanted.
  return Object.assign(Lazy, { preload: () => void loadOnce().catch(() => {}) });
}

/** Keeps trying, and says why it has to. */
function Loading({ kind, load }: { kind: Kind; load(): Promise<void> }) {
  const [failure, setFailure] = useState<Error | null>(null);
  useEffect(() => {
    if (failure instanceof Outdated) return reloadOnce();
    if (!failure) return void load().catch(setFailure);
    const timer = setTimeout(() => load().catch(setFailure), RETRY_MS);
    return () => clearTimeout(timer);
  }, [failure]);
  if (kind === "extra") return null;
  const isScreen = kind === "screen";
  const progress = (
    <>
      <p class="soft" role="status">
        {failure?.message ?? (!isScreen && t("part-loading"))}
      </p>
      {failure instanceof Outdated && (
        <button type="button" class="button main" onClick={() => location.reload()}>
          {t("part-reload")}
        </button>
      )}
    </>
  );
  if (!isScreen) return progress;
  return (
    <Notice title={t("part-loading")} delayed>
      {progress}
    </Notice>
  );
}

/** A reload loses nothing. If it does not help, the next is left to the player. */
function reloadOnce() {
  if (Date.now() - (recallInTab<number>("reloaded") ?? 0) < RELOAD_AT_MOST_EVERY_MS) return;
  rememberInTab("reloaded", Date.now());
  // Where nothing can be stored, nothing would end the reloading.
  if (recallInTab("reloaded")) location.reload();
}
