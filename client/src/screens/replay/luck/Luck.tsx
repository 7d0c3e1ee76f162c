import type { Rank, Luck as SeatLuck } from "../../../api/generated/protocol";
import type { PastGame } from "../../../api/shapes";
import { useFetch } from "../../../api/useFetch";
import { nameOf, who } from "../../../table/players/names";
import { SeatPawn } from "../../../table/players/SeatPawn";
import { ScoreSheet } from "../../../table/scores/ScoreSheet";
import { t } from "../../../text/catalogue";
import { sayNumber, saySentences } from "../../../text/formats";
import { Retry } from "../../shared/Retry";
import { Charts } from "./Charts";
import "./luck.css";

const DEALS_IN_A_ROW = 24;

type Counted = "wilds" | "deals";

export function Luck({ game }: { game: PastGame }) {
  const { answer, ...asking } = useFetch("GET /tables/{code}/games/{game}/luck", {
    code: game.code,
    game: game.game,
  });
  const mineFirst = [...(answer?.seats.entries() ?? [])].sort(
    ([a], [b]) => Number(b === game.seat) - Number(a === game.seat),
  );
  const totals = game.result.map(({ score }, seat) => ({ name: nameOf(game, seat), score }));
  return (
    <section
      id="luck"
      class="replay-part was-it-luck"
      aria-labelledby="luck-title"
      style={{ "--seats": totals.length }}
    >
      <h2 id="luck-title">{t("luck-title")}</h2>
      <Retry {...asking} />
      {answer && <Summary game={game} seats={answer.seats} />}
      {!answer && !asking.refusal && <p class="soft">{t("luck-loading")}</p>}
      <Charts game={game} />
      <div class="luck-seats">
        {mineFirst.map(([seat, luck]) => (
          <article key={seat} class="panel luck" data-seat={seat}>
            <h3>
              <SeatPawn table={game} seat={seat} /> <bdi>{nameOf(game, seat)}</bdi>
            </h3>
            <CameLate game={game} seat={seat} from={luck.deals[0]?.hand} />
            {luck.deals.length > 0 && (
              <>
                <Wilds luck={luck} />
                <Deals luck={luck} nearest={game.terms.rules.order === "free"} />
              </>
            )}
          </article>
        ))}
      </div>
      {game.sheet.length > 0 && <ScoreSheet table={game} totals={totals} />}
    </section>
  );
}

function Summary({ game, seats }: { game: PastGame; seats: SeatLuck[] }) {
  const unusual = seats.flatMap(({ wilds_rank, deals_rank }, seat) =>
    Object.entries({ wilds: wilds_rank.verdict, deals: deals_rank.verdict })
      .filter(([, verdict]) => verdict !== "usual")
      .map(([what, verdict]) => t("luck-unusual", { what, verdict, ...who(game, seat) })),
  );
  return (
    <p>
      <b>{saySentences(...unusual) || t("luck-nothing-unusual")}</b>{" "}
      {saySentences(
        t("luck-method", { count: 2 * seats.filter(({ deals }) => deals.length > 0).length }),
        game.earlier.flat().length > 0 && t("luck-last-holders"),
      )}
    </p>
  );
}

function CameLate({ game, seat, from }: { game: PastGame; seat: number; from?: number }) {
  const { joined, took_over } = game.seats[seat] ?? {};
  if (!joined && !took_over) return null;
  return (
    <p class="luck-late soft">{from ? t("luck-from-hand", { hand: from }) : t("luck-no-hands")}</p>
  );
}

function Wilds({
  luck: { wilds_dealt: dealt, wilds_drawn: drawn, wilds_rank },
}: {
  luck: SeatLuck;
}) {
  const row = (title: string, got: number, expected: number) => (
    <tr>
      <th scope="row">{title}</th>
      <td>{got}</td>
      <td>{oneDecimal(expected)}</td>
    </tr>
  );
  return (
    <div class="stack">
      <table>
        <thead>
          <tr class="caption">
            <th scope="col">{t("luck-wilds")}</th>
            <th scope="col">{t("luck-got")}</th>
            <th scope="col">{t("luck-expected")}</th>
          </tr>
        </thead>
        <tbody>
          {row(t("luck-in-deals", { count: dealt.tries }), dealt.got, dealt.expected)}
          {row(t("luck-in-draws", { count: drawn.tries }), drawn.got, drawn.expected)}
        </tbody>
        <tfoot>
          {row(t("luck-in-all"), dealt.got + drawn.got, dealt.expected + drawn.expected)}
        </tfoot>
      </table>
      <Verdict rank={wilds_rank} of="wilds" />
    </div>
  );
}

function Deals({ luck: { deals, deals_rank }, nearest }: { luck: SeatLuck; nearest: boolean }) {
  const mean = (of: "short" | "usual") =>
    oneDecimal(deals.reduce((sum, deal) => sum + deal[of], 0) / deals.length);
  const rows = Math.ceil(deals.length / DEALS_IN_A_ROW);
  const tallest = Math.max(...deals.flatMap(({ short, usual }) => [short, usual]), 4);
  return (
    <div class="stack">
      <div>
        <h4 class="caption">{t(nearest ? "luck-short-of-nearest" : "luck-short")}</h4>
        <p class="luck-key">
          <span data-key="dealt">{t("luck-short-dealt", { mean: mean("short") })}</span>{" "}
          <span data-key="usual">{t("luck-short-usual", { mean: mean("usual") })}</span>
        </p>
      </div>
      <ol class="luck-deals" style={{ "--across": Math.ceil(deals.length / rows) }}>
        {deals.map(({ hand, short, usual }) => {
          const words = t("luck-short-in-hand", { hand, short, usual: oneDecimal(usual) });
          const heights = { "--short": short / tallest, "--usual": usual / tallest };
          return (
            <li key={hand} title={words}>
              <span role="img" aria-label={words} style={heights}>
                <i />
                <b>{short}</b>
              </span>
            </li>
          );
        })}
      </ol>
      <Verdict rank={deals_rank} of="deals" />
    </div>
  );
}

function oneDecimal(number: number): string {
  return sayNumber(number, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

function sayRank(share: number, of: Counted): string {
  const percent = Math.round(100 * Math.max(share, 1 - share));
  if (percent < 60) return t("luck-average");
  return t(`luck-${of}-${share > 0.5 ? "better" : "worse"}`, { percent });
}

function Verdict({ rank: { luckier_than: share, verdict }, of }: { rank: Rank; of: Counted }) {
  return (
    <div class="verdict" data-verdict={verdict}>
      <div class="gauge" aria-hidden="true">
        {t("luck-gauge-low")} <i style={{ "--share": share }} /> {t("luck-gauge-high")}
      </div>
      <p>
        <b>{t(`luck-verdict-${verdict}`)}</b> {sayRank(share, of)}
      </p>
    </div>
  );
}
