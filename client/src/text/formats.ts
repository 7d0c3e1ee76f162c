import { LANGUAGE, Phrase, t } from "./catalogue";
import { isolated } from "./direction";

/** "Ann, Bob and Cy" */
export function sayList(items: string[], type: "conjunction" | "disjunction" = "conjunction") {
  return new Intl.ListFormat(t("list-locale"), { type }).format(items.map(isolated));
}

/** "red 5, wild, Skip" */
export function saySeries(items: string[]): string {
  return items.map(isolated).join(t("series-separator"));
}

/** Phrases as one phrase, by `sayList` or `saySeries`. Each takes the form that is asked of all. */
export function joined(phrases: Phrase[], join: (items: string[]) => string): Phrase {
  return new Phrase((form) => join(phrases.map((each) => each.value(form))));
}

export function sayNumber(number: number, options?: Intl.NumberFormatOptions): string {
  return number.toLocaleString(LANGUAGE, options);
}

/** "2nd" */
export function sayPlace(place: number): string {
  return t("place-ordinal", { place });
}

/** Whole sentences, one after another. Empty ones are left out. */
export function saySentences(...sentences: (string | false | null | undefined)[]): string {
  return sentences.filter(Boolean).join(t("sentence-separator"));
}

/** "4 players · stake 5". Empty ones are left out. */
export function sayNotes(notes: (string | number | false | null | undefined)[]): string {
  return notes.filter(Boolean).map(String).map(isolated).join(t("note-separator"));
}
