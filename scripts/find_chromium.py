"""Prints the path of a Chromium for the browser tests, or nothing if none can be had."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# The headless shell comes first: the same engine, at under half the cost for each page.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
DOWNLOAD_SECONDS = 180


def chosen() -> str | None:
    if not (setting := os.environ.get("TENSTEPS_CHROMIUM")):
        return None
    return shutil.which(setting) or sys.exit(f"TENSTEPS_CHROMIUM: {setting} is not a program.")


def on_path() -> str | None:
    return next(filter(None, map(shutil.which, NAMES)), None)


def from_playwright() -> str | None:
    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    if Path(path).exists() or download():
        return path
    print(
        "Chromium could not be downloaded, so the browser tests will be skipped. "
        "Install it on PATH, or set TENSTEPS_CHROMIUM to its path.",
        file=sys.stderr,
    )
    return None


def download() -> bool:
    print(f"Downloading Chromium, for at most {DOWNLOAD_SECONDS} s...", file=sys.stderr)
    command = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    # In a group of its own, so that the downloader that it starts is stopped with it.
    group = None if sys.platform == "win32" else 0
    with subprocess.Popen(command, stdout=sys.stderr, process_group=group) as installer:
        try:
            return installer.wait(DOWNLOAD_SECONDS) == 0
        except subprocess.TimeoutExpired:
            return False
        finally:
            if installer.poll() is None:
                kill_with_children(installer.pid)


def kill_with_children(pid: int) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/f", "/t", "/pid", str(pid)], capture_output=True)
    else:
        os.killpg(pid, signal.SIGKILL)


if __name__ == "__main__":
    print(chosen() or on_path() or from_playwright() or "")
