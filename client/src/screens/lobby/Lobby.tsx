import { useState } from "preact/hooks";
import { call } from "../../api/http";
import type { Occupant, Table, Terms } from "../../api/protocol";
import { pathTo } from "../../api/routes";
import { useAction } from "../../api/useAction";
import { useFetch } from "../../api/useFetch";
import { checkVisitor, useVisitor } from "../../api/visitor";
import { go } from "../../device/address";
import { ErrorMessage } from "../../ui/controls/ErrorMessage";
import { Row, Rows } from "../../ui/controls/Row";
import { Sheet } from "../../ui/layout/Sheet";
import { sayClock, sayStake } from "../shared/chooser/terms";
import { Hero } from "../shared/Hero";
import { givenName, NameForm } from "../shared/NameForm";
import { Page } from "../shared/Page";
import { ProfileLink } from "../shared/ProfileLink";
import "./lobby.css";

const REFRESH_MS = 3000;

interface Listing {
  code: string;
  host: string;
  host_away: boolean;
  terms: Terms;
  seats: Pick<Occupant, "kind" | "name">[];
  changes: string[];
}

/** The public tables that have a free seat. */
export function Lobby() {
  const { me } = useVisitor();
  const { answer, refusal: loadError } = useFetch<{ tables: Listing[] }>("/lobby", REFRESH_MS);
  const [naming, setNaming] = useState(false);
  const { run, refusal } = useAction();

  async function find() {
    const table = await call<Table>("POST", "/lobby/find", {});
    go(pathTo("table", table));
  }

  return (
    <Page
      title="Public tables"
      subtitle="Sit down with whoever is waiting. AI players can fill the empty seats."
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
            Find a table
          </button>
          <a class="button" href={`${pathTo("new")}?public`}>
            Host a table
          </a>
        </>
      }
    >
      {answer && (
        <Rows title="Waiting for players">
          {answer.tables.map((listing) => (
            <Listed key={listing.code} {...listing} />
          ))}
          {answer.tables.length === 0 && (
            <p class="lobby-empty soft">
              <b>Nobody is waiting just now.</b> “Find a table” opens one for others to join, and
              you can start against AI players whenever you like.
            </p>
          )}
        </Rows>
      )}
      {naming && (
        <Sheet title="What shall the others call you?" onClose={() => setNaming(false)}>
          <NameForm action="Take a seat" onNamed={find} />
        </Sheet>
      )}
    </Page>
  );
}

/** The table's own page has every rule; a row of the list has room for two sentences. */
function inBrief(changes: string[]): string {
  if (changes.length <= 2) return changes.join(" ") || "Standard rules.";
  return `${changes[0]} And ${changes.length - 1} more house rules.`;
}

function Listed({ code, host, host_away, terms, seats, changes }: Listing) {
  const taken = seats.filter(({ name }) => name !== null).length;
  return (
    <Row
      href={pathTo("table", { code })}
      title={
        <>
          <bdi>{host}</bdi>’s table
        </>
      }
      note={
        <>
          <span class="lobby-terms">
            {sayStake(terms.stake)} · {sayClock(terms.clock)}
            {host_away && " · The host is away"}
          </span>{" "}
          {inBrief(changes)}
        </>
      }
      figure={
        <span class="lobby-seats">
          <span aria-hidden="true">
            {seats.map((_, index) => (
              <i key={index} data-taken={index < taken} />
            ))}
          </span>
          {seats.length - taken} free
        </span>
      }
    />
  );
}
