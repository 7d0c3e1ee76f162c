"""The port that `serve` listens on: reading the setting, and binding it or reporting why not."""

import errno
import os
import socket
import sys
from contextlib import suppress
from typing import Final

from typer import BadParameter

from tensteps.cli.options import fail

DEFAULT_PORT: Final = 8000


def read_port(setting: str | int) -> int:
    # Kubernetes sets TENSTEPS_PORT=tcp://10.0.0.1:80 beside a service named tensteps. That is the
    # service's port, which need not be this server's.
    if setting == os.environ.get("TENSTEPS_PORT") and str(setting).startswith("tcp://"):
        return DEFAULT_PORT
    with suppress(ValueError):
        if 0 <= (port := int(setting)) <= 65535:
            return port
    raise BadParameter(f"{setting!r} is not a number from 0 to 65535.")


def listen(host: str, port: int) -> socket.socket:
    from tensteps.web.server.config import listening

    _allow_many_sockets()
    try:
        return listening(host, port)
    except (OSError, ValueError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            fail(f"Port {port} is in use. Stop what is using it, or choose another with --port.")
        # Not `os.strerror`, which does not know the errors of Windows' sockets.
        words = getattr(error, "strerror", None) if number > 0 else None
        cause = words.partition(" (while")[0].rstrip(".") if words else "no such address"
        fail(f"Cannot listen on {host}, port {port}: {cause}.")


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65536 if hard == resource.RLIM_INFINITY else min(hard, 65536)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
