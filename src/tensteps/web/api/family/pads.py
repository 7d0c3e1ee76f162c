"""Routes for score pads."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Final

from msgspec import Meta, Struct

from tensteps.game.messages.message import Message
from tensteps.game.rules import MOST_PHASES, PLAYERS, RULES_REQUEST
from tensteps.site.players.names import checked_name
from tensteps.store.feeds import pad_topic
from tensteps.table.model import Terms
from tensteps.table.pad import changes
from tensteps.table.pad.model import MOST_POINTS, Pad, PadSeat, SeatEntry
from tensteps.table.pad.view import PadListing, PadView
from tensteps.table.refusals import NotFound
from tensteps.table.terms import check_terms, playable_rules
from tensteps.web import limits
from tensteps.web.api.api_route import ApiRoute
from tensteps.web.api.family.live_feed import feed_route
from tensteps.web.api.qr_codes import Invitation, invitation
from tensteps.web.caller import Caller
from tensteps.web.parsing import Body, Query, whole_number


class PadSeatRequest(Struct):
    """`player` is a member's id. Their seat goes by their own name, unless another is given."""

    name: str | None = None
    player: Annotated[str, Meta(pattern=r"^[\w-]{1,64}$")] | None = None


class PadRequest(Struct):
    """`club` is a club's code, and `dealer` the seat that deals first."""

    seats: Annotated[list[PadSeatRequest], Meta(min_length=min(PLAYERS), max_length=max(PLAYERS))]
    rules: Annotated[dict[str, Any], RULES_REQUEST] | None = None
    club: str | None = None
    dealer: Annotated[int, Meta(ge=0)] = 0


class SeenHand(Struct):
    """The call is refused if the hand has changed since the pad had this `rev`."""

    rev: int | None = None


class SeatRequest(Struct):
    """A seat that sat out needs none of these. `phase` is for one that laid, in free order."""

    laid: bool | None = None
    points: Annotated[int, Meta(ge=0, le=MOST_POINTS)] | None = None
    phase: Annotated[int, Meta(ge=0, le=MOST_PHASES)] | None = None


class HandRequest(Struct):
    """The call is refused if the hand has changed since the pad had this `rev`."""

    seats: Annotated[list[SeatRequest | None], Meta(max_length=max(PLAYERS))]
    rev: int | None = None


class PadList(Struct):
    pads: list[PadListing]


class PadDeleted(Struct):
    pass


async def make_pad(caller: Caller, body: Body[PadRequest]) -> PadView:
    """Start a score pad."""
    maker = caller.player.id
    caller.limits.spend(limits.PADS, caller.address)
    asked = body.read()
    club = None if asked.club is None else await caller.club(asked.club)
    rules = playable_rules(asked.rules or {})
    check_terms(Terms(rules), len(asked.seats))
    return await caller.site.pads.make(maker, club, rules, [*map(_seat, asked.seats)], asked.dealer)


def _seat(asked: PadSeatRequest) -> PadSeat:
    is_unnamed = asked.player is not None and asked.name is None
    return PadSeat(None if is_unnamed else checked_name(asked.name or ""), asked.player)


async def look_at_pad(caller: Caller) -> PadView:
    """A score pad, for anyone who has its code."""
    with caller.guessing():
        pad = await caller.site.pads.look(caller.connection.path_params["code"], caller.id)
    if not pad.may_enter:
        caller.require_guesses_left()
    return pad


async def _code_to_change(caller: Caller) -> str:
    caller.limits.spend(limits.PAD_ENTRIES, caller.player.id)
    return (await look_at_pad(caller)).code


async def _changed(caller: Caller, decide: Callable[[Pad], Pad]) -> PadView:
    return await caller.site.pads.change(await _code_to_change(caller), caller.player.id, decide)


def _hand_number(caller: Caller) -> int:
    given = caller.connection.path_params["n"]
    if given.startswith("0") or (number := whole_number(given)) is None:
        raise NotFound("no-such-hand", Message("pad-no-such-hand"))
    return number


def _entry(asked: SeatRequest | None) -> SeatEntry | None:
    if asked is None or asked.laid is None or asked.points is None:
        return None
    return SeatEntry(asked.laid, asked.points, asked.phase)


async def enter_hand(caller: Caller, body: Body[HandRequest]) -> PadView:
    """Enter or correct a hand."""

    def decide(pad: Pad) -> Pad:
        asked = body.read()  # Only once the caller is known to have the right.
        return changes.enter(pad, _hand_number(caller), tuple(map(_entry, asked.seats)), asked.rev)

    return await _changed(caller, decide)


async def take_hand_back(caller: Caller, query: Query[SeenHand]) -> PadView:
    """Take the last hand back."""
    decide = partial(changes.take_back, number=_hand_number(caller), rev=query.read().rev)
    return await _changed(caller, decide)


async def stop_pad(caller: Caller) -> PadView:
    """End the game with the hands that have been entered."""
    return await _changed(caller, changes.stop)


async def resume_pad(caller: Caller) -> PadView:
    """Play on, in a game that was ended early."""
    return await _changed(caller, changes.play_on)


async def unlink_from_pad(caller: Caller) -> PadView:
    """Take this game off the caller's record. The seat keeps its name and scores."""
    return await caller.site.pads.unlink(await _code_to_change(caller), caller.player.id)


async def rematch_pad(caller: Caller) -> PadView:
    """The pad for the next game of the same people. It is made by the first to ask."""
    code = await _code_to_change(caller)
    caller.limits.spend(limits.PADS, caller.address)
    return await caller.site.pads.rematch(code, caller.player.id)


async def delete_pad(caller: Caller) -> PadDeleted:
    """As its maker or its club's owner, delete a pad and its result."""
    await caller.site.pads.delete(await _code_to_change(caller), caller.player.id)
    return PadDeleted()


async def invite_to_pad(caller: Caller) -> Invitation:
    """The link for those who follow."""
    return await invitation(caller.connection, f"/pad/{(await look_at_pad(caller)).code}")


async def my_pads(caller: Caller) -> PadList:
    """The unfinished pads that the caller may write on."""
    return PadList(await caller.site.pads.unfinished_of(caller.player.id))


async def club_pads(caller: Caller) -> PadList:
    """A club's unfinished pads, for its members."""
    return PadList(await caller.site.pads.unfinished_in(await caller.club()))


async def _admit(caller: Caller) -> str:
    return pad_topic((await look_at_pad(caller)).code)


ROUTES: Final = [
    ApiRoute("POST", "/pads", make_pad),
    ApiRoute("GET", "/pads/{code}", look_at_pad),
    ApiRoute("DELETE", "/pads/{code}", delete_pad),
    ApiRoute("PUT", "/pads/{code}/hands/{n}", enter_hand),
    ApiRoute("DELETE", "/pads/{code}/hands/{n}", take_hand_back),
    ApiRoute("POST", "/pads/{code}/stop", stop_pad),
    ApiRoute("POST", "/pads/{code}/resume", resume_pad),
    ApiRoute("POST", "/pads/{code}/unlink", unlink_from_pad),
    ApiRoute("POST", "/pads/{code}/rematch", rematch_pad),
    ApiRoute("GET", "/pads/{code}/invitation", invite_to_pad),
    ApiRoute("GET", "/me/pads", my_pads),
    ApiRoute("GET", "/clubs/{code}/pads", club_pads),
]
SOCKETS: Final = [feed_route("/pads/{code}/live", _admit)]
