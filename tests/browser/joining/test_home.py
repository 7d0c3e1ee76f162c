import pytest
from playwright.sync_api import expect

from tensteps.game.lists import LISTS, MASTERS
from tensteps.game.rules import Rules
from tensteps.game.stats.lengths import phases_for
from tensteps.web.pages.app_files import app_files
from tests.browser.positions import LONGEST_NAMES
from tests.browser.screens import DESKTOP, PHONE, SMALL_PHONE, TALL_PHONE, settle
from tests.browser.table_page import TablePage
from tests.clubs.club import Club
from tests.positions import opening

# Each element, with its attributes, words, colour and place.
DRAWN = """() => [...document.querySelectorAll("#app *:not(noscript)")].map((element) => [
  element.localName,
  Object.fromEntries([...element.attributes].map(({name, value}) => [name, value])),
  element.children.length ? "" : element.textContent,
  getComputedStyle(element).color,
  element.getBoundingClientRect().toJSON(),
])"""


def before_the_script(page):
    """Opens the home page with its script held back, and returns what lets that through."""
    held = []
    page.route(f"**/{app_files('en').script}", lambda route: held.append(route))
    page.goto("/", wait_until="commit")
    expect(page.get_by_role("navigation")).to_be_visible()
    settle(page)

    def release():
        held.pop().continue_()
        page.wait_for_load_state()

    return release


def code_field(page):
    page.get_by_role("button", name="Table code").click()
    return page.get_by_label("Table code")


def code_of(page):
    page.wait_for_url("**/t/*")
    return page.url.rpartition("/")[2]


def test_the_rivals_and_length_are_remembered_and_the_game_can_be_continued(visit, server):
    page = visit("/")
    page.get_by_role("button", name="2 normal AI rivals, about 10 minutes").click()
    expect(page.get_by_text("AI players cannot see hidden cards")).to_be_visible()
    page.get_by_role("button", name="5 min", exact=True).click()
    page.get_by_role("button", name="3", exact=True).click()
    page.get_by_role("button", name="Easy", exact=True).click()
    page.reload()
    page.get_by_role("button", name="Play now").dblclick()
    code = code_of(page)
    expect(TablePage(page).deck).to_be_visible()
    table = server.watcher.table(code)
    assert [seat["kind"] for seat in table["seats"]] == ["human", "easy", "easy", "easy"]
    assert table["terms"]["rules"]["phases"] == list(LISTS["standard"][: phases_for(5, ai=3)])

    page.goto("/")
    expect(page.get_by_role("region", name="Your tables").get_by_role("link")).to_have_count(1)
    page.get_by_role("link", name="Continue hand 1").click()
    assert code_of(page) == code


def test_a_code_is_read_however_it_is_typed_and_a_wrong_one_says_so(visit, ann):
    code = ann.post("/api/tables")["code"]
    page = visit("/")
    field = code_field(page)
    field.fill("nosuch")
    field.press("Enter")
    expect(page.get_by_role("alert")).to_be_visible()
    for typed in (f" {code[:3].lower()}-{code[3:]} ", f"https://cards.example/t/{code}"):
        field.fill(typed)
        field.press("Enter")
        assert code_of(page) == code
        page.go_back()
        code_field(page)


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=str)
def test_nothing_changes_when_the_script_takes_over_from_the_server(visit, screen):
    page = visit(None, screen=screen)
    page.add_init_script("localStorage.theme = JSON.stringify('dark')")
    release = before_the_script(page)
    button = page.get_by_role("button", name="Play now")
    button.focus()
    drawn = page.evaluate(DRAWN)
    release()
    assert page.evaluate(DRAWN) == drawn
    expect(button).to_be_focused()


def test_games_play_now_and_the_tiles_need_no_scrolling_on_a_crowded_page(visit, server, ann):
    rivals = [server.player(name) for name in LONGEST_NAMES[:2]]
    for _ in range(5):
        server.table_at(opening(3), [ann, *rivals], stake=10)
        Club.of(ann)
    page = visit("/", ann, screen=TALL_PHONE)
    in_order = [
        page.get_by_role("region", name="Your tables"),
        page.get_by_role("button", name="Play now"),
        page.get_by_role("link", name="Today’s deal"),
        page.get_by_role("link", name="Challenges"),
        page.get_by_role("region", name="Your clubs"),
        page.get_by_role("link", name="Play with friends"),
        page.get_by_role("navigation"),
    ]
    for part in in_order:
        part.wait_for()
    tops = [part.bounding_box()["y"] for part in in_order]
    assert tops == sorted(tops)
    for part in in_order[:4]:
        expect(part).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("screen", [PHONE, TALL_PHONE, DESKTOP], ids=str)
def test_play_now_stays_put_while_games_and_clubs_load(visit, server, ann, screen):
    Club.of(ann)
    page = visit("/", ann, screen=screen)
    clubs = page.get_by_role("region", name="Your clubs")
    expect(clubs).to_be_visible()
    server.table_at(opening(2), [ann, "easy"])
    release = before_the_script(page)
    button = page.get_by_role("button", name="Play now")
    drawn = button.bounding_box()
    release()
    expect(clubs).to_be_visible()
    expect(page.get_by_role("region", name="Your tables")).to_be_visible()
    expect(page.get_by_role("link", name="Challenges Next")).to_be_visible()
    assert button.bounding_box() == pytest.approx(drawn, abs=1)


def test_the_smallest_phone_has_a_title_of_one_line_and_a_steady_play_now(visit, server, ann):
    server.table_at(opening(2), [ann, "easy"])
    page = visit(None, ann, screen=SMALL_PHONE)
    release = before_the_script(page)
    button = page.get_by_role("button", name="Play now")
    drawn = button.bounding_box()
    release()
    expect(page.get_by_role("region", name="Your tables")).to_be_visible()
    expect(page.get_by_role("link", name="Challenges Next")).to_be_visible()
    assert button.bounding_box() == pytest.approx(drawn, abs=1)
    assert page.locator(".home-title").bounding_box()["height"] == 44


def test_a_tap_from_before_the_script_had_loaded_is_not_lost(visit):
    page = visit(None)
    release = before_the_script(page)
    page.get_by_role("button", name="Play now").tap()
    release()
    expect(TablePage(page).deck).to_be_visible()


def test_a_typed_code_and_name_outlast_a_reload_until_they_are_used(visit, ann):
    code = ann.post("/api/tables")["code"]
    page = visit("/")
    code_field(page)
    for label, text in {"Table code": code, "Your name": "Zoë"}.items():
        page.get_by_label(label).fill(text)
        page.reload()
        expect(page.get_by_label(label)).to_have_value(text)
        page.get_by_label(label).press("Enter")
    ann.wait_for(code, lambda table: table["seats"][1]["name"] == "Zoë")
    page.go_back()
    expect(code_field(page)).to_have_value("")


def test_play_with_friends_is_not_turned_into_a_game_alone_by_a_draft(visit):
    page = visit("/new")
    page.get_by_role("button", name="Against AI").tap()
    page.goto("/")
    page.get_by_role("link", name="Play with friends").tap()
    expect(page.get_by_role("button", name="Make the table")).to_be_visible()


def test_with_other_rules_a_length_keeps_the_list_and_follows_the_number_of_rivals(visit, server):
    page = visit("/")
    page.get_by_role("button", name="about 10 minutes").tap()
    page.get_by_role("button", name="1", exact=True).tap()
    page.get_by_role("link", name="Choose other rules").tap()
    page.get_by_role("button", name="Masters").first.tap()
    page.get_by_role("button", name="10 min", exact=True).tap()
    page.get_by_role("button", name="3", exact=True).tap()
    expect(page.get_by_role("button", name="10 min", exact=True)).to_have_attribute(
        "aria-pressed", "true"
    )
    page.get_by_role("button", name="Start the game").tap()
    rules = server.watcher.table(code_of(page))["terms"]["rules"]
    masters = Rules(MASTERS)
    assert len(rules["phases"]) == phases_for(10, 3, masters) != phases_for(10, 1, masters)
    assert rules["phases"][1] == "colour 6"


def test_an_open_home_page_offers_the_game_that_another_tab_began(visit):
    page = visit("/")
    other = page.context.new_page()
    other.goto("/")
    other.get_by_role("button", name="Play now").tap()
    code = code_of(other)
    page.bring_to_front()
    expect(page.get_by_role("region", name="Your tables")).to_contain_text(code)


def test_a_score_pads_code_opens_that_pad(visit, ann):
    code = ann.post("/api/pads", seats=[{"name": "Ann"}, {"name": "Bob"}])["code"]
    page = visit("/")
    field = code_field(page)
    field.fill(code.lower())
    field.press("Enter")
    page.wait_for_url(f"**/pad/{code}")
