"""Invitations: links that work on a friend's phone, and their QR codes."""

from typing import Final

import segno
from starlette.requests import Request

from tensteps.site.time_slices import next_slice
from tensteps.web.invitations import required_site_url

_THIS_MACHINE: Final = ("localhost", "127.0.0.1", "0.0.0.0", "[::1]")
# Readers take any of the eight masks. Trying them all for the neatest is most of a code's cost.
_MASK: Final = 2


async def invitation(request: Request, path: str) -> dict[str, str]:
    state, host = request.app.state, request.headers.get("host", "")
    # "localhost" would send a friend to their own phone.
    home_url = state.home_url if host.rpartition(":")[0] in _THIS_MACHINE else None
    url = (state.public_url or home_url or required_site_url(request)) + path
    return {"url": url, "qr": await _qr_code(url)}


async def _qr_code(url: str) -> str:
    """Not cached: the caller chooses the host, and a seat's link holds its key."""
    await next_slice()
    code = segno.make(url, micro=False, mask=_MASK)
    await next_slice()
    return code.svg_data_uri(border=2, light="#fff", omitsize=True)
