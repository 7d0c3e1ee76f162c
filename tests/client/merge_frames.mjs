// Merges each of stdin's [seconds, frame] pairs with the client's own code, and prints each table.
import { readFileSync } from "node:fs";
import { merged } from "../../client/src/api/frames.ts";

let table = null;
for (const [seconds, frame] of JSON.parse(readFileSync(0, "utf8"))) {
  Date.now = () => seconds * 1000;
  table = merged(table, frame);
  const { since, ...fields } = table;
  console.log(JSON.stringify({ ...fields, waited: seconds - since / 1000 }));
}
