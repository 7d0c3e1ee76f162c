// Words a message of the page's language. The messages are in src/tensteps/text/locales/*/client.
import { FluentBundle, FluentResource, FluentType } from "@fluent/bundle";
import { isolated } from "./direction";
import type { Messages } from "./messages";

/** Set by a script that the build writes for each language, and that the page runs first. */
declare const catalogue: { language: string; source: string };

export type MessageId = keyof Messages<never, never>;
export type Plain = string | number | boolean | Phrase;

/** A parameter that the message around it can inflect: `{ FORM($card, "dative") }`. */
export class Phrase extends FluentType<(form: string) => string> {
  toString() {
    return this.value("");
  }
}

/** No argument for a message without parameters. A union of ids needs the parameters of all. */
export type Arguments<Id extends MessageId, Value, Tag> = (
  Id extends unknown
    ? (all: Messages<Value, Tag>[Id]) => void
    : never
) extends (all: infer All) => void
  ? unknown extends All
    ? []
    : [parameters: All]
  : never;

/** Stands on both sides of a tag or an element. No parameter's text can hold it. */
export const MARK = "\0";

/** It changes in place, so nothing that is worded may be kept beyond a drawing. */
export let LANGUAGE: string;
let bundle: FluentBundle;
readCatalogue();

/** Takes up the language whose script ran last, with none of the parts' messages. */
export function readCatalogue() {
  LANGUAGE = catalogue.language;
  const ordinals = new Intl.PluralRules(LANGUAGE, { type: "ordinal" });
  bundle = new FluentBundle(LANGUAGE, {
    useIsolating: false,
    // Fluent transforms only the catalogue's own text, so a player's name is never read as a tag.
    transform: (text) => text.replace(/<\/?\w+>/g, `${MARK}$&${MARK}`),
    functions: {
      BEGINS: ([words, start]) => `${RegExp(`^\u2068*(${start})`, "i").test(`${words}`)}`,
      CAPITAL: ([words]) => `${words}`.replace(/^./u, (first) => first.toUpperCase()),
      FORM: ([words = "", form]) => (words instanceof Phrase ? words.value(`${form}`) : words),
      ORDINAL: ([place]) => ordinals.select(Number(place)),
    },
  });
  addWords(catalogue.source);
}

/** A part of the app brings its own messages. One that is here already stays as it is. */
export function addWords(source: string) {
  bundle.addResource(new FluentResource(source));
}

/** A message as plain text. For one with elements or tags in it, see `rich`. */
export function t<Id extends MessageId>(id: Id, ...given: Arguments<Id, Plain, never>): string {
  return format(id, given.at(0) ?? {});
}

/** A message that is to be a parameter of another. */
export function phrase<Id extends MessageId>(id: Id, ...given: Arguments<Id, Plain, never>) {
  return new Phrase((form) => format(id, given.at(0) ?? {}, form));
}

/**
 * By the attribute `form` if the message has it, and the phrases inside it likewise.
 * A parameter that is not plain comes out as its name, between two `MARK`s.
 */
export function format(id: MessageId, parameters: object, form = ""): string {
  const variables = Object.entries(parameters).map(([name, value]) => {
    if (value instanceof Phrase) return [name, new Phrase((own) => value.value(own || form))];
    if (typeof value === "number") return [name, value];
    const isText = typeof value === "string" || typeof value === "boolean";
    return [name, isText ? isolated(String(value).replaceAll(MARK, "")) : `${MARK}${name}${MARK}`];
  });
  const message = bundle.getMessage(id);
  const pattern = message?.attributes[form] ?? message?.value;
  if (!pattern) throw new Error(`The catalogue has no message ${id}.`);
  return bundle.formatPattern(pattern, Object.fromEntries(variables));
}
