"""All that some real games have to say, in each language."""

import asyncio
import re
from functools import cache
from random import Random

import msgspec
import pytest

from tensteps.bots.coach.judging import judge_attempt
from tensteps.bots.hints import hint, simple_hint
from tensteps.bots.levels import choose
from tensteps.game.dealing import new_game
from tensteps.game.errors import IllegalMove
from tensteps.game.messages.phrases import say_group, say_takes
from tensteps.game.rules import PRESETS, read_rules
from tensteps.game.turn.legal import legal_moves
from tensteps.game.turn.moves import read_move
from tensteps.game.turn.play import play
from tensteps.game.view import view_of
from tensteps.table.lesson.steps import lesson
from tensteps.text.catalogue import ENGLISH, LANGUAGES
from tensteps.text.choices import choices, list_choices
from tensteps.text.guide import guide
from tensteps.web.pages.prose import prose

GAMES = (
    {},
    {"phases": ["run 4 + colour 3"] * 2, "swap": True, "skip": "chosen"},
    {"phases": ["colour-run 3 + parity 3", "colour-parity 3 + set 2"], "order": "free"},
)
MOVES = 60  # At most, of each game's first hand.


def said_in_a_hand(rules, random):
    state = new_game(read_rules(rules), 3, random.randbytes(32))
    while state.in_hand and len(state.log) < MOVES:
        view = view_of(state, state.turn)
        yield hint(view), simple_hint(view)
        groups = [group for seat in state.seats for group in seat.groups]
        yield [(say_group(group), say_takes(group)) for group in groups]
        for move in random.choice(legal_moves(state)), *careless_moves(state, random):
            try:
                yield judge_attempt(state, move)
            except IllegalMove as refusal:
                yield refusal.said
        state = play(state, read_move(choose("normal", view)))


def careless_moves(state, random):
    held = [str(card) for card in state.seat_to_move.cards]
    first, second = (" ".join(random.sample(held, min(len(held), size))) for size in (4, 3))
    place = f"{random.choice(held)} {random.randrange(3)}.{random.randrange(2)}"
    return f"lay {first} / {second}", f"hit {place}", f"swap {place}", "draw discard"


@cache
def messages():
    random, found = Random(1), []
    presets = [read_rules({"preset": name}) for name in PRESETS]
    said = [
        [list(said_in_a_hand(rules, random)) for rules in GAMES],
        [(guide(rules), choices(rules)) for rules in presets],
        list(list_choices(presets[0], 1, 2)),
        lesson(),
    ]
    msgspec.json.encode(said, enc_hook=found.append)
    return list(dict.fromkeys(found))


def test_the_games_have_much_to_say():
    kinds = {message.id.partition("-")[0] for message in messages()}
    assert kinds >= {"move", "hint", "simple", "coach", "group", "option", "preset", "lesson"}
    assert len(messages()) > 500


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=list(LANGUAGES))
def test_all_of_it_is_worded_as_whole_sentences_and_phrases(language):
    for message in messages():
        words, english = language.say(message), ENGLISH.say(message)
        assert words == words.strip() != ""
        assert not re.search(r"[{}$]|  | [,.]|(?<!\.)\.\.(?!\.)", words), message
        if english.endswith("."):
            assert words[0].islower() <= english[0].islower(), words


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=list(LANGUAGES))
def test_the_pages_have_the_english_sections_and_links_under_house_rules(language):
    def outline(name, rules, language):
        html = asyncio.run(prose(name, read_rules(rules), language)).html
        return re.findall(r"<h\d[^>]*>|<figure[^>]*>", html), sorted(re.findall("<a [^>]*>", html))

    for name in "rules", "faq":
        for rules in GAMES[1:]:
            assert outline(name, rules, language) == outline(name, rules, ENGLISH)
