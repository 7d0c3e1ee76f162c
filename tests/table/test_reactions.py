import json

import pytest

from tensteps.table import reactions
from tensteps.table.protocol.table_view import public
from tensteps.table.snapshots import table_in, write_snapshot
from tests import pseudo_locale
from tests.scripted_table import moments
from tests.serving import next_frame

RELEASED = ["Well played", "Good luck", "Thanks", "Ouch", "So close", "Good game"]


@pytest.mark.parametrize("phrase", RELEASED)
def test_a_released_phrase_is_stored_as_an_id_and_still_read_from_an_old_snapshot(phrase):
    table = reactions.react(next(moments({}, "")), 0, "1", phrase).table
    stored = json.loads(write_snapshot(table))
    id = phrase.lower().replace(" ", "-")
    assert stored["table"]["reaction"] == {"seat": 1, "rev": table.rev, "id": id}
    stored["table"]["reaction"] = {"seat": 1, "text": phrase, "rev": table.rev}
    assert public(table_in(json.dumps(stored)), 0).reaction == public(table, 0).reaction
    assert str(public(table, 0).reaction.text) == phrase


def test_each_player_sends_and_sees_reactions_in_their_own_language(
    server, ann, bob, tmp_path, monkeypatch
):
    pseudo_locale.install(tmp_path, monkeypatch)
    code = server.game([ann, bob])
    bob.headers["Accept-Language"] = pseudo_locale.TAG
    listed = bob.table(code)["reactions"]
    assert listed == list(map(pseudo_locale.lengthened, RELEASED))
    with ann.socket(code) as hers, bob.socket(code) as his:
        next_frame(hers), next_frame(his)
        for sent, shown in [(listed[2], 2), ("Ouch", 3), ("good-game", 5)]:
            bob.do(code, "react", text=sent)
            assert next_frame(hers)["reaction"]["text"] == RELEASED[shown]
            assert next_frame(his)["reaction"]["text"] == listed[shown]
    assert bob.refusal(code, "react", text="Boo") == (422, "bad-reaction")
