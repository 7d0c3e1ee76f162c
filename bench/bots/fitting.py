"""Two ways to fit: gradient descent for a network, and least squares for a table of weights."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from tensteps.bots.expert.card_vectors import Array
from tensteps.bots.expert.model import run

BATCH = 512


class Descent:
    """A network that starts by answering `start` to everything, and improves by the Adam rule."""

    def __init__(self, sizes: list[int], start: list[float], random: np.random.Generator) -> None:
        shapes = [(size + 1, out) for size, out in pairwise([*sizes, len(start)])]
        self.network = [random.normal(0, shape[0] ** -0.5, shape).astype("f4") for shape in shapes]
        self.network[-1][:-1], self.network[-1][-1] = 0, start
        self.means = [np.zeros_like(layer) for layer in self.network]
        self.squares = [np.zeros_like(layer) for layer in self.network]
        self.random, self.steps = random, 0

    def __call__(self, inputs: Array) -> Array:
        return run(self.network, inputs)

    def fit(self, inputs: Array, answers: Array, link: Callable[[Array], Array], pace: float):
        """One pass, bringing `link(outputs)` towards the answers."""
        for part in np.array_split(self.random.permutation(len(inputs)), len(inputs) // BATCH + 1):
            fed = [inputs[part]]
            for layer in self.network[:-1]:
                fed.append(np.maximum(fed[-1] @ layer[:-1] + layer[-1], 0))
            errors = link(run(self.network[-1:], fed[-1])) - answers[part]
            self._step(fed, errors / len(part), pace)

    def _step(self, fed: list[Array], slope: Array, pace: float) -> None:
        self.steps += 1
        for at, layer in reversed(list(enumerate(self.network))):
            gradient = np.vstack([fed[at].T @ slope, slope.sum(axis=0)])
            if at:
                slope = (slope @ layer[:-1].T) * (fed[at] > 0)
            self.means[at] += 0.1 * (gradient - self.means[at])
            self.squares[at] += max(0.002, 1 / self.steps) * (gradient**2 - self.squares[at])
            layer -= pace * self.means[at] / (np.sqrt(self.squares[at]) + 1e-8)


class LeastSquares:
    """Weights that start at a guess, and leave it as far as the evidence outweighs the doubt."""

    def __init__(self, guess: Array, doubt: Array, noise: float) -> None:
        self.guess, self.firmness = guess, (noise / doubt.ravel()) ** 2
        self.gram, self.pull = np.zeros((guess.size, guess.size)), np.zeros(guess.size)

    def add(self, inputs: Array, answers: Array, memory: float) -> None:
        """Earlier evidence counts `memory` times as much as it did."""
        self.gram = memory * self.gram + inputs.T @ inputs
        errors = answers - inputs @ self.guess.ravel().astype("f4")
        self.pull = memory * self.pull + errors @ inputs

    def weights(self) -> Array:
        change = np.linalg.solve(self.gram + np.diag(self.firmness), self.pull)
        return self.guess + change.reshape(self.guess.shape)
