// Builds the app in parts. The core is src/main.tsx with all that it imports, and each module that
// is loaded by `import()` begins another part. A part has scripts, styles and words, in files that
// are named by their content. manifest.json lists them for the server.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { basename, join, parse } from "node:path";
import { build } from "esbuild";
import { catalogueScript, entriesNamedIn, fluentSource } from "./catalogues.mjs";
import { lettersIn, subsetFonts } from "./fonts.mjs";
import { loweredStyles } from "./oldest-browsers.mjs";

const MAIN = "src/main.tsx";
const APP = "src/screens/App.tsx";
/** A screen and its component in App.tsx: `new: lazy("NewTable"` or `replay: (…) => <ReplayPage`. */
const SCREEN = /^ {2}(\w+): (?:lazy\("|.* => <)(\w+)/gm;

/**
 * esbuild makes a chunk for each set of entry points that share some code, which would cut the core
 * into dozens. If every part imports the whole core, that is one set, and so one file.
 */
const keepCoreWhole = {
  name: "keep-core-whole",
  setup(build) {
    const modules = new Map();
    build.onResolve({ filter: /^\./ }, async ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      const found = await build.resolve(path, { kind: "import-statement", resolveDir });
      if (found.errors.length > 0) return { errors: found.errors };
      const { name } = parse(found.path);
      if ((modules.get(name) ?? found.path) !== found.path)
        throw new Error(`Two parts are named ${name}.`);
      modules.set(name, found.path);
      return { path: name, namespace: "part" };
    });
    build.onLoad({ filter: /./, namespace: "part" }, ({ path }) => ({
      contents: `import "./${MAIN}"; export * from ${JSON.stringify(modules.get(path))};`,
      resolveDir: build.initialOptions.absWorkingDir,
    }));
  },
};

/** `options` are esbuild's. Returns the manifest, and the contents of its files by name. */
export async function buildApp(options, catalogues, locales) {
  const files = new Map();
  function add(name, contents) {
    const hash = createHash("sha256").update(contents).digest("hex").slice(0, 8);
    const hashed = name.replace(".", `-${hash}.`);
    files.set(hashed, contents);
    return hashed;
  }

  const { inputs, chunks } = await buildScripts(options);
  const core = Object.values(chunks).find((chunk) => MAIN in chunk.inputs);
  const coreSheets = stylesheetsOf(MAIN, inputs);
  const parts = Object.values(chunks)
    .filter(({ entryPoint }) => entryPoint?.startsWith("part:"))
    .map((chunk) => ({
      name: chunk.entryPoint.slice("part:".length),
      chunks: staticImports(chunk.path, chunks)
        .map((path) => chunks[path])
        .filter((each) => each !== core),
      sheets: stylesheetsOf(chunk.entryPoint, inputs).filter((each) => !coreSheets.includes(each)),
      styles: [],
    }));
  for (const chunk of [core, ...parts.flatMap((part) => part.chunks)]) {
    files.set(basename(chunk.path), chunk.code);
  }

  for (const { users, sheets } of sharedStyles(parts)) {
    const file = add("styles.css", await buildStyles(options, sheets, files));
    for (const part of users) part.styles.push(file);
  }

  const screens = await partsOfScreens(options, parts);
  const manifest = {};
  for (const [language, entries] of catalogues) {
    const plugins = [subsetFonts(await lettersIn(join(locales, language)))];
    const coreStyles = await buildStyles({ ...options, plugins }, coreSheets, files);
    const coreWords = entriesNamedIn(core.code, entries);
    const listed = parts.map(({ name, chunks, styles }) => {
      const named = entriesNamedIn(chunks.map(({ code }) => code).join(), entries);
      const source = fluentSource(named.filter((entry) => !coreWords.includes(entry)));
      const scripts = chunks.map(({ path }) => basename(path));
      const words = source ? [add(`${language}.ftl`, source)] : [];
      return [name, [...styles, ...words, ...scripts]];
    });
    manifest[language] = {
      styles: add("app.css", coreStyles),
      words: add(`${language}.js`, catalogueScript(language, coreWords)),
      script: basename(core.path),
      parts: Object.fromEntries(listed),
      listing: add("parts.json", JSON.stringify(Object.fromEntries(listed))),
      screens,
    };
  }
  return { manifest, files };
}

/** The part that draws each screen, unless the core does. The screen's page preloads it. */
async function partsOfScreens({ absWorkingDir }, parts) {
  const source = await readFile(join(absWorkingDir, APP), "utf8");
  const drawn = [...source.matchAll(SCREEN)].map(([, screen, component]) => [screen, component]);
  return Object.fromEntries(drawn.filter(([, each]) => parts.some(({ name }) => name === each)));
}

/** The graph of the sources, and each file of output by its path. */
async function buildScripts(options) {
  const { metafile, outputFiles } = await build({
    ...options,
    entryPoints: [MAIN],
    format: "esm",
    splitting: true,
    chunkNames: "[name]-[hash]",
    // esbuild would put the styles of every part into the core's file.
    loader: { ".css": "empty" },
    plugins: [keepCoreWhole],
    metafile: true,
    write: false,
  });
  const code = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
  const chunks = Object.entries(metafile.outputs).map(([path, output]) => [
    path,
    { ...output, path, code: code.get(basename(path)) },
  ]);
  return { inputs: metafile.inputs, chunks: Object.fromEntries(chunks) };
}

/** All that a file imports at once, however indirectly, and then itself: the order of running. */
function staticImports(path, graph, seen = new Set()) {
  if (seen.has(path)) return [];
  seen.add(path);
  const imported = (graph[path]?.imports ?? []).filter(({ kind }) => kind === "import-statement");
  return [...imported.flatMap((each) => staticImports(each.path, graph, seen)), path];
}

function stylesheetsOf(module, inputs) {
  return staticImports(module, inputs).filter((path) => path.endsWith(".css"));
}

/**
 * The stylesheets in groups, by which parts use them. None is then loaded twice, which would change
 * the cascade. The most widely shared come first, so that a part's own styles can override them.
 */
function sharedStyles(parts) {
  const groups = new Map();
  for (const sheet of new Set(parts.flatMap(({ sheets }) => sheets))) {
    const users = parts.filter(({ sheets }) => sheets.includes(sheet));
    const key = users.map(({ name }) => name).join();
    groups.set(key, { users, sheets: [...(groups.get(key)?.sheets ?? []), sheet] });
  }
  return [...groups.values()].sort((one, other) => other.users.length - one.users.length);
}

/** The sheets as one. The fonts and pictures that they name are added to `files`. */
async function buildStyles(options, sheets, files) {
  const contents = sheets.map((sheet) => `@import "./${sheet}";`).join("\n");
  const stdin = { contents, loader: "css", resolveDir: options.absWorkingDir };
  const { outputFiles } = await build({
    ...options,
    stdin,
    assetNames: "[name]-[hash]",
    write: false,
  });
  const { text } = outputFiles.find(({ path }) => path.endsWith(".css"));
  for (const { path, contents } of outputFiles) {
    if (!path.endsWith(".css")) files.set(basename(path), contents);
  }
  // Lowering the styles would lose their source maps.
  return options.sourcemap ? text : loweredStyles(text);
}
