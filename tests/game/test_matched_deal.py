from tensteps.game.dealing import new_game
from tensteps.game.position import read_position, write_position
from tensteps.game.rules import read_rules

RULES = read_rules({})


def test_a_position_names_its_dealing_only_if_it_is_matched():
    matched = new_game(RULES, 2, b"seed", "matched")
    assert write_position(matched)["dealing"] == "matched"
    assert read_position(write_position(matched), b"seed") == matched
    assert "dealing" not in write_position(new_game(RULES, 2, b"seed"))
