"""Gradient descent: for a network that is told the answers, and for the values of options."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tensteps.bots.expert.card_vectors import Array
from tensteps.bots.expert.model import Network


class Descent:
    """Moves one matrix by the Adam rule, along the principal axes of its gradients.

    That method is called SOAP. The inputs here are much alike, which slows plain Adam down.
    """

    def __init__(self, matrix: Array) -> None:
        self.matrix, self.average, self.steps = matrix, matrix.copy(), 0
        self.mean, self.square = np.zeros_like(matrix), np.zeros_like(matrix)
        self.spreads = [np.zeros((size, size), "f4") for size in matrix.shape]
        self.axes = [np.eye(size, dtype="f4") for size in matrix.shape]

    def step(self, gradient: Array, rate: float, decay: float = 0) -> None:
        self.steps += 1
        if self.steps % 4 == 1:
            for spread, side in zip(self.spreads, (gradient, gradient.T), strict=True):
                spread += 0.02 * (side @ side.T - spread)
        if self.steps in (10, 30, 100) or self.steps % 300 == 0:
            self._find_axes()
        left, right = self.axes
        turned = left.T @ gradient @ right
        self.mean += 0.1 * (turned - self.mean)
        self.square += max(0.01, 1 / self.steps) * (turned**2 - self.square)
        size = np.sqrt(self.square)
        # Along an axis that the gradients never take, there is only rounding to follow.
        change = left @ (self.mean / (size + 0.02 * size.mean() + 1e-12)) @ right.T
        self.matrix -= rate * (change + decay * self.matrix)
        # The average forgets ever more slowly: it is mostly of the later half of the steps.
        self.average += min(3 / self.steps, 1) * (self.matrix - self.average)

    def _find_axes(self) -> None:
        axes = [np.linalg.eigh(spread.astype(float))[1].astype("f4") for spread in self.spreads]
        left, right = (new.T @ old for new, old in zip(axes, self.axes, strict=True))
        self.mean, self.square = left @ self.mean @ right.T, left**2 @ self.square @ right.T**2
        self.axes = axes


def new_network(sizes: list[int], random: np.random.Generator) -> Network:
    """It starts by answering 0 to everything."""
    layers = [random.normal(0, ins**-0.5, (ins + 1, outs)) for ins, outs in pairwise(sizes)]
    layers[-1][:] = 0
    return [layer.astype("f4") for layer in layers]


class NetworkFit:
    def __init__(self, network: Network) -> None:
        self.descents = [Descent(layer.copy()) for layer in network]

    def average(self) -> Network:
        return [descent.average.copy() for descent in self.descents]

    def forward(self, inputs: Array) -> list[Array]:
        """The inputs, and then each layer's outputs."""
        layers = [inputs]
        for descent in self.descents:
            outputs = layers[-1] @ descent.matrix[:-1]
            outputs += descent.matrix[-1]
            layers.append(
                outputs if descent is self.descents[-1] else np.maximum(outputs, 0, out=outputs)
            )
        return layers

    def backward(self, layers: list[Array], errors: Array, rate: float, decay: float = 0) -> None:
        ones = np.ones(len(errors), "f4")
        for at, descent in reversed(list(enumerate(self.descents))):
            gradient = np.vstack([layers[at].T @ errors, ones @ errors])
            if at:
                errors = np.dot(errors, descent.matrix[:-1].T)
                errors *= layers[at] > 0
            descent.step(gradient, rate, decay)

    def fit(self, inputs: Array, answers: Array, link: Callable[[Array], Array], rate: float):
        """One step, which brings `link(outputs)` towards the answers."""
        layers = self.forward(inputs)
        self.backward(layers, (link(layers[-1]) - answers) / len(inputs), rate)


class Picks(NamedTuple):
    """Decisions of one question, and how they turned out."""

    situations: Array
    advantages: Array
    trust: Array  # How much each counts: less, where luck is expected to swamp it.
    counts: Array  # How many options each had. The rest is by option.
    features: Array
    surprises: Array


class ValueFit:
    """Learns what to add to `weights`, and a network, so that the values explain the advantages.

    A pick should be worth its value less the value to be expected, which is the sum of each
    option's value times its surprise.
    """

    NETWORK_SCALE, WEIGHTS_SCALE = 0.05, 0.03  # In phases, for each unit of what is learned.

    def __init__(self, weights: Array, network: Network, first: Picks) -> None:
        self.start, self.network = weights, NetworkFit(network)
        self.added = Descent(np.zeros_like(weights))
        # The network learns on features of about unit size.
        self.centre, self.scale = (
            first.features.mean(axis=0),
            1 / (first.features.std(axis=0) + 0.1),
        )

    def fit(self, picks: Picks, rate: float, decay: float) -> None:
        starts, features = picks.counts.cumsum() - picks.counts, len(self.start)
        inputs = np.empty((len(picks.features), sum(self.start.shape)), "f4")
        inputs[:, :features] = (picks.features - self.centre) * self.scale
        inputs[:, features:] = picks.situations.repeat(picks.counts, axis=0)
        layers = self.network.forward(inputs)
        differences = np.add.reduceat(picks.features * picks.surprises[:, None], starts)
        weights = self.start + self.WEIGHTS_SCALE * self.scale[:, None] * self.added.matrix
        expected = np.einsum("ij,ij->i", differences @ weights, picks.situations)
        expected += self.NETWORK_SCALE * np.add.reduceat(layers[-1][:, 0] * picks.surprises, starts)

        errors = (expected - picks.advantages) * picks.trust / len(expected)
        gradient = (differences * self.scale).T @ (picks.situations * errors[:, None])
        self.added.step(gradient, rate, decay)
        by_option = errors.repeat(picks.counts) * picks.surprises
        self.network.backward(layers, by_option[:, None], 2 * rate, decay)

    def average(self) -> tuple[Array, Network]:
        """The weights and the network as a `Model` has them, with the scales multiplied in."""
        network, features = self.network.average(), len(self.start)
        network[0][:features] *= self.scale[:, None]
        network[0][-1] -= self.centre @ network[0][:features]
        network[-1] *= self.NETWORK_SCALE
        return self.start + self.WEIGHTS_SCALE * self.scale[:, None] * self.added.average, network
