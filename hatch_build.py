"""Builds the browser client into the wheel, with a Node that comes from PyPI."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ClientHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        # On Windows a virus scanner may still have the new files open.
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            # A copy, so that `npm ci` leaves a developer's own node_modules alone.
            client = Path(scratch, "client")
            shutil.copytree(root / "client", client, ignore=shutil.ignore_patterns("node_modules"))
            locales, static = root / "src/tensteps/text/locales", root / "src/tensteps/web/static"
            for name, *words in (
                ["npm", "ci", "--no-audit", "--no-fund"],
                ["node", "build.mjs", "--locales", os.fspath(locales), os.fspath(static)],
            ):
                # Windows does not find npm.cmd by the name npm.
                subprocess.run([shutil.which(name) or name, *words], cwd=client, check=True)
