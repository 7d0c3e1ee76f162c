import pytest

from tensteps.game.records.lines import BadRecord
from tensteps.game.records.reading import read_record
from tensteps.game.records.record import Entrant
from tensteps.game.records.writing import write_record
from tests.game.records import version_2
from tests.game.records.version_2 import FIXTURE


def test_a_record_of_version_2_opens_for_ever_and_is_written_as_it_was():
    """It has a head start, a swap, takeovers, an eighth seat and a stop. Never write it again."""
    record = read_record(FIXTURE.encode())
    assert write_record(record) == FIXTURE
    assert [each.name for each in record.entrants[:3]] == ["Zoë", "Comet", "Cy"]
    assert [each.name for each in record.last_holders[:3]] == ["Zoë", "李雷", "stop"]
    assert record.hands[1].new_seats == [(7, Entrant("Hal", "human"))]


def test_a_game_with_anything_new_is_of_version_2_and_reads_back_as_it_was_written():
    for title, game in version_2.games().items():
        text = write_record(game)
        assert text.startswith("Ten Steps record, version 2\n"), title
        assert read_record(text.encode()) == game, title


def test_what_cannot_have_happened_is_refused_with_its_line_and_its_cause():
    for file, line, cause, *_ in version_2.impossible():
        with pytest.raises(BadRecord) as caught:
            read_record(file)
        assert cause in str(caught.value) and caught.value.line == line, (line, cause)
