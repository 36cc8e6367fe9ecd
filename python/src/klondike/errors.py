"""What the package raises."""

from typing import Any


class KlondikeError(Exception):
    """A request that was refused, or that failed.

    Attributes:
        code: The kind of error, such as "bad-option" or "illegal-move". These are the codes of `klondike serve`.
        key: The argument at fault, if one is.
        line: The line at fault in that argument's text, from 1.
        move: The move at fault in `played`, from 1.
        readings: With the code "needs-order", the ways in which the cards could have been dealt.
    """

    def __init__(
        self,
        message: str,
        code: str = "bad-input",
        key: str | None = None,
        line: int | None = None,
        move: int | None = None,
        readings: list[dict[str, Any]] | None = None,
    ) -> None:
        super().__init__(message)
        self.code = code
        self.key = key
        self.line = line
        self.move = move
        self.readings = readings


class JavaError(RuntimeError):
    """Java cannot run in this process: it is missing or too old, or the process is a fork of one in which it ran."""


def error_of(reply: dict[str, Any]) -> KlondikeError:
    """The exception for an error reply of the service, with its key spelt as a keyword."""
    key = reply.get("key", "")
    keyword = key.replace("-", "_")
    message = reply["error"].replace(f"'{key}'", f"'{keyword}'")
    return KlondikeError(message, reply["code"], keyword or None, reply.get("line"), reply.get("move"), reply.get("readings"))
