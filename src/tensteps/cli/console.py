"""Printing where the encoding is not UTF-8, as into a file or a pipe on Windows."""

import io
import sys


def escape_unprintable() -> None:
    """From here on, a character that the output cannot hold is escaped, and stops nothing."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def print_qr_code(url: str) -> None:
    """Or nothing, if the output has no block characters."""
    import segno

    drawing = io.StringIO()
    segno.make(url, micro=False).terminal(drawing, compact=True, border=2)
    try:
        drawing.getvalue().encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError:
        return
    print(drawing.getvalue(), end="")
