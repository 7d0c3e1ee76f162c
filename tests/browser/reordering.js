// Measures where each character is drawn, and lists the places at which a line does not run from
// left to right. Each of `names` counts as one character. Accessible names and `inside` are
// drawn for the purpose. So are the tab's title and `outside`, as another program would draw them.
// Returns the faults, and the texts that have such a name.
([names, inside, outside]) => {
  const CONTROLS = "[\\u200e\\u202a-\\u202e\\u2066-\\u2069]";
  const loosely = (name) =>
    [...name.replace(RegExp(CONTROLS, "g"), "")]
      .map((each) => each.replace(/[$()*+.?[\\\]^{|}]/, "\\$&"))
      .join(`${CONTROLS}*`);
  const cut = names.flatMap((name) => [...name].map((_, at) => `${name.slice(0, at + 1)}…`));
  const UNIT = RegExp(`${[...cut, ...names].map(loosely).join("|")}|[^\\s\\p{Cf}]`, "gu");

  const labels = [...document.querySelectorAll("[aria-label], [title], [alt]")].flatMap((each) =>
    ["aria-label", "title", "alt"].map((name) => each.getAttribute(name) ?? ""),
  );
  const drawn = document.body.appendChild(document.createElement("div"));
  Object.assign(drawn.style, { position: "fixed", whiteSpace: "pre" });
  const draw = (dir) => (textContent) =>
    drawn.append(Object.assign(document.createElement("p"), { textContent, dir }));
  [...labels, ...inside].forEach(draw("ltr"));
  [document.title, ...outside].forEach(draw("auto"));

  const blocks = new Map();
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    let block = node.parentElement;
    while (getComputedStyle(block).display === "inline") block = block.parentElement;
    const places = Array.from({ length: node.length }, (_, at) => [node, at]);
    blocks.set(block, [...(blocks.get(block) ?? []), ...places]);
  }

  const [faults, seen] = [[], []];
  for (const places of blocks.values()) {
    const text = places.map(([node, at]) => node.data[at]).join("");
    if (!/[\u0590-\u08ff\u202e]/.test(text)) continue;
    const units = [...text.matchAll(UNIT)].map(({ 0: unit, index }) => {
      const range = new Range();
      const [node, at] = places[index + unit.length - 1];
      range.setStart(...places[index]);
      range.setEnd(node, at + 1);
      return { unit, box: range.getBoundingClientRect(), lines: [...range.getClientRects()] };
    });
    if (units.some(({ box }) => box.width > 0)) seen.push(text.replace(RegExp(CONTROLS, "g"), ""));
    const isWhole = ({ box, lines }) => box.width > 0 && box.height < 1.5 * lines[0].height;
    units.filter(isWhole).forEach(({ unit, box }, at, all) => {
      const before = all[at - 1];
      const isBeside = before && Math.abs(before.box.top - box.top) < box.height / 2;
      if (isBeside && box.left + box.width / 2 < before.box.right - before.box.width / 2) {
        faults.push(`"${unit}" is left of "${before.unit}" in "${text}"`);
      }
    });
  }
  drawn.remove();
  return { faults, seen };
};
