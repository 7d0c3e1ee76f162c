"""Draws the picture for link previews from a running site's home page.

It has no words but the site's name, so that it serves every language.

Usage: .venv/bin/python scripts/draw_preview.py http://localhost:8000
"""

import sys
from pathlib import Path

from find_chromium import chosen, on_path
from playwright.sync_api import sync_playwright

PICTURE = Path(__file__).resolve().parent.parent / "client/public/preview.jpg"
ONLY_THE_FELT = """
    .home { display: block; height: 100% }
    .home-stage { height: 100%; padding-top: 2.5rem; border-radius: 0 }
    .home-stage h1 { font-size: 6.5rem }
    .home-stage > p { visibility: hidden; font-size: 1.5rem }
    .home-stage .hero { margin-top: -7rem }
    .home-choices, .profile-link, .language-button { display: none }
"""

if __name__ == "__main__":
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chosen() or on_path()).new_page(
            viewport={"width": 1200, "height": 630}, reduced_motion="reduce", bypass_csp=True
        )
        page.goto(sys.argv[1])
        page.add_style_tag(content=ONLY_THE_FELT)
        page.screenshot(path=PICTURE, quality=85)
