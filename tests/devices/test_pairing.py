import pytest
from sqlalchemy import select

from tensteps.site.players import pairings
from tensteps.store.schema.pairings import pairing_guesses
from tensteps.store.schema.pairings import pairings as rows
from tensteps.table.codes import CODE_LETTERS
from tensteps.web.limits import PAIRING_CODES, PAIRINGS
from tensteps.web.user_agents import browser_of, system_of
from tests.devices.pairing import Code, NewDevice, confirmed, second_device

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
LOGIN = {"login": "ann", "password": "the old password"}
START_OF_A_PERIOD = 6_000_000 * pairings.GUESS_PERIOD


def stored(server, table):
    with server.site.database.reading() as connection:
        return connection.execute(select(table)).all()


def test_a_guest_signs_another_device_in_with_a_code_typed_anyhow(server, ann):
    code, phone = Code(ann), NewDevice(server, **{"User-Agent": IPHONE})
    assert set(code.short) <= set(CODE_LETTERS) and code.url.endswith(f"/pair#{code.key}")
    assert code.standing()["device"] is None

    told = phone.ask("claim", code=f" {code.short[:4].lower()} - {code.short[4:]}").json()
    assert told["player"] == {"id": ann.id, "name": "Ann"}
    shown = {"number": told["number"], "system": "iPhone", "browser": "Safari"}
    assert code.standing()["device"] == shown
    assert phone.outcome("collect") == "not-confirmed"

    code.confirm()
    assert phone.ask("status").json()["status"] == "confirmed"
    me = phone.collect().get("/api/me")
    assert (me["id"], me["other_devices"]) == (ann.id, 1)
    assert code.standing()["status"] == "used"


def test_a_code_serves_one_device_once(server, ann):
    code, first, second = Code(ann), NewDevice(server), NewDevice(server)
    assert first.outcome("claim", key=code.key) == "ok"
    assert first.outcome("claim", key=code.key) == "ok"  # Its answer may have been lost.
    assert second.outcome("claim", code=code.short) == "code-used"
    code.confirm()
    assert second.outcome("collect") == "code-ended"
    assert first.outcome("collect") == "ok"
    assert first.outcome("collect") == "code-ended"
    assert first.outcome("claim", key=code.key) == "code-used"


def test_only_the_issuing_device_confirms_and_only_what_it_has_seen(server, ann, bob):
    other_device, old = second_device(ann), Code(ann)
    code, phone = Code(ann), NewDevice(server)

    def confirming(who, id):
        return who.call("POST", "/api/me/pairing/confirm", id=id).json()["error"]

    assert confirming(ann, code.id) == "not-claimed"
    assert phone.outcome("claim", key=old.key) == "no-such-code"
    assert phone.outcome("claim", key=code.key) == "ok"
    assert confirming(ann, old.id) == "code-ended"
    assert confirming(bob, code.id) == confirming(other_device, code.id) == "code-ended"
    assert confirming(server.watcher, code.id) == "no-player"
    ann.post("/api/me/pairing/cancel", id=old.id)
    assert phone.outcome("collect") == "not-confirmed"


def test_no_secret_is_stored_and_a_restart_loses_nothing(server, ann):
    code, phone = Code(ann), NewDevice(server)
    phone.ask("claim", key=code.key)
    [row] = stored(server, rows)
    assert not any(each in str(row) for each in (code.short, code.key, phone.ticket, ann.token))
    server.restart()
    code.confirm()
    assert phone.collect().id == ann.id


def test_a_code_lasts_five_minutes_and_is_then_dropped(server, ann, bob):
    code, phone = Code(ann), confirmed(bob)
    NewDevice(server).ask("claim", code="AAAAAAAA")
    server.skip(200)
    server.run(server.site.pairings.tidy())
    assert len(stored(server, rows)) == 2 and phone.outcome("status") == "ok"
    server.skip(100)
    assert NewDevice(server).outcome("claim", key=code.key) == "no-such-code"
    assert (phone.outcome("collect"), code.standing()) == ("code-ended", None)
    server.skip(300)
    server.run(server.site.pairings.tidy())
    assert stored(server, rows) == stored(server, pairing_guesses) == []


def cancel(issuer, _):
    issuer.post("/api/me/pairing/cancel", id=issuer.get("/api/me/pairing")["pairing"]["id"])


def change_password(device):
    device.post("/api/me/login", login="ann", password="a new one", old_password=LOGIN["password"])


ENDINGS = {
    "the issuer cancels": cancel,
    "the issuer signs out": lambda issuer, _: issuer.post("/api/sign-out"),
    "the issuer signs others out": lambda issuer, _: issuer.post("/api/me/sign-out-others"),
    "the issuer is signed out": lambda _, other: other.post("/api/me/sign-out-others"),
    "the issuer changes the password": lambda issuer, _: change_password(issuer),
    "another device changes the password": lambda _, other: change_password(other),
    "the account is deleted": lambda _, other: other.call("DELETE", "/api/me"),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_even_a_confirmed_code_dies_when(server, ann, ending):
    ann.post("/api/me/login", **LOGIN)
    other = second_device(ann)
    phone = confirmed(ann)
    ENDINGS[ending](ann, other)
    assert phone.outcome("collect") == "code-ended"
    assert stored(server, rows) == []


def test_a_device_that_declines_ends_the_code(server, ann):
    code, phone = Code(ann), NewDevice(server)
    phone.ask("claim", key=code.key)
    assert phone.outcome("give-up") == "ok"
    assert code.standing() is None


def test_opening_ones_own_code_does_not_use_it_up(server, ann):
    code = Code(ann)
    assert NewDevice(server, **ann.headers).outcome("claim", key=code.key) == "same-player"
    assert code.standing()["status"] == "shown"


def test_the_sign_in_that_a_browser_had_ends_only_when_it_collects(server, ann, bob):
    browser = confirmed(ann, Cookie=f"tensteps={bob.token}")
    assert bob.get("/api/me")["name"] == "Bob"
    answer = browser.ask("collect")
    assert answer.cookies["tensteps"] == answer.json()["token"]
    assert bob.call("GET", "/api/me").status_code == 401


def test_a_guests_first_password_leaves_their_other_devices_signed_in(ann):
    phone = second_device(ann)
    ann.post("/api/me/login", **LOGIN)
    assert phone.get("/api/me")["login"] == "ann"


def test_wrong_codes_shut_typing_off_for_a_while_but_never_the_qr_code(serve, monkeypatch):
    monkeypatch.setattr(pairings, "MOST_WRONG_CODES", 3)
    server = serve(starting_at=START_OF_A_PERIOD)
    server.skip(150)
    typed, scanned = Code(server.player()), Code(server.player())
    phone = NewDevice(server)
    for _ in range(3):
        assert phone.outcome("claim", code="AAAAAAAA") == "no-such-code"
    server.restart()

    right = phone.ask("claim", code=typed.short)
    assert right.status_code == 429 and int(right.headers["Retry-After"]) <= 150
    assert "QR code" in right.json()["message"]
    assert phone.outcome("claim", key=typed.short) == "no-such-code"
    assert NewDevice(server).outcome("claim", key=scanned.key) == "ok"
    server.skip(150)
    assert phone.outcome("claim", code=typed.short) == "ok"


def test_one_address_may_type_few_codes_and_one_player_make_few(serve):
    server = serve(limited=True)
    ann, phone = server.player(), NewDevice(server)
    for _ in range(PAIRINGS.burst):
        code = Code(ann)
    assert ann.call("POST", "/api/me/pairing").status_code == 429
    for _ in range(PAIRING_CODES.burst):
        phone.ask("claim", code="AAAAAAAA")
    assert phone.outcome("claim", code=code.short) == "too-many"
    assert phone.outcome("claim", key=code.key) == "ok"


def test_bad_input_is_refused_by_name(server, ann):
    phone = NewDevice(server)
    assert phone.outcome("claim") == phone.outcome("claim", code="A", key="A") == "bad-request"
    assert phone.outcome("claim", code="ACDEFH") == "bad-code"
    assert (
        phone.outcome("claim", code="\0" * 8) == phone.outcome("claim", key="\0") == "no-such-code"
    )
    for id in ("\0", "a" * 17):
        assert ann.call("POST", "/api/me/pairing/cancel", id=id).status_code == 422
    surrogate = b'{"ticket": "%s", "key": "\\ud800"}' % phone.ticket.encode()
    assert server.http.post("/api/pairing/claim", content=surrogate).status_code == 400
    phone.ticket = "guessable"
    assert phone.outcome("claim", key=Code(ann).key) == "bad-request"


def test_a_ticket_holds_one_code(server, ann, bob):
    phone, bobs = confirmed(ann), Code(bob)
    assert phone.outcome("claim", key=bobs.key) == "code-used"
    assert bobs.standing()["status"] == "shown"


@pytest.mark.parametrize(
    ("agent", "named"),
    [
        ("(Linux; Android 10; K) AppleWebKit/537.36 Chrome/120.0 Safari", ("Android", "Chrome")),
        ("(Windows NT 10.0) AppleWebKit/537.36 Chrome/120.0 Edg/120.0", ("Windows", "Edge")),
        ("(Macintosh; Intel Mac OS X 10.15) Gecko/20100101 Firefox/121.0", ("Mac", "Firefox")),
        ("<b>Your own phone</b>", (None, None)),
    ],
)
def test_a_device_is_described_only_in_the_sites_own_words(agent, named):
    assert (system_of(agent), browser_of(agent)) == named
