import pytest

from tensteps.game.records.lines import BadRecord
from tensteps.game.records.reading import read_record
from tensteps.game.records.writing import write_record
from tests.game import mailed

pytestmark = pytest.mark.slow


def rewritten(file):
    try:
        return write_record(read_record(file))
    except BadRecord as error:
        return str(error)


def test_a_record_that_came_through_mail_reads_as_it_was_written():
    cases = mailed.readable()
    wrong = {title: got[:200] for title, text, file in cases if (got := rewritten(file)) != text}
    assert wrong == {}


@pytest.mark.parametrize("cases", [mailed.damaged, mailed.altered])
def test_a_refusal_gives_the_line_and_names_the_cause(cases):
    for title, file, line, cause in cases():
        said = rewritten(file)
        assert said.startswith(f"line {line}: ") and cause in said, title
        assert ("altered" in said) == (cause == "altered"), title
