"""No test is skipped in silence: a run ends by saying which and why, and in CI it then fails."""

import os
import sys
from collections import Counter

import pytest

IN_CI = os.environ.get("CI") == "true"


def pytest_addoption(parser):
    parser.addoption(
        "--install",
        action="store_true",
        default=IN_CI,
        help="also run tests/install, which installs the package from git and from a wheel",
    )


def pytest_collection_modifyitems(items):
    if sys.platform == "win32":
        for item in filter(needs_unix, items):
            item.add_marker(pytest.mark.skip("Windows lacks the signals or programs for this"))


def needs_unix(item):
    starts_postgresql = "postgresql" in item.fixturenames or "postgresql" in item.name
    return starts_postgresql or item.path.parent.name in ("deploy", "install", "processes")


def skips(config):
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    reports = reporter.stats.get("skipped", []) if reporter else []
    return Counter(report.longrepr[-1].removeprefix("Skipped: ") for report in reports)


def pytest_sessionfinish(session):
    if IN_CI and skips(session.config) and session.exitstatus == pytest.ExitCode.OK:
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def pytest_terminal_summary(terminalreporter, config):
    if reasons := skips(config):
        title = "skipped, which is a failure in CI" if IN_CI else "skipped"
        terminalreporter.section(title, red=IN_CI, yellow=not IN_CI)
        for reason, count in reasons.items():
            terminalreporter.line(f"{count} × {reason}")
