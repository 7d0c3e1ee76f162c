// Runs the built checker on each file of stdin's list, in base 64, and prints what it reports.
import { readFileSync } from "node:fs";
import { join } from "node:path";

const load = (name) =>
  import(`data:text/javascript;base64,${readFileSync(join(process.argv[2], name), "base64")}`);
await load("catalogue/en.js");
const { checkRecord } = await load("checker.js");

const reports = JSON.parse(readFileSync(0, "utf8")).map((file) => {
  const { findings, game } = checkRecord(Buffer.from(file, "base64"));
  return {
    passed: findings[0][0] === "passed",
    words: findings.flatMap(([, ...words]) => words).join(" "),
    names: game?.seats.map(({ name }) => name),
    reshuffles: game?.hands.reduce((sum, hand) => sum + hand.reshuffles, 0),
  };
});
console.log(JSON.stringify(reports));
