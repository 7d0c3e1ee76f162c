from tensteps.bots.coach.values import MoveValues
from tensteps.bots.observation import read_view
from tensteps.game.turn.moves import read_move
from tests.game.notation import seat, table


def test_the_best_move_is_written_as_it_is_listed_though_it_was_given_with_no_end():
    game = table(seat("W Y4", "run R6 B7 G8 Y9 R10 B11 G12", phase=4), seat("B2 B3"))
    values = MoveValues(read_view(game.view(0)), [read_move("hit W 0.0")])
    assert str(values.best) == "hit W 0.0 low" in game.legal_moves()
