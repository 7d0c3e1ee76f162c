"""The ways in which the site says no. Each has a code for programs and a sentence for people."""


class Refusal(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class Invalid(Refusal):
    """This could never be done."""


class NotNow(Refusal):
    """This cannot be done as things stand."""


def player_gone() -> NotNow:
    return NotNow("player-gone", "A player who was to have a seat has deleted their account.")


class NotYours(Refusal):
    """Someone else could do this."""


class Unknown(Refusal):
    """The site does not know who is asking."""


class Missing(Refusal):
    """There is no such thing."""


class TooNew(Refusal):
    """A later release stored this. It is left exactly as it is."""

    def __init__(
        self,
        code: str = "too-new",
        message: str = "This table needs a newer Ten Steps than this server runs. Nothing is lost.",
    ) -> None:
        super().__init__(code, message)


class TooMany(Refusal):
    """A limit has been reached."""

    def __init__(self, code: str, message: str, retry_after: int | None = None) -> None:
        super().__init__(code, message)
        self.retry_after = retry_after
