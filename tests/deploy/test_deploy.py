"""The files in deploy/: checked by their own tools, and run as far as can be without root."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from tensteps.web.limits import SIGN_UPS
from tests.ports import free_port
from tests.process import TENSTEPS
from tests.proxied import assert_plays_over_tls, behind_proxy
from tests.serving import until

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"
UNIT = (DEPLOY / "tensteps.service").read_text()


def installed(name):
    return shutil.which(name) or pytest.skip(f"testing deploy/ needs {name}")


def run(*command, **env):
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | env)


def compose_config(domain):
    """`config` needs no Docker engine."""
    has_plugin = shutil.which("docker") and run("docker", "compose", "version").returncode == 0
    compose = ["docker", "compose"] if has_plugin else [installed("docker-compose")]
    return run(*compose, "--file", DEPLOY / "compose.yaml", "config", DOMAIN=domain)


def compose_services(domain):
    done = compose_config(domain)
    assert done.returncode == 0 and not done.stderr, done.stderr
    return pytest.importorskip("yaml").safe_load(done.stdout)["services"]


def test_compose_accepts_its_file_and_only_caddy_can_be_reached():
    services = compose_services("cards.example.com")
    assert "ports" not in services["tensteps"] and services["caddy"]["ports"]
    wanted = {"DOMAIN": "cards.example.com", "UPSTREAM": "tensteps:8000"}
    assert services["caddy"]["environment"] == wanted
    assert str(DEPLOY / "Caddyfile") in str(services["caddy"]["volumes"])


def test_compose_asks_for_the_domain():
    done = compose_config("")
    assert done.returncode and "deploy/.env" in done.stderr


def test_systemd_accepts_the_unit_and_finds_it_confined(tmp_path):
    analyze, unit = installed("systemd-analyze"), tmp_path / "tensteps.service"
    unit.write_text(UNIT.replace("/opt/tensteps", sys.prefix))
    verified = run(analyze, "verify", unit)
    assert verified.returncode == 0 and unit.name not in verified.stderr, verified.stderr
    confined = run(analyze, "security", "--offline=true", "--threshold=20", unit)
    assert confined.returncode == 0, confined.stdout + confined.stderr


def compose_settings(domain, folder):
    image = re.findall(r"\b(TENSTEPS_\w+)=(\S+)", (ROOT / "Dockerfile").read_text())
    settings = dict(image) | compose_services(domain)["tensteps"]["environment"]
    return {name: value.replace("/data", folder) for name, value in settings.items()}


def unit_settings(_, folder):
    return dict(
        re.findall(r"(?m)^Environment=(\w+)=(.*)", UNIT.replace("/var/lib/tensteps", folder))
    )


@contextmanager
def running(command, env, **options):
    with subprocess.Popen(command, env=os.environ | env, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def caddy(port, upstream, folder, patience="10s"):
    """The real Caddyfile, kept to loopback, with an authority of its own that nothing trusts."""
    local = f"""{{
        admin off
        local_certs
        skip_install_trust
        default_bind 127.0.0.1
        http_port {free_port()}
        https_port {port}
        storage file_system {folder / "caddy"}
    """
    text, count = re.subn(r"(?m)^\{$", local, (DEPLOY / "Caddyfile").read_text())
    assert count == 1
    (folder / "Caddyfile").write_text(text.replace("duration 10s", f"duration {patience}"))
    env = {"DOMAIN": "localhost", "UPSTREAM": f"127.0.0.1:{upstream}"}
    env |= dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
    with (
        (folder / "caddy.log").open("w") as log,
        running([installed("caddy"), "run"], env, cwd=folder, stdout=log, stderr=log),
    ):
        until(lambda: list(folder.glob("caddy/certificates/local/localhost/*.crt")))
        authority = folder / "caddy/pki/authorities/local/root.crt"
        yield behind_proxy(f"https://localhost:{port}", authority)


@pytest.mark.parametrize("settings", [unit_settings, compose_settings])
def test_a_site_with_these_settings_is_played_through_caddy_and_backed_up(settings, tmp_path):
    port, upstream = free_port(), free_port()
    env = settings(f"localhost:{port}", str(tmp_path))
    serve = [*TENSTEPS, "serve", "--host", "127.0.0.1", "--port", str(upstream)]
    with caddy(port, upstream, tmp_path) as site, running(serve, env, stdout=subprocess.PIPE) as it:
        it.stdout.readline()
        assert_plays_over_tls(site)

        def sign_up(client, claimed):
            claim = {"X-Forwarded-For": f"203.0.113.{claimed}"}
            return client.post(f"{site.url}/api/players", json={"name": "A"}, headers=claim)

        # Each visitor has limits of their own, and cannot claim another's address.
        assert any(sign_up(site.http, n).status_code == 429 for n in range(2 * SIGN_UPS.burst))
        elsewhere = httpx.HTTPTransport(verify=site.tls, local_address="127.0.0.2")
        with httpx.Client(transport=elsewhere) as neighbour:
            assert sign_up(neighbour, 0).is_success
        until(lambda: list(tmp_path.glob("backups/site-*.db")))
    assert "/api/" not in (tmp_path / "caddy.log").read_text()


def test_caddy_logs_no_tables_code_even_when_the_site_is_down(tmp_path):
    with caddy(free_port(), free_port(), tmp_path, patience="1ms") as site:
        assert site.http.get("/t/SECRET").status_code == 502
    log = (tmp_path / "caddy.log").read_text()
    assert "connection refused" in log and "SECRET" not in log
