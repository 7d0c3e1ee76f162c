"""The English words of phase lists."""

from typing import Final

from tensteps.game.messages.message import Message
from tensteps.game.phases import MOST_CARDS
from tensteps.text.phase_lists.vocabulary import Meaning, Vocabulary

_SET, _RUN, _COLOUR, _PARITY = ("set",), ("run",), ("colour",), ("parity",)
_HUE: Final = "colour|color|suit"  # The words for a colour.
_HUES: Final = "colours|colors|suits"
_VALUE: Final = "number|numbers|value|values|rank|denomination"
_LABELS: Final = "phase|ph|step|round|level|hand|deal|stage|contract|game|day|week|turn|challenge"
_ORDINALS: Final = "first second third fourth fifth sixth seventh eighth ninth tenth"


def _alone_or_twice(nouns: str) -> str:
    return f"{nouns}, {nouns} or|/ {nouns}"


def _even_or_odd(between: str) -> str:
    even, odd = "even|evens", "odd|odds"
    return f"{even} cards|numbers? {between} {odd}, {odd} cards|numbers? {between} {even}"


_GROUPS: Final = {
    Meaning("noun", kinds=_SET): _alone_or_twice("set|book"),
    Meaning("noun", kinds=_SET, plural=True): _alone_or_twice("sets|books"),
    Meaning("noun", kinds=_RUN): _alone_or_twice("run|straight|sequence|seq|row"),
    Meaning("noun", kinds=_RUN, plural=True): _alone_or_twice("runs|straights|sequences|rows"),
    Meaning("noun"): "group",
    Meaning("noun", plural=True): "groups",
    Meaning("sized", kinds=_SET, sizes=(2,)): "pair|twin|doublet",
    Meaning("sized", kinds=_SET, sizes=(2,), plural=True): "pairs|doubles|twins|doublets",
    Meaning("sized", kinds=_SET, sizes=(3,)): "triple|triplet|trio",
    Meaning("sized", kinds=_SET, sizes=(3,), plural=True): "triples|triplets|trios",
    Meaning("sized", kinds=_SET, sizes=(4,)): "quad|quadruple|quadruplet|quartet",
    Meaning("sized", kinds=_SET, sizes=(4,), plural=True): (
        "quads|quadruples|quadruplets|quartets"
    ),
    Meaning("sized", kinds=_SET, sizes=(5,)): "quint|quintuple|quintuplet|quintet",
    Meaning("sized", kinds=_SET, sizes=(5,), plural=True): (
        "quints|quintuples|quintuplets|quintets"
    ),
    Meaning("sized", kinds=_SET, sizes=(3, 2)): "full house",
    Meaning("quality", kinds=_SET): (
        f"of? a kind, of 1? kind, 1 kind, of the? same kind, of 1 number|value|rank,"
        f"same|matching|equal|identical {_VALUE}|numbered"
    ),
    Meaning("quality", kinds=_SET, plural=True): "of a? kinds",
    Meaning("quality", kinds=_RUN): (
        "in a row|sequence, in sequence, consecutive|sequential,"
        "in numerical|numeric|number|consecutive|sequential|ascending? order"
    ),
    Meaning("quality", kinds=_COLOUR): (
        f"same|single|matching? {_HUE}|coloured|colored|suited, flush"
    ),
    Meaning("quality", kinds=_COLOUR, plural=True): "flushes",
    Meaning("quality", kinds=_PARITY): f"{_even_or_odd('or|/ all?')}, same? parity, e / o",
    **{
        Meaning("quality", kinds=_PARITY, number=size): _even_or_odd(f"or {size}")
        for size in range(2, MOST_CARDS + 1)
    },
    Meaning("any_colour"): (
        f"any card? {_HUE}|{_HUES}|coloured|colored allowed|ok?,"
        f"any mix|combination of {_HUE}|{_HUES},"
        f"regardless|irrespective of {_HUE}|{_HUES}, no matter the|what? {_HUE},"
        f"{_HUE}|{_HUES} doesnt|dont matter, {_HUE}|{_HUES} does|do not matter,"
        f"{_HUE}|{_HUES} is|are? irrelevant|ignored, {_HUES} can|may be mixed,"
        f"{_HUES} can|may vary|differ"
    ),
    Meaning("any"): "any|either",
    Meaning("cards"): "card|cards|numbers|numbered",
    Meaning("times"): "x|×|times",
    Meaning("of"): "of",
    Meaning("article"): "a|an|another, a single",
    Meaning("each"): "each|all|apiece",
    Meaning("or_more"): "or more|longer, at least, minimum|min",
    Meaning("filler"): (
        f"the|in|sharing|separate|collect|make|get, lay down?, any {_VALUE}|order, "
        "that are|have|share, having|needed|required"
    ),
    Meaning("and"): "and|plus|then",
    Meaning("comma"): "with, w /",
    Meaning("total"): "total|altogether, in all",
    Meaning(
        "example", advice=Message("typed-example")
    ): "e . g .?, eg|ex .?, for? example, such as",
}

_AROUND_THE_PHASES: Final = {
    Meaning("label"): f"{_LABELS} number?, no",
    **{Meaning("ordinal", at): word for at, word in enumerate(_ORDINALS.split(), 1)},
    Meaning("phases"): "phases in order, phases|steps|rounds|levels|hands|stages|contracts",
    Meaning("title"): (
        "rule|rules|list|edition|version|variant|variation|part|night|family|custom|favourites,"
        "favorites|classic|standard|original|official|master|masters|twist|junior|players,"
        "goal|goals|requirement|requirements|description|objective|meld|melds|number,"
        "phase|rule set, card count, completed|played|done in order"
    ),
}

_UNPLAYABLE: Final = {
    Message("typed-named-parity"): "even|evens|odd|odds",
    Message("typed-named-colour"): (
        f"red|reds|blue|blues|green|greens|yellow|yellows|orange|purple|black|{_HUES}"
    ),
    Message("typed-mixed-colours"): (
        f"each|every|either|another|other|different|mixed|alternating|multi {_HUE}|{_HUES}, rainbow"
    ),
    Message("typed-wilds"): (
        "no|without? wild|wilds|joker|jokers|skip|skips, natural|naturals|pure"
    ),
    Message("typed-choice"): "or",
    Message("typed-count-first"): ("twice|double|doubled|count|qty|quantity, how many"),
}

ENGLISH_VOCABULARY: Final = Vocabulary(
    numbers=(
        "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
        "sixteen seventeen eighteen nineteen twenty"
    ),
    ordinal_endings="st nd rd th",
    game_name="phase 10",
    phrases={
        **_GROUPS,
        **_AROUND_THE_PHASES,
        **{Meaning("unplayable", advice=why): words for why, words in _UNPLAYABLE.items()},
    },
)
