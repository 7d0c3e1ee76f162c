"""Routes that sign another device in. No secret is ever in a path or a query."""

from typing import Annotated, Final

from msgspec import Meta, Struct

from tensteps.game.messages.message import Message
from tensteps.site.players.pairings import PAIRING_LIFE
from tensteps.store.pairings import Pairing, PairingStatus
from tensteps.table.refusals import Invalid, NotNow
from tensteps.table.seats.names import say_player
from tensteps.web.answers import Json
from tensteps.web.api.api_route import ApiRoute
from tensteps.web.api.players import Done, PlayerView, SignedIn
from tensteps.web.api.qr_codes import invitation
from tensteps.web.caller import Caller
from tensteps.web.limits import PAIRING_CODES, PAIRINGS
from tensteps.web.parsing import Body
from tensteps.web.user_agents import browser_of, system_of


class NewPairing(Struct):
    """`code` is for typing. `url` and its QR code carry a longer key, in the fragment."""

    id: str
    code: str
    url: str
    qr: str
    seconds_left: float


class AskingDevice(Struct):
    """It shows `number` too. The rest is only what it says of itself."""

    number: str
    system: str | None
    browser: str | None


class IssuedPairing(Struct):
    id: str
    status: PairingStatus
    seconds_left: float
    device: AskingDevice | None


class OwnPairing(Struct):
    pairing: IssuedPairing | None


class WhichPairing(Struct):
    id: Annotated[str, Meta(pattern=r"^[0-9a-f]*$", max_length=16)]


class PairingTicket(Struct):
    """A random secret that the new device makes up, and is known by from then on."""

    ticket: Annotated[str, Meta(min_length=32, max_length=128)]


class PairingClaim(PairingTicket):
    """Either the short code, or the key from the link."""

    code: str | None = None
    key: str | None = None


class ClaimedPairing(Struct):
    """`player` is whom the device would be signed in as."""

    player: PlayerView
    status: PairingStatus
    number: str


async def issue_pairing(caller: Caller) -> NewPairing:
    """Make a code that signs another device in. It replaces this sign-in's last one."""
    caller.limits.spend(PAIRINGS, caller.player.id)
    issued = await caller.site.pairings.issue(caller.player, caller.token)
    link = await invitation(caller.connection, f"/pair#{issued.key}")
    return NewPairing(issued.id, issued.code, link.url, link.qr, PAIRING_LIFE)


async def own_pairing(caller: Caller) -> OwnPairing:
    """How this sign-in's code stands, and which device has brought it."""
    pairing = await caller.site.pairings.issued_by(_own_token(caller))
    return OwnPairing(pairing and _seen_by_issuer(caller, pairing))


async def confirm_pairing(caller: Caller, body: Body[WhichPairing]) -> OwnPairing:
    """Let the device that brought the code sign in."""
    pairing = await caller.site.pairings.confirm(_own_token(caller), body.read().id)
    return OwnPairing(_seen_by_issuer(caller, pairing))


async def cancel_pairing(caller: Caller, body: Body[WhichPairing]) -> Done:
    """End the code, and turn away any device that has brought it."""
    await caller.site.pairings.cancel(_own_token(caller), body.read().id)
    return Done()


def _own_token(caller: Caller) -> str:
    _ = caller.player  # This refuses a stranger.
    return caller.token


def _seen_by_issuer(caller: Caller, pairing: Pairing) -> IssuedPairing:
    device = AskingDevice(pairing.number, pairing.system, pairing.browser)
    left = round(pairing.expires_at - caller.site.node.now(), 1)
    return IssuedPairing(
        pairing.id, pairing.status, left, None if pairing.status == "shown" else device
    )


async def claim_pairing(caller: Caller, body: Body[PairingClaim]) -> ClaimedPairing:
    """Bring a code from another device, and learn whose it is. Nobody else can use it then."""
    given, pairings = body.read(), caller.site.pairings
    if given.key is not None and given.code is None:
        pairing = await pairings.with_key(given.key)
    elif given.code is not None and given.key is None:
        caller.limits.spend(PAIRING_CODES, caller.address)
        pairing = await pairings.with_code(given.code)
    else:
        raise Invalid("bad-request", Message("refused-pairing-code-or-key"))
    if pairing.player == caller.id:
        said = Message("refused-pairing-same-player", name=say_player(pairing.name))
        raise NotNow("same-player", said)
    agent = caller.connection.headers.get("user-agent", "")
    claimed = await pairings.claim(pairing, given.ticket, system_of(agent), browser_of(agent))
    return _seen_by_claimant(claimed)


async def pairing_status(caller: Caller, body: Body[PairingTicket]) -> ClaimedPairing:
    """Whether the device that showed the code has said yes."""
    return _seen_by_claimant(await caller.site.pairings.with_ticket(body.read().ticket))


async def collect_token(caller: Caller, body: Body[PairingTicket]) -> Json[SignedIn]:
    """Get the token, once."""
    player, token = await caller.site.pairings.collect(body.read().ticket)
    if caller.visitor and not caller.has_bearer:
        # The cookie is about to be replaced, and its sockets and notices must not outlive it.
        await caller.site.accounts.sign_out(caller.visitor, caller.token)
    return caller.remember(Json(SignedIn(player.id, player.name, token)), token)


async def give_up_pairing(caller: Caller, body: Body[PairingTicket]) -> Done:
    """Decline to be signed in. That ends the code."""
    pairings, ticket = caller.site.pairings, body.read().ticket
    await pairings.with_ticket(ticket)  # So that a stranger's ticket costs no write.
    await pairings.give_up(ticket)
    return Done()


def _seen_by_claimant(pairing: Pairing) -> ClaimedPairing:
    return ClaimedPairing(PlayerView(pairing.player, pairing.name), pairing.status, pairing.number)


ROUTES: Final = [
    ApiRoute("POST", "/me/pairing", issue_pairing),
    ApiRoute("GET", "/me/pairing", own_pairing),
    ApiRoute("POST", "/me/pairing/confirm", confirm_pairing),
    ApiRoute("POST", "/me/pairing/cancel", cancel_pairing),
    ApiRoute("POST", "/pairing/claim", claim_pairing),
    ApiRoute("POST", "/pairing/status", pairing_status),
    ApiRoute("POST", "/pairing/collect", collect_token),
    ApiRoute("POST", "/pairing/give-up", give_up_pairing),
]
