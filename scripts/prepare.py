"""Brings .venv and the built client up to date. A step runs again only when its inputs change."""

import hashlib
import os
import shutil
import sqlite3
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = PROGRAMS / ("python.exe" if sys.platform == "win32" else "python")
CLIENT = ROOT / "client"
MODULES = CLIENT / "node_modules"
LOCALES = ROOT / "src/tensteps/text/locales"
BUNDLE = ROOT / "src/tensteps/web/static"
SERVE: list[str | Path] = [PYTHON, "-P", "-m", "tensteps", "serve"]


def prepare(needs: str) -> None:
    with turn():
        make_venv()
        install_packages(needs)
        build_client()


@contextmanager
def turn() -> Iterator[None]:
    """Two scripts that start together take turns. SQLite has a file lock on every system."""
    with closing(sqlite3.connect(ROOT / ".prepare.lock", timeout=0.5)) as lock:
        while True:  # In short waits, so that Ctrl-C is heard.
            try:
                lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
                break
            except sqlite3.OperationalError as error:
                if error.sqlite_errorname != "SQLITE_BUSY":
                    raise
        yield


def make_venv() -> None:
    # pip is the last thing that `venv` installs, and an upgrade of Python can break the rest.
    if PYTHON.exists() and PYTHON.with_stem("pip").exists() and starts(PYTHON):
        return
    if not (find_spec("venv") and find_spec("ensurepip")):
        sys.exit(
            "This Python has no venv module. On Debian or Ubuntu: "
            f"sudo apt install python3.{sys.version_info.minor}-venv"
        )
    python = Path(sys.executable).resolve()
    run("Creating .venv", [python, "-m", "venv", "--clear", VENV])


def starts(python: Path) -> bool:
    return subprocess.run([python, "--version"], capture_output=True).returncode == 0


def install_packages(needs: str) -> None:
    extra = "dev" if needs == "dev" else "client"
    options = ["--quiet", "--constraint", "constraints.txt", "--editable", f".[{extra}]"]
    step(
        f"Installing Python packages for {needs}",
        [PYTHON, "-m", "pip", "install", *options],
        inputs=[ROOT / "pyproject.toml", ROOT / "constraints.txt"],
    )
    # On Windows, Python 3.11 misreads this file if the path in it has a name like José.
    for link in VENV.glob("Lib/site-packages/*tensteps*.pth"):
        link.write_text("../../../src", "ascii")


def build_client() -> None:
    step(
        "Installing the client's packages",
        [program("npm"), "--prefix", CLIENT, "ci", "--no-audit", "--no-fund", "--loglevel=error"],
        inputs=[CLIENT / "package.json", CLIENT / "package-lock.json"],
        output=MODULES,
    )
    parts = [part for part in CLIENT.iterdir() if part != MODULES]
    parts += LOCALES.glob("*/client")
    step(
        "Building the client",
        [program("npm"), "--prefix", CLIENT, "run", "--silent", "build"],
        inputs=[*parts, *(path for part in parts for path in part.rglob("*"))],
        output=BUNDLE,
        checks_output=True,  # `dev` overwrites it with a build that is not for production.
    )


def step(
    title: str,
    command: list[str | Path],
    inputs: list[Path],
    output: Path = VENV,
    checks_output: bool = False,
) -> None:
    """With `checks_output`, it also runs again if anything else has written to `output`."""
    stamp = VENV / "stamps" / title
    of_inputs = digest_of(inputs)

    def digest() -> str:
        return of_inputs + (digest_of(output.rglob("*")) if checks_output else "")

    if output.exists() and stamp.exists() and stamp.read_text("ascii") == digest():
        return
    stamp.unlink(missing_ok=True)
    run(title, command)
    stamp.parent.mkdir(exist_ok=True)
    stamp.write_text(digest(), "ascii")


def digest_of(paths: Iterable[Path]) -> str:
    """Of names and contents, since git gives old files new times and the other way round."""
    digest = hashlib.sha256()
    for path in sorted(filter(Path.is_file, paths)):
        digest.update(bytes(path) + path.read_bytes())
    return digest.hexdigest()


def run(title: str, command: list[str | Path]) -> None:
    print(f"{title}...", file=sys.stderr, flush=True)
    env = environment() | {
        "HATCH_BUILD_NO_HOOKS": "true",  # The client has steps of its own here.
        "PIP_DISABLE_PIP_VERSION_CHECK": "true",
        "npm_config_update_notifier": "false",
    }
    if subprocess.run(command, cwd=ROOT, env=env, stdout=sys.stderr).returncode:
        sys.exit(f"{title} failed, for the reason above. Run this again to go on from there.")


def environment() -> dict[str, str]:
    return os.environ | {"PATH": f"{PROGRAMS}{os.pathsep}{os.environ['PATH']}"}


def program(name: str) -> str:
    """By its full name: Windows looks neither on a child's own PATH nor for a .cmd file."""
    return shutil.which(name, path=environment()["PATH"]) or sys.exit(f"{name} is not installed.")
