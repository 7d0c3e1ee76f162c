"""German sentences in which gender, case or number could go wrong."""

import json

import pytest

from tensteps.game.cards import card_named
from tensteps.game.messages.message import Message, say_list
from tensteps.game.messages.phrases import say_card, say_colour, say_phase
from tensteps.game.rules import read_rules
from tensteps.text.catalogue import LANGUAGES
from tests.client.evaluating import evaluated

GERMAN = LANGUAGES["de"]
FIVE, WILD, SKIP = (say_card(card_named(name)) for name in ("R5", "W", "S"))
NINES = Message("hint-the-set", number=9)
ODD_BLUES = Message("hint-the-colour-parity-group", colour=say_colour("B"), parity="odd")
SIX, TWO_EIGHTS = (Message("slot-number", number=n, times=times) for n, times in ((6, 1), (8, 2)))


@pytest.mark.parametrize(
    ("phase", "words"),
    [
        ("set 3 + set 3", "2 Drillinge"),
        ("set 4 + run 4", "1 Vierling + 1 Viererfolge"),
        ("set 5 + set 2", "1 Fünfling + 1 Zwilling"),
        ("run 3 + run 3", "2 Dreierfolgen"),
        ("colour 7", "7 Karten einer Farbe"),
        ("colour-run 4 + colour-run 4", "2 Viererfolgen je einer Farbe"),
    ],
)
def test_a_set_and_a_run_have_a_noun_for_each_size(phase, words):
    assert GERMAN.say(say_phase(read_rules({"phases": [phase]}).phase(1))) == words


SERVER = {
    "1 oder 6": Message(
        "takes-label", cards=say_list([Message("slot-number", number=1, times=1), SIX], "or")
    ),
    "Du hast keinen Joker.": Message("move-not-in-hand", card=WILD, count=0),
    "Du hast nur eine rote 5.": Message("move-not-in-hand", card=FIVE, count=1),
    "Du hast nur 2 Aussetzen-Karten.": Message("move-not-in-hand", card=SKIP, count=2),
    "Dieser Satz braucht 2 weitere 8er.": Message("move-lay-needs", noun="set", needs=TWO_EIGHTS),
    "Diese Folge braucht eine 6, nicht die rote 5 oder den Joker.": Message(
        "move-lay-needs-instead", noun="run", needs=SIX, strays=say_list([FIVE, WILD], "or")
    ),
    "Für einen Joker aus diesem Satz brauchst du eine 6, nicht die rote 5.": Message(
        "move-swap-does-not-fit", noun="set", wanted=SIX, card=FIVE
    ),
    "Der Joker passt an den Satz mit der 9.": Message("hint-take-fits", card=WILD, group=NINES),
    "Die rote 5 passt an die Gruppe der ungeraden blauen Karten.": Message(
        "hint-take-fits", card=FIVE, group=ODD_BLUES
    ),
    "Du kannst sie gegen einen Joker im Satz mit der 9 tauschen.": Message(
        "hint-take-to-swap", group=NINES
    ),
    "Mit der roten 5 fehlt dir nur noch 1 Karte statt 2.": Message(
        "hint-take-nearer", card=FIVE, before=2, after=1
    ),
    "Mit dem Joker fehlen dir nur noch 2 Karten statt 3.": Message(
        "hint-take-nearer", card=WILD, before=3, after=2
    ),
    "Du brauchst eine 6 oder einen Joker. 1 der verdeckten Karten hilft.": Message(
        "hint-draw-can-use", short=1, wanted=say_list([SIX, Message("hint-a-wild")], "or"), unseen=1
    ),
    "Besser setzt aus, wer weiter vorn liegt: 1 geschaffte Phase gegenüber 0.": Message(
        "coach-aim-ahead", done=1, fewer=0
    ),
    "Eine Liste mit einer Phase.": Message("phases-sentence-unnamed", count=1),
    "1.234,50\u00a0%": Message("odds-percent", percent=1234.5),
}


@pytest.mark.parametrize(("words", "message"), SERVER.items(), ids=[m.id for m in SERVER.values()])
def test_the_servers_words_agree(words, message):
    assert GERMAN.say(message) == words


def card(suit):
    return f'phrase("card-name", {{ suit: "{suit}", number: 5 }})'


def days(count):
    return f'phrase("time-length", {{ unit: "day", count: {count} }})'


CLIENT = {
    "Du hast den Joker genommen": ("log-took", f'you: true, name: "", card: {card("W")}'),
    "Ann hat die grüne 5 abgeworfen": ("log-threw", f'you: false, name: "Ann", card: {card("G")}'),
    "Auf der Ablage liegt der Joker": ("pile-shows", f"card: {card('W')}"),
    "Die Aussetzen-Karte abwerfen?": ("question-throw", f"card: {card('S')}"),
    "Du bist fertig!": ("prompt-went-out", 'you: true, name: ""'),
    "Nach 1 Tag macht eine KI deinen Zug.": ("guide-clock", f"slow: false, length: {days(1)}"),
    "Nach 3 Tagen macht eine KI deinen Zug.": ("guide-clock", f"slow: false, length: {days(3)}"),
    "1 leichter KI-Gegner, ca. 5 Minuten": ("home-game", 'count: 1, level: "easy", minutes: 5'),
    "Du möchtest hier aufhören.": ("stop-proposed", 'you: true, name: "", between: true'),
    "Ann möchte hier aufhören.": ("stop-proposed", 'you: false, name: "Ann", between: true'),
    "Bei 1 Karte vom Stapel": ("luck-in-draws", "count: 1"),
    "Mit Ann und 2 anderen": ("unfinished-with-more", 'name: "Ann", count: 2'),
    "2. Ann": ("club-place", 'place: 2, name: "Ann"'),
}


def test_the_clients_words_agree():
    catalogue = "".join(
        (GERMAN.folder / "client" / f"{name}.ftl").read_text("utf-8")
        for name in [
            "board",
            "cards",
            "clubs",
            "formats",
            "goal",
            "home",
            "log",
            "luck",
            "prompt",
            "screens",
            "seats",
            "stopping",
            "turn",
        ]
    )
    calls = ", ".join(f"t({json.dumps(id)}, {{ {given} }})" for id, given in CLIENT.values())
    assert evaluated("text/catalogue.ts", f"[{calls}]", catalogue) == [list(CLIENT)]
