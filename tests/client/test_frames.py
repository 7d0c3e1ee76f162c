import json
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

from tensteps.game.rules import PRESETS
from tensteps.table.protocol.edits import Edit, can_edit, whole_frame
from tensteps.text.catalogue import ENGLISH
from tests.scripted_table import family_moments, moments

NODE = Path(sys.executable).with_name("node")
RULES = {name: {"preset": name} for name in PRESETS} | {"free": {"order": "free", "places": 3}}


def merged_by_the_client(timed_frames):
    command = [NODE, "--no-warnings", Path(__file__).with_name("merge_frames.mjs")]
    run = subprocess.run(
        command, input=ENGLISH.json(timed_frames), stdout=subprocess.PIPE, check=True
    )
    return list(map(json.loads, run.stdout.splitlines()))


SLOW = [pytest.param(name, marks=pytest.mark.slow) for name in RULES if name != "family"]


@pytest.mark.parametrize("rules", ["family", *SLOW])
@pytest.mark.parametrize("seat", [0, 2, None])
def test_the_clients_merge_of_the_frames_is_the_whole_table(rules, seat):
    check_merges(list(moments(RULES[rules], seed=rules)), seat)


@pytest.mark.parametrize("seat", [0, None])
def test_a_pause_a_latecomer_and_a_stop_merge_too(seat):
    check_merges(list(family_moments()), seat)


def check_merges(tables, seat):
    wholes = [whole_frame(table, str(seat), table.at, []) for table in tables]
    sent = [(0, wholes[0])]
    for (before, after), whole in zip(pairwise(tables), wholes[1:], strict=True):
        is_edit = can_edit(before, after)
        sent.append((after.at, Edit(before, after, after.at).frame(seat) if is_edit else whole))
    for found, whole in zip(merged_by_the_client(sent), wholes, strict=True):
        assert found == json.loads(ENGLISH.json(whole))
