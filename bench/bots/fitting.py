"""Two ways to fit: gradient descent for a network, and least squares for a table of weights."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from tensteps.bots.expert.card_vectors import Array
from tensteps.bots.expert.model import run

BATCH = 512


class AdamNetwork:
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

    def fit(
        self, inputs: Array, answers: Array, link: Callable[[Array], Array], learning_rate: float
    ):
        """One pass, bringing `link(outputs)` towards the answers."""
        for part in np.array_split(self.random.permutation(len(inputs)), len(inputs) // BATCH + 1):
            activations = [inputs[part]]
            for layer in self.network[:-1]:
                activations.append(np.maximum(activations[-1] @ layer[:-1] + layer[-1], 0))
            errors = link(run(self.network[-1:], activations[-1])) - answers[part]
            self._step(activations, errors / len(part), learning_rate)

    def _step(self, activations: list[Array], delta: Array, learning_rate: float) -> None:
        self.steps += 1
        for at, layer in reversed(list(enumerate(self.network))):
            gradient = np.vstack([activations[at].T @ delta, delta.sum(axis=0)])
            if at:
                delta = (delta @ layer[:-1].T) * (activations[at] > 0)
            self.means[at] += 0.1 * (gradient - self.means[at])
            self.squares[at] += max(0.002, 1 / self.steps) * (gradient**2 - self.squares[at])
            layer -= learning_rate * self.means[at] / (np.sqrt(self.squares[at]) + 1e-8)


class LeastSquares:
    """Bayesian linear regression: the weights leave their prior as evidence comes in."""

    def __init__(self, prior: Array, deviation: Array, noise: float) -> None:
        self.prior, self.precision = prior, (noise / deviation.ravel()) ** 2
        self.gram, self.moment = np.zeros((prior.size, prior.size)), np.zeros(prior.size)

    def add(self, inputs: Array, answers: Array, decay: float) -> None:
        """Earlier evidence counts `decay` times as much as it did."""
        self.gram = decay * self.gram + inputs.T @ inputs
        errors = answers - inputs @ self.prior.ravel().astype("f4")
        self.moment = decay * self.moment + errors @ inputs

    def weights(self) -> Array:
        change = np.linalg.solve(self.gram + np.diag(self.precision), self.moment)
        return self.prior + change.reshape(self.prior.shape)
