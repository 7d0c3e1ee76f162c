from tensteps.bots.coach.accuracy import share_earned
from tensteps.game.messages.message import Message


def test_the_same_loss_costs_most_as_an_oversight_and_least_as_a_fine_point():
    names = ("keep-fits", "keep-chances", "keep-fits-later")
    oversight, judgement, style = (share_earned(0.1, Message(f"coach-{name}")) for name in names)
    assert oversight < 0.1 < judgement < 0.8 < style < 1


def test_a_fine_point_that_loses_much_still_costs():
    assert share_earned(0.8, Message("coach-lay")) < 0.6
