"""The lesson is a real hand, and offers nothing but its next move."""

from tensteps import Game
from tensteps.table.lesson.script import POSITION
from tests.serving import Player


def test_the_lesson_is_a_legal_hand_that_the_learner_wins(server):
    steps = Player(server).get("/api/lesson")["steps"]
    game = Game.from_position(POSITION)
    for step in steps:
        view, offers = game.view(0), step["frame"]["offers"]
        assert set(step["cards"]) <= set(view["cards"])
        if step["move"] and view["turn"] == 0:
            assert (offers["moves"] or [offers["lay"]["move"]]) == [step["move"]]
        elif offers:
            assert (offers["moves"], offers["lay"]) == ([], None)
        if step["move"]:
            game.play(step["move"])
    learner, rival = game.view()["seats"]
    assert (learner["cards"], learner["done"], rival["score"]) == (0, [1], 20)
    assert "gets 20, and you get none" in steps[-2]["text"]
