"""Where `serve` listens, whom it believes, and which address it gives to friends."""

import errno
import socket
from types import SimpleNamespace

import ifaddr
import pytest
import uvicorn
from typer.testing import CliRunner

from tensteps.cli import main
from tensteps.cli.trusted_proxies import trusted_proxies
from tensteps.web import invitations
from tests import serving

GUID = "{846EE342-7039-11DE-9D20-806E6F6E6963}"


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Runs `serve` up to its first request, and on a free port of loopback whatever it is told."""
    seen = SimpleNamespace()

    def listening(host, port):
        seen.port = port
        return socket.create_server(("127.0.0.1", 0))

    def start(*flags, encoding="utf-8", **env):
        words = ["serve", "--db", str(tmp_path / "new.db"), *flags]
        result = CliRunner(encoding).invoke(main, words, env=env, catch_exceptions=False)
        seen.status, seen.stdout, seen.stderr = result.exit_code, result.stdout, result.stderr
        return seen

    monkeypatch.setattr("tensteps.web.server.config.listening", listening)
    monkeypatch.setattr(uvicorn.Server, "run", lambda it, _: setattr(seen, "config", it.config))
    for name in ("gc.freeze", "gc.set_threshold", "signal.signal", "logging.basicConfig"):
        monkeypatch.setattr(name, lambda *_, **__: None)
    return start


@pytest.fixture
def adapters(monkeypatch):
    """Gives a machine that is no container these adapters: a model, a label and an address each."""
    monkeypatch.setattr(invitations, "_CONTAINER_FILES", ())
    for name in ("container", "KUBERNETES_SERVICE_HOST"):
        monkeypatch.delenv(name, raising=False)

    def give(*found):
        made = [ifaddr.Adapter(GUID, name, [ifaddr.IP(ip, 24, label)]) for name, label, ip in found]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: made)

    return give


def mapped_loopback(_, port):
    """Peers look as they do to a listener on `::`."""
    if not socket.has_dualstack_ipv6():
        pytest.skip("this machine has no IPv6")
    address = ("::ffff:127.0.0.1", port)
    return socket.create_server(address, family=socket.AF_INET6, dualstack_ipv6=True)


@pytest.mark.parametrize("listening", [serving.listening, mapped_loopback])
@pytest.mark.parametrize(
    ("setting", "is_believed"),
    [
        ("127.0.0.1", True),
        (" 10.0.0.1 , 127.0.0.0/8,", True),
        ("::ffff:127.0.0.1", True),
        ("*", True),
        ("127.0.0.2,::1,10.0.0.0/8", False),
        ("", False),
    ],
)
def test_a_proxy_is_known_on_either_kind_of_listener(
    serve, monkeypatch, listening, setting, is_believed
):
    monkeypatch.setattr(serving, "listening", listening)
    site = serve(trusted_proxy=trusted_proxies(setting))
    forwarded = {"X-Forwarded-Proto": "https"}
    answer = site.http.post("/api/players", json={"name": "Ann"}, headers=forwarded)
    assert ("Secure" in answer.headers["set-cookie"]) == is_believed


def test_serve_gives_uvicorn_both_forms_of_a_proxys_address(start):
    assert "::ffff:" in start("--trusted-proxy", "10.0.0.0/8").config.forwarded_allow_ips


@pytest.mark.parametrize(
    "setting",
    ["caddy", "127.0.0.1:80", "10.0.0.1 10.0.0.2", "10.0.0.5/8", "::1/129", "::1,*", ",", "a\nb"],
)
def test_a_proxy_that_could_never_match_is_refused_in_one_line(start, tmp_path, setting):
    refused = start("--trusted-proxy", setting)
    [line] = refused.stderr.splitlines()
    assert refused.status == 1 and "--trusted-proxy" in line
    assert not (tmp_path / "new.db").exists()


def test_the_port_of_a_kubernetes_service_is_not_taken_for_a_setting(start):
    link = "tcp://10.96.0.7:80"
    assert (start(TENSTEPS_PORT=link).status, start(TENSTEPS_PORT=link).port) == (0, 8000)
    assert start("--port", "9000", TENSTEPS_PORT=link).port == 9000
    assert start(TENSTEPS_PORT="9001").port == 9001
    for port in (link, "65536", "-1", "eighty"):
        assert start("--port", port).status == 2
    assert start(TENSTEPS_PORT="eighty").status == 2


def test_a_refusal_to_listen_is_given_in_the_systems_own_words(start, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EACCES + 10_000, "Forbidden. (while attempting to bind on address)")

    monkeypatch.setattr("tensteps.web.server.config.listening", refuse)
    assert start().stderr == "Cannot listen on 127.0.0.1, port 8000: Forbidden.\n"


@pytest.mark.parametrize(
    "other",
    [
        ("Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)", "172.22.16.5"),
        ("VirtualBox Host-Only Ethernet Adapter", "Ethernet 2", "192.168.56.5"),
        ("TAP-Windows Adapter V9", "Local Area Connection", "10.8.0.6"),
        ("Some Driver", "NordVPN", "10.5.0.2"),
        ("Some Driver", "Mobile hotspot", "192.168.137.1"),
        ("wg0", "wg0", "10.9.0.2"),
    ],
    ids=lambda other: other[1],
)
def test_the_home_address_is_not_a_virtual_adapters(adapters, other):
    adapters(other, ("Intel(R) Wi-Fi 6 AX201 160MHz", "Wi-Fi", "192.168.0.7"))
    assert invitations.home_address() == "192.168.0.7"


@pytest.mark.parametrize("sign", ["file", "container", "KUBERNETES_SERVICE_HOST"])
def test_a_container_keeps_its_own_address_to_itself(start, adapters, monkeypatch, tmp_path, sign):
    adapters(("eth0", "eth0", "172.17.0.2"))
    assert "172.17.0.2" in start("--host", "0.0.0.0").config.app.state.home_url
    if sign == "file":
        monkeypatch.setattr(invitations, "_CONTAINER_FILES", [tmp_path])
    else:
        monkeypatch.setenv(sign, "podman")
    started = start("--host", "0.0.0.0")
    assert started.config.app.state.home_url is None
    assert "container" in started.stdout and "172.17" not in started.stdout

    adapters(("eth0", "eth0", "192.168.0.7"), ("docker0", "docker0", "172.17.0.1"))
    assert "192.168.0.7" in start("--host", "0.0.0.0").stdout  # On its host's network.


def test_behind_a_proxy_nobody_is_told_to_open_the_port(start):
    assert "--host 0.0.0.0" in start().stdout
    assert "--host" not in start("--trusted-proxy", "127.0.0.1").stdout
    assert "https://cards.example" in start("--public-url", "https://cards.example").stdout


def test_it_starts_where_the_output_is_not_unicode(start, adapters, tmp_path):
    adapters(("wlan0", "wlan0", "192.168.0.7"))
    assert "█" in start("--host", "0.0.0.0").stdout
    started = start("--host", "0.0.0.0", "--public-url", "https://карты.example", encoding="cp1252")
    assert started.status == 0 and started.stdout.splitlines()[-1].startswith("On your home")


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:80", "127.0.1.1:8000", "[::1]", "[::]:1"])
def test_no_name_for_this_machine_goes_into_an_invitation(server, ann, host):
    server.app.state.home_url = "http://192.168.0.7"
    path = f"/api/tables/{ann.post('/api/tables')['code']}/invitation"
    answer = server.http.get(path, headers={"Host": host}).json()
    assert answer["url"].startswith("http://192.168.0.7/t/")
