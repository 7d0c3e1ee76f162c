"""Every route and socket frame, with the most expensive input known for it."""

import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from urllib.parse import quote
from uuid import uuid4

from bench.load.stalls.cases import Act, case
from bench.load.stalls.scene import LONG_GAME, LONG_HAND, NEVER_ENDING, Scene
from tensteps.text.catalogue import ENGLISH, LANGUAGES
from tensteps.web.pages.page_list import PAGES
from tensteps.web.pages.screens import SCREENS
from tests.serving import Player, next_frame
from tests.wire import Wire, handshake

AT = "/api/tables/{code}"
LONG_HOST = {"Host": "h" * 260}
SLOW_TEXT = "\u0f73" * 5400  # Normalising it takes quadratic time.


def call(
    player: Player, method: str, path: str, status: int | None = 200, **body: object
) -> Callable[[], None]:
    """`status` shows that the case got as far as it was meant to. None takes any but a 5xx."""

    def act() -> None:
        content = json.dumps(body, ensure_ascii=False).encode() if body else None
        player.server.http.cookies.clear()
        headers = player.headers | LONG_HOST
        answer = player.server.http.request(method, path, content=content, headers=headers)
        found = answer.status_code
        assert found == status if status else found < 500, (path, answer.text[:200])

    return act


def post(player: Player, code: str, action: str, status: int | None = 200, **body: object) -> Act:
    return call(player, "POST", f"/api/tables/{code}/{action}", status, **body)


def plain(route: str, given: str = "", path: str = "", status: int | None = 200, **body) -> None:
    """A case that needs only a new player."""
    method, template = route.split()

    @case(route, given)
    def _(scene: Scene) -> Iterator[Act]:
        yield call(scene.server.player(), method, path or template, status, **body)


for page in ("/", "/learn", "/new", "/lobby", "/me", "/check", "/robots.txt", "/sitemap.xml"):
    plain(f"GET {page}")
for page in ("/healthz", "/metrics", "/api/source", "/api/openapi.json", "/api/visitor", "/api/me"):
    plain(f"GET {page}")
for page in ("/c", "/c/{code}", "/pad", "/pad/{code}", "/pad/{code}/tv", "/pair", "/t/{code}/tv"):
    plain(f"GET {page}", path=page.format(code="AAAAAA"))
plain("GET /t/{code}", path="/t/AAAAAA")
plain("GET /t/{code}/games/{game}", path="/t/AAAAAA/games/1")
plain("GET /static/{name:path}", "a large file, gzipped", "/static/check/en.html")
plain("GET /api/lesson")
plain("GET /api/languages")
plain("PATCH /api/visitor", language="en")
plain("GET /static/manifest.{language}.webmanifest", path="/static/manifest.en.webmanifest")
plain("POST /api/players", "a name of 5,400 × U+0F73", status=422, name=SLOW_TEXT)
plain("POST /api/sign-in", "a name of 5,400 × U+0F73", status=None, login=SLOW_TEXT, password="")
plain("POST /api/sign-in", "such a password", status=None, login="ann", password=SLOW_TEXT)
plain("POST /api/me/login", "such a name", status=422, login=SLOW_TEXT, password="12345678")
plain("POST /api/sign-out")
plain("POST /api/me/top-up", status=409)


@case("POST /api/me/login", "an old password of 5,400 × U+0F73")
def _(scene):
    player, login = scene.server.player(), {"login": uuid4().hex, "password": "12345678"}
    player.post("/api/me/login", **login)
    yield call(player, "POST", "/api/me/login", None, **login, old_password=SLOW_TEXT)


for page in ("/rules", "/card", "/faq", "/strategy", "/history"):

    @case(f"GET {page}", "20 odd phases")
    def _(scene, page=page):
        rules = json.dumps(scene.odd_rules(order="free"))
        yield call(scene.server.watcher, "GET", f"{page}?rules={quote(rules)}")


for given, typed in {
    "2,000 × …": lambda _: "…" * 2000,
    "74 lines of words": lambda _: "2 sets of 3 and a run of 4\n" * 74,
    "76 lines in four languages": lambda _: "un + ein + y + 4er + of é\n" * 76,
    "20 odd phases, typed": lambda scene: "\n".join(scene.odd_rules()["phases"]),
}.items():

    @case("POST /api/rules/preview", given)
    def _(scene, typed=typed):
        draft = {"rules": scene.odd_rules(), "phase_list": typed(scene)}
        yield call(scene.server.watcher, "POST", "/api/rules/preview", **draft)


@case("GET /api/me/tables", "100 long games")
def _(scene):
    yield call(scene.busy_player, "GET", "/api/me/tables")


@case("GET /api/me/ended-games", "30 long games over days")
def _(scene):
    players = scene.players(2)
    for _ in range(30):
        scene.over(players, clock=86_400)
    yield call(players[0], "GET", "/api/me/ended-games")


@case("PATCH /api/me", "100 long games")
def _(scene):
    yield call(scene.busy_player, "PATCH", "/api/me", name=uuid4().hex)


@case("DELETE /api/me", "100 long games")
def _(scene):
    yield call(scene.new_busy_player(), "DELETE", "/api/me")


@case("POST /api/tables", "at the limit of 100 long games")
def _(scene):
    player, unfinished = scene.busy_player, scene.server.site.unfinished
    unfinished.most = 100
    yield call(player, "POST", "/api/tables", 429)
    unfinished.most = None


for route in ("GET /api/me/ledger", "GET /api/me/results"):

    @case(route, "a full page")
    def _(scene, route=route):
        player, other = scene.players(2)
        for _ in range(51):
            player.do(scene.server.game([player, other], stake=1), "leave")
            other.do(other.get("/api/me/tables")["tables"][0]["code"], "leave")
        yield call(player, *route.split())


for route in ("GET /api/lobby", "POST /api/lobby/find"):

    @case(route, "50 rematches of long games, none in memory")
    def _(scene, route=route):
        host, guest = scene.players(2)
        for _ in range(50):
            code = scene.over([host, guest], public=True)
            guest.do(code, "leave")
            host.do(code, "rematch")
        scene.unload()
        yield call(guest, *route.split())


@case("POST /api/play", "a new player and 20 odd phases")
def _(scene):
    terms = {"rules": scene.odd_rules()}
    yield call(scene.server.watcher, "POST", "/api/play", name="Ann", terms=terms)


@case("POST /api/tables", "20 odd phases")
def _(scene):
    yield call(scene.server.player(), "POST", "/api/tables", rules=scene.odd_rules())


@case(f"GET {AT}", "a long game")
def _(scene):
    code = scene.playing(players := scene.players())
    yield call(players[0], "GET", f"/api/tables/{code}")


@case(f"GET {AT}", "799 moves into a hand of `set 10`, not in memory")
def _(scene):
    code = scene.played(players := scene.players(), LONG_HAND)
    scene.unload()
    yield call(players[0], "GET", f"/api/tables/{code}")


@case(f"GET {AT}/invitation", "a host of 260 characters")
def _(scene):
    code = scene.waiting(players := scene.players())
    yield call(players[0], "GET", f"/api/tables/{code}/invitation")


@case(f"POST {AT}/join", "20 odd phases")
def _(scene):
    host, guest = scene.players(2)
    yield post(guest, host.post("/api/tables", rules=scene.odd_rules())["code"], "join")


@case(f"POST {AT}/terms", "20 odd phases")
def _(scene):
    code = scene.waiting(players := scene.players())
    yield post(players[0], code, "terms", rules=scene.odd_rules())


@case(f"POST {AT}/agree", "20 odd phases")
def _(scene):
    code = scene.waiting(players := scene.players())
    players[0].do(code, "terms", stake=1)
    yield post(players[1], code, "agree")


@case(f"POST {AT}/remove", "20 odd phases")
def _(scene):
    code = scene.waiting(players := scene.players())
    yield post(players[0], code, "remove", seat=1)


@case(f"POST {AT}/nonce", "20 odd phases")
def _(scene):
    code = scene.waiting(players := scene.players())
    commitment = players[0].table(code)["commitment"]
    yield post(players[0], code, "nonce", commitment=commitment, nonce="ab" * 16)


def followed(scene: Scene, code: str, players: list[Player]) -> ExitStack:
    """As many sockets as one address may open: 100 watchers, and 100 at seats."""
    sockets = ExitStack()
    for player in [scene.server.watcher] * 100 + (players * 100)[:100]:
        wire = sockets.enter_context(Wire(scene.server))
        wire.send(handshake(code, *(": ".join(each) for each in player.headers.items())))
        assert wire.answer()[0] == 101
        wire.frame()
    return sockets


@case(f"POST {AT}/start", "20 odd phases, and 200 sockets")
def _(scene):
    code = scene.waiting(players := scene.players())
    with followed(scene, code, players):
        yield post(players[0], code, "start")


@case(f"POST {AT}/start", "seven AI players who each choose among 20 odd phases")
def _(scene):
    player = scene.server.player()
    code = scene.server.waiting_room([*["normal"] * 7, player], rules=scene.odd_rules(order="free"))

    def act():
        player.do(code, "start")
        player.wait_for(code, lambda table: table["view"]["turn"] == 7 or table["sheet"])

    yield act


@case(f"POST {AT}/rematch", "a long game, and 200 sockets")
def _(scene):
    code = scene.over(players := scene.players())
    with followed(scene, code, players):
        yield post(players[0], code, "rematch")


@case(f"POST {AT}/react", "a long game, and 200 sockets")
def _(scene):
    code = scene.playing(players := scene.players())
    with followed(scene, code, players):
        yield post(players[0], code, "react", text="Ouch")


for action, body in {
    "ready": {},
    "hint": {},
    "leave": {},
    "seat-link": {"seat": 1},
    "stop": {},
}.items():

    @case(f"POST {AT}/{action}", "a long game")
    def _(scene, action=action, body=body):
        code = scene.playing(players := scene.players())
        yield post(players[0], code, action, **body)


@case(f"POST {AT}/cover", "a long game")
def _(scene):
    code = scene.playing(players := scene.players())
    scene.server.skip(121)
    yield post(players[1], code, "cover")


@case(f"POST {AT}/back", "a long game")
def _(scene):
    code = scene.playing(players := scene.players())
    scene.server.skip(121)
    players[1].do(code, "cover")
    yield post(players[0], code, "back")


for action in ("pause", "resume"):

    @case(f"POST {AT}/{action}", "a long game")
    def _(scene, action=action):
        code = scene.playing(players := scene.players(), clock=600)
        if action == "resume":
            players[0].do(code, "pause")
        yield post(players[0], code, action)


@case(f"POST {AT}/ask-to-play", "a long game, and 200 sockets")
def _(scene):
    code = scene.playing(players := scene.players(7))
    with followed(scene, code, players):
        yield post(scene.server.player(), code, "ask-to-play")


for action in ("let-in", "turn-away"):

    @case(f"POST {AT}/{action}", "a long game")
    def _(scene, action=action):
        code = scene.playing(players := scene.players(7))
        [asking] = scene.server.player().do(code, "ask-to-play")["joining"]["waiting"]
        yield post(players[0], code, action, ticket=asking["ticket"])


def seat_key(host: Player, code: str) -> str:
    return host.do(code, "seat-link", seat=1)["url"].partition("#seat=")[2]


@case(f"POST {AT}/take", "a long game")
def _(scene):
    code = scene.playing(players := scene.players())
    yield post(scene.server.player(), code, "take", key=seat_key(players[0], code))


@case(f"POST {AT}/hand-over", "a long game")
def _(scene):
    code = scene.playing(players := scene.players())
    with players[1].socket(code) as socket:
        next_frame(socket)
        scene.server.player().do(code, "take", key=seat_key(players[0], code))
        yield post(players[1], code, "hand-over", agree=True)


@case(f"POST {AT}/arrange", "an odd phase, and 11 cards with 5 wilds")
def _(scene):
    code = scene.playing(players := scene.players())
    yield post(players[0], code, "arrange", None, cards=players[0].table(code)["view"]["cards"])


def wrong_lay(player: Player, code: str) -> dict[str, object]:
    """Every order of its five groups is tried, and then the nearest is explained."""
    table = player.table(code)
    cards = table["view"]["cards"]
    groups = (" ".join(cards[at : at + 2]) for at in range(0, 10, 2))
    return {"seq": table["seq"], "move": "lay " + " / ".join(groups)}


@case(f"POST {AT}/moves", "a wrong lay of an odd phase")
def _(scene):
    code = scene.playing(players := scene.players())
    yield post(players[0], code, "moves", 422, **wrong_lay(players[0], code))


@case(f"POST {AT}/moves", "20 × `set 10`")
def _(scene):
    code = scene.server.game(players := scene.players(), rules=NEVER_ENDING)
    mover = players[players[0].table(code)["view"]["turn"]]
    yield post(mover, code, "moves", seq=0, move="draw deck")


@case(f"SOCKET {AT}/live", "opening it, in a long game")
def _(scene):
    code = scene.playing(players := scene.players())

    def act():
        with players[0].socket(code) as socket:
            next_frame(socket)

    yield act


for given, (text, answer) in {
    "a wrong lay of an odd phase": (lambda *at: json.dumps(wrong_lay(*at)), "error"),
    "a move in a long game": (lambda *_: '{"seq": 0, "move": "discard W"}', "table"),
    "a ready and a ping": (lambda *_: '{"type": "ready"}\n{"type": "ping"}', "pong"),
    "4,096 bytes of nested JSON": (lambda *_: '{"a":' + "[" * 4091, "error"),
}.items():

    @case(f"SOCKET {AT}/live", given)
    def _(scene, text=text, answer=answer):
        code = scene.playing(players := scene.players())
        with players[0].socket(code) as socket:
            next_frame(socket)
            yield partial(exchange, socket, text(players[0], code).splitlines(), answer)


def exchange(socket, texts: list[str], answer: str) -> None:
    for text in texts:
        socket.send(text)
    next_frame(socket, answer)


for route in ("record", "games/{game}", "games/{game}/hands/{hand}", "games/{game}/luck"):

    @case(f"GET {AT}/{route}", "a game of 11,000 moves")
    def _(scene, route=route):
        path = f"{AT}/{route}".format(
            code=scene.long_game, game=1, hand=LONG_GAME // (LONG_HAND + 1)
        )
        yield call(scene.server.watcher, "GET", path)


@case(f"GET {AT}/games/{{game}}/luck", "an unplayed game of 8 odd phases in free order")
def _(scene):
    player = scene.server.player()
    code = scene.server.game([player, "easy"], rules=scene.odd_rules(8, order="free"))
    player.do(code, "leave")
    yield call(player, "GET", f"/api/tables/{code}/games/1/luck")


# In another language than English, whose pages also need the English anchors.
_OTHER = next((tag for tag in sorted(LANGUAGES) if tag != ENGLISH.tag), ENGLISH.tag)
for page in (*(each.path for each in (*SCREENS, *PAGES)), "/check"):
    plain(f"GET /{{language}}{page}", path=f"/{_OTHER}{page.format(code='AAAAAA', game=1)}")
