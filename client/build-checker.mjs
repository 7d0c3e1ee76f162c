// Builds the deal checker that works offline: one HTML file for each language.
import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { build } from "esbuild";
import { catalogueScript, fluentSource } from "./catalogues.mjs";
import { loweredStyles } from "./oldest-browsers.mjs";

const LIBRARIES = ["@fluent/bundle", "@noble/hashes", "preact"];
const MESSAGE_FILES = ["cards.ftl", "checker.ftl", "formats.ftl"];

/** `options` are esbuild's, and `licenceOf` gives a library's notice. */
export async function buildChecker(options, catalogues, licenceOf) {
  const { absWorkingDir: client, outdir } = options;
  await build({
    ...options,
    entryPoints: { check: "src/checker/page/main.tsx" },
    external: ["*.woff2"],
    plugins: [],
  });
  const code = await readAndDelete(join(outdir, "check.js"));
  const css = loweredStyles(await readAndDelete(join(outdir, "check.css")));
  // The site's font would double the file's size, so it uses the device's own.
  const style = css.replace(/@font-face\{[^}]*\}/g, "");
  const icon = await readFile(join(client, "public/icon.svg"), "base64");
  const licences = (await Promise.all(LIBRARIES.map(licenceOf))).join("\n");
  const template = await readFile(join(client, "src/checker/page/check.html"), "utf8");
  await mkdir(join(outdir, "check"), { recursive: true });
  for (const [language, all] of catalogues) {
    const entries = all.filter(({ file }) => MESSAGE_FILES.includes(file));
    const script = `${catalogueScript(language, entries)}\n${code}`;
    const page = worded(template, language, entries)
      .replace("<!-- head -->", () => head(script, style, icon))
      .replace("<!-- script -->", () => `<script>${script}</script>\n<!--\n${licences}-->`);
    await writeFile(join(outdir, `check/${language}.html`), page);
  }
}

/** Puts each message in place of its `{{ id }}`. */
function worded(template, language, entries) {
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(fluentSource(entries)));
  const page = template.replace('<html lang="en">', `<html lang="${language}">`);
  return page.replace(/\{\{ ([\w-]+) \}\}/g, (_, id) => {
    if (!bundle.hasMessage(id)) throw new Error(`check.html: ${language} has no message ${id}.`);
    const words = bundle.formatPattern(bundle.getMessage(id).value);
    return words.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
  });
}

function head(script, style, icon) {
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    "img-src data:",
    "form-action 'none'",
    "base-uri 'none'",
  ];
  return [
    `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`,
    `<link rel="icon" href="data:image/svg+xml;base64,${icon}">`,
    `<style>${style}</style>`,
  ].join("\n");
}

async function readAndDelete(filename) {
  const text = await readFile(filename, "utf8");
  await rm(filename);
  return text.trim();
}

function hashOf(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}
