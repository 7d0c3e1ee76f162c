"""Reading `--trusted-proxy`. uvicorn takes any text, and ignores what it cannot match."""

from collections.abc import Iterator
from ipaddress import IPv4Network, IPv6Network, ip_interface
from typing import Final

from tensteps.cli.options import fail

_MAPPED: Final = IPv6Network("::ffff:0:0/96")


def trusted_proxies(setting: str | None) -> str | None:
    """The setting as uvicorn needs it, to know a proxy on either kind of listener."""
    if not (setting and setting.strip()):
        return None
    entries = [entry.strip() for entry in setting.split(",") if entry.strip()] or [setting]
    if entries == ["*"]:
        return "*"
    return ",".join(str(form) for entry in entries for form in _forms(_network(entry)))


def _network(entry: str) -> IPv4Network | IPv6Network:
    try:
        interface = ip_interface(entry)
    except ValueError:
        fail(
            "--trusted-proxy takes addresses or networks split by commas, such as "
            f"127.0.0.1,10.0.0.0/8, or * alone. {entry[:60]!r} is neither."
        )
    if int(interface.ip) != int(interface.network.network_address):
        fail(
            f"--trusted-proxy {entry} could mean the address {interface.ip} "
            f"or the network {interface.network}. Give one of those."
        )
    return interface.network


def _forms(network: IPv4Network | IPv6Network) -> Iterator[IPv4Network | IPv6Network]:
    """A listener on `::` sees the peer 10.0.0.1 as ::ffff:10.0.0.1."""
    yield network
    first = network.network_address
    if isinstance(network, IPv4Network):
        yield IPv6Network((f"::ffff:{first}", network.prefixlen + _MAPPED.prefixlen))
    elif network.subnet_of(_MAPPED):
        yield IPv4Network((first.packed[-4:], network.prefixlen - _MAPPED.prefixlen))
