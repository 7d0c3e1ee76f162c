// Words a message of the page's language. The messages are in src/tensteps/text/locales/*/client.
import { FluentBundle, FluentResource, type FluentValue } from "@fluent/bundle";
import type { Messages } from "./messages";

/** Set by a script that the build writes for each language, and that the page runs first. */
declare const catalogue: { language: string; source: string };

export type MessageId = keyof Messages<never, never>;
export type Plain = string | number | boolean;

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

export const LANGUAGE = catalogue.language;

/** Stands on both sides of a tag or an element. No parameter's text can hold it. */
export const MARK = "\0";

const ordinals = new Intl.PluralRules(LANGUAGE, { type: "ordinal" });
const bundle = new FluentBundle(LANGUAGE, {
  useIsolating: false,
  // Fluent transforms only the catalogue's own text, so a player's name is never read as a tag.
  transform: (text) => text.replace(/<\/?\w+>/g, `${MARK}$&${MARK}`),
  functions: {
    CAPITAL: ([phrase]) => textOf(phrase).replace(/^./u, (first) => first.toUpperCase()),
    ORDINAL: ([place]) => ordinals.select(Number(textOf(place))),
  },
});
addWords(catalogue.source);

/** A part of the app brings its own messages. One that is here already stays as it is. */
export function addWords(source: string) {
  bundle.addResource(new FluentResource(source));
}

function textOf(value: FluentValue | undefined): string {
  return String(value?.valueOf());
}

/** A message as plain text. For one with elements or tags in it, see `rich`. */
export function t<Id extends MessageId>(id: Id, ...given: Arguments<Id, Plain, never>): string {
  return format(id, given.at(0) ?? {});
}

/** A parameter that is not plain comes out as its name, between two `MARK`s. */
export function format(id: MessageId, parameters: object): string {
  const variables = Object.entries(parameters).map(([name, value]) => {
    if (typeof value === "number") return [name, value];
    const isText = typeof value === "string" || typeof value === "boolean";
    return [name, isText ? String(value).replaceAll(MARK, "") : `${MARK}${name}${MARK}`];
  });
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`The catalogue has no message ${id}.`);
  return bundle.formatPattern(pattern, Object.fromEntries(variables));
}
