from playwright.sync_api import expect

from tests.browser.positions import RIVAL, position, seat
from tests.positions import last_card

WINNING = position(
    seat("B2", "set: R5 B5 G5", "set: R9 G9 Y9", phase=3),
    RIVAL,
    step="play",
    rules={"phases": ["set 3 + set 3"] * 3},
)


def beat(server, winner, loser, stake):
    code = server.table_at(WINNING, [winner, loser], stake=stake)
    winner.play(code, "discard B2")
    return code


def send(page, sheet, action, **fields):
    """Opens one of the account's sheets, fills in its fields and sends it."""
    page.get_by_role("button", name=sheet).click()
    for name, value in fields.items():
        page.locator(f"dialog [name={name}]").fill(value)
    page.get_by_role("dialog").get_by_role("button", name=action).click()


def test_a_profile_shows_chips_games_and_results(visit, server, ann, bob):
    won = beat(server, ann, bob, stake=10)
    playing = server.game([ann, bob], stake=25)
    page = visit(None, ann)
    page.route("**/api/me/ledger*", lambda route: route.abort(), times=1)
    page.goto("/me")
    page.get_by_role("button", name="Try again").tap()
    expect(page.locator(".balance")).to_have_text("1,010 chips 25 reserved at tables")
    expect(page.get_by_role("link", name="Continue hand 1")).to_have_attribute(
        "href", f"/t/{playing}"
    )
    expect(page.get_by_role("link", name="1st of 2")).to_have_attribute("href", f"/t/{won}/games/1")
    ledger = page.get_by_role("region", name="Chips in and out").locator(".winnings")
    expect(ledger).to_have_text(["+10 chips", "+1,000 chips"])


def test_a_profile_marks_a_paused_game_and_a_first_place_that_is_no_win(visit, server, ann, bob):
    stopped = server.table_at(last_card(1, 1), [ann, "easy"])
    ann.do(stopped, "stop")
    ann.play(stopped, "discard Y1")
    bob.do(server.game([ann, bob], clock=600), "pause")
    page = visit("/me", ann)
    expect(page.get_by_role("link", name="Paused in hand 1")).to_be_visible()
    expect(page.get_by_role("link", name="1st of 2, no win: stopped alone")).to_be_visible()


def test_a_player_who_has_lost_everything_tops_up_once_a_day(visit, server, ann, bob):
    for _ in range(10):
        beat(server, bob, ann, stake=100)
    page = visit("/me", ann)
    page.get_by_role("button", name="Top up to 100 chips").click()
    expect(page.locator(".balance")).to_have_text("100 chips")
    ledger = page.get_by_role("region", name="Chips in and out")
    expect(ledger).to_contain_text("Daily top-up")
    ledger.get_by_role("button", name="Show more").click()
    expect(ledger.locator(".winnings")).to_have_count(12)

    beat(server, bob, ann, stake=50)
    page.reload()
    expect(page.get_by_text("Your next free top-up")).to_be_visible()
    expect(page.get_by_role("button", name="Top up")).to_have_count(0)


def test_a_guest_adds_a_sign_in_name_and_carries_on_from_another_device(visit, ann):
    phone = visit("/me", ann)
    send(phone, "Change your name", "Save", name="<b>Annie</b>")
    expect(phone.get_by_role("heading", level=1)).to_have_text("<b>Annie</b>")
    send(phone, "Add a sign-in name", "Save", login="annie", password="ten whole steps")
    expect(phone.get_by_text("Signed in as annie")).to_be_visible()

    laptop = visit("/")
    laptop.get_by_role("link", name="Sign in").click()
    laptop.get_by_label("Sign-in name").fill("annie")
    laptop.get_by_label("Password").fill("nine whole steps")
    laptop.keyboard.press("Enter")
    expect(laptop.get_by_role("alert")).to_be_visible()
    laptop.get_by_label("Password").fill("ten whole steps")
    laptop.keyboard.press("Enter")
    expect(laptop.get_by_role("heading", level=1)).to_have_text("<b>Annie</b>")
    send(laptop, "Sign out", "Sign out of this device")
    expect(laptop.get_by_role("link", name="Sign in")).to_be_visible()
    assert ann.get("/api/me")["login"] == "annie"


def test_a_guest_is_warned_before_signing_out(visit, ann):
    page = visit("/me", ann)
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_role("dialog")).to_contain_text("never get back")
    page.get_by_role("button", name="Sign out and lose them").click()
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()
    assert ann.call("GET", "/api/me").status_code == 401


def test_a_deleted_account_leaves_its_tables(visit, server, ann, bob):
    code = server.game([ann, bob])
    page = visit("/me", ann)
    send(page, "Delete your account", "Delete for good")
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()
    assert bob.table(code)["seats"][0]["left"]
