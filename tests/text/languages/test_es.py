"""Spanish where it is hardest: agreement, contractions, plurals of numbers, and e and u."""

import pytest

from tensteps.game.messages.message import Message, say_list
from tensteps.game.messages.phrases import say_colour
from tensteps.text.catalogue import LANGUAGES
from tests.text.languages.phrases import card, needs

RED, BLUE = say_colour("R"), say_colour("B")
SIXES = Message("hint-the-set", number=6)
RED_RUN = Message("hint-the-run", label=Message("group-colour-run", colour=RED, low=4, high=7))


def misfit(takes):
    return Message("move-hit-does-not-fit", card=card("S"), noun="run", group="1 a 9", takes=takes)


@pytest.mark.parametrize(
    ("message", "words"),
    [
        (needs("set", 2, 4), "4 parejas"),
        (needs("set", 5, 2), "2 quintetos"),
        (needs("set", 6, 1), "1 grupo de 6 iguales"),
        (needs("colour-run", 4, 2), "2 escaleras de color de 4"),
        (say_list([needs("set", 3, 1), needs("run", 5, 1)], "plus"), "1 trío + 1 escalera de 5"),
        (Message("slot-number", number=10, times=2), "2 dieces más"),
        (Message("slot-colour-number", colour=BLUE, number=3, times=2), "2 treses azules más"),
        (Message("slot-colour", colour=RED, times=1), "una carta roja"),
        (
            Message("slot-colour-parity", colour=RED, parity="odd", times=3),
            "3 cartas rojas impares más",
        ),
        (Message("move-not-in-hand", card=card("S"), count=0), "No tienes ningún Salto."),
        (Message("move-not-in-hand", card=card("Y8"), count=2), "Solo tienes 2 ochos amarillos."),
        (Message("move-not-in-hand", card=card("W"), count=3), "Solo tienes 3 comodines."),
        (
            Message(
                "move-lay-needs-instead",
                noun="run",
                needs=Message("slot-number", number=6, times=1),
                strays=say_list([card("R2"), card("B8")], "or"),
            ),
            "Esa escalera necesita un 6 en lugar del 2 rojo o del 8 azul.",
        ),
        (
            misfit(Message("slot-number", number=10, times=1)),
            "El Salto no encaja en esa escalera (1 a 9). Admite un 10.",
        ),
        (
            misfit(Message("takes-nothing")),
            "El Salto no encaja en esa escalera (1 a 9). Ya no admite más cartas.",
        ),
        (Message("simple-take-fits", group=SIXES), "Puedes añadirlo al grupo de seises."),
        (
            Message("simple-take-fits", group=RED_RUN),
            "Puedes añadirlo a la escalera roja del 4 al 7.",
        ),
        (
            Message("hint-hit", card=card("W"), group=SIXES, left=1),
            "El comodín encaja en el grupo de seises, y te queda 1 carta.",
        ),
        (
            Message("hint-draw-short", short=1, unseen=12),
            "Te falta 1 carta: te sirven 12 de las cartas ocultas.",
        ),
        (
            Message("hint-draw-short", short=2, unseen=0),
            "Te faltan 2 cartas: no te sirve ninguna de las cartas ocultas.",
        ),
        (Message("simple-take-helps", short=0), "¡Con él completas tu fase!"),
        (
            Message("hint-take-fits-after-laying", card=card("R6"), group=SIXES),
            "El 6 rojo encaja en el grupo de seises, y podrás añadirlo un turno después de bajar.",
        ),
        (Message("pattern", kind="parity", size=4), "4 pares o 4 impares"),
        # The client's group-takes puts "no" before words that begin so.
        (Message("takes-nothing"), "ninguna más"),
        (say_list(["Ana", "Luis", "Inés"]), "Ana, Luis e Inés"),
        (say_list(["Ana", "Hilda"]), "Ana e Hilda"),
        (say_list(["Ana", "Hierro"]), "Ana y Hierro"),
        (say_list(["7", "8"], "or"), "7 u 8"),
        (say_list(["7", "110"], "or"), "7 o 110"),
        (Message("page-number", number=25000), "25.000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_it_is_worded_as_spanish_has_it(message, words):
    assert LANGUAGES["es"].say(message) == words
