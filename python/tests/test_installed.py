"""What every way of installing the package must give. The replies are compared with those of the checkout's `serve`."""

import base64
import json
import subprocess
import types
import typing
from collections.abc import Sequence
from pathlib import Path

import klondike
import pytest
from klondike import _questions
from klondike._record import Record

ROOT = Path(__file__).resolve().parents[2]
LOST = (ROOT / "deals/lost.log").read_text()
PICTURE = (ROOT / "docs/images/table.png").read_bytes()
OPENING = "9D AS JC 6D JH AH JD"

REQUESTS = [
    ("check", {"deal": 42, "draw": 1, "difficulty": True}),
    ("check", {"deal": 15, "proof": True, "passes": 3, "no_back": True}),
    ("check", {"deal": 800318, "max_nodes": 100}),
    ("check", {"deal": OPENING, "max_nodes": 100}),
    ("solve", {"deal": 42, "scoring": "vegas"}),
    ("solve", {"deal": 15, "best": True}),
    ("solve", {"deal": 3, "goal": "aces", "max_moves": 60}),
    ("hint", {"deal": 42, "played": ["AD 6>F"], "effort": 8, "all": True}),
    ("hint", {"deal": 42, "peek": True, "all": True}),
    ("position", {"deal": 42, "played": ["draw"], "unseen_stock": True, "max_moves": 90}),
    ("deal", {"deal": 1, "winnable": 3}),
    ("deal", {"deal": 42, "format": "pysol"}),
    ("review", {"deal": LOST, "effort": 2}),
    ("analyse", {"deal": LOST}),
    ("verify", {"proof": (ROOT / "deals/unwinnable.proof").read_text()}),
    ("read", {"picture": PICTURE}),
]


@pytest.fixture(scope="module")
def served():
    lines = [
        json.dumps(
            {"command": command} | {key.replace("_", "-"): value for key, value in keys.items()},
            default=lambda picture: base64.b64encode(picture).decode(),
        )
        for command, keys in REQUESTS
    ]
    server = subprocess.run([ROOT / "klondike", "serve"], input="\n".join(lines), stdout=subprocess.PIPE, text=True, check=True)
    return [json.loads(line) for line in server.stdout.splitlines()]


def has_type(value, hint):
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin in (typing.Union, types.UnionType):
        return any(has_type(value, argument) for argument in arguments)
    if origin is typing.Literal:
        return value in arguments
    if origin in (list, Sequence):
        return isinstance(value, origin) and all(has_type(item, arguments[0]) for item in value)
    if type(value) is hint and isinstance(value, Record):
        hints = typing.get_type_hints(hint)
        return vars(value).keys() <= hints.keys() and all(has_type(getattr(value, name), hints[name]) for name in hints)
    return type(value) is (origin or hint)


def test_every_question_is_compared():
    questions = {name for name, value in vars(_questions).items() if getattr(value, "__module__", "") == _questions.__name__}
    assert questions == {command for command, _ in REQUESTS}


@pytest.mark.parametrize("number", range(len(REQUESTS)), ids=[command for command, _ in REQUESTS])
def test_a_reply_is_that_of_serve_and_has_its_declared_types(served, number):
    command, keys = REQUESTS[number]
    question = getattr(klondike, command)
    reply = question(**keys)
    assert {"id": None} | reply.to_dict() == served[number]
    assert has_type(reply, typing.get_type_hints(question)["return"])
