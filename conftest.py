"""Which tests run: the quick ones, unless a path or `--all` is given.

None is left out or skipped in silence. A run ends by saying which and why, and in CI a skip fails.
"""

import os
import sys
from collections import Counter

import pytest

IN_CI = os.environ.get("CI") == "true"
SLOW_FOLDERS = ("browser", "deploy", "install", "processes")
LEFT_OUT = pytest.StashKey[dict[str, int]]()  # How many tests, for each reason.


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run every test, not only the quick ones")


@pytest.hookimpl(trylast=True)  # After -k and -m, so that only tests that were asked for count.
def pytest_collection_modifyitems(config, items):
    if config.args_source is not config.ArgsSource.ARGS and not config.getoption("--all"):
        keep_quick(config, items)
    if sys.platform == "win32":
        for item in filter(needs_unix, items):
            item.add_marker(pytest.mark.skip("Windows lacks the signals or programs for this"))


def keep_quick(config, items):
    reasons = {item: reason for item in items if (reason := why_slow(item))}
    items[:] = [item for item in items if item not in reasons]
    config.hook.pytest_deselected(items=list(reasons))
    config.stash[LEFT_OUT] = dict(Counter(reasons.values()))
    if hasattr(config, "workeroutput"):
        config.workeroutput["left_out"] = config.stash[LEFT_OUT]


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    """With pytest-xdist the workers collect the tests, and the main process reports."""
    if left_out := getattr(node, "workeroutput", {}).get("left_out"):
        node.config.stash[LEFT_OUT] = left_out


def folder(item):
    """The folder of tests/ that it is in, however deep."""
    return item.nodeid.removeprefix("tests/").partition("/")[0]


def why_slow(item):
    if folder(item) in SLOW_FOLDERS:
        return f"in tests/{folder(item)}"
    if starts_postgresql(item):
        return "on PostgreSQL"
    return "marked slow" if item.get_closest_marker("slow") else None


def starts_postgresql(item):
    """By the fixture of that name, or by the parameter with which `either_db` asks for it."""
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    return "postgresql" in item.fixturenames or parameters.get("either_db") == "postgresql"


def needs_unix(item):
    return starts_postgresql(item) or folder(item) in ("deploy", "install", "processes")


def skips(config):
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    reports = reporter.stats.get("skipped", []) if reporter else []
    return Counter(report.longrepr[-1].removeprefix("Skipped: ") for report in reports)


def pytest_sessionfinish(session):
    if IN_CI and skips(session.config) and session.exitstatus == pytest.ExitCode.OK:
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def pytest_terminal_summary(terminalreporter, config):
    if left_out := config.stash.get(LEFT_OUT, None):
        terminalreporter.section("left out of this quick run")
        terminalreporter.line(", ".join(f"{count} {reason}" for reason, count in left_out.items()))
        terminalreporter.line("Name a path to run all the tests in it, or add --all.")
    if reasons := skips(config):
        title = "skipped, which is a failure in CI" if IN_CI else "skipped"
        terminalreporter.section(title, red=IN_CI, yellow=not IN_CI)
        for reason, count in reasons.items():
            terminalreporter.line(f"{count} × {reason}")
