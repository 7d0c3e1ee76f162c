"""Every kind of screen away from the table, in any language."""

from typing import NamedTuple

from playwright.sync_api import Page, expect

from tensteps.site.daily.dates import utc_date
from tests.browser import positions
from tests.browser.screens import HOST, TV
from tests.browser.wording import worded
from tests.challenges import tries as challenges
from tests.clubs.club import Club
from tests.daily.days import finish, store_deal
from tests.devices.pairing import Code
from tests.game import mailed
from tests.pads.notation import Pad
from tests.positions import last_card, play_out
from tests.reviews.games import wild_thrown


class Shown(NamedTuple):
    page: Page
    codes: tuple[str, ...]  # What it shows that is in no language, besides names.
    scrolls: bool  # The page itself may be long.


class SiteScenes:
    """Each method is a journey, and yields at each of its screens, with every fold open."""

    def __init__(self, serve, server, visit, tag):
        self._serve, self._server, self._visit, self._tag = serve, server, visit, tag
        self._ann, self._bob = server.player("Ann"), server.player("Bob")

    def _open(self, path, player=None, **options):
        self._page = self._visit(path, player, **options)
        return self._page

    def _shown(self, english=None, *codes, scrolls=False):
        """The page, once it has those words."""
        if english:
            expect(self._page.get_by_text(self._worded(english)).first).to_be_visible()
        self._page.locator("details").evaluate_all("(all) => all.forEach((d) => d.open = true)")
        return Shown(self._page, codes, scrolls)

    def _press(self, english):
        self._page.get_by_role("button", name=self._worded(english)).first.tap()

    def _worded(self, english):
        return worded(self._tag, english, whole=False)

    def _room(self):
        """A public waiting room of Ann's with house rules and a stake, and her game under way."""
        ann, bob = self._ann, self._bob
        playing = self._server.game([ann, bob], stake=10)
        rules = {"preset": "family", "places": 3}
        code = self._server.waiting_room([ann, bob, "expert"], public=True, rules=rules)
        ann.do(code, "terms", seats=["human", "human", "expert", "human"], stake=100)
        return code, playing

    def home_and_lobby(self):
        codes = self._room()
        self._open("/")
        yield self._shown(scrolls=True)
        page = self._open("/", self._ann)
        yield self._shown("Continue hand 1", *codes, scrolls=True)
        page.goto("/lobby")
        yield self._shown("1 free", *codes)
        page.goto("/t/NOSUCH")
        yield self._shown("Go to the home page")

    def rule_chooser(self):
        page = self._open("/new")
        yield self._shown("Share these rules")
        self._press("Write my own")
        page.locator("textarea").fill("99")
        expect(page.locator("textarea")).to_have_attribute("aria-invalid", "true")
        yield self._shown()

    def waiting_room(self):
        code, _ = self._room()
        for player in (None, self._bob, self._ann):
            page = self._open(f"/t/{code}", player)
            expect(page.locator(".screen-actions button").first).to_be_visible()
            yield self._shown()
        self._press("Change the rules")
        yield self._shown("House rules")

    def score_pad(self):
        pad = Pad.made_by(self._ann, order="free")
        pad.enter("0L3 50", "0L4 50")
        pad.enter("0L4 50")  # So that the second hand no longer fits.
        page = self._open("/pad", self._ann)
        yield self._shown("Share these rules")
        page.goto(f"/pad/{pad.code}")
        yield self._shown("Not counted")
        self._press("Correct hand 2")
        yield self._shown()

    def club(self):
        club = Club.of(self._ann, self._bob, name="Ann")
        club.game(self._ann, self._bob, "easy")
        self._bob.post("/api/tables", club=club.code)
        for player, words in ((None, "Join the club"), (self._ann, "Past games")):
            self._open(f"/c/{club.code}", player)
            yield self._shown(words)
        self._press("Members")
        yield self._shown()

    def televisions(self):
        ann, pad = self._ann, Pad.made_by(self._ann)
        pad.enter("0L 50")
        codes = pad.code, *HOST.split(".")
        page = self._open(f"/pad/{pad.code}/tv", screen=TV)
        yield self._shown("Scan to follow", *codes)
        page.goto(f"/t/{ann.post('/api/tables', seats=['human'] * 8)['code']}/tv")
        yield self._shown("Free seat", *codes)
        code = self._server.table_at(positions.TO_WIN, [ann, self._bob])
        page.goto(f"/t/{code}/tv")
        yield self._shown("Scan to join", *codes)
        ann.play(code, "discard B2")
        yield self._shown("Scan for the results", *codes)

    def game_over_days(self):
        seats = [self._bob, self._ann]
        ended = self._server.table_at(last_card(3, 1), seats, clock=86_400)
        code = self._server.table_at(last_card(1, 1), seats, clock=86_400)
        for each in (ended, code):
            self._bob.play(each, "discard Y1")
        page = self._open("/", self._ann)
        yield self._shown("Game over", ended, code, scrolls=True)
        page.goto(f"/t/{code}")
        yield self._shown("See all")
        self._press("See all")
        yield self._shown("Since your last turn")

    def signing_a_device_in(self):
        page = self._open("/pair", self._bob)
        yield self._shown("Show a code")
        page.goto(f"/pair#{Code(self._ann).key}")
        yield self._shown("Leave them")
        self._press("Cancel")
        self._press("Show a code")
        halves = page.locator(".pair-code p").inner_text().split()
        yield self._shown(None, *halves, *HOST.split("."), "pair")

    def profile(self):
        code = self._server.game([self._ann, "easy"], stake=10)
        self._ann.do(code, "leave")
        page = self._open("/me", self._ann)
        yield self._shown("Welcome gift", code)
        forms = page.locator("button.row").all()
        assert forms
        for form in forms:
            form.tap()
            yield self._shown(None, code)
            page.keyboard.press("Escape")

    def replay(self):
        rules = {"phases": ["set 3 + run 4"]}
        code = self._server.game([self._ann, "normal", "normal"], rules=rules)
        play_out(code, self._ann)
        page = self._open(f"/t/{code}/games/1", self._ann)
        expect(page.get_by_role("article")).to_have_count(3)
        self._press("Check the deals")
        self._shown("The deals check out.")
        page.get_by_role("slider").press("End")
        yield self._shown(scrolls=True)

    def checker(self):
        self._open("/check").get_by_role("textbox").fill(mailed.named("Ann", "Bob"))
        self._press("Check the deals")
        yield self._shown("The deals check out.", "ACDEFH", scrolls=True)

    def daily_deal(self):
        server = self._serve(ai_delay=10**7)  # Or on some dates the rival would win at once.
        ann, bob = server.player("Ann"), server.player("Bob")
        store_deal(server, today := utc_date(server.now()))
        page = self._open("/daily", ann, server=server, timezone_id="UTC")
        yield self._shown("Earlier days")
        Club.of(ann, bob)
        for player, margin in ((ann, 45), (bob, 45), (server.player(), 0)):
            finish(player, margin, today)
        page.reload()
        yield self._shown("In your clubs")

    def review(self):
        code = wild_thrown(self._server, self._ann, self._bob)
        self._open(f"/t/{code}/games/1/review", self._ann)
        for button in ("Show me", "Try it again"):
            yield self._shown(button)
            self._press(button)

    def challenges(self):
        ann = self._serve(ai_delay=10**7).player()
        challenges.store_wins(ann, *[80] * 9)
        page = self._open("/challenges", ann, server=ann.server)
        yield self._shown("Paint box")
        page.goto(f"/t/{challenges.win(ann)}")
        yield self._shown("Next challenge")


JOURNEYS = [name for name in vars(SiteScenes) if not name.startswith("_")]
