// Works out stdin's vectors of a matched deal again, with the checker's shuffle, and prints them.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import esbuild from "../../client/node_modules/esbuild/lib/main.js";

const { outputFiles } = await esbuild.build({
  entryPoints: [fileURLToPath(new URL("../../client/src/checker/shuffle.ts", import.meta.url))],
  bundle: true,
  format: "esm",
  write: false,
});
const shuffle = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

const { secret, deals, reshuffles } = JSON.parse(readFileSync(0, "utf8"));
const dealing = { seed: shuffle.seedFrom(secret, []), isMatched: true };
const { seed } = dealing;

const draws = (deck, count) =>
  [0, 1].map((seat) =>
    Array.from({ length: count }, () => shuffle.takeFrom(deck, seat, dealing)).join(" "),
  );

console.log(
  JSON.stringify({
    secret,
    commitment: shuffle.commitmentTo(secret),
    seed: Buffer.from(seed).toString("hex"),
    deals: deals.map(({ hand }) => {
      const dealer = (shuffle.firstDealer(seed, 2) + hand - 1) % 2;
      const deck = shuffle.newDeck(seed, hand);
      const [left, own] = [deck.splice(0, 10).join(" "), deck.splice(0, 10).join(" ")];
      const hands = dealer === 1 ? [left, own] : [own, left];
      return { hand, dealer, hands, turned_up: deck.shift(), draws: draws(deck, 12) };
    }),
    reshuffles: reshuffles.map(({ hand, turns, discards }) => {
      const deck = shuffle.shuffled(discards.split(" ").slice(0, -1), seed, hand, turns);
      return { hand, turns, discards, draws: draws(deck, 6) };
    }),
  }),
);
