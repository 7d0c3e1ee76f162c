"""Fit the expert's weights by self-play, starting from priors.py. Needs a C compiler.

    python -m bench.bots.train

The rival network learns from the hands that rivals turn out to hold. The weights learn by policy
iteration: the learner sometimes tries a lesser option, and least squares finds which features made
the hand go better than a critic, which sees every card, had expected.
"""

from pathlib import Path

import tensteps.bots.expert  # noqa: F401 (It holds BLAS to one thread, so it comes before NumPy.)

# isort: split
import numpy as np
import typer

from bench.bots.fitting import AdamNetwork, LeastSquares
from bench.bots.priors import PRIORS
from bench.bots.self_play import self_play
from bench.bots.simulator import PackedModel, lib
from tensteps.bots.expert.card_vectors import Array
from tensteps.bots.expert.model import WEIGHTS, Model, sigmoid

BATCHES, HANDS_A_BATCH = 4, 1000  # In each round.
WARM_UP = 4  # Rounds in which only the rival network and the critic learn.
LAMBDA = 0.45  # As in TD(lambda): how much each later step counts towards an advantage.
NOISE = 0.23  # The standard deviation of the luck in an advantage, in phases.
SITUATION_SPREAD = 0.15  # How far the situation may move a weight, as a share of its deviation.


class Trainer:
    def __init__(self, seed: int) -> None:
        random = np.random.default_rng(seed)
        base_rates = [-1.5, -2.5, -2, -4, -2.5, 0, -1.5, -2.5]
        self.rival_network = AdamNetwork(
            [lib.RIVAL_INPUTS, lib.LAYER_1, lib.LAYER_2], base_rates, random
        )
        self.critic = AdamNetwork([lib.CRITIC_INPUTS, 96, 48], [0.75, 0.25, 0], random)
        self.fits = {}
        for question, priors in PRIORS.items():
            prior, deviation = np.array(list(priors.values())).T
            always = np.eye(lib.SITUATION_SIZE)[0]  # The first number of a situation is 1.
            deviations = np.outer(deviation, np.maximum(always, SITUATION_SPREAD))
            self.fits[question] = LeastSquares(np.outer(prior, always), deviations, NOISE)

    def model(self) -> Model:
        weights = {question: fit.weights() for question, fit in self.fits.items()}
        return Model([layer.copy() for layer in self.rival_network.network], weights)

    def advantages_of(self, decisions: Array, learning_rate: float) -> Array:
        """How much better than expected the hand went after each decision. The critic learns."""
        values = self.critic(decisions["critic_inputs"])
        later = np.arange(len(decisions)) + decisions["later"].astype(int)
        goes_on = (decisions["later"] > 0)[:, None]
        advantages = steps = np.where(goes_on, values[later], decisions["outcome"]) - values
        for _ in range(8):  # LAMBDA ** 8 is next to nothing.
            advantages = steps + LAMBDA * advantages[later] * goes_on
        self.critic.fit(decisions["critic_inputs"], values + advantages, np.asarray, learning_rate)
        return (advantages * decisions["worth"]).sum(axis=1)

    def fit_weights(self, decisions: Array, advantages: Array, decay: float) -> None:
        for at, (question, fit) in enumerate(self.fits.items()):
            differences = decisions["difference"][:, : len(PRIORS[question])]
            # A pick that was all but certain teaches nothing.
            own = (decisions["question"] == at) & (abs(differences).max(axis=1) > 0.02)
            inputs = differences[own][:, :, None] * decisions["situation"][own][:, None, :]
            fit.add(inputs.reshape(len(inputs), -1), advantages[own], decay)


def save(model: Model, path: Path) -> None:
    arrays = {f"layer{at}": layer for at, layer in enumerate(model.rival_network)} | model.weights
    np.savez(path, **{name: array.astype("f4") for name, array in arrays.items()})


def train(rounds: int = 160, seed: int = 0, out: Path = WEIGHTS) -> None:
    trainer = Trainer(seed)
    models = [PackedModel(trainer.model())]
    for number in range(rounds):
        learning_rate = 0.002 / (1 + number / 15)
        for batch in range(BATCHES):
            earlier, deals = models[number * batch // BATCHES], f"{seed} {number} {batch}"
            decisions, rival_samples = self_play(models[-1], earlier, HANDS_A_BATCH, deals)
            trainer.rival_network.fit(
                rival_samples["inputs"], rival_samples["answers"], sigmoid, 2 * learning_rate
            )
            advantages = trainer.advantages_of(decisions, learning_rate)
            if number >= WARM_UP:
                # Old samples are of a weaker player, so they decay, ever more slowly.
                trainer.fit_weights(decisions, advantages, 1 - 1 / (BATCHES * (number + 1)))
        models.append(PackedModel(model := trainer.model()))
        save(model, out)
        print(f"round {number + 1}: luck left {advantages.std():.3f}")


if __name__ == "__main__":
    typer.run(train)
