import { useEffect, useState } from "preact/hooks";
import { pathTo } from "../../../api/routes";
import type { FinishedTable } from "../../../api/shapes";
import { sharedLink } from "../../../api/sharedLink";
import { DEFAULT_NAME } from "../../../api/visitor";
import { explanation, headline, sayAsides, sayPlaces } from "../../../table/scores/outcome";
import { LANGUAGE, t } from "../../../text/catalogue";
import { Switch } from "../../../ui/controls/settings";
import { useSharedText } from "../../../ui/controls/useSharedText";
import { Sheet } from "../../../ui/layout/Sheet";
import { NameField } from "../../shared/NameForm";
import { drawResults } from "./drawResults";
import { highlightsOf } from "./highlights";
import { sayHighlight } from "./sayHighlight";
import "../../../ui/controls/button-row.css";
import "./share-sheet.css";

const FILE_NAME = "ten-steps.png";

/** The results as a picture and as text. Neither names the table unless the player asks. */
export function ShareSheet({ game, onClose }: { game: FinishedTable; onClose(): void }) {
  const [typed, setTyped] = useState("");
  const isNameless = game.seats[game.seat ?? -1]?.name === DEFAULT_NAME;
  // As a watcher sees it, since whoever reads it is not "you".
  const told = { ...withOwnName(game, typed.trim()), seat: null };
  const picture = usePicture(told, typed);
  const [withReplay, setWithReplay] = useState(false);
  const text = sayResults(told, withReplay ? pathTo("replay", game) : pathTo("home"));
  const { paragraph, button } = useSharedText(text, picture ? [picture.file] : []);

  return (
    <Sheet title={t("share-title")} onClose={onClose}>
      <div class="stack share">
        <div class="share-picture">
          {picture && <img src={picture.url} alt={t("share-picture")} />}
        </div>
        {isNameless && <NameField name={typed} onInput={setTyped} />}
        <div class="button-row">
          {picture && (
            <a class="button" href={picture.url} download={FILE_NAME}>
              {t("share-save")}
            </a>
          )}
          {button}
        </div>
        <Switch
          title={t("share-replay")}
          note={t("share-replay-note")}
          on={withReplay}
          onChange={setWithReplay}
        />
        {paragraph}
      </div>
    </Sheet>
  );
}

/** A guest may sign what is shared. The game itself keeps the name that it was played under. */
function withOwnName(game: FinishedTable, name: string): FinishedTable {
  const signed = <Named,>(each: Named, seat: number) =>
    name && seat === game.seat ? { ...each, name } : each;
  return { ...game, seats: game.seats.map(signed), result: game.result.map(signed) };
}

function sayResults(game: FinishedTable, path: string): string {
  const isPlain = !game.ended_early && !game.result.some(({ no_win }) => no_win);
  return [
    t("share-headline", { headline: headline(game, "past") }),
    ...(isPlain ? [] : [explanation(game)]),
    ...sayPlaces(game),
    ...sayAsides(game).map(({ text }) => text),
    ...highlightsOf(game).map((highlight) => sayHighlight(game, highlight)),
    sharedLink(path),
  ].join("\n");
}

/** Null until it is drawn, and for good if a face cannot be fetched. The text is enough then. */
function usePicture(game: FinishedTable, signature: string) {
  const [picture, setPicture] = useState<{ url: string; file: File } | null>(null);
  useEffect(() => {
    let wanted = true;
    const keep = (canvas: HTMLCanvasElement) =>
      canvas.toBlob((blob) => {
        if (!blob || !wanted) return;
        // The page's policy allows an image from a data: address, but not from a blob.
        const file = new File([blob], FILE_NAME, { type: blob.type });
        setPicture({ url: canvas.toDataURL(), file });
      });
    drawResults(game).then(keep, () => setPicture(null));
    return () => {
      wanted = false;
    };
  }, [game.code, game.game, signature, LANGUAGE]);
  return picture;
}
