// Usage: node evaluate.mjs FLUENT_SOURCE MODULE EXPRESSION LANGUAGE
// Prints as JSON an expression over the exports of a module of client/src, with that catalogue.
import { fileURLToPath } from "node:url";
import esbuild from "../../client/node_modules/esbuild/lib/main.js";

const [source, module, expression, language] = process.argv.slice(2);
globalThis.catalogue = { language, source };
const { outputFiles } = await esbuild.build({
  entryPoints: [fileURLToPath(new URL(`../../client/src/${module}`, import.meta.url))],
  bundle: true,
  format: "esm",
  loader: { ".css": "empty" },
  write: false,
});
const exported = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
const value = new Function(...Object.keys(exported), `return ${expression}`);

/** An element becomes ["b", ...children], and a fragment only its children. */
function plain(node) {
  if (!node?.props) return [node];
  const children = [node.props.children ?? []].flat().flatMap(plain);
  return typeof node.type === "string" ? [[node.type, ...children]] : children;
}
console.log(JSON.stringify(plain(value(...Object.values(exported)))));
