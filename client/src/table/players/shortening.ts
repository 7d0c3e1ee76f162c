/** A name cut to about this width. One that is only a little wider is left whole. */
export function shortened(name: string, ems: number): string {
  if (ems === Infinity || roughWidth(name) <= ems + 2) return name;
  const letters = lettersOf(name);
  while (roughWidth(letters.join("")) > ems - 1) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}

/** Keeps an accent with its letter, and a composed emoji whole. */
function lettersOf(name: string): string[] {
  return name.match(/\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gu) ?? [];
}

/** A name's width in ems, near enough to choose a type size at which all of it shows. */
export function roughWidth(name: string): number {
  return lettersOf(name).reduce((ems, letter) => ems + (/[a-ln-vx-z ]/.test(letter) ? 0.58 : 1), 0);
}
