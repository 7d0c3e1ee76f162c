"""The ways in which the site says no. Each has a code for programs and a sentence for people."""

from tensteps.game.messages.message import Message


class Refusal(Exception):
    def __init__(self, code: str, said: Message) -> None:
        super().__init__(code, said)
        self.code = code
        self.said = said

    def __str__(self) -> str:
        return str(self.said)


class Invalid(Refusal):
    """The request is wrong, whatever state things are in."""


class NotNow(Refusal):
    """This cannot be done as things stand."""


class TooFewChips(NotNow):
    """A player's free chips do not cover what they could lose."""

    def __init__(self, said: Message) -> None:
        super().__init__("not-enough-chips", said)


def player_gone() -> NotNow:
    return NotNow("player-gone", Message("refused-player-gone"))


class Forbidden(Refusal):
    """The caller may not do this."""


class Unauthenticated(Refusal):
    """The site does not know who is asking."""


class NotFound(Refusal):
    """There is no such thing."""


class TooNew(Refusal):
    """A later release stored this. It is left exactly as it is."""

    def __init__(self, code: str = "too-new", said: Message | None = None) -> None:
        super().__init__(code, said or Message("refused-too-new"))


class TooMany(Refusal):
    """A limit has been reached."""

    def __init__(self, code: str, said: Message, retry_after: int | None = None) -> None:
        super().__init__(code, said)
        self.retry_after = retry_after
