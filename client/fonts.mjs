// Cuts each font file down to what its @font-face rule says that it is for.
import { readdir, readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import subsetFont from "subset-font";

const FACE = /@font-face \{[^}]+\}/g;
const FEATURES = ["kern", "tnum"];
const LICENCE_NAMES = [0, 13, 14]; // The entries of the name table with the copyright and licence.

const { resolve } = createRequire(import.meta.url);
/** By the text of their rule. Several stylesheets, and every build of a watch, share them. */
const fonts = new Map();

/**
 * An esbuild plugin. It gives each rule's file a short address, and then answers for that.
 * With a language's `letters`, a page in that language needs no font but the last.
 */
export function subsetFonts(letters = []) {
  return {
    name: "subset-fonts",
    setup(build) {
      let faces = [];
      build.onLoad({ filter: /tokens\.css$/ }, async ({ path }) => {
        const css = await readFile(path, "utf8");
        faces = withLetters(css.match(FACE), letters);
        const rules = faces.map((face, at) => face.replace(/url\(.+\)/, `url("font-${at}.woff2")`));
        return { contents: rules.join("\n") + css.replace(FACE, ""), loader: "css" };
      });
      build.onResolve({ filter: /^font-\d+\.woff2$/ }, ({ path }) => ({ path, namespace: "font" }));
      build.onLoad({ filter: /./, namespace: "font" }, async ({ path }) => {
        const face = faces[path.match(/\d+/)[0]];
        if (!fonts.has(face)) fonts.set(face, subset(face));
        return { contents: await fonts.get(face), loader: "file" };
      });
    },
  };
}

/** What a language's catalogues use beyond ASCII, and the capitals of that. */
export async function lettersIn(folder) {
  const files = (await readdir(folder, { recursive: true })).filter((f) => f.endsWith(".ftl"));
  const sources = await Promise.all(files.map((file) => readFile(join(folder, file), "utf8")));
  const text = sources.join("\n").replace(/^#.*/gm, "");
  return [...new Set((text + text.toUpperCase()).match(/\P{ASCII}/gu))].sort();
}

/**
 * Where rules overlap, a browser takes the later one. So the letters join the last rule, or if they
 * are in another of the typeface's files, as Polish ones are, get a small rule of their own.
 */
function withLetters(faces, letters) {
  const [others, last] = [faces.slice(0, -1), faces.at(-1)];
  const lettersOf = (face) => charactersOf(face).filter((each) => letters.includes(each));
  const isBeside = (face) => fileOf(face) === fileOf(last);
  const apart = others.filter((face) => !isBeside(face) && lettersOf(face).length > 0);
  return [
    ...others,
    ...apart.map((face) => withRange(face, lettersOf(face))),
    withRange(last, [...charactersOf(last), ...others.filter(isBeside).flatMap(lettersOf)]),
  ];
}

async function subset(face) {
  const [min, max] = face
    .match(/font-weight: (\d+) (\d+)/)
    .slice(1)
    .map(Number);
  return subsetFont(await readFile(resolve(fileOf(face))), charactersOf(face).join(""), {
    targetFormat: "woff2",
    // Other weights are stored as differences from the default. From the heaviest they are least.
    variationAxes: { wght: { min, max, default: max } },
    keepFeatures: FEATURES,
    noHinting: true,
    preserveNameIds: LICENCE_NAMES,
  });
}

function fileOf(face) {
  return face.match(/url\("(.+)"\)/)[1];
}

/** A, B, C and Z for `unicode-range: U+41-43, U+5A`. */
function charactersOf(face) {
  const characters = [];
  for (const [, first, last = first] of face.matchAll(/U\+(\w+)(?:-(\w+))?/g)) {
    for (let code = Number(`0x${first}`); code <= Number(`0x${last}`); code++) {
      characters.push(String.fromCodePoint(code));
    }
  }
  return characters;
}

/** The rule, for these characters only. */
function withRange(face, characters) {
  const codes = characters.map((each) => each.codePointAt(0)).sort((one, other) => one - other);
  const firsts = codes.filter((code) => !codes.includes(code - 1));
  const lasts = codes.filter((code) => !codes.includes(code + 1));
  const ranges = firsts.map((first, at) => `U+${first.toString(16)}-${lasts[at].toString(16)}`);
  return face.replace(/unicode-range:[^;]+/, `unicode-range: ${ranges.join(", ")}`);
}
