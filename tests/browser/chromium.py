"""Starting Chromium, which can reach nothing but this machine."""

import os
import shutil

import pytest

from scripts.find_chromium import on_path
from tests.browser.screens import HOST

FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--js-flags=--no-maglev --no-turbofan",  # A page is closed before optimising it pays.
]
# With no memory for pixels, a page is laid out and takes input as ever, but screenshots are blank.
NO_PIXELS = "--force-gpu-mem-available-mb=0"


def launch(playwright, *, pixels):
    setting = os.environ.get("TENSTEPS_CHROMIUM")
    if not (program := shutil.which(setting) if setting else on_path()):
        pytest.skip("no Chromium: install it on PATH, or set TENSTEPS_CHROMIUM to its path")
    flags = FLAGS if pixels else [*FLAGS, NO_PIXELS]
    return playwright.chromium.launch(executable_path=program, args=flags)
