import re
from pathlib import Path

import pytest

from tensteps.game.messages.message import Message
from tensteps.web import limits

PAGE = (Path(__file__).parents[2] / "docs/limits.md").read_text()
RATES = [rate for rate in vars(limits).values() if isinstance(rate, limits.Rate)]


@pytest.mark.parametrize("rate", RATES, ids=lambda rate: rate.id)
def test_every_rate_is_stated(rate):
    [what] = re.findall(r"Too many (.*?)\.", str(Message("refused-rate", rate=rate.id, seconds=1)))
    burst, steady = re.search(rf"\| {what}.*? \| \w+ \| (.+) \| (.+) \|", PAGE).groups()
    if rate.per_second < 1:
        assert steady == f"one in {1 / rate.per_second:.0f} s"
    else:
        assert steady.replace("one", "1") == f"{rate.per_second} a second"
    assert burst == f"{rate.burst:,}"
