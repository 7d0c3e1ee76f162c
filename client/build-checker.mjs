// Builds the deal checker that works offline: one HTML file for each language.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { catalogueScript, withIncluded } from "./catalogues.mjs";
import { bundlePage, fillPage } from "./one-file-page.mjs";

const LIBRARIES = ["@fluent/bundle", "@noble/hashes", "preact"];
const MESSAGE_FILES = ["cards.ftl", "checker.ftl", "formats.ftl"];

/** `options` are esbuild's, and `licenceOf` gives a library's notice. */
export async function buildChecker(options, catalogues, licenceOf) {
  const { absWorkingDir: client, outdir } = options;
  const bundled = await bundlePage(options, "src/checker/page/main.tsx");
  const licences = (await Promise.all(LIBRARIES.map(licenceOf))).join("\n");
  const html = await readFile(join(client, "src/checker/page/check.html"), "utf8");
  const template = html.replace("<!-- script -->", (mark) => `${mark}\n<!--\n${licences}-->`);
  await mkdir(join(outdir, "check"), { recursive: true });
  for (const [language, all] of catalogues) {
    const entries = withIncluded(all, ({ file }) => MESSAGE_FILES.includes(file));
    const script = `${catalogueScript(language, entries)}\n${bundled.script}`;
    const page = fillPage(template, language, entries, { ...bundled, script });
    await writeFile(join(outdir, `check/${language}.html`), page);
  }
}
