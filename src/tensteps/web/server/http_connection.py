"""An HTTP connection's life: how many one address may have, and how each ends."""

import asyncio
from contextlib import ExitStack
from functools import cache

from uvicorn import Config
from uvicorn.middleware.proxy_headers import _TrustedHosts

from tensteps.table.refusals import TooMany
from tensteps.web.answers import raw_http_refusal
from tensteps.web.caller import address_of
from tensteps.web.limits import CONNECTIONS, Limits
from tensteps.web.server.header_limits import BoundedHead


@cache
def _proxies(config: Config) -> _TrustedHosts:
    return _TrustedHosts(config.forwarded_allow_ips)


class HttpConnection(BoundedHead):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._counted = ExitStack()
        if self.client and self.client[0] not in _proxies(self.config):
            limits: Limits = self.config.app.state.limits  # type: ignore[union-attr]
            try:
                self._counted.enter_context(limits.holding(CONNECTIONS, self.address))
            except TooMany as refusal:
                transport.write(raw_http_refusal(429, refusal.code, refusal.said))
                transport.close()

    @property
    def address(self) -> str:
        return address_of({"client": self.client})

    def handle_websocket_upgrade(self) -> None:
        self._counted.close()  # Sockets have limits of their own.
        super().handle_websocket_upgrade()

    def timeout_keep_alive_handler(self) -> None:
        if not self.has_unparsed:  # Else a request has come, and is waiting for its slice.
            super().timeout_keep_alive_handler()

    def eof_received(self) -> bool:  # type: ignore[override]
        """A client that has sent all of its request may still be waiting for the answer."""
        is_waiting = not (self._is_idle or self._in_body)
        if is_waiting:
            self.cycle.keep_alive = False
        return is_waiting

    def shutdown(self) -> None:
        if self.flow.write_paused:  # It is not reading, and would only delay the exit.
            self.transport.abort()
        else:
            super().shutdown()

    def connection_lost(self, exc: Exception | None) -> None:
        self._counted.close()
        super().connection_lost(exc)
