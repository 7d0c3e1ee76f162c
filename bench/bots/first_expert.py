"""The model of release 0.1.0's expert, which training starts from and plays against."""

import runpy
from itertools import pairwise

import numpy as np

from bench.bots.checkout import checked_out
from bench.bots.feature_names import FEATURE_NAMES
from bench.bots.simulator import lib
from tensteps.bots.expert.model import Model

# It has the released weights, under the names of features that are still in use.
FIRST_EXPERT = "122ff88"


def first_model() -> Model:
    """In today's shape. All that was added since has no weight, so it plays as it did."""
    with checked_out(FIRST_EXPERT) as root:
        names = runpy.run_path(str(root / "bench/bots/priors.py"))["PRIORS"]
        with np.load(root / "src/tensteps/bots/expert/weights.npz") as file:
            stored = dict(file)
    first, second, last = (stored[f"layer{at}"] for at in range(3))
    first = np.insert(first, [-1] * (lib.RIVAL_INPUTS + 1 - len(first)), 0, axis=0)
    outputs = np.zeros((len(last), lib.RIVAL_OUTPUTS), "f4")
    outputs[:, [*range(lib.GOES_OUT_WITH), lib.IS_NEAR, lib.IS_FAR, lib.GOES_OUT]] = last
    # The new outputs start as the old ones that are most like them.
    outputs[:, [lib.GOES_OUT_WITH, lib.GOES_OUT_SOON, lib.IS_READY]] = outputs[
        :, [lib.AWAITS, lib.GOES_OUT, lib.IS_NEAR]
    ]
    weights, corrections = {}, {}
    for question, features in FEATURE_NAMES.items():
        old, rows = stored[question], [features.index(name) for name in names[question]]
        weights[question] = np.zeros((len(features), lib.SITUATION_SIZE), "f4")
        weights[question][rows, : old.shape[1]] = old
        sizes = len(features) + lib.SITUATION_SIZE, lib.CORRECTION_1, lib.CORRECTION_2, 1
        corrections[question] = [np.zeros((ins + 1, outs), "f4") for ins, outs in pairwise(sizes)]
    return Model([first, second, outputs], weights, corrections)
