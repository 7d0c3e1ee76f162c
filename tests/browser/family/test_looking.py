"""A page tells the server whether it is in sight, so that notices go only to those who are away."""

from tests.positions import opening
from tests.serving import until
from tests.slow_games.turns import take_turn

SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_turn_is_told_only_while_its_page_is_hidden(server, push, ann, bob, sit):
    code = server.table_at(opening(2), [bob, ann])
    phone, page = push.subscribe(ann), sit(code, ann).page
    audience = server.site.rooms.loaded[code].audience

    def notices_after_a_round():
        take_turn(bob, code)
        told = len(phone.notices())
        take_turn(ann, code)
        return told

    until(lambda: audience.here == [1])
    assert notices_after_a_round() == 0
    page.evaluate(SET_HIDDEN, True)
    until(lambda: audience.hidden_here == [1])
    assert notices_after_a_round() == 1

    [first] = audience.followers
    page.evaluate("dispatchEvent(new Event('online'))")  # It opens a new socket.
    until(lambda: first not in audience.followers and audience.hidden_here == [1])
    page.evaluate(SET_HIDDEN, False)
    until(lambda: audience.is_looking(ann.id))
    assert notices_after_a_round() == 1
