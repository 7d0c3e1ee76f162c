"""What `serve`, `dev`, `test` and `lint` do, on every system. Each first sets up .venv."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

from prepare import CLIENT, PYTHON, ROOT, SERVE, environment, prepare, program

LINTERS = [
    "ruff check",
    "ruff format --check",
    "mypy",
    "python scripts/generate_client.py --check",
    "lint-imports --no-logo",
    "npm --prefix client run --silent lint",
    "node client/lint/styles.mjs src/tensteps/web/static",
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
    become([*SERVE, *arguments], environment())


def dev(arguments: list[str]) -> NoReturn:
    prepare("dev")
    become([PYTHON, ROOT / "scripts/dev_server.py", *arguments], environment())


def test(arguments: list[str]) -> NoReturn:
    prepare("dev")
    os.chdir(ROOT)
    env = environment() | {"PYTHONUTF8": "1"}  # Tests read text files without naming an encoding.
    if any(map(asks_for_browser_tests, arguments)):
        env["TENSTEPS_CHROMIUM"] = chromium(env)
    become([PYTHON, "-m", "pytest", "--numprocesses=logical", "--dist=worksteal", *arguments], env)


def asks_for_browser_tests(argument: str) -> bool:
    path, folder = Path(argument.partition("::")[0]).resolve(), ROOT / "tests/browser"
    return argument == "--all" or path.is_relative_to(folder) or folder.is_relative_to(path)


def chromium(env: dict[str, str]) -> str:
    finder: list[str | Path] = [PYTHON, "scripts/find_chromium.py"]
    found = subprocess.run(finder, env=env, stdout=subprocess.PIPE, encoding="utf-8")
    if found.returncode:
        sys.exit(found.returncode)
    return found.stdout.strip()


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
    {"serve": serve, "dev": dev, "test": test, "lint": lint}[sys.argv[1]](sys.argv[2:])
