// Runs the checker on each file of stdin's list, in base 64, and prints what it reports.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { catalogueScript, LOCALES, readCatalogues } from "../../client/catalogues.mjs";
import esbuild from "../../client/node_modules/esbuild/lib/main.js";

const { outputFiles } = await esbuild.build({
  entryPoints: [fileURLToPath(new URL("../../client/src/checker/report.ts", import.meta.url))],
  banner: { js: catalogueScript("en", readCatalogues(LOCALES).get("en")) },
  bundle: true,
  minify: true,
  format: "esm",
  write: false,
});
const { checkRecord } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

const reports = JSON.parse(readFileSync(0, "utf8")).map((file) => {
  const { findings, game } = checkRecord(Buffer.from(file, "base64"));
  return {
    passed: findings[0][0] === "passed",
    words: findings.flatMap(([, ...words]) => words).join(" "),
    names: game?.seats.map(({ name }) => name),
    latecomers: game?.latecomers,
    reshuffles: game?.hands.reduce((sum, hand) => sum + hand.reshuffles, 0),
  };
});
console.log(JSON.stringify(reports));
