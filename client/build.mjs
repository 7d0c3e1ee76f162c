// Usage: node build.mjs [--watch] [--locales FOLDER] [OUTDIR]
// With --watch the build is readable and source-mapped, and runs again whenever a source changes.
import { existsSync, readdirSync, watch } from "node:fs";
import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parseArgs, promisify } from "node:util";
import { brotliCompress } from "node:zlib";
import { gzipAsync } from "@gfx/zopfli";
import { build } from "esbuild";
import { buildApp } from "./build-app.mjs";
import { buildChecker } from "./build-checker.mjs";
import { buildWorker } from "./build-worker.mjs";
import { LOCALES, readCatalogues, writeTypes } from "./catalogues.mjs";
import { subsetFonts } from "./fonts.mjs";
import { loweredStyles, SCRIPT_TARGETS } from "./oldest-browsers.mjs";

const HASHED = "hashed"; // The folder of the files that are named by their content.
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
  plugins: [subsetFonts()],
  logLevel: "warning",
};

if (flags.watch) await buildOnChange([join(client, "src"), join(client, "public"), flags.locales]);
else await buildAll();

async function buildAll() {
  const catalogues = readCatalogues(flags.locales);
  if (flags.watch) writeTypes(catalogues.get("en"));
  const { manifest, files } = await buildApp(options, catalogues, flags.locales);
  await rm(join(outdir, HASHED), { recursive: true, force: true });
  await mkdir(join(outdir, HASHED), { recursive: true });
  const core = Object.values(manifest).flatMap(({ script, styles, words }) => [
    script,
    styles,
    words,
  ]);
  await Promise.all(
    [...files].map(([name, contents]) => writeHashed(name, contents, core.includes(name))),
  );
  await buildPages();
  await buildChecker(options, catalogues, licenceOf);
  await buildWorker(options, catalogues);
  await cp(join(client, "public"), outdir, { recursive: true });

  const { dependencies } = JSON.parse(await readFile(join(client, "package.json"), "utf8"));
  const notices = Object.keys(dependencies).map(licenceOf);
  await writeFile(join(outdir, "licences.txt"), (await Promise.all(notices)).join("\n\n"));
  // Last, since a running server lists the files again when this one changes.
  await writeFile(join(outdir, "manifest.json"), JSON.stringify(manifest));
}

/**
 * The server can gzip, but has no Brotli. Over plain HTTP a browser takes only gzip, so the core,
 * which every visitor waits for, is worth Zopfli's slower and smaller kind.
 */
async function writeHashed(name, contents, isCore) {
  const path = join(outdir, HASHED, name);
  await writeFile(path, contents);
  if (flags.watch || name.endsWith(".woff2")) return;
  await writeFile(`${path}.br`, await promisify(brotliCompress)(contents));
  if (isCore) await writeFile(`${path}.gz`, await gzipAsync(contents, { numiterations: 1 }));
}

/** The script and styles of the pages that the server renders. */
async function buildPages() {
  const entryPoints = { pages: "src/pages/main.ts" };
  await build({ ...options, entryPoints, assetNames: `${HASHED}/[name]-[hash]` });
  const styles = join(outdir, "pages.css");
  // Lowering the styles would lose their source maps.
  if (!flags.watch) await writeFile(styles, loweredStyles(await readFile(styles, "utf8")));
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
