"""A TCP relay on loopback, whose connections can be cut."""

import asyncio
from contextlib import suppress


class Relay:
    def __init__(self, port: int) -> None:
        self._port = port
        self._writers: set[asyncio.StreamWriter] = set()
        self._connected = asyncio.Event()

    async def start(self) -> None:
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"

    async def cut(self) -> None:
        """Drop every connection, with whatever is on its way, as soon as there is one."""
        while not self._writers:
            self._connected.clear()
            await self._connected.wait()
        for writer in self._writers:
            writer.transport.abort()

    def close(self) -> None:
        self._server.close()

    async def _relay(self, from_client: asyncio.StreamReader, client: asyncio.StreamWriter) -> None:
        try:
            from_node, node = await asyncio.open_connection("127.0.0.1", self._port)
        except OSError:
            client.close()
            return
        self._writers |= {client, node}
        self._connected.set()
        await asyncio.gather(_copy(from_client, node), _copy(from_node, client))
        self._writers -= {client, node}


async def _copy(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with suppress(OSError):
        while (chunk := await reader.read(65536)) and not writer.is_closing():
            writer.write(chunk)
    writer.close()
