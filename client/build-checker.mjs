// Builds the deal checker twice: as modules for the replay page, and as one HTML file.
import { createHash } from "node:crypto";
import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { lowerStyles } from "./oldest-browsers.mjs";

const LIBRARIES = ["@noble/hashes", "preact"];

/** `options` are esbuild's, and `licenceOf` gives a library's notice. */
export async function buildChecker(options, licenceOf) {
  const { absWorkingDir: client, outdir } = options;
  await build({
    ...options,
    entryPoints: {
      proof: "src/screens/replay/proof/ProofPanels.tsx",
      checker: "src/checker/download.ts",
    },
    format: "esm",
    loader: { ".css": "empty" }, // Their styles are in app.css.
  });
  await build({
    ...options,
    entryPoints: { check: "src/checker/page/main.tsx" },
    external: ["*.woff2"],
  });
  await lowerStyles(join(outdir, "check.css"));
  const script = await taken(join(outdir, "check.js"));
  // The site's font would double the file's size, so it uses the device's own.
  const style = (await taken(join(outdir, "check.css"))).replace(/@font-face\{[^}]*\}/g, "");
  const icon = await readFile(join(client, "public/icon.svg"), "base64");
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    "img-src data:",
    "form-action 'none'",
    "base-uri 'none'",
  ];
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`,
    `<link rel="icon" href="data:image/svg+xml;base64,${icon}">`,
    `<style>${style}</style>`,
  ];
  const licences = (await Promise.all(LIBRARIES.map(licenceOf))).join("\n");
  const page = (await readFile(join(client, "src/checker/page/check.html"), "utf8"))
    .replace("<!-- head -->", () => head.join("\n"))
    .replace("<!-- script -->", () => `<script>${script}</script>\n<!--\n${licences}-->`);
  await writeFile(join(outdir, "check.html"), page);
}

async function taken(filename) {
  const text = await readFile(filename, "utf8");
  await rm(filename);
  return text.trim();
}

function hashOf(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}
