"""The choice of tests that the root conftest.py makes, on a small suite of its own."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

SUITE = """
import pytest

@pytest.fixture
def postgresql(): pass

@pytest.fixture(params=["sqlite", "postgresql"])
def either_db(): pass

def test_plain(): pass
def test_twice(either_db): pass
def test_cluster(postgresql): pass
@pytest.mark.slow
def test_long(): pass
"""


@pytest.fixture
def run(tmp_path):
    for name in ("conftest.py", "pyproject.toml"):
        shutil.copy(Path(__file__).parents[2] / name, tmp_path)
    for folder, text in {"site": SUITE, "browser/table": "def test_page(): pass"}.items():
        (tmp_path / "tests" / folder).mkdir(parents=True)
        (tmp_path / "tests" / folder / "test_it.py").write_text(text)

    def output(*arguments):
        command = [sys.executable, "-m", "pytest", "-q", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout

    return output


@pytest.mark.parametrize("workers", ["-n0", "-n1"])
def test_with_no_path_the_quick_tests_run_and_the_rest_are_counted(run, workers):
    output = run(workers)
    assert "2 passed" in output
    assert "1 in tests/browser, 2 on PostgreSQL, 1 marked slow" in output


@pytest.mark.skipif(sys.platform == "win32", reason="tests on PostgreSQL are skipped there")
@pytest.mark.parametrize(("argument", "passed"), [("--all", 6), ("tests/site", 5)])
def test_a_path_or_all_leaves_nothing_out(run, argument, passed):
    output = run("-n1", argument)
    assert f"{passed} passed" in output
    assert "left out" not in output
