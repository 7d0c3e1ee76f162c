"""The expert's trained model, and the choices that it scores. bench/bots/train.py makes it."""

from functools import cache
from pathlib import Path
from typing import Final, Literal, NamedTuple, get_args

import numpy as np

from tensteps.bots.expert.card_vectors import Array

WEIGHTS: Final = Path(__file__).with_name("weights.npz")

Network = list[Array]  # A matrix for each layer, whose last row is the bias.
Question = Literal["drawing", "before-laying", "going-out", "skip-target"]
Features = dict[str, Array]  # Each has a value for every option.


class Choice(NamedTuple):
    question: Question
    situation: list[float]
    features: Features


class Model(NamedTuple):
    rival_network: Network  # From what a rival has done to what it wants, holds and will do.
    weights: dict[Question, Array]  # By feature of an option, and by number of the situation.
    corrections: dict[Question, Network]  # From both, to what those weights miss.

    def values(self, choice: Choice) -> Array:
        """Each option's value in phases. Only the differences within one choice mean anything."""
        features = np.array(list(choice.features.values())).T
        situation = np.array(choice.situation, float)
        inputs = np.hstack([features, situation[None].repeat(len(features), axis=0)])
        values: Array = features @ (self.weights[choice.question] @ situation)
        values += run(self.corrections[choice.question], inputs)[:, 0]
        return values

    def best(self, choice: Choice) -> int:
        # Rounded, so that equal options are not told apart by how one processor happens to add.
        return int(self.values(choice).round(7).argmax())


def run(network: Network, inputs: Array) -> Array:
    for layer in network[:-1]:
        inputs = np.maximum(inputs @ layer[:-1] + layer[-1], 0)
    outputs: Array = inputs @ network[-1][:-1] + network[-1][-1]
    return outputs


def sigmoid(logits: Array) -> Array:
    chances: Array = 0.5 + 0.5 * np.tanh(logits / 2)
    return chances


@cache
def load(path: Path = WEIGHTS) -> Model:
    with np.load(path) as stored:
        arrays = {name: stored[name].astype(float) for name in sorted(stored)}

    def network(name: str) -> Network:
        return [layer for key, layer in arrays.items() if key.startswith(f"{name}-layer")]

    weights = {question: arrays[question] for question in get_args(Question)}
    return Model(network("rival"), weights, {question: network(question) for question in weights})
