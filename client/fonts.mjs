// Cuts each font file down to what its @font-face rule says that it is for.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import subsetFont from "subset-font";

const FACE = /@font-face \{[^}]+\}/g;
const FEATURES = ["kern", "tnum"];
const LICENCE_NAMES = [0, 13, 14]; // The entries of the name table with the copyright and licence.

const { resolve } = createRequire(import.meta.url);
/** By the text of their rule. Several stylesheets, and every build of a watch, share them. */
const fonts = new Map();

/** An esbuild plugin. It gives each rule's file a short address, and then answers for that. */
export const subsetFonts = {
  name: "subset-fonts",
  setup(build) {
    let faces = [];
    build.onLoad({ filter: /tokens\.css$/ }, async ({ path }) => {
      const css = await readFile(path, "utf8");
      faces = css.match(FACE);
      const contents = css.replace(FACE, (face) =>
        face.replace(/url\(.+\)/, `url("font-${faces.indexOf(face)}.woff2")`),
      );
      return { contents, loader: "css" };
    });
    build.onResolve({ filter: /^font-\d+\.woff2$/ }, ({ path }) => ({ path, namespace: "font" }));
    build.onLoad({ filter: /./, namespace: "font" }, async ({ path }) => {
      const face = faces[path.match(/\d+/)[0]];
      if (!fonts.has(face)) fonts.set(face, subset(face));
      return { contents: await fonts.get(face), loader: "file" };
    });
  },
};

async function subset(face) {
  const [, file] = face.match(/url\("(.+)"\)/);
  const [min, max] = face
    .match(/font-weight: (\d+) (\d+)/)
    .slice(1)
    .map(Number);
  return subsetFont(await readFile(resolve(file)), charactersOf(face), {
    targetFormat: "woff2",
    // Other weights are stored as differences from the default. From the heaviest they are least.
    variationAxes: { wght: { min, max, default: max } },
    keepFeatures: FEATURES,
    noHinting: true,
    preserveNameIds: LICENCE_NAMES,
  });
}

/** "ABCZ" for `unicode-range: U+41-43, U+5A`. */
function charactersOf(face) {
  let characters = "";
  for (const [, first, last = first] of face.matchAll(/U\+(\w+)(?:-(\w+))?/g)) {
    for (let code = Number(`0x${first}`); code <= Number(`0x${last}`); code++) {
      characters += String.fromCodePoint(code);
    }
  }
  return characters;
}
