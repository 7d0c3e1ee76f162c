// The oldest browsers that the site works in. An iPhone 8 or X can have no iOS later than 16.
// compatibility/check.mjs holds the build to them. base.css and app.html turn older ones away.
import { readFile, writeFile } from "node:fs/promises";
import { transform } from "lightningcss";

export const OLDEST = { chrome: [111, 0], firefox: [121, 0], ios_saf: [16, 2], safari: [16, 2] };

export const SCRIPT_TARGETS = Object.entries(OLDEST).map(
  ([name, version]) => `${name.replace("_saf", "")}${version.join(".")}`,
);

/** Rewrites a stylesheet without what these browsers lack, such as `light-dark()` and nesting. */
export async function lowerStyles(filename) {
  const targets = Object.fromEntries(
    Object.entries(OLDEST).map(([name, [major, minor]]) => [name, (major << 16) | (minor << 8)]),
  );
  const { code } = transform({ filename, code: await readFile(filename), minify: true, targets });
  // Lightning CSS lowers `(width < 30em)` to `not (min-width: 30em)`, which iOS reads only from 16.4.
  await writeFile(filename, code.toString().replaceAll("@media not (", "@media not all and ("));
}
