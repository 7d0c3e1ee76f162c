"""An invitation's link with its QR code."""

from typing import Final

import segno
from msgspec import Struct
from starlette.requests import HTTPConnection

from tensteps.site.runtime.work.time_slices import next_slice
from tensteps.web.invitations import invitation_url

# Readers take any of the eight masks. Trying them all for the neatest is most of a code's cost.
_MASK: Final = 2


class Invitation(Struct):
    """A link, and its QR code as a `data:` URL."""

    url: str
    qr: str


async def invitation(request: HTTPConnection, path: str) -> Invitation:
    url = invitation_url(request, path)
    return Invitation(url, await _qr_code(url))


async def _qr_code(url: str) -> str:
    """Not cached: the caller chooses the host, and a seat's link holds its key."""
    await next_slice()
    code = segno.make(url, micro=False, mask=_MASK)
    await next_slice()
    return code.svg_data_uri(border=2, light="#fff", omitsize=True)
