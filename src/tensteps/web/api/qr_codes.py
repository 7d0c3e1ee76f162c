"""An invitation's link with its QR code."""

from typing import Final

import segno
from starlette.requests import Request

from tensteps.site.runtime.work.time_slices import next_slice
from tensteps.web.invitations import invitation_url

# Readers take any of the eight masks. Trying them all for the neatest is most of a code's cost.
_MASK: Final = 2


async def invitation(request: Request, path: str) -> dict[str, str]:
    url = invitation_url(request, path)
    return {"url": url, "qr": await _qr_code(url)}


async def _qr_code(url: str) -> str:
    """Not cached: the caller chooses the host, and a seat's link holds its key."""
    await next_slice()
    code = segno.make(url, micro=False, mask=_MASK)
    await next_slice()
    return code.svg_data_uri(border=2, light="#fff", omitsize=True)
