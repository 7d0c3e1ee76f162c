"""Fit the expert's weights by self-play, from nothing but the first guesses. Needs a C compiler.

    python -m bench.bots.train

The reader learns from the hands that rivals turn out to hold. The weights learn by policy
iteration: the learner sometimes tries a lesser option, and least squares finds which traits made
the hand go better than a critic, which sees every card, had expected.
"""

from pathlib import Path

import tensteps.bots.expert  # noqa: F401 (It holds BLAS to one thread, so it comes before NumPy.)

# isort: split
import numpy as np
import typer

from bench.bots.fitting import Descent, LeastSquares
from bench.bots.priors import GUESSES
from bench.bots.self_play import practise
from bench.bots.simulator import PackedBrain, yard
from tensteps.bots.expert.card_vectors import Array
from tensteps.bots.expert.model import WEIGHTS, Brain, sigmoid

BATCHES, HANDS_A_BATCH = 4, 1000  # In each round.
WARM_UP = 4  # Rounds in which only the reader and the critic learn.
TRUST = 0.45  # How far down the hand a choice is still held to account.
NOISE = 0.23  # The luck that is left in a decision's gain, in phases.
SWAY = 0.15  # How much one feature of the situation may change a weight, as a share of the doubt.


class Trainer:
    def __init__(self, seed: int) -> None:
        random = np.random.default_rng(seed)
        base_rates = [-1.5, -2.5, -2, -4, -2.5, 0, -1.5, -2.5]
        self.reader = Descent([yard.CLUES, yard.LAYER_1, yard.LAYER_2], base_rates, random)
        self.critic = Descent([yard.KNOWN, 96, 48], [0.75, 0.25, 0], random)
        self.fits = {}
        for question, guesses in GUESSES.items():
            guess, doubt = np.array(list(guesses.values())).T
            always = np.eye(yard.FEATURES)[0]  # The first feature of a situation is 1.
            doubts = np.outer(doubt, np.maximum(always, SWAY))
            self.fits[question] = LeastSquares(np.outer(guess, always), doubts, NOISE)

    def brain(self) -> Brain:
        weights = {question: fit.weights() for question, fit in self.fits.items()}
        return Brain([layer.copy() for layer in self.reader.network], weights)

    def judge(self, decisions: Array, pace: float) -> Array:
        """How much better than expected the hand went after each decision. The critic learns."""
        values = self.critic(decisions["known"])
        later = np.arange(len(decisions)) + decisions["later"].astype(int)
        goes_on = (decisions["later"] > 0)[:, None]
        gains = steps = np.where(goes_on, values[later], decisions["outcome"]) - values
        for _ in range(8):  # Further on, the trust is all but spent.
            gains = steps + TRUST * gains[later] * goes_on
        self.critic.fit(decisions["known"], values + gains, np.asarray, pace)
        return (gains * decisions["stakes"]).sum(axis=1)

    def teach_weights(self, decisions: Array, gains: Array, memory: float) -> None:
        for at, (question, fit) in enumerate(self.fits.items()):
            surprises = decisions["surprise"][:, : len(GUESSES[question])]
            # A pick that was all but certain teaches nothing.
            own = (decisions["question"] == at) & (abs(surprises).max(axis=1) > 0.02)
            inputs = surprises[own][:, :, None] * decisions["situation"][own][:, None, :]
            fit.add(inputs.reshape(len(inputs), -1), gains[own], memory)


def save(brain: Brain, path: Path) -> None:
    arrays = {f"reader{at}": layer for at, layer in enumerate(brain.reader)} | brain.weights
    np.savez(path, **{name: array.astype("f4") for name, array in arrays.items()})


def train(rounds: int = 160, seed: int = 0, out: Path = WEIGHTS) -> None:
    trainer = Trainer(seed)
    brains = [PackedBrain(trainer.brain())]
    for number in range(rounds):
        pace = 0.002 / (1 + number / 15)
        for batch in range(BATCHES):
            earlier, deals = brains[number * batch // BATCHES], f"{seed} {number} {batch}"
            decisions, studies = practise(brains[-1], earlier, HANDS_A_BATCH, deals)
            trainer.reader.fit(studies["clues"], studies["answers"], sigmoid, 2 * pace)
            gains = trainer.judge(decisions, pace)
            if number >= WARM_UP:
                # Evidence fades, since it was of a weaker player; ever more slowly.
                trainer.teach_weights(decisions, gains, 1 - 1 / (BATCHES * (number + 1)))
        brains.append(PackedBrain(brain := trainer.brain()))
        save(brain, out)
        print(f"round {number + 1}: luck left {gains.std():.3f}")


if __name__ == "__main__":
    typer.run(train)
