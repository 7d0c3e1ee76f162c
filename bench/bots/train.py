"""Fit the expert's model by self-play, from release 0.1.0's. Needs git and a C compiler.

    python -m bench.bots.train

The rival network learns from the hands that rivals turn out to hold. The values learn by policy
iteration: the learner sometimes tries a lesser option, and finds which features made the hand go
better than a critic, which sees every card, had expected.
"""

from pathlib import Path

import tensteps.bots.expert  # noqa: F401 (It holds BLAS to one thread, so it comes before NumPy.)

# isort: split
import numpy as np
import typer

from bench.bots.feature_names import FEATURE_NAMES
from bench.bots.first_expert import first_model
from bench.bots.fitting import NetworkFit, Picks, ValueFit, new_network
from bench.bots.self_play import Recorder, Samples, training_tables
from bench.bots.simulator import PackedModel, lib
from tensteps.bots.expert.card_vectors import Array
from tensteps.bots.expert.model import WEIGHTS, Model, sigmoid

TABLES = 20_000  # A round is one hand at each.
BATCH = 400  # Hands for each step of fitting.
WARM_UP = 3  # Rounds in which only the rival network and the critic learn.
LAMBDA = 0.4  # As in TD(lambda): how much each later step counts towards an advantage.
USUAL_LUCK = 0.2  # In phases. An advantage with that much counts half as much as one with none.
DECAY = 0.05  # How hard what is learned about values is pulled back towards 0.


class Trainer:
    def __init__(self, seed: int) -> None:
        self.seed, self.rounds, self.first = seed, 0, first_model()
        self.random = np.random.default_rng(seed)
        self.rival_network = NetworkFit(self.first.rival_network)
        # It foretells the three parts of the outcome, and then how much luck a decision will have.
        self.critic = NetworkFit(new_network([lib.CRITIC_INPUTS, 96, 48, 4], self.random))
        self.values: dict[str, ValueFit] = {}

    def model(self) -> Model:
        weights, corrections = dict(self.first.weights), dict(self.first.corrections)
        for question, fit in self.values.items():
            weights[question], corrections[question] = fit.average()
        return Model(self.rival_network.average(), weights, corrections)

    def play_round(self, tables, recorder: Recorder, learner: PackedModel) -> None:
        is_warm, slowing = self.rounds >= WARM_UP, (1 + self.rounds / 8) ** -0.5
        learner.replace(self.model())
        for start in range(0, TABLES, BATCH):
            deals = (self.seed << 40) + self.rounds * TABLES + start
            samples = recorder.play(tables + start, deals, sample_share=0.15 if is_warm else 0.4)
            for rows in np.array_split(samples.rival_samples, 2):
                self.rival_network.fit(rows["inputs"], rows["answers"], sigmoid, 0.002 * slowing)
            advantages, luck = self.judge(samples.decisions, 0.003 * slowing)
            if is_warm:
                self.fit_values(samples, advantages, luck, 0.004 * slowing)
        self.rounds += 1

    def judge(self, decisions: Array, rate: float) -> tuple[Array, Array]:
        """How much better than expected each decision went, and how much luck it was due.

        The critic learns from them.
        """
        layers = self.critic.forward(decisions["critic_inputs"])
        values, luck = layers[-1][:, :3], layers[-1][:, 3]
        later = np.arange(len(decisions)) + decisions["later"].astype(int)
        goes_on = (decisions["later"] > 0)[:, None]
        by_part = steps = np.where(goes_on, values[later], decisions["outcome"]) - values
        for _ in range(7):  # LAMBDA ** 8 is next to nothing.
            by_part = steps + LAMBDA * by_part[later] * goes_on
        advantages = (by_part * decisions["worth"]).sum(axis=1)
        errors = np.column_stack([-by_part, 0.3 * (luck - abs(advantages))])
        self.critic.backward(layers, errors / len(errors), rate)
        return advantages, np.maximum(luck, 0)

    def fit_values(self, samples: Samples, advantages: Array, luck: Array, rate: float) -> None:
        decisions, options, _ = samples
        counts, trust = decisions["options"].astype(int), 1 / (1 + (luck / USUAL_LUCK) ** 2)
        for at, (question, names) in enumerate(FEATURE_NAMES.items()):
            own = (decisions["question"] == at) & (counts > 0)
            rows = options[own.repeat(counts)]
            by_decision = (
                each[own] for each in (decisions["situation"], advantages, trust, counts)
            )
            picks = Picks(*by_decision, rows["features"][:, : len(names)], rows["surprise"])
            if question not in self.values:
                inputs = len(names) + lib.SITUATION_SIZE
                network = new_network([inputs, lib.CORRECTION_1, lib.CORRECTION_2, 1], self.random)
                self.values[question] = ValueFit(self.first.weights[question], network, picks)
            self.values[question].fit(picks, rate, DECAY)


def save(model: Model, path: Path) -> None:
    arrays: dict[str, Array] = dict(model.weights)
    for name, network in {"rival": model.rival_network, **model.corrections}.items():
        arrays |= {f"{name}-layer{at}": layer for at, layer in enumerate(network)}
    np.savez(path, **{name: array.astype("f4") for name, array in arrays.items()})


def train(rounds: int = 210, seed: int = 0, out: Path = WEIGHTS) -> None:
    trainer, recorder = Trainer(seed), Recorder(BATCH)
    learner, first = PackedModel(trainer.first), PackedModel(trainer.first, is_released=True)
    tables = training_tables(learner, first, TABLES, seed)
    while trainer.rounds < rounds:
        trainer.play_round(tables, recorder, learner)
        save(trainer.model(), out)
        print(f"{trainer.rounds * TABLES:,} hands", flush=True)


if __name__ == "__main__":
    typer.run(train)
