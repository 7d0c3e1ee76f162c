"""Safari's engine, as Debian builds it: driven by Selenium, with a mouse, on a virtual screen."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium.common import exceptions
from selenium.webdriver import ActionChains, WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.screens import LAYOUT, PHONE_FAULTS, Screen
from tests.serving import PATIENCE

NARROWEST = Screen(447, 780)  # The window's toolbar is this wide.
NOT_YET = (
    exceptions.NoSuchElementException,
    exceptions.StaleElementReferenceException,
    exceptions.ElementNotInteractableException,
    exceptions.ElementClickInterceptedException,
)
SETTLE = """const done = arguments[0], frame = () => new Promise(requestAnimationFrame);
const brief = () => document.getAnimations().filter(
  (animation) => animation.effect.getComputedTiming().endTime < 1500);
document.fonts.ready.then(frame).then(() => brief().forEach((animation) => animation.finish()))
  .then(frame).then(frame).then(() => done());"""


@contextmanager
def virtual_screen():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1100x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(home):
    """A browser that keeps its files in `home`, and writes its console to `home / "console"`."""
    programs = list(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    if not (programs and shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("no WebKit: install Debian's webkit2gtk-driver and xvfb")
    options = WebKitGTKOptions()
    options.binary_location = str(programs[0])
    options.add_argument("--automation")
    options.add_argument("--enable-write-console-messages-to-stdout=true")
    (home / "gtk-3.0").mkdir()
    # This is how WebKit learns that motion should be reduced.
    (home / "gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
    with virtual_screen() as display:
        env = {
            "PATH": os.environ["PATH"],
            "DISPLAY": display,
            "HOME": str(home),
            "XDG_CONFIG_HOME": str(home),
            "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",  # Quicker than an emulated graphics card.
        }
        service = WebKitGTKService(
            shutil.which("WebKitWebDriver"), log_output=str(home / "console"), env=env
        )
        with WebKitGTK(options, service) as driver:
            driver.command_executor.client_config.timeout = 2 * PATIENCE
            yield driver


class WebKitPage:
    def __init__(self, driver, site):
        self.driver, self._site = driver, site

    def until(self, condition, what=""):
        wait = WebDriverWait(self.driver, PATIENCE, poll_frequency=0.03, ignored_exceptions=NOT_YET)
        return wait.until(lambda _: condition(), what)

    def resize(self, screen):
        """Call this before `open`: a page that is already there may keep its size."""
        self.driver.set_window_size(screen.width, screen.height)
        self.until(lambda: self.driver.execute_script("return innerWidth") == screen.width)

    def open(self, path, player=None):
        if player:
            self.driver.get(f"{self._site}/robots.txt")
            self.driver.add_cookie({"name": "tensteps", "value": player.token, "path": "/"})
        self.driver.get(self._site + path)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def named(self, name):
        """The first control with these words, in the open dialog if there is one."""
        control = "*[self::button or self::a or self::summary][not(@disabled)]"
        has_name = f'starts-with(@aria-label, "{name}") or contains(., "{name}")'
        within = "//dialog[@open]" if self.all("dialog[open]") else ""
        return self.driver.find_element(By.XPATH, f"{within}//{control}[{has_name}]")

    def press(self, *names):
        for name in names:
            self.until(lambda: self.named(name).click() or True, name)  # noqa: B023

    def drag(self, card, target):
        mouse = ActionChains(self.driver, duration=0).click_and_hold(card).move_by_offset(0, -20)
        mouse.move_to_element(target).release().perform()

    def wait_for(self, words):
        shown = "return document.body.innerText"
        self.until(lambda: words in self.driver.execute_script(shown), words)

    def faults(self, *, scrolls=False):
        self.driver.execute_async_script(SETTLE)
        return self.driver.execute_script(
            f"const layout = {LAYOUT.read_text()} const phone = {PHONE_FAULTS.read_text()}"
            "return [...layout(arguments[0]), ...phone()]",
            scrolls,
        )
