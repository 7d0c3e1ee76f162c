// Usage: node styles.mjs FOLDER
// Fails if a part of the built app uses classes whose rule comes only with some other part. It
// would look right only to someone who had been to that one first.
import { readFileSync } from "node:fs";
import { join } from "node:path";

const CLASS_ATTRIBUTE = /\bclass:["`]([\w -]+)/g;
const SELECTORS = /(?<=^|[{}])[^{}@]+(?=\{)/g;
const CLASS = /(?<=\.)[a-z][\w-]*/g;

const folder = process.argv[2];
const { en: app } = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8"));
const read = (files, suffix) =>
  files
    .filter((file) => file.endsWith(suffix))
    .map((file) => readFileSync(join(folder, "hashed", file), "utf8"))
    .join("");

const everyFile = [...new Set(Object.values(app.parts).flat())];
const reported = new Set();
for (const [part, files] of Object.entries({ "The core": [], ...app.parts })) {
  const code = read([app.script, ...files], ".js");
  const used = [...code.matchAll(CLASS_ATTRIBUTE)].flatMap(([, names]) => names.split(" "));
  const others = everyFile.filter((file) => !files.includes(file));
  const selectors = read(others, ".css").match(SELECTORS) ?? [];
  for (const selector of selectors.flatMap((list) => list.split(/,(?![^(]*\))/))) {
    if (reported.has(selector) || !selector.match(CLASS)?.every((name) => used.includes(name)))
      continue;
    reported.add(selector);
    console.error(`${part} does not import the stylesheet that has ${selector}`);
    process.exitCode = 1;
  }
}
