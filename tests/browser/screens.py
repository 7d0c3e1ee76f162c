"""The screens that the site must fit, and what can be wrong with a page on one."""

from pathlib import Path
from typing import NamedTuple

# Not localhost, so that pages get no more than plain HTTP on a home network allows.
HOST = "tensteps.test"
AXE = Path(__file__).parents[2] / "client/node_modules/axe-core/axe.min.js"
LAYOUT = Path(__file__).with_name("layout.js")
PHONE_FAULTS = Path(__file__).with_name("phone_faults.js")


class Screen(NamedTuple):
    width: int
    height: int
    touch: bool = True

    def __str__(self):
        return f"{self.width}x{self.height}"


SMALL_PHONE = Screen(320, 568)
PHONE = Screen(360, 640)
TALL_PHONE = Screen(390, 844)
SIDEWAYS = Screen(844, 390)
TABLET = Screen(768, 1024)
DESKTOP = Screen(1440, 900, touch=False)
TV = Screen(1920, 1080, touch=False)
SCREENS = (SMALL_PHONE, PHONE, SIDEWAYS, TABLET, DESKTOP)


def settle(page):
    """Waits for fonts, for sizes that follow from other sizes, and for brief animations."""
    page.evaluate("""async () => {
      const frame = () => new Promise(requestAnimationFrame);
      await document.fonts.ready;
      await frame();
      await frame();
      const brief = document.getAnimations().filter(
        (animation) => animation.effect.getComputedTiming().endTime < 1500);
      await Promise.allSettled(brief.map((animation) => animation.finished));
    }""")


def resize(page, screen):
    page.set_viewport_size({"width": screen.width, "height": screen.height})
    page.wait_for_function(
        "(width) => document.documentElement.clientWidth === width", arg=screen.width
    )


def layout_faults(page, *, scrolls=False):
    """Page scroll, overlaps and clipped text, as sentences. With `scrolls`, a page may be long."""
    settle(page)
    return page.evaluate(LAYOUT.read_text(), scrolls)


def faults_on_every_screen(page, *, scrolls=False):
    faults = []
    for screen in SCREENS:
        resize(page, screen)
        faults += [f"{screen}: {fault}" for fault in layout_faults(page, scrolls=scrolls)]
    return faults


def broken_words(page, names=()):
    """The words that go on in the next line with no hyphen, other than hex and `names`."""
    return page.evaluate(
        """(names) => {
      const root = document.querySelector("dialog:modal") ?? document.body;
      const [texts, broken] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), []];
      while (texts.nextNode()) {
        const node = texts.currentNode;
        const { data, parentElement: parent } = node;
        const shows = parent.checkVisibility({ opacityProperty: true });
        if (!shows || parent.closest(".spoken") || /[0-9a-f]{32}/.test(data)) continue;
        for (const { 0: word, index } of data.matchAll(/\\p{L}{2,}/gu)) {
          const range = new Range();
          range.setStart(node, index + 1); // The first letter's box may take in a soft hyphen.
          range.setEnd(node, index + word.length);
          const lines = new Set([...range.getClientRects()].map(({ top }) => top));
          if (lines.size > 1 && !names.some((name) => name.includes(word))) broken.push(word);
        }
      }
      return [...new Set(broken)].map((word) => `"${word}" is broken`);
    }""",
        list(names),
    )


def small_targets(page):
    """The controls under 44 px each way, but for links within a sentence."""
    settle(page)
    return page.evaluate("""() => {
      const root = document.querySelector("dialog:modal") ?? document;
      return [...root.querySelectorAll("button, a, input, select, summary, textarea")]
        .map((control) => control.closest("label") ?? control)
        .filter((control) => control.checkVisibility() && !control.closest(".spoken"))
        .filter((control) => getComputedStyle(control).display !== "inline")
        .filter((control) => getComputedStyle(control).pointerEvents !== "none")
        .map((control) => [control, control.getBoundingClientRect()])
        .filter(([, box]) => Math.min(box.width, box.height) < 43.5)
        .map(([control, box]) =>
          `${control.ariaLabel ?? control.textContent} is ${box.width} by ${box.height}`);
    }""")


def small_words(page, least):
    """The words under `least` px on a tall phone, those that a stylesheet writes among them."""
    resize(page, TALL_PHONE)
    settle(page)
    return page.evaluate(
        """(least) => {
      const root = document.querySelector("dialog:modal") ?? document.body;
      return [...root.querySelectorAll("*")]
        .filter((element) => element.checkVisibility() && !element.closest(".spoken"))
        .flatMap((element) => [null, "::before", "::after"].map((part) => {
          const { content, fontSize } = getComputedStyle(element, part);
          const own = [...element.childNodes].map((node) => node.data ?? "").join("");
          return [part ? (content.match(/^"(.*)"$/)?.[1] ?? "") : own, parseFloat(fontSize)];
        }))
        .filter(([words, size]) => /\\p{L}{2}/u.test(words) && size > 0 && size < least)
        .map(([words, size]) => `"${words.trim()}" is ${size} px`);
    }""",
        least,
    )


def axe_faults(page):
    settle(page)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    found = page.evaluate("""async () => {
      const options = { preload: false, resultTypes: ["violations"], selectors: false };
      return (await axe.run(options)).violations;
    }""")
    return [
        f"{violation['id']}: {node['html'][:120]} {node['failureSummary']}"
        for violation in found
        for node in violation["nodes"]
    ]
