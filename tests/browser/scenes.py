"""Every kind of screen at a table, each reached from a position."""

from playwright.sync_api import expect
from sqlalchemy import update

from tensteps.store.schema import players
from tests.browser import positions
from tests.browser.positions import LONGEST_NAMES
from tests.browser.screens import PHONE, resize, settle
from tests.family_game import let_in
from tests.serving import edit

FOLLOW_A_LINK = """(path) => {
  history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}"""


class Scenes:
    """Each method opens one screen for the player in seat 0, and returns its table.

    The player goes from table to table in one page, since loading it costs more than a scene.
    """

    def __init__(self, server, sit, rivals=LONGEST_NAMES):
        self._server, self._sit = server, sit
        self._people = [server.player(name) for name in ["Ann", *rivals]]
        self._table = None
        edit(server, update(players).values(chips=9000))  # Enough for every stake at once.

    def _open(self, code):
        if not (table := self._table):
            self._table = self._sit(code, self._people[0])
            return self._table
        resize(table.page, PHONE)
        table.page.evaluate(FOLLOW_A_LINK, f"/t/{code}")
        settle(table.page)
        expect(table.menu_button).to_be_visible()
        return table

    def _at(self, position, *, watching=False, **terms):
        seats = [*self._people, *["expert"] * 3][: len(position["seats"])]
        self.seats = len(seats)
        code = self._server.table_at(position, seats, **terms)
        return self._sit(code) if watching else self._open(code)

    def eleven_cards(self):
        return self._at(positions.CROWDED, stake=100, clock=600)

    def twelve_groups(self):
        table = self._at(positions.TWELVE_GROUPS, hints=True)
        table.press(table.card("wild"))
        return table

    def four_seats_after_a_round(self):
        """Each rival has taken and thrown a card, and the player is helped with two long groups."""
        return self._after_a_round(positions.FOUR_AT_WORK)

    def eight_seats_after_a_round(self):
        """All are down on three groups, and one rival has swapped as well as taken and thrown."""
        seats = [*positions.EIGHT_DOWN["seats"]]
        seats[1] = {**seats[1], "cards": ["G1", "G7"]}
        start = {**positions.EIGHT_DOWN, "seats": seats, "step": "draw", "turn": 1}
        return self._after_a_round(start, "swap G7 6.0")

    def _after_a_round(self, position, *first_rivals_moves):
        self.seats = len(position["seats"])
        bobs = [self._server.player("Bob") for _ in range(self.seats - len(self._people))]
        people = [*self._people, *bobs][: self.seats]
        code = self._server.table_at(position, people, hints=True)
        for rival in people[1:]:
            drawn = rival.play(code, "draw discard")
            for move in first_rivals_moves if rival is people[1] else ():
                rival.play(code, move)
            rival.play(code, f"discard {drawn['view']['cards'][0]}")
        return self._open(code)

    def run_of_twelve(self):
        return self._at(positions.RUN_OF_TWELVE)

    def five_groups(self):
        table = self._at(positions.FIVE_GROUPS, hints=True)
        table.press("Hint")
        expect(table.prompt).not_to_contain_text(table.worded("You have your phase!"))
        return table

    def laying(self):
        table = self._at(positions.TO_LAY)
        table.press("Lay phase")
        return table

    def aiming_a_skip(self):
        table = self._at(positions.EIGHT_DOWN)
        table.discard("Skip")
        return table

    def choosing_an_end(self):
        table = self._at(positions.TO_HIT)
        table.press(table.card("wild"), table.group("1.1"))
        expect(table.question).to_be_visible()
        return table

    def adding_or_swapping(self):
        table = self._at(positions.TO_SWAP)
        table.press(table.card("blue 8"), table.group("1.0"))
        expect(table.question).to_be_visible()
        return table

    def doubting_a_throw(self):
        table = self._at(positions.TO_HIT)
        table.discard("wild")
        expect(table.question).to_be_visible()
        return table

    def choosing_a_phase(self):
        return self._at(positions.TO_CHOOSE)

    def idle_rival(self):
        table = self._at({**positions.MID_GAME, "turn": 2, "step": "draw"})
        self._server.skip(120)
        table.page.reload()
        expect(table.page.get_by_text(table.worded("Go on without"))).to_be_visible()
        return table

    def finished_seat(self):
        return self._at(positions.FINISHED)

    def watching(self):
        return self._at(positions.EIGHT_DOWN, watching=True)

    def hand_results(self):
        table = self._at(positions.EIGHT_TO_GO_OUT, clock=600)
        table.discard("yellow 12")
        expect(table.button("Next hand")).to_be_visible()
        return table

    def game_results(self):
        table = self._at(positions.EIGHT_TO_WIN, stake=100)
        table.discard("yellow 12")
        expect(table.button("Rematch")).to_be_visible()
        return table

    def phase_card(self):
        table = self._at(positions.EIGHT_DOWN)
        table.press(table.page.locator(".goal"))
        return table

    def menu(self):
        table = self._at(positions.MID_GAME)
        table.open_menu()
        return table

    def score_sheet(self):
        table = self._at(positions.MID_GAME)
        table.open_menu("Scores")
        return table

    def players(self):
        table = self._at(positions.CROWDED)
        table.open_menu("Players")
        return table

    def seat_link(self):
        table = self._at(positions.TO_DRAW)
        sheet = table.open_menu("Players")
        table.press(sheet.get_by_role("listitem").last.get_by_role("button"))
        expect(sheet.get_by_role("textbox")).to_be_visible()
        return table

    def reactions(self):
        table = self._at(positions.TO_DRAW)
        table.press("Say something")
        return table

    def chat(self):
        table = self._at(positions.CROWDED)
        table.press("Chat")
        for author in self._people[:2]:
            author.do(table.code, "messages", text="7 + 8 = 15?")
        expect(table.page.locator(".talk-text")).to_have_count(2)
        return table

    def fair_deal(self):
        table = self._at(positions.TO_DRAW)
        table.open_menu("Fair deal")
        return table

    def leaving(self):
        table = self._at(positions.CROWDED, stake=100)
        table.open_menu("Leave the table")
        return table

    def table_news(self):
        """The host of an evened game is asked both to stop and to let someone in."""
        rules = {"hands": 5, "head_start": [0, 2]}
        table = self._at({**positions.MID_GAME, "rules": rules}, hints_for=[1], clock=600)
        self._people[1].do(table.code, "stop")
        self._people[4].do(table.code, "ask-to-play")
        expect(table.button("Let in")).to_be_visible()
        return table

    def seating_a_latecomer(self):
        table = self._at(positions.CROWDED)
        self._server.player(LONGEST_NAMES[1]).do(table.code, "ask-to-play")
        table.press("Let in")
        return table

    def stopped_after_a_takeover(self):
        table = self._at(positions.CROWD_TO_GO_OUT)
        late = self._server.player(LONGEST_NAMES[0])
        let_in(self._people[0], table.code, late, seat=5)
        for player in (*self._people, late):
            player.do(table.code, "stop")
        self._people[0].play(table.code, "discard Y2")
        expect(table.button("Rematch")).to_be_visible()
        return table


SCENES = [name for name in vars(Scenes) if not name.startswith("_")]
TOURS = [SCENES[start::3] for start in range(3)]  # So that workers can share them.
