from tensteps import Game
from tensteps.bots.levels import choose
from tensteps.game.cards import cards_named
from tensteps.game.finder.search import missing
from tensteps.game.phases import read_phase
from tests.bots.playing import move_of, turns
from tests.game.notation import seat, table


def moves_by_seed(game):
    return {move_of("easy", game, seed) for seed in range(30)}


def test_it_sometimes_overlooks_a_useful_discard_but_never_a_wild():
    def offered(card):
        return table(seat("R5 B5 R9 G1 Y2 B12"), seat("R1"), step="draw", discards=[card])

    assert moves_by_seed(offered("G5")) == {"draw deck", "draw discard"}
    assert moves_by_seed(offered("W")) == {"draw discard"}


def test_it_sometimes_overlooks_a_rivals_group_but_never_its_own():
    def holding(cards):
        return table(seat(cards, "set R1 B1 G1"), seat("R2", "set R7 B7 G7"))

    assert moves_by_seed(holding("Y7 R9")) == {"hit Y7 1.0", "discard Y7", "discard R9"}
    assert moves_by_seed(holding("Y1 R9")) == {"hit Y1 0.0"}


def test_it_never_throws_a_wild_a_card_it_needs_or_the_card_it_just_took():
    throws = 0
    for view in turns(Game(players=3, seed=3), "easy"):
        verb, card, *_ = [*choose("easy", view).split(), ""]
        me, kept = view["seats"][view["seat"]], list(view["cards"])
        if verb == "discard" and len(kept) > 1:
            throws += 1
            kept.remove(card)
            assert card != "W"
            assert card != view["log"][-1].get("card")
            if not me["groups"]:
                phase = read_phase(view["rules"]["phases"][me["phase"] - 1])
                before = missing(cards_named(view["cards"]), phase)
                assert missing(cards_named(kept), phase) == before > 0
    assert throws > 200
