// Usage: node messages.mjs FOLDER [LOCALES]
// Fails on a message that is missing or unused in any language, and on words in an attribute. It
// also writes the types by which tsc finds an unknown id or a missing parameter. What is inside each
// message is checked by tests/text/languages, as the server's are.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  isNamedIn,
  LOCALES,
  nameOf,
  readCatalogues,
  withIncluded,
  writeTypes,
} from "../catalogues.mjs";

const [root, locales = LOCALES] = process.argv.slice(2);
const catalogues = readCatalogues(locales);
const english = catalogues.get("en");
if (locales === LOCALES) writeTypes(english);

const code = readdirSync(root, { recursive: true })
  .filter((name) => /(?<!\.d)\.(tsx?|html)$/.test(name))
  .map((name) => readFileSync(join(root, name), "utf8"))
  .join("\n");

// Biome's noJsxLiterals finds words between tags, but not these.
const WORDED_ATTRIBUTE =
  /\s(?:alt|aria-description|(?:aria-)?label|placeholder|title)="\p{L}[^"]*"/gu;
for (const [attribute] of code.matchAll(WORDED_ATTRIBUTE)) {
  fail("en", `${attribute.trim()} should come from a message`);
}

// A message that only others include is each language's own affair.
const asked = english.filter(isNamedIn(code)).map(nameOf);
for (const [language, entries] of catalogues) {
  const names = entries.map(nameOf);
  const used = new Set(withIncluded(entries, (entry) => asked.includes(nameOf(entry))));
  for (const name of asked) if (!names.includes(name)) fail(language, `${name} is missing`);
  for (const entry of entries) if (!used.has(entry)) fail(language, `${nameOf(entry)} is not used`);
}

function fail(language, fault) {
  console.error(`locales/${language}/client: ${fault}.`);
  process.exitCode = 1;
}
