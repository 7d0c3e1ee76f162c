"""Random lists, written in many styles, and read back."""

from itertools import groupby
from random import Random

import pytest

from tensteps.game.kinds import KINDS
from tensteps.game.phases import MOST_CARDS, Need
from tensteps.text.phase_lists import read_phase_list

SPELLED = ["", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
GROUPS = {
    "set": [
        "{count} set{s} of {size}",
        "{count} set{s}/{size}",
        "{count} {size}-of-a-kind{s}",
        "{count} book{s} of {size} (any colour)",
        "{count} group{s} of {size} cards with the same number",
    ],
    "run": [
        "{count} run{s} of {size}",
        "{count} run{s} (sequence{s}) of {size} cards",
        "{count} {size}-card straight{s}",
        "{count} run{s} of {size} in any color",
        "{size} in a row x {count}",
    ],
    "colour": [
        "{count} group{s} of {size} cards of any one colour",
        "{count} x {size} cards of the same color",
    ],
    "colour-run": ["{count} color run{s} of {size}", "{count} run{s} of {size} of one colour"],
    "parity": ["{count} even or odd of {size}", "{count} x {size} odds/evens, any colour"],
    "colour-parity": ["{count} color even/odd of {size}", "{count} x {size} odd or even, one suit"],
}
JOINERS = [" + ", " and ", " & ", ", ", " plus ", " +\n", "\n  and "]
REMARKS = ["", "", ".", " ({cards} cards)", " = {cards} cards in total"]
LAYOUTS = [
    *("{}", "- {}", "{n}. {}", "{n}) {}", "{n}\t{}", "| {n} | {} |", "Round {n} – {}"),
    *("### Phase {n}: {}", "{n}. **Step {n}**: {}", "Phase {n}\n{}\n", "Hand #{n}:\n  * {}"),
]
TITLES = ["", "", "Our phases\n", "# Game night\n\n", "Phase\tGoal\n", "House rules:\n"]


def random_phase(random):
    needs, room = [], MOST_CARDS
    while room >= 2 and (not needs or random.random() < 0.6):
        need = Need(random.choice(list(KINDS.values())), random.randint(2, room))
        twins = random.randint(1, room // need.size)
        needs += [need] * twins
        room -= twins * need.size
    return tuple(needs)


def written_phase(phase, random):
    say = random.choice([str, str, SPELLED.__getitem__])
    groups = []
    for need, twins in groupby(phase):
        count = len(list(twins))
        style = random.choice(GROUPS[need.kind.name])
        groups.append(style.format(count=say(count), size=say(need.size), s="s" * (count > 1)))
    remark = random.choice(REMARKS).format(cards=sum(need.size for need in phase))
    return random.choice(JOINERS).join(groups) + remark


def random_list(random):
    phases = [random_phase(random) for _ in range(random.randint(1, 6))]
    layout = random.choice(LAYOUTS)
    lines = (layout.format(written_phase(p, random), n=n) for n, p in enumerate(phases, 1))
    text = random.choice(TITLES) + "\n".join(lines)
    text = random.choice([str, str.upper, str.title])(text)
    return phases, text.replace("\n", random.choice(["\n", "\r\n"]))


@pytest.mark.parametrize("seed", range(4))
def test_a_list_in_any_style_is_read_back(seed):
    random = Random(seed)
    for _ in range(150):
        phases, text = random_list(random)
        assert [line.phase for line in read_phase_list(text)] == phases, text


@pytest.mark.parametrize("seed", range(4))
def test_a_slip_in_a_word_gives_the_same_phases_or_a_fault(seed):
    random = Random(seed)
    for _ in range(150):
        phases, text = random_list(random)
        at = random.choice([at for at in range(len(text) - 1) if text[at : at + 2].isalpha()])
        slipped = text[:at] + random.choice(["", "q", text[at] * 2]) + text[at + 1 :]
        lines = read_phase_list(slipped)
        assert any(line.fault for line in lines) or [line.phase for line in lines] == phases, (
            slipped
        )
