// The oldest browsers that the site works in. An iPhone 8 or X can have no iOS later than 16.
// compatibility/check.mjs holds the build to them. base.css and app.html turn older ones away.
import { transform } from "lightningcss";

export const OLDEST = { chrome: [111, 0], firefox: [121, 0], ios_saf: [16, 2], safari: [16, 2] };

export const SCRIPT_TARGETS = Object.entries(OLDEST).map(
  ([name, version]) => `${name.replace("_saf", "")}${version.join(".")}`,
);

/** A stylesheet without what these browsers lack, such as `light-dark()` and nesting. */
export function loweredStyles(css) {
  const targets = Object.fromEntries(
    Object.entries(OLDEST).map(([name, [major, minor]]) => [name, (major << 16) | (minor << 8)]),
  );
  const { code } = transform({
    filename: "styles.css",
    code: Buffer.from(css),
    minify: true,
    targets,
  });
  // Lightning CSS lowers `(width < 30em)` to `not (min-width: 30em)`, which iOS reads only from 16.4.
  return code.toString().replaceAll("@media not (", "@media not all and (");
}
