"""The site's own address, and links that work on a friend's phone."""

import os
import re
from ipaddress import IPv4Address
from pathlib import Path
from typing import Final

import ifaddr
from starlette.requests import HTTPConnection

from tensteps.game.messages.message import Message
from tensteps.web.answers import Unreadable

_THIS_MACHINE: Final = re.compile(
    r"(?i)(localhost|127(\.\d{1,3}){3}|0\.0\.0\.0|\[::1?\])(:\d{1,5})?"
)
# First as Linux and macOS name them, then as Windows describes them.
_VIRTUAL: Final = re.compile(
    r"(?i)^(docker|podman|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt|lx[cd]br|cni)"
    r"|virtual|vmware|vpn|tunnel|tailscale|zerotier|wireguard|wintun|hamachi|loopback"
)
_CONTAINER_FILES: Final = (Path("/.dockerenv"), Path("/run/.containerenv"))
_CONTAINER_ADAPTER: Final = re.compile(r"(eth|tap|net)\d+")
_LONGEST_HOST: Final = 260
_HOST: Final = re.compile(r"([\w.-]+|\[[\da-f:.]+\])(:\d{1,5})?", re.ASCII | re.IGNORECASE)


def home_address() -> str | None:
    """This machine's likeliest address on a home network."""
    # On Windows `name` is a GUID. `nice_name` is the adapter's model, or for an address its label.
    found = [
        (adapter.nice_name, each.nice_name, address)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if each.is_IPv4
        and not ((address := IPv4Address(each.ip)).is_loopback or address.is_link_local)
    ]
    # A container that shares its host's network sees the host's adapters, by their own names.
    if is_in_container() and all(_CONTAINER_ADAPTER.fullmatch(name) for name, _, _ in found):
        return None
    return str(min(found, key=lambda each: _unlikeliness(*each))[2]) if found else None


def _unlikeliness(model: str, label: str, address: IPv4Address) -> tuple[bool, bool, bool]:
    is_virtual = bool(_VIRTUAL.search(model) or _VIRTUAL.search(label))
    # At home the router has the address that ends in 1. This machine has it on its own networks.
    return is_virtual, not address.is_private, address.packed[-1] == 1


def is_in_container() -> bool:
    return (
        os.environ.get("container") in ("docker", "podman", "oci")  # noqa: SIM112
        or "KUBERNETES_SERVICE_HOST" in os.environ
        or any(path.exists() for path in _CONTAINER_FILES)
    )


def site_url(request: HTTPConnection) -> str | None:
    """What an absolute link begins with. None if that takes the Host header, and it is no host."""
    public_url: str | None = request.app.state.public_url
    host = request.headers.get("host", "")
    is_host = len(host) <= _LONGEST_HOST and _HOST.fullmatch(host)
    return public_url or (f"{request.scope['scheme']}://{host}" if is_host else None)


def required_site_url(request: HTTPConnection) -> str:
    if url := site_url(request):
        return url
    raise Unreadable(
        "bad-host",
        Message("refused-bad-host", most=_LONGEST_HOST),
    )


def invitation_url(request: HTTPConnection, path: str) -> str:
    state, host = request.app.state, request.headers.get("host", "")
    # "localhost" would send a friend to their own phone.
    home_url: str | None = state.home_url if _THIS_MACHINE.fullmatch(host) else None
    return (state.public_url or home_url or required_site_url(request)) + path
