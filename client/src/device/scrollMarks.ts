// A phone shows a scroll bar only while something moves. This tells scroller.css what to draw
// instead: `data-more` lists the sides on which there is more, and variables place the thumbs.

const SCROLLERS = ".scroller, .seats, .seat-groups";
// Sizes are rounded, so a pixel or two may be left over where nothing scrolls.
const SLACK = 2;
const AXES = [
  {
    name: "y",
    sides: ["above", "below"],
    reads: ["overflowY", "scrollTop", "clientHeight", "scrollHeight"],
    across: ["offsetWidth", "clientWidth"],
  },
  {
    name: "x",
    sides: ["left", "right"],
    reads: ["overflowX", "scrollLeft", "clientWidth", "scrollWidth"],
    across: ["offsetHeight", "clientHeight"],
  },
] as const;

export function markScrollers() {
  let due = false;
  const changes = new MutationObserver(markSoon);
  function markSoon() {
    if (due) return;
    due = true;
    requestAnimationFrame(() => {
      due = false;
      for (const scroller of document.querySelectorAll<HTMLElement>(SCROLLERS)) mark(scroller);
      changes.takeRecords(); // The marks are no reason to mark again.
    });
  }
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  changes.observe(document, everything);
  for (const event of ["scroll", "resize", "load", "animationend"]) {
    addEventListener(event, markSoon, { capture: true, passive: true });
  }
  document.fonts.addEventListener("loadingdone", markSoon);
}

function mark(scroller: HTMLElement) {
  const more: string[] = [];
  for (const { name, sides, reads, across } of AXES) {
    const [overflow, offset, shown, whole] = reads;
    const unseen = scroller[whole] - scroller[shown];
    if (unseen <= SLACK || getComputedStyle(scroller)[overflow] !== "auto") continue;
    const before = scroller[offset];
    if (before > SLACK) more.push(sides[0]);
    if (unseen - before > SLACK) more.push(sides[1]);
    scroller.style.setProperty(`--scrolled-${name}`, percent(before / unseen));
    const hasOwnBar = scroller[across[0]] - scroller[across[1]] > SLACK;
    const thumb = hasOwnBar ? 0 : scroller[shown] / scroller[whole];
    scroller.style.setProperty(`--shown-${name}`, percent(thumb));
  }
  if (more.length > 0) scroller.dataset.more = more.join(" ");
  else delete scroller.dataset.more;
}

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
