"""Puts a question to the service, in the JSON that `klondike serve` reads."""

import base64
import json
import math
import os
import warnings
from collections.abc import Iterable, Mapping
from typing import Any, SupportsIndex, TypeVar

from klondike._jvm import call, java, plain
from klondike.errors import KlondikeError, error_of
from klondike.replies import Board, Reply

Deal = SupportsIndex | str | os.PathLike[str] | Board | Mapping[str, Any]

R = TypeVar("R", bound=Reply)

_TELL_THEIR_SHARE = ("review", "read")

# An asker serves one thread at a time. Those that are idle are kept, since each has solvers that took time to make.
_idle: list[Any] = []


def ask(command: str, reply_type: type[R], arguments: Mapping[str, Any]) -> R:
    """The reply to a question, whose arguments have the names of its keys."""
    keys = {keyword.replace("_", "-"): _value(keyword, value) for keyword, value in arguments.items()}
    request = json.dumps({"command": command, **keys}, default=_jsonable, separators=(",", ":"))
    askers = java("klondike.python.Asker")
    try:
        asker = _idle.pop()
    except IndexError:
        asker = askers()
    share = asker.share if command in _TELL_THEIR_SHARE else None
    reply = json.loads(call(lambda: str(asker.reply(request)), command, share, total=1))
    bug = asker.bug()
    _idle.append(asker)
    if "error" in reply:
        raise error_of(reply) from bug
    del reply["id"]
    for notice in reply.get("notices", ()):
        warnings.warn(notice, stacklevel=3)
    return reply_type(reply)


def deal_text(deal: Deal) -> str:
    """The text that a request would give for a deal."""
    value = _value("deal", deal)
    return value if isinstance(value, str) else json.dumps(value, default=_jsonable)


def _value(keyword: str, value: Any) -> Any:
    if keyword == "picture":
        return base64.b64encode(_bytes_of(value) if isinstance(value, str | os.PathLike) else value).decode()
    if isinstance(value, os.PathLike):
        return _text_of(value, keyword)
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)  # JSON has no such number, so only as text is it refused under its key.
    if keyword == "played" and isinstance(value, Iterable) and not isinstance(value, str):
        return list(value)
    return value


def _jsonable(value: Any) -> Any:
    if isinstance(value, Board):
        return value.to_dict()
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Reply):
        raise TypeError(f"a {type(value).__name__} is no deal; give a part of it, such as the state that `position` gives")
    if plain(value) is value:
        raise TypeError(f"klondike cannot take a value of type {type(value).__name__}")
    return plain(value)


def _bytes_of(path: str | os.PathLike[str]) -> bytes:
    """A file, or so much of it that the service will refuse it as too long."""
    with open(path, "rb") as file:
        return file.read(int(java("klondike.service.json.Protocol").MAX_BYTES) + 2)


def _text_of(path: os.PathLike[str], keyword: str) -> str:
    """A file's text, in any encoding that the commands read."""
    stream = java("java.io.ByteArrayInputStream")(_bytes_of(path))
    try:
        return str(java("klondike.format.text.TextInput").read(stream, java("java.lang.Long").MAX_VALUE))
    except java("java.io.IOException") as refused:
        raise KlondikeError(f"{os.fspath(path)}: {refused.getMessage()}", "bad-input", keyword) from None
