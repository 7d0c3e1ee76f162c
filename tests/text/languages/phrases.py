"""Phrases for the tests of each language's grammar."""

from tensteps.game.cards import card_named
from tensteps.game.messages.message import Message
from tensteps.game.messages.phrases import say_card


def card(name):
    return say_card(card_named(name))


def needs(kind, size, times):
    return Message("needs", kind=kind, size=size, times=times)
