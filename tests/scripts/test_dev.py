"""scripts/dev, with the real server and the real build, in a copy of the checkout."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from tests.ports import free_port
from tests.serving import PATIENCE, until

ROOT = Path(__file__).parents[2]

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="it lists processes with Linux's pgrep"),
]


@pytest.fixture
def checkout(tmp_path):
    """It borrows this checkout's packages, so nothing is installed."""
    ignored = shutil.ignore_patterns("node_modules")
    for folder in ("scripts", "src", "client"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=ignored)
    (tmp_path / ".venv").symlink_to(sys.prefix)
    (tmp_path / "client/node_modules").symlink_to(ROOT / "client/node_modules")
    with (tmp_path / "scripts/prepare.py").open("a") as prepare:
        prepare.write("\nprepare = lambda needs: None\n")
    return tmp_path


class Dev:
    def __init__(self, checkout, *flags):
        self.port, self.log = free_port(), checkout / "log"
        env = {name: value for name, value in os.environ.items() if "TENSTEPS" not in name}
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [checkout / "scripts/dev", "--port", str(self.port), "--no-rate-limits", *flags],
                env=env | {"PYTHONPATH": str(checkout / "src")},
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def get(self, path):
        with suppress(httpx.TransportError):
            url = f"http://127.0.0.1:{self.port}{path}"
            return httpx.get(
                url, trust_env=False, verify=False
            ).text  # So it loads no certificates.
        return ""

    def processes(self):
        """All that still run in its session."""
        command = ["pgrep", "--session", str(self.process.pid), "--runstates", "R,S,D"]
        return subprocess.run(command, capture_output=True).stdout.split()


@pytest.fixture
def dev(checkout):
    started = []

    def start(*flags):
        started.append(Dev(checkout, *flags))
        until(lambda: started[-1].get("/healthz"))
        return started[-1]

    yield start
    for each in started:
        each.process.terminate()
        each.process.wait(PATIENCE)
        print(each.log.read_text())  # pytest shows it if the test failed.


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def test_it_follows_edits_survives_a_mistake_and_stops_on_ctrl_c(checkout, dev):
    site, source = dev(), checkout / "src/tensteps"
    assert (checkout / ".dev.db").exists()

    def script():
        address = re.search(r'src="([^"]+)" type="module"', site.get("/"))
        return site.get(address[1]) if address else ""

    until(lambda: "sourceMappingURL" in script())
    with (checkout / "client/src/main.tsx").open("a") as main:
        main.write('console.log("an edit to the client");\n')
    until(lambda: "an edit to the client" in script())
    assert site.log.read_text().count("Ten Steps is at") == 1

    edit(source / "text/locales/en/cards.ftl", "sets of {", "heaps of {")
    until(lambda: "2 heaps of 3" in site.get("/rules"))

    edit(source / "web/app.py", "def create_app", "deaf create_app")
    until(lambda: "The server has stopped" in site.log.read_text())
    edit(source / "web/app.py", "deaf create_app", "def create_app")
    until(lambda: site.get("/healthz"))

    assert len(site.processes()) >= 3
    os.killpg(site.process.pid, signal.SIGINT)  # As a terminal sends it.
    assert site.process.wait(PATIENCE) == 0
    until(lambda: not site.processes())
    assert "KeyboardInterrupt" not in site.log.read_text()


def test_it_uses_another_database_if_told_to(checkout, dev):
    dev("--db", checkout / "other.db")
    assert [path.name for path in checkout.glob("*.db")] == ["other.db"]
