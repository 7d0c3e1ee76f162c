import { useState } from "preact/hooks";
import type { Listing } from "../../api/generated/protocol";
import { call } from "../../api/http";
import { pathTo } from "../../api/routes";
import { useAction } from "../../api/useAction";
import { useFetch } from "../../api/useFetch";
import { checkVisitor, shownName, useVisitor } from "../../api/visitor";
import { go } from "../../device/address";
import { t } from "../../text/catalogue";
import { sayNotes, saySentences } from "../../text/formats";
import { bold, rich } from "../../text/rich";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";
import { Row, Rows } from "../../ui/controls/Row";
import { Sheet } from "../../ui/layout/Sheet";
import { Pawn } from "../../ui/pieces/Pawn";
import { sayClock } from "../shared/chooser/terms";
import { Hero } from "../shared/Hero";
import { givenName, NameForm } from "../shared/NameForm";
import { Page } from "../shared/Page";
import { ProfileLink } from "../shared/ProfileLink";
import "./lobby.css";

const REFRESH_MS = 3000;

/** The public tables that have a free seat. */
export function Lobby() {
  const { me } = useVisitor();
  const { answer, refusal: loadError } = useFetch("GET /lobby", {}, { everyMs: REFRESH_MS });
  const [naming, setNaming] = useState(false);
  const { run, refusal } = useAction();

  async function find() {
    const table = await call("POST /lobby/find");
    go(pathTo("table", table));
  }

  return (
    <Page
      title={t("lobby-title")}
      subtitle={t("lobby-subtitle")}
      menu={<ProfileLink me={me} />}
      picture={<Hero optional />}
      actions={
        <>
          <ErrorMessage sentence={refusal ?? loadError} />
          <button
            type="button"
            class="button main large"
            onClick={() =>
              run(async () => (givenName(await checkVisitor()) ? find() : setNaming(true)))
            }
          >
            {t("lobby-find")}
          </button>
          <a class="button" href={`${pathTo("new")}?public`}>
            {t("lobby-host")}
          </a>
        </>
      }
    >
      {answer && (
        <p class="lobby-playing" data-anyone={answer.playing > 0}>
          {t("lobby-playing", { count: answer.playing })}
        </p>
      )}
      {answer && (
        <Rows title={t("lobby-waiting")}>
          {answer.tables.map((listing) => (
            <Listed key={listing.code} {...listing} />
          ))}
          {answer.tables.length === 0 && (
            <p class="lobby-empty soft">{rich("lobby-empty", { b: bold })}</p>
          )}
        </Rows>
      )}
      {naming && (
        <Sheet title={t("lobby-ask-name")} onClose={() => setNaming(false)}>
          <NameForm action={t("lobby-take-seat")} onNamed={find} />
        </Sheet>
      )}
    </Page>
  );
}

/** The table's own page has every rule; a row of the list has room for two sentences. */
function sayChanges([first, ...more]: string[]): string {
  if (first === undefined) return t("lobby-standard-rules");
  return more.length > 1
    ? t("lobby-many-rules", { first, count: more.length })
    : saySentences(first, ...more);
}

function Listed({ code, host, host_away, terms, seats, changes }: Listing) {
  const taken = seats.filter(({ name }) => name !== null).length;
  const helped = terms.hints
    ? 0
    : terms.hints_for.filter((at) => seats[at]?.kind === "human").length;
  const notes = [
    t("terms-stake", { stake: terms.stake }),
    sayClock(terms.clock),
    helped > 0 && t("lobby-hints-for", { count: helped }),
    host_away && t("lobby-host-away"),
  ];
  return (
    <Row
      href={pathTo("table", { code })}
      title={t("lobby-table", { host: shownName(host ?? "") })}
      note={
        <>
          <span class="lobby-terms">{sayNotes(notes)}</span> {sayChanges(changes)}
        </>
      }
      figure={
        <span class="lobby-seats">
          <span aria-hidden="true">
            {seats.map(({ kind, name, face }, seat) =>
              name === null ? (
                <i key={seat} />
              ) : (
                <Pawn key={seat} seat={seat} face={face} isAi={kind !== "human"} />
              ),
            )}
          </span>
          {t("lobby-free-seats", { count: seats.length - taken })}
        </span>
      }
    />
  );
}
