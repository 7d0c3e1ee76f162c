// Usage: node messages.mjs FOLDER [LOCALES]
// Fails on a message that is unused or defined twice, on words in an attribute, and on a language
// that differs from English in its ids or asks for other parameters. It also writes the types by
// which tsc finds a missing id or parameter.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { entriesNamedIn, LOCALES, needsOf, readCatalogues, writeTypes } from "../catalogues.mjs";

const [root, locales = LOCALES] = process.argv.slice(2);
const catalogues = readCatalogues(locales);
const english = needsOf(catalogues.get("en"));
if (locales === LOCALES) writeTypes(catalogues.get("en"));

const code = readdirSync(root, { recursive: true })
  .filter((name) => /(?<!\.d)\.(tsx?|html)$/.test(name))
  .map((name) => readFileSync(join(root, name), "utf8"))
  .join("\n");
const used = new Set(entriesNamedIn(code, catalogues.get("en")).map(({ id }) => id.name));
for (const id of english.keys()) if (!used.has(id)) fail("en", `${id} is not used`);

// Biome's noJsxLiterals finds words between tags, but not these.
const WORDED_ATTRIBUTE =
  /\s(?:alt|aria-description|(?:aria-)?label|placeholder|title)="\p{L}[^"]*"/gu;
for (const [attribute] of code.matchAll(WORDED_ATTRIBUTE)) {
  fail("en", `${attribute.trim()} should come from a message`);
}

for (const [language, entries] of catalogues) {
  const messages = needsOf(entries);
  const ids = entries.filter(({ type }) => type === "Message").map(({ id }) => id.name);
  for (const id of ids.filter((id, at) => ids.indexOf(id) < at)) {
    fail(language, `${id} is defined twice`);
  }
  for (const id of english.keys()) if (!messages.has(id)) fail(language, `${id} is missing`);
  for (const [id, needs] of messages) {
    if (id.startsWith("-")) continue;
    const given = english.get(id);
    const lacking = [
      ...[...needs.included].filter((other) => !messages.has(other)),
      ...[...needs.variables].filter((name) => given && !given.variables.has(name)),
      ...[...needs.tags].filter((name) => given && !given.tags.has(name)),
    ];
    if (lacking.length > 0) fail(language, `${id} needs ${lacking.join(", ")}`);
  }
}

function fail(language, fault) {
  console.error(`locales/${language}/client: ${fault}.`);
  process.exitCode = 1;
}
