// Lists what is wrong with a page's layout. An element that lies over others on purpose, and
// only for a while, says so with `data-floats`.
(pageMayScroll) => {
  const SLACK = 1;
  const CONTROLS = "button, a.button, input, select, textarea";
  const faults = [];
  const root = document.querySelector("dialog:modal") ?? document.body;
  const pages = [document.documentElement, document.getElementById("app")].filter(Boolean);

  for (const page of pages) {
    if (page.scrollWidth > page.clientWidth + SLACK) faults.push("the page scrolls sideways");
    if (page.scrollHeight > page.clientHeight + SLACK && !pageMayScroll) {
      faults.push("the page scrolls");
    }
  }

  const shows = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(".spoken, [inert], option, textarea");
  const edges = ({ left, top, right, bottom }) => ({ left, top, right, bottom });
  const things = [];
  const add = (element, name, box, isText) => {
    if (box.right - box.left > SLACK && box.bottom - box.top > SLACK) {
      things.push({ element, name: `"${name.trim().slice(0, 40)}"`, box, isText });
    }
  };

  for (const element of [...root.querySelectorAll(`${CONTROLS}, .card`)].filter(shows)) {
    const name = element.ariaLabel ?? `${element.className} ${element.textContent}`;
    add(element, name, edges(element.getBoundingClientRect()), false);
  }
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (!data.trim() || !shows(parentElement)) continue;
    const range = new Range();
    range.selectNodeContents(texts.currentNode);
    const card = parentElement.closest(".card");
    if (card) {
      const excess = range.getBoundingClientRect().width - card.getBoundingClientRect().width;
      if (excess > SLACK) faults.push(`"${data}" is wider than its card`);
      continue;
    }
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      const air = line.height * 0.2;
      const box = { ...edges(line), top: line.top + air, bottom: line.bottom - air };
      add(parentElement, data, box, true);
    }
  }

  const AXES = [
    ["left", "right", "overflowX"],
    ["top", "bottom", "overflowY"],
  ];
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  for (const { element, name, box, isText } of things) {
    const holder = isText && element.closest(`${CONTROLS}, li, .panel`);
    for (const [start, end, overflow] of AXES) {
      const leaves = (outer) =>
        box[end] > box[start] &&
        (box[start] < outer[start] - SLACK || box[end] > outer[end] + SLACK);
      if (holder && !holder.matches(".scroller") && leaves(holder.getBoundingClientRect()))
        faults.push(`${name} spills out`);
      let reachable = pageMayScroll && start === "top";
      for (let above = element; above && !pages.includes(above); above = above.parentElement) {
        const style = getComputedStyle(above);
        const outer = above.getBoundingClientRect();
        if (["auto", "scroll"].includes(style[overflow])) {
          // What is scrolled out of sight can be reached, and overlaps nothing.
          box[start] = Math.max(box[start], outer[start]);
          box[end] = Math.min(box[end], outer[end]);
        } else if (style[overflow] !== "visible" && leaves(outer)) {
          faults.push(`${name} is clipped`);
        }
        if (style.position === "fixed") {
          reachable = false;
          break;
        }
      }
      if (!reachable && leaves(screen)) faults.push(`${name} is off the screen`);
    }
  }

  const overlap = (a, b) =>
    AXES.every(([start, end]) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]) > SLACK);
  const shared = (a, b, selector) => a.closest(selector)?.contains(b);
  const belongTogether = (a, b) =>
    (!a.isText && a.element.contains(b.element)) ||
    (a.element.matches(".card") &&
      shared(a.element, b.element, "button, [role=img], [aria-hidden]:not(.card)"));
  for (const [index, a] of things.entries()) {
    for (const b of things.slice(index + 1)) {
      if (a.element.closest("[data-floats]") !== b.element.closest("[data-floats]")) continue;
      if (!overlap(a.box, b.box) || belongTogether(a, b) || belongTogether(b, a)) continue;
      faults.push(`${a.name} overlaps ${b.name}`);
    }
  }
  return [...new Set(faults)];
};
