"""French where it is hardest: agreement, contraction, elision and spacing."""

import re
import shutil

import pytest

from tensteps.game.messages.message import Message, say_list
from tensteps.game.messages.phrases import say_colour
from tensteps.text.catalogue import LANGUAGES, Language
from tests.client.evaluating import evaluated
from tests.text.languages.phrases import card, needs

FRENCH = LANGUAGES["fr"]
GREEN = say_colour("G")
GREEN_RUN = Message("group-colour-run", colour=GREEN, low=4, high=7)
ODD_GREENS = Message("hint-the-colour-parity-group", colour=GREEN, parity="odd")


def misfit(takes):
    return Message("move-hit-does-not-fit", card=card("S"), noun="run", group="1 à 9", takes=takes)


def spaced(words):
    """Here a tilde stands for a no-break space."""
    return words.replace("~", "\N{NO-BREAK SPACE}")


@pytest.mark.parametrize(
    ("message", "words"),
    [
        (needs("set", 2, 4), "4 paires"),
        (needs("set", 4, 2), "2 carrés"),
        (needs("set", 5, 2), "2 fois 5 cartes de même numéro"),
        (needs("colour-run", 4, 2), "2 suites de 4 de même couleur"),
        (say_list([needs("set", 3, 1), needs("run", 4, 1)], "plus"), "1 brelan + 1 suite de 4"),
        (needs("set", 5, 1), "5 cartes de même numéro"),
        (Message("slot-number", number=8, times=2), "deux autres 8"),
        (Message("slot-colour-number", colour=GREEN, number=6, times=2), "deux autres 6 verts"),
        (Message("slot-colour", colour=say_colour("B"), times=1), "une carte bleue"),
        (
            Message("slot-colour-parity", colour=GREEN, parity="even", times=3),
            "trois autres cartes vertes paires",
        ),
        (Message("move-not-in-hand", card=card("S"), count=0), "Vous n’avez pas de passe-tour."),
        (Message("move-not-in-hand", card=card("W"), count=1), "Vous n’avez qu’un seul joker."),
        (Message("move-not-in-hand", card=card("B5"), count=2), "Vous n’avez que deux 5 bleus."),
        (Message("move-not-in-hand", card=card("W"), count=3), "Vous n’avez que 3 jokers."),
        (
            Message(
                "move-lay-needs-instead",
                noun="group",
                needs=Message("slot-colour", colour=GREEN, times=2),
                strays=say_list([card("R2"), card("B11")], "or"),
            ),
            "Pour ce groupe, il faut deux autres cartes vertes, pas le 2 rouge ou le 11 bleu.",
        ),
        (
            misfit(say_list([Message("slot-number", number=10, times=1)], "or")),
            "Le passe-tour ne va pas dans cette suite (1 à 9). On peut y ajouter un 10.",
        ),
        (
            misfit(Message("takes-nothing")),
            "Le passe-tour ne va pas dans cette suite (1 à 9). On ne peut plus rien y ajouter.",
        ),
        (
            Message("simple-take-fits", group=Message("hint-the-run", label=GREEN_RUN)),
            "Vous pouvez l’ajouter à la suite verte de 4 à 7.",
        ),
        (
            Message("simple-take-fits", group=ODD_GREENS),
            "Vous pouvez l’ajouter au groupe de cartes vertes impaires.",
        ),
        (
            Message("hint-draw-short", short=1, unseen=0),
            "Il vous manque 1 carte~: aucune des cartes cachées ne vous aide.",
        ),
        (
            Message("hint-skip-down", left=1),
            "Le passe-tour fait perdre un tour à quelqu’un qui n’a plus qu’une carte.",
        ),
        (
            Message("simple-take-fits", group=Message("hint-the-set", number=4)),
            "Vous pouvez l’ajouter au groupe des 4.",
        ),
        (Message("hint-points", points=0), "0 point"),
        (Message("phases-sentence-unnamed", count=1), "Une liste d’une seule phase."),
        (Message("odds-percent", percent=12.5), "12,50~%"),
    ],
)
def test_the_server_says(message, words):
    assert FRENCH.say(message) == spaced(words)


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    """The client's catalogue, worded by the server's Fluent."""
    return Language(shutil.copytree(FRENCH.folder / "client", tmp_path_factory.mktemp("c") / "fr"))


@pytest.mark.parametrize(
    ("message", "words"),
    [
        (Message("log-drew", you="true", name="Anne"), "Vous avez pioché"),
        (Message("log-drew", you="false", name="Anne"), "Anne a pioché"),
        (Message("prompt-went-out", you="true", name="Anne"), "Vous avez vidé votre main~!"),
        (Message("prompt-went-out", you="false", name="Anne"), "Anne a vidé sa main~!"),
        (Message("lobby-table", host="Émile"), "Table d’Émile"),
        (Message("lobby-table", host="Zoé"), "Table de Zoé"),
        (Message("lobby-table", host="Hélène"), "Table d’Hélène"),
        (Message("lobby-table", host="Hans"), "Table de Hans"),
        (Message("lobby-table", host="Yves"), "Table d’Yves"),
        (Message("lobby-table", host="Yann"), "Table de Yann"),
        (Message("pair-join-title", name="Anne"), "Se connecter sous le nom d’Anne~?"),
        (Message("log-laid", you="true", name="Anne"), "Vous avez posé votre phase"),
        (Message("outcome-came-first", you="true", name="Anne"), "Vous finissez en tête"),
        (Message("chooser-own-list", count=1), "Votre liste d’une seule phase"),
        (
            Message("pad-cards-of-ten", name="Zoé", count=1, all=10),
            "Zoé n’a pas posé~: 1 carte sur 10",
        ),
        (Message("group-takes", cards="un 2 ou un 7"), "accepte un 2 ou un 7"),
        (
            Message("group-takes", cards=FRENCH.say(Message("takes-nothing"))),
            "n’accepte plus rien",
        ),
        (
            Message("group-add-to", you="true", name="Anne", label="2 à 6"),
            "Ajouter à votre groupe 2 à 6",
        ),
        (
            Message("group-swap-in", fits="false", you="false", name="Anne", label="2 à 6"),
            "Échanger contre le joker du groupe 2 à 6 d’Anne",
        ),
    ],
)
def test_the_client_says(client, message, words):
    assert client.say(message) == spaced(words)


def in_the_client(module, expression):
    formats = (FRENCH.folder / "client/formats.ftl").read_text("utf-8")
    return evaluated(module, expression, formats, "fr")[0]


def test_only_the_first_place_has_an_ending_of_its_own():
    both = '(place) => ["", "place"].map((form) => format("place-ordinal", { place }, form))'
    said = in_the_client("text/catalogue.ts", f"[1, 2, 21].flatMap({both})")
    assert said == ["1er", "1re place", "2e", "2e place", "21e", "21e place"]


def test_only_the_first_of_a_month_is_an_ordinal():
    said = in_the_client("text/time.ts", '[sayDate("2020-05-01"), sayDate("2020-05-21", "short")]')
    assert said == ["vendredi 1er mai 2020", "jeu. 21 mai 2020"]


def test_no_line_can_break_before_a_sign_or_inside_quotation_marks():
    for path in [*FRENCH.folder.rglob("*.ftl"), *FRENCH.folder.rglob("*.md")]:
        words = re.sub(r"\{%.*?%\}|\{\{.*?\}\}", "x", path.read_text("utf-8"))
        assert re.findall(r".*(?:[ \n][:;!?»]|«\S|« |\S[;!?»]).*", words) == [], path.name
