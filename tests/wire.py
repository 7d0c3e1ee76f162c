"""Raw bytes for a server: requests and frames that no client library would send."""

import socket

from tests.serving import PATIENCE

CONTINUATION, TEXT, CLOSE, PING, PONG = 0, 1, 8, 9, 10


def request(line, *headers, body=b""):
    return "\r\n".join([f"{line} HTTP/1.1", "Host: test", *headers, "", ""]).encode() + body


def handshake(code, *headers):
    return request(
        f"GET /api/tables/{code}/live",
        "Connection: Upgrade",
        "Upgrade: websocket",
        "Sec-WebSocket-Version: 13",
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
        *headers,
    )


def frame(opcode, payload=b"", is_last=True):
    """Of up to 125 bytes, and masked with zeros."""
    return bytes((is_last << 7 | opcode, 128 | len(payload), 0, 0, 0, 0)) + payload


def chunked(body, size):
    chunks = (body[at : at + size] for at in range(0, len(body), size))
    return b"".join(b"%x\r\n%s\r\n" % (len(chunk), chunk) for chunk in chunks) + b"0\r\n\r\n"


class Wire:
    def __init__(self, server, patience=PATIENCE):
        self.socket = socket.socket()
        # So that a client that does not read is felt soon.
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 16_384)
        self.socket.settimeout(patience)
        self.socket.connect(("127.0.0.1", server.port))
        self.send = self.socket.sendall
        self.incoming = self.socket.makefile("rb")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.incoming.close()
        self.socket.close()

    def answer(self):
        """The status and body of the next one."""
        status, size = int(self.incoming.readline().split()[1]), -1
        while line := self.incoming.readline().strip().lower():
            if line.startswith(b"content-length:"):
                size = int(line.split()[1])
        return status, b"" if status < 200 else self.incoming.read(size)

    def frame(self):
        """The opcode and payload of the next one."""
        first, size = self.incoming.read(2)
        if size > 125:
            size = int.from_bytes(self.incoming.read(2 if size == 126 else 8))
        return first & 15, self.incoming.read(size)
