// Reads the client's Fluent files, which lie beside the server's: locales/LANGUAGE/client/*.ftl.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse, Resource, serialize, Visitor } from "@fluent/syntax";

export const LOCALES = fileURLToPath(new URL("../src/tensteps/text/locales", import.meta.url));
const TYPES = new URL("src/text/messages.d.ts", import.meta.url);

/** For each language, its entries, each with the name of its `file`. */
export function readCatalogues(locales) {
  const languages = readdirSync(locales).filter((tag) => existsSync(join(locales, tag, "client")));
  return new Map(languages.map((tag) => [tag, entriesIn(join(locales, tag, "client"))]));
}

function entriesIn(folder) {
  const files = readdirSync(folder).filter((file) => file.endsWith(".ftl"));
  return files.sort().flatMap((file) => {
    const { body } = parse(readFileSync(join(folder, file), "utf8"), { withSpans: false });
    const junk = body.find(({ type }) => type === "Junk");
    if (junk) throw new Error(`${join(folder, file)} is not Fluent at:\n${junk.content}`);
    const entries = body.filter(({ id }) => id);
    return entries.map((entry) => Object.assign(entry, { file, comment: null }));
  });
}

export function fluentSource(entries) {
  return serialize(new Resource(entries), {});
}

/** The script that must run before src/text/catalogue.ts does. */
export function catalogueScript(language, entries) {
  const json = JSON.stringify({ language, source: fluentSource(entries) });
  // It may be inlined in a page, where "</script>" would end it.
  return `globalThis.catalogue=${json.replaceAll("</", "<\\/")};`;
}

/** A term's name begins with its dash, since a message may have the same id. */
export function nameOf({ type, id }) {
  return type.startsWith("Term") ? `-${id.name}` : id.name;
}

class Needs extends Visitor {
  variables = new Set();
  tags = new Set();
  included = new Set();

  visitVariableReference({ id }) {
    this.variables.add(id.name);
  }
  visitTextElement({ value }) {
    for (const [, tag] of value.matchAll(/<(\w+)>/g)) this.tags.add(tag);
  }
  visitMessageReference(reference) {
    this.included.add(nameOf(reference));
  }
  visitTermReference(reference) {
    this.included.add(nameOf(reference));
  }
}

/** For each entry: its variables, its tags and the entries that it includes, with theirs. */
function needsOf(entries) {
  const byName = new Map(entries.map((entry) => [nameOf(entry), entry]));
  return new Map(
    entries.map((entry) => {
      const needs = new Needs();
      needs.visit(entry);
      // The loop also reaches what is added to the set meanwhile.
      for (const name of needs.included) if (byName.has(name)) needs.visit(byName.get(name));
      return [nameOf(entry), needs];
    }),
  );
}

/** The entries that are wanted, with the messages and terms that they include. */
export function withIncluded(entries, isWanted) {
  const needs = needsOf(entries);
  const names = entries.filter(isWanted).map(nameOf);
  const all = new Set(names.flatMap((name) => [name, ...needs.get(name).included]));
  return entries.filter((entry) => all.has(nameOf(entry)));
}

/** An id is quoted, or is a page's {{ id }}, or is made from a union, as in `level-${level}`. */
const WHOLE_ID = /(?<="|\{\{ )[a-z][\w-]*(?="| \}\})/g;
const ID_TEMPLATE = /`([a-z][\w-]*-(?:\$\{[^}`]+\}[\w-]*)+)`/g;

/** Tells whether some code may ask for an entry. */
export function isNamedIn(code) {
  const whole = new Set(code.match(WHOLE_ID));
  const patterns = [...code.matchAll(ID_TEMPLATE)].map(
    ([, template]) => new RegExp(`^${template.replace(/\$\{[^}]+\}/g, ".+")}$`),
  );
  const isNamed = (name) => whole.has(name) || patterns.some((pattern) => pattern.test(name));
  return (entry) => isNamed(nameOf(entry));
}

/** The messages that some code may ask for, with what they include. */
export function entriesNamedIn(code, entries) {
  return withIncluded(entries, isNamedIn(code));
}

/** Declares each message's parameters, so that tsc can check every call of `t` and `rich`. */
export function writeTypes(entries) {
  const lines = [...needsOf(entries)].map(([id, { variables, tags }]) => {
    const fields = [
      ...[...variables].map((name) => `"${name}": Value`),
      ...[...tags].map((name) => `"${name}": Tag`),
    ];
    return `  "${id}": ${fields.length ? `{ ${fields.join("; ")} }` : "unknown"};\n`;
  });
  const header = "// Written by `npm run lint` from the English catalogue. Do not edit.\n";
  const types = `${header}export interface Messages<Value, Tag> {\n${lines.join("")}}\n`;
  if (!existsSync(TYPES) || readFileSync(TYPES, "utf8") !== types) writeFileSync(TYPES, types);
}
