"""Chat at a private table and in a club."""

from playwright.sync_api import expect

from tensteps.store.talk import messages
from tests.browser.positions import TO_DISCARD, TO_GO_OUT
from tests.browser.screens import (
    DESKTOP,
    SCREENS,
    axe_faults,
    faults_on_every_screen,
    layout_faults,
    resize,
    small_targets,
)
from tests.clubs.club import Club
from tests.serving import until
from tests.talk.chat import Chat

AWKWARD = "<img src=x> שלום \u202e" + "W" * 80
# Chromium has no on-screen keyboard here. One leaves the layout alone, and shows less of it.
RAISE_A_KEYBOARD = """(value) => {
  Object.defineProperty(visualViewport, "height", { value });
  visualViewport.dispatchEvent(new Event("resize"));
}"""


def chat_in(page):
    return page.get_by_label("Chat", exact=True).filter(has=page.get_by_role("textbox"))


def overlap(first, second):
    a, b = first.bounding_box(), second.bounding_box()
    sizes = {"x": "width", "y": "height"}
    return all(
        a[at] < b[at] + b[size] - 1 and b[at] < a[at] + a[size] - 1 for at, size in sizes.items()
    )


def test_a_message_waits_for_a_drag_and_the_chat_leaves_the_hand_in_reach(against_bob, ann, bob):
    table = against_bob(TO_DISCARD)
    page, chat, panel = table.page, Chat.at(table.code), chat_in(table.page)
    expect(table.button("Chat")).to_be_visible()
    with table.dragging(table.card("red 1"), table.pile):
        chat.say(bob, "Not that one!")
        expect(page.get_by_role("log", name="Just said")).to_have_text("Bob: Not that one!")
        table.expect_carried_over(table.pile)
    expect(table.cards).to_have_count(10)

    chat.say(bob, AWKWARD)
    page.reload()
    table.press("Chat, 2 new messages")
    expect(panel.get_by_role("log")).to_contain_text(AWKWARD)
    until(lambda: chat.unread(ann) == 0)
    assert axe_faults(page) == small_targets(page) == []
    for screen in reversed(SCREENS):
        resize(page, screen)
        assert layout_faults(page) == [], screen
        expect(page.locator(".goal").get_by_text("?", exact=True)).to_be_visible()
        assert not overlap(panel, table.hand) and not overlap(panel, table.pile), screen
    page.evaluate(RAISE_A_KEYBOARD, 200)
    field = panel.get_by_role("textbox").bounding_box()
    assert field["y"] + field["height"] <= 200
    table.press(table.card("blue 2"))
    expect(panel).to_be_hidden()
    expect(table.button("Chat")).to_be_visible()


def test_typing_is_not_lost_to_shortcuts_a_new_screen_a_reload_or_a_lost_answer(
    against_bob, ann, bob
):
    table = against_bob(TO_GO_OUT, screen=DESKTOP)
    page, chat = table.page, Chat.at(table.code)
    field = page.get_by_role("textbox", name="Write a message")
    table.press(table.card("blue 2"), "Chat")
    page.keyboard.type("x marks")
    expect(table.card("blue 2")).to_have_attribute("aria-pressed", "true")
    ann.play(table.code, "discard B2")
    expect(table.button("Next hand")).to_be_visible()
    page.keyboard.type(" the spot")
    assert not overlap(chat_in(page), table.button("Next hand"))

    page.reload()
    table.press("Chat")
    expect(field).to_have_value("x marks the spot")

    def lose_the_answer(route):
        ann.post(chat.path, **route.request.post_data_json)
        route.abort()

    expect(page.get_by_text("Only people with a seat")).to_be_visible()
    page.route("**/messages", lose_the_answer, times=1)
    field.press("Enter")
    expect(page.get_by_role("alert")).to_be_visible()
    field.press("Enter")
    expect(field).to_have_value("")
    assert chat.texts(bob) == ["x marks the spot"]
    field.press("Escape")
    expect(table.button("Chat")).to_be_focused()


def test_a_club_talks_pins_its_call_and_deletes_a_message(visit, ann, bob, monkeypatch):
    monkeypatch.setattr(messages, "PAGE_SIZE", 2)
    club = Club.of(ann, bob)
    chat = Chat(club.path)
    for text in ("Oops", "Sunday?", AWKWARD):
        chat.say(bob, text)
    page = visit(f"/c/{club.code}", ann)
    panel = chat_in(page)
    panel.get_by_role("button", name="Show earlier messages").tap()
    oops = panel.get_by_role("listitem").filter(has_text="Oops")
    oops.get_by_role("button", name="Delete").tap()
    oops.get_by_role("button", name="Delete for everyone").tap()
    expect(oops).to_have_count(0)

    panel.get_by_role("textbox").fill("At seven")
    panel.get_by_role("button", name="Send").tap()
    expect(panel.get_by_role("log")).to_contain_text("At seven")
    eight = chat.say(bob, "Or eight")
    expect(panel.get_by_role("log")).to_contain_text("Or eight")
    chat.delete(bob, eight["id"])
    chat.say(bob, "Fine")
    expect(panel.get_by_role("listitem")).to_contain_text(["Sunday?", AWKWARD, "At seven", "Fine"])

    panel.get_by_role("button", name="Add a video call").tap()
    link = page.get_by_role("textbox", name="Link to the call")
    link.fill("http://meet.example.com/us")
    link.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Paste a link like https://")
    link.fill("https://meet.example.com/us")
    link.press("Enter")
    call = panel.get_by_role("link", name="Join the call meet.example.com")
    expect(call).to_have_attribute("rel", "noopener noreferrer")
    assert (
        axe_faults(page) == small_targets(page) == faults_on_every_screen(page, scrolls=True) == []
    )


def test_a_game_alone_loads_no_chat(server, visit, ann):
    page, asked = visit(None, ann), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"/t/{server.table_at(TO_DISCARD, [ann, 'easy'])}")
    page.get_by_role("button", name="red 1", exact=True).tap()
    assert asked and not [url for url in asked if "Talk" in url or "messages" in url]
