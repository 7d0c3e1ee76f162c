"""uvicorn, set up for this application."""

import logging
import socket
from typing import Final

import uvicorn
from starlette.applications import Starlette

from tensteps.web.limits import LARGEST_FRAME
from tensteps.web.server.http_connection import HttpConnection
from tensteps.web.server.websocket import WebSocketConnection

_UNREAD_FOR: Final = 60_000  # Milliseconds that a peer may leave sent bytes untaken.


def listening(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    # Connections inherit this. Without it, asyncio's own loop holds each answer back for 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_FOR)
    return listener


def _is_ours(record: logging.LogRecord) -> bool:
    """A caller's malformed frame is refused, and is no fault of the server's."""
    return not str(record.msg).startswith("Invalid UTF-8")


def server_for(app: Starlette, trusted_proxy: str | None = None) -> uvicorn.Server:
    logging.getLogger("uvicorn.error").addFilter(_is_ours)
    config = uvicorn.Config(
        app,
        lifespan="on",
        http=HttpConnection,
        ws=WebSocketConnection,
        ws_max_size=LARGEST_FRAME,
        ws_per_message_deflate=False,  # It triples a table's memory, and frames are small.
        proxy_headers=bool(trusted_proxy),
        forwarded_allow_ips=trusted_proxy or [],
        server_header=False,
        # An access log would hold table codes, each of which lets its reader in.
        access_log=False,
        log_config=None,
        log_level="warning",
        timeout_graceful_shutdown=5,
    )
    return uvicorn.Server(config)
