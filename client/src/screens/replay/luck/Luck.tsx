import { type PastGame, pathOf, type Rank, type SeatLuck } from "../../../api/pastGames";
import { useFetch } from "../../../api/useFetch";
import { nameOf } from "../../../table/players/names";
import { ScoreSheet } from "../../../table/scores/ScoreSheet";
import { count } from "../../../text/words";
import { Pawn } from "../../../ui/pieces/Pawn";
import { Retry } from "../../shared/Retry";
import { Charts } from "./Charts";
import "./luck.css";

const DEALS_IN_A_ROW = 24;

export function Luck({ game }: { game: PastGame }) {
  const { answer, ...asking } = useFetch<{ seats: SeatLuck[] }>(`${pathOf(game)}/luck`);
  const mineFirst = [...(answer?.seats.entries() ?? [])].sort(
    ([a], [b]) => Number(b === game.seat) - Number(a === game.seat),
  );
  const totals = game.result.map(({ score }, seat) => ({ name: nameOf(game, seat), score }));
  return (
    <section id="luck" class="replay-part was-it-luck" aria-labelledby="luck-title">
      <h2 id="luck-title">Was it luck?</h2>
      <Retry {...asking} />
      {answer && <Finding game={game} seats={answer.seats} />}
      {!answer && !asking.refusal && <p class="soft">Counting the cards…</p>}
      <Charts game={game} />
      <div class="luck-seats">
        {mineFirst.map(([seat, luck]) => (
          <article key={seat} class="panel luck" data-seat={seat}>
            <h3>
              <Pawn seat={seat} name={nameOf(game, seat)} /> <bdi>{nameOf(game, seat)}</bdi>
            </h3>
            <Wilds luck={luck} />
            <Deals luck={luck} chosen={game.terms.rules.order === "free"} />
          </article>
        ))}
      </div>
      {game.sheet.length > 0 && <ScoreSheet table={game} totals={totals} />}
    </section>
  );
}

function Finding({ game, seats }: { game: PastGame; seats: SeatLuck[] }) {
  const unusual = seats.flatMap(({ wilds_rank, deals_rank }, seat) =>
    Object.entries({ wilds: wilds_rank.verdict, deals: deals_rank.verdict })
      .filter(([, verdict]) => verdict !== "usual")
      .map(([what, verdict]) => {
        const was = seat === game.seat ? "were" : "was";
        return `${nameOf(game, seat)} ${was} unusually ${verdict} with the ${what}.`;
      }),
  );
  return (
    <p>
      <b>{unusual.join(" ") || "Nobody’s cards were unusual."}</b> We count each player’s wilds, and
      how near their deals were to their phase. That makes {2 * seats.length} counts, and even with
      fair cards about 1 in 20 is unusual.
    </p>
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
      <td>{expected.toFixed(1)}</td>
    </tr>
  );
  return (
    <div class="stack">
      <table>
        <thead>
          <tr class="caption">
            <th scope="col">Wilds</th>
            <th scope="col">Got</th>
            <th scope="col">Expected</th>
          </tr>
        </thead>
        <tbody>
          {row(`In ${count(dealt.tries, "deal")}`, dealt.got, dealt.expected)}
          {row(`In ${count(drawn.tries, "draw")} from the deck`, drawn.got, drawn.expected)}
        </tbody>
        <tfoot>{row("In all", dealt.got + drawn.got, dealt.expected + drawn.expected)}</tfoot>
      </table>
      <Verdict rank={wilds_rank} better="More wilds" worse="Fewer wilds" />
    </div>
  );
}

function Deals({ luck: { deals, deals_rank }, chosen }: { luck: SeatLuck; chosen: boolean }) {
  const mean = (of: "short" | "usual") =>
    (deals.reduce((sum, deal) => sum + deal[of], 0) / deals.length).toFixed(1);
  const rows = Math.ceil(deals.length / DEALS_IN_A_ROW);
  const tallest = Math.max(...deals.flatMap(({ short, usual }) => [short, usual]), 4);
  return (
    <div class="stack">
      <div>
        <h4 class="caption">Cards short of the {chosen && "nearest "}phase</h4>
        <p class="luck-key">
          <span data-key="dealt">{mean("short")} a deal</span>{" "}
          <span data-key="usual">usually {mean("usual")}</span>
        </p>
      </div>
      <ol class="luck-deals" style={{ "--across": Math.ceil(deals.length / rows) }}>
        {deals.map(({ hand, short, usual }) => {
          const words = `Hand ${hand}: ${short} short, usually ${usual.toFixed(1)}`;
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
      <Verdict rank={deals_rank} better="Nearer" worse="Further off" />
    </div>
  );
}

const HEADLINES = {
  usual: "Nothing unusual",
  lucky: "Unusually lucky",
  unlucky: "Unusually unlucky",
};

function Verdict({ rank, better, worse }: { rank: Rank; better: string; worse: string }) {
  const { luckier_than: share, verdict } = rank;
  const percent = Math.round(100 * Math.max(share, 1 - share));
  const than = `${percent > 99 ? "over 99" : percent}% of fair games`;
  const sentence =
    percent < 60 ? "About average" : `${share > 0.5 ? better : worse} than in ${than}`;
  return (
    <div class="verdict" data-verdict={verdict}>
      <div class="gauge" aria-hidden="true">
        unlucky <i style={{ "--share": share }} /> lucky
      </div>
      <p>
        <b>{HEADLINES[verdict]}.</b> {sentence}.
      </p>
    </div>
  );
}
