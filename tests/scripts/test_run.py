"""scripts/run.py, in a clone of its own where every program is a stand-in."""

import importlib
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

SCRIPTS = Path(__file__).parents[2] / "scripts"


@pytest.fixture
def windows(tmp_path, monkeypatch):
    """The scripts as Windows loads them. Commands are noted, and the last one exits with 3."""
    shutil.copytree(SCRIPTS, tmp_path / "scripts")
    (tmp_path / "client").mkdir()
    (tmp_path / ".venv/Scripts").mkdir(parents=True)
    monkeypatch.syspath_prepend(tmp_path / "scripts")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setitem(sys.modules, "fcntl", None)
        importlib.import_module("run")
    run, prepare = sys.modules.pop("run"), sys.modules.pop("prepare")
    commands = []

    class Process:
        returncode = 3

        def __init__(self, command, env):
            commands.append(command)

        def __enter__(self):
            return self

        def __exit__(self, *_):
            pass

    def succeed(command, **_):
        commands.append(command)
        return SimpleNamespace(returncode=0, stdout="")

    def which(name, path):
        return str(Path(path.split(os.pathsep)[0], f"{name}.cmd"))

    monkeypatch.chdir(tmp_path)
    run.sys = SimpleNamespace(platform="win32", exit=sys.exit)
    run.signal = SimpleNamespace(**vars(signal) | {"SIGBREAK": 21, "signal": lambda *_: None})
    run.subprocess = prepare.subprocess = SimpleNamespace(run=succeed, Popen=Process, PIPE=-1)
    prepare.shutil = SimpleNamespace(which=which)
    return SimpleNamespace(run=run, prepare=prepare, commands=commands)


@pytest.mark.parametrize(("task", "module"), [("serve", "tensteps"), ("test", "pytest")])
def test_on_windows_it_runs_the_venvs_programs_by_their_full_names(windows, tmp_path, task, module):
    with pytest.raises(SystemExit, match="3"):
        getattr(windows.run, task)(["--flag", "two words"])
    creating, *others = windows.commands
    programs = tmp_path / ".venv/Scripts"
    assert "venv" in creating
    assert {Path(command[0]) for command in others} == {
        programs / "python.exe",
        programs / "npm.cmd",
    }
    assert module in others[-1] and others[-1][-2:] == ["--flag", "two words"]


def test_on_windows_the_package_is_found_whatever_the_letters_in_its_path(windows, tmp_path):
    link = tmp_path / ".venv/Lib/site-packages/_editable_impl_tensteps.pth"
    link.parent.mkdir(parents=True)
    link.write_text("C:/Users/José/tensteps/src", "utf-8")
    windows.prepare.install_packages("serve")
    assert (link.parent / link.read_text("ascii")).resolve() == (tmp_path / "src").resolve()


@pytest.mark.parametrize(
    ("arguments", "looks"),
    [
        ("", False),
        ("-k hint", False),
        ("tests/game", False),
        ("--all", True),
        ("tests", True),
        ("-x tests/browser/table/test_turn.py::test_it", True),
    ],
)
def test_chromium_is_looked_for_only_if_browser_tests_will_run(windows, arguments, looks):
    with pytest.raises(SystemExit):
        windows.run.test(arguments.split())
    assert any("scripts/find_chromium.py" in command for command in windows.commands) == looks


@pytest.mark.parametrize(
    ("changed", "rebuilds"),
    [
        ("client/src/main.tsx", True),
        ("src/tensteps/text/locales/en/client/table.ftl", True),
        ("src/tensteps/web/static/pages.js", True),  # As `dev` does.
        ("src/tensteps/text/locales/en/hints.ftl", False),
    ],
)
def test_the_client_is_built_again_if_its_sources_or_its_bundle_change(
    windows, tmp_path, changed, rebuilds
):
    file = tmp_path / changed
    for folder in (file.parent, windows.prepare.BUNDLE, windows.prepare.MODULES):
        folder.mkdir(parents=True, exist_ok=True)
    file.write_text("before")
    windows.prepare.build_client()
    windows.commands.clear()
    file.write_text("after")
    windows.prepare.build_client()
    assert [command[-1] for command in windows.commands] == ["build"] * rebuilds


def test_a_second_script_waits_for_the_first_to_finish_setting_up(windows):
    first, steps = windows.prepare.turn(), []
    first.__enter__()

    class Lock(sqlite3.Connection):
        def executescript(self, script):
            steps.append("tries")
            if len(steps) == 3:
                first.__exit__(None, None, None)
            return super().executescript(script)

    windows.prepare.sqlite3 = SimpleNamespace(
        connect=lambda path, **_: sqlite3.connect(path, timeout=0, factory=Lock),
        OperationalError=sqlite3.OperationalError,
    )
    with windows.prepare.turn():
        assert steps == ["tries"] * 3


@pytest.mark.parametrize("task", ["serve", "dev", "test", "lint"])
def test_each_script_has_a_twin_for_windows(task):
    assert (SCRIPTS / f"{task}.cmd").read_bytes() == f'@"%~dp0run.cmd" {task} %*\r\n'.encode()


@pytest.mark.skipif(os.name != "posix", reason="scripts/serve is for a POSIX shell")
def test_the_script_becomes_the_server_so_signals_reach_it(tmp_path):
    shutil.copytree(SCRIPTS, tmp_path / "scripts")
    with (tmp_path / "scripts/prepare.py").open("a") as prepare:
        prepare.write("\nprepare = lambda needs: None\nSERVE[0] = ROOT / 'python'\n")
    (tmp_path / "python").write_text('#!/bin/sh\necho $$ "$PWD" "$@"')
    (tmp_path / "python").chmod(0o700)
    command, env = ["./serve", "--db", "a.db"], os.environ | {"PYTHON": sys.executable}
    folder = tmp_path / "scripts"
    with subprocess.Popen(command, cwd=folder, env=env, stdout=subprocess.PIPE, text=True) as it:
        assert it.stdout.read() == f"{it.pid} {folder} -P -m tensteps serve --db a.db\n"
