"""Routes for Web Push. Each is about the caller's sign-in, which is one browser."""

from typing import Final

from msgspec import UNSET, Struct, UnsetType, to_builtins

from tensteps.web.api.api_route import ApiRoute
from tensteps.web.api.players import Done
from tensteps.web.caller import Caller
from tensteps.web.limits import SUBSCRIPTIONS
from tensteps.web.parsing import Body


class BrowserKeys(Struct):
    p256dh: str
    auth: str


class BrowserSubscription(Struct):
    """What a browser's `PushSubscription.toJSON()` gives."""

    endpoint: str
    keys: BrowserKeys


class NoticeKinds(Struct):
    turn: bool
    club_game: bool
    message: bool


class NoticeKindsChange(Struct, forbid_unknown_fields=True):
    """What is left out stays as it is."""

    turn: bool | UnsetType = UNSET
    club_game: bool | UnsetType = UNSET
    message: bool | UnsetType = UNSET


class PushView(Struct):
    """`key` is the `applicationServerKey` to subscribe with."""

    key: str
    subscribed: bool
    kinds: NoticeKinds


async def push(caller: Caller) -> PushView:
    """The site's public key, and which notices this sign-in is sent."""
    subscriptions = caller.site.subscriptions
    is_subscribed, muted = await subscriptions.choices(caller.player.id, caller.token)
    kinds = NoticeKinds(*(kind not in muted for kind in NoticeKinds.__struct_fields__))
    return PushView((await subscriptions.site_keys()).public_key, is_subscribed, kinds)


async def subscribe(caller: Caller, body: Body[BrowserSubscription]) -> Done:
    """Send notices to this browser, in the caller's language, until it signs out."""
    caller.limits.spend(SUBSCRIPTIONS, player := caller.player.id)
    given = body.read()
    # The player's own choice is read for each notice. This is for when there is none.
    language = caller.cookie_language or caller.browser_language
    await caller.site.subscriptions.add(
        player, caller.token, given.endpoint, given.keys.p256dh, given.keys.auth, language
    )
    return Done()


async def set_kinds(caller: Caller, body: Body[NoticeKindsChange]) -> PushView:
    """Turn kinds of notice on or off for this sign-in."""
    caller.limits.spend(SUBSCRIPTIONS, player := caller.player.id)
    await caller.site.subscriptions.set_kinds(player, caller.token, to_builtins(body.read()))
    return await push(caller)


async def unsubscribe(caller: Caller) -> Done:
    """Send this sign-in no more notices, and forget its choice of kinds."""
    caller.limits.spend(SUBSCRIPTIONS, player := caller.player.id)
    await caller.site.subscriptions.end(player, caller.token)
    return Done()


ROUTES: Final = [
    ApiRoute("GET", "/me/push", push),
    ApiRoute("POST", "/me/push", subscribe),
    ApiRoute("PATCH", "/me/push", set_kinds),
    ApiRoute("DELETE", "/me/push", unsubscribe),
]
