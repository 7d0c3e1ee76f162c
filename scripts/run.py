"""What `serve`, `test` and `lint` in this folder do, on every system. Each first sets up .venv."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

from prepare import CLIENT, PYTHON, ROOT, environment, prepare, program

LINTERS = [
    "ruff check",
    "ruff format --check",
    "mypy",
    "python scripts/generate_client.py --check",
    "lint-imports --no-logo",
    "npm --prefix client run --silent lint",
    "node client/compatibility/check.mjs src/tensteps/web/static",
]
FIXERS = {
    "ruff check --fix-only --quiet": ROOT,
    "ruff format --quiet": ROOT,
    "python scripts/generate_client.py": ROOT,
    "npx biome check --write .": CLIENT,
}


def serve(arguments: list[str]) -> NoReturn:
    prepare("serve")
    become([PYTHON, "-P", "-m", "tensteps", "serve", *arguments], environment())


def test(arguments: list[str]) -> NoReturn:
    prepare("dev")
    os.chdir(ROOT)
    env = environment() | {"PYTHONUTF8": "1"}  # Tests read text files without naming an encoding.
    finder: list[str | Path] = [PYTHON, "scripts/find_chromium.py"]
    found = subprocess.run(finder, env=env, stdout=subprocess.PIPE, encoding="utf-8")
    if found.returncode:
        sys.exit(found.returncode)
    env["TENSTEPS_CHROMIUM"] = found.stdout.strip()
    become([PYTHON, "-m", "pytest", "--numprocesses=logical", "--dist=worksteal", *arguments], env)


def lint(arguments: list[str]) -> NoReturn:
    if arguments not in ([], ["--fix"]):
        sys.exit("usage: scripts/lint [--fix]")
    prepare("dev")
    if arguments:
        for fixer, folder in FIXERS.items():
            passes(fixer, folder)
    failed = [linter for linter in LINTERS if not passes(linter)]
    sys.exit("\n  ".join(["\nFailed:", *failed]) if failed else 0)


def passes(command: str, folder: Path = ROOT) -> bool:
    print(f"== {command}", flush=True)
    name, *words = command.split()
    return subprocess.run([program(name), *words], cwd=folder, env=environment()).returncode == 0


def become(command: list[str | Path], env: dict[str, str]) -> NoReturn:
    """Hand this process over, so that signals and the exit status are the command's own."""
    if sys.platform == "win32":
        # Its `exec` would return to the prompt at once. Ctrl-C reaches the command by itself.
        with subprocess.Popen(command, env=env) as process:
            for stop in (signal.SIGINT, signal.SIGBREAK):
                signal.signal(stop, signal.SIG_IGN)
        sys.exit(process.returncode)
    else:
        os.execve(command[0], tuple(command), env)


if __name__ == "__main__":
    {"serve": serve, "test": test, "lint": lint}[sys.argv[1]](sys.argv[2:])
