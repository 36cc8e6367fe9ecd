"""What all replies and their parts have in common."""

import copy
import re
from functools import cache
from typing import Any, get_args, get_type_hints

_CHARACTERS_SHOWN = 80


@cache
def attribute(key: str) -> str:
    """A key of the service as a Python name: `firstLost` is `first_lost`, and `from` is `from_`."""
    return "from_" if key == "from" else re.sub("[A-Z]", r"_\g<0>", key).replace("-", "_").lower()


class Record:
    """A JSON object whose keys are attributes, of the types that its class declares. It cannot be changed."""

    _json: dict[str, Any]

    def __init__(self, json: dict[str, Any]) -> None:
        own: type = type(self)
        parts = _parts(own)
        vars(self).update({attribute(key): _built(parts.get(attribute(key)), value) for key, value in json.items()}, _json=json)

    def to_dict(self) -> dict[str, Any]:
        """The object as `klondike serve` gives it, with that spelling of its keys."""
        return copy.deepcopy(self._json)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"a {type(self).__name__} cannot be changed; change what to_dict() gives")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._json == other._json

    def __repr__(self) -> str:
        keys = ", ".join(f"{name}={_brief(value)}" for name, value in vars(self).items() if name != "_json")
        return f"{type(self).__name__}({keys})"


@cache
def _parts(record: type) -> dict[str, type[Record] | None]:
    """For each attribute, the class of the objects in it."""
    return {name: _record_in(hint) for name, hint in get_type_hints(record).items()}


def _record_in(hint: Any) -> type[Record] | None:
    if get_args(hint):
        return next(filter(None, map(_record_in, get_args(hint))), None)
    return hint if isinstance(hint, type) and issubclass(hint, Record) else None


def _built(record: type[Record] | None, value: Any) -> Any:
    if isinstance(value, list):
        return [_built(record, item) for item in value]
    return record(value) if record and isinstance(value, dict) else value


def _brief(value: Any) -> str:
    """A value's repr, in which a long list or text is cut short."""
    if isinstance(value, str) and len(value) > _CHARACTERS_SHOWN:
        return f"{value[:_CHARACTERS_SHOWN]!r}..."
    if not isinstance(value, list):
        return "Board(...)" if hasattr(value, "_repr_svg_") else repr(value)
    shown: list[str] = []
    for place, item in enumerate(value):
        if sum(map(len, shown)) > _CHARACTERS_SHOWN:
            shown.append(f"<{len(value) - place} more>")
            break
        shown.append(repr(item))
    return f"[{', '.join(shown)}]"
