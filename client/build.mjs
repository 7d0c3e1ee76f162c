// Usage: node build.mjs [--watch] [--locales FOLDER] [OUTDIR]
// With --watch the build is readable and source-mapped, and runs again whenever a source changes.
import { existsSync, readdirSync, watch } from "node:fs";
import { cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { buildChecker } from "./build-checker.mjs";
import { catalogueScript, LOCALES, readCatalogues, writeTypes } from "./catalogues.mjs";
import { lowerStyles, SCRIPT_TARGETS } from "./oldest-browsers.mjs";

const SETTLE_MS = 50; // An editor saves a file in several steps.

const { values: flags, positionals } = parseArgs({
  options: { watch: { type: "boolean" }, locales: { type: "string", default: LOCALES } },
  allowPositionals: true,
});
const client = fileURLToPath(new URL(".", import.meta.url));
const outdir = resolve(positionals[0] ?? join(client, "../src/tensteps/web/static"));

const options = {
  absWorkingDir: client,
  outdir,
  bundle: true,
  minify: !flags.watch,
  sourcemap: flags.watch && "inline",
  target: SCRIPT_TARGETS,
  loader: { ".woff2": "file" },
  logLevel: "warning",
};

if (flags.watch) await buildOnChange([join(client, "src"), join(client, "public"), flags.locales]);
else await buildAll();

async function buildAll() {
  const catalogues = readCatalogues(flags.locales);
  await mkdir(join(outdir, "catalogue"), { recursive: true });
  for (const [language, entries] of catalogues) {
    await writeFile(join(outdir, `catalogue/${language}.js`), catalogueScript(language, entries));
  }
  await build({ ...options, entryPoints: { app: "src/main.tsx", pages: "src/pages/main.ts" } });
  // Lowering the styles would lose their source maps.
  if (flags.watch) writeTypes(catalogues.get("en"));
  else for (const name of ["app.css", "pages.css"]) await lowerStyles(join(outdir, name));
  await buildChecker(options, catalogues, licenceOf);
  await cp(join(client, "public"), outdir, { recursive: true });

  const { dependencies } = JSON.parse(await readFile(join(client, "package.json"), "utf8"));
  const notices = Object.keys(dependencies).map(licenceOf);
  await writeFile(join(outdir, "licences.txt"), (await Promise.all(notices)).join("\n\n"));
}

async function buildOnChange(roots) {
  for (;;) {
    const watching = new AbortController();
    // Each folder by itself: on Linux a recursive watch loses a file that an editor has replaced.
    const changed = new Promise((resolve) => {
      for (const folder of roots.flatMap(foldersIn))
        watch(folder, { signal: watching.signal }, resolve);
    });
    await buildAll().then(
      () => console.log("Built the client."),
      (error) => console.error(error.message),
    );
    await changed;
    watching.abort();
    await setTimeout(SETTLE_MS);
  }
}

function foldersIn(root) {
  const entries = readdirSync(root, { recursive: true, withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory());
  return [root, ...folders.map(({ parentPath, name }) => join(parentPath, name))];
}

/** A package that only names its licence gets the standard text, from `licences`. */
async function licenceOf(name) {
  const folder = join(client, "node_modules", name);
  const { license } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  const own = join(folder, "LICENSE");
  const text = await readFile(existsSync(own) ? own : join(client, `licences/${license}.txt`));
  return `${name}\n\n${text}`;
}
