import { pathTo } from "../../api/routes";
import { t } from "../../text/catalogue";
import { sayNumber, saySentences } from "../../text/formats";
import { Rows } from "../../ui/controls/Row";
import { Pawn } from "../../ui/pieces/Pawn";
import { Page } from "../shared/Page";
import { Dial } from "./Dial";
import { NoteRow } from "./NoteRow";
import { KINDS, type Reviewed } from "./notes/notes";
import type { GameId } from "./notes/useDecision";
import type { Place } from "./notes/usePlace";
import "../../ui/controls/button-row.css";
import "./overview.css";

const PRAISED_FROM = 85;

interface Props {
  id: GameId;
  everyone: Reviewed[];
  place: Place;
}

/** Everyone's accuracy, and what the coach noted about one of them. */
export function Overview({ id, everyone, place }: Props) {
  const { player } = place;
  const { name, you, decided, accuracy, notes } = player;
  const hasReplay = !everyone.some(({ sealed }) => sealed);
  return (
    <Page
      title={t("review-title")}
      picture={
        <div class="review-verdict">
          <Dial accuracy={decided ? accuracy : null} />
          <div role="status">
            <h2>
              {decided
                ? t("review-accuracy", { name, you, accuracy })
                : t("review-no-accuracy", { name, you })}
            </h2>
            <p class="soft">{sayVerdict(player)}</p>
          </div>
        </div>
      }
      links={null}
      actions={
        <div class="button-row">
          <a class={notes.length ? "button large" : "button main large"} href={pathTo("table", id)}>
            {t("review-leave")}
          </a>
          {notes.length > 0 && (
            <button type="button" class="button main large" onClick={() => place.open(1)}>
              {t("review-begin")}
            </button>
          )}
        </div>
      }
    >
      <Rows title={t("review-everyone")}>
        {everyone.map((each) => (
          <PlayerRow key={each.name} player={each} place={place} />
        ))}
      </Rows>
      {KINDS.filter((kind) => player[kind].length > 0).map((kind) => (
        <Rows key={kind} title={t(`review-list-${kind}`)}>
          {notes
            .filter((note) => note.kind === kind)
            .map((note) => (
              <NoteRow key={note.number} note={note} onClick={() => place.open(note.number)} />
            ))}
        </Rows>
      ))}
      <p class="small-print review-small-print">{t("review-how")}</p>
      {hasReplay && (
        <a class="link" href={pathTo("replay", id)}>
          {t("review-replay")}
        </a>
      )}
    </Page>
  );
}

function sayVerdict({ sealed, decided, accuracy, mistakes, hinted }: Reviewed): string {
  if (sealed) return t("review-sealed");
  return saySentences(
    decided
      ? t("review-mistakes", { count: mistakes.length, high: accuracy >= PRAISED_FROM })
      : t("review-nothing-decided"),
    hinted > 0 && t("review-hinted", { count: hinted }),
  );
}

function PlayerRow({ player, place }: { player: Reviewed; place: Place }) {
  const { seat, face, kind, name, you, decided, accuracy } = player;
  return (
    <button
      type="button"
      class="row review-player"
      aria-pressed={player === place.player}
      onClick={() => place.choose(player)}
    >
      <Pawn seat={seat} face={face} isAi={kind !== "human"} />
      <span class="row-text">
        <b>{you ? t("you") : name}</b>
      </span>{" "}
      <span class="review-bar" aria-hidden="true">
        <i style={{ width: `${accuracy}%` }} />
      </span>
      <b class="review-figure">{decided ? sayNumber(accuracy) : t("review-none")}</b>
    </button>
  );
}
