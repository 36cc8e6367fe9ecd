"""Tells Gymnasium of the environment, without importing Gymnasium for a program that does not use it.

For "klondike:Klondike-v0", Gymnasium imports this package and expects that to register the environment. That does nothing if
the program has imported the package already, so in that case it is Gymnasium's own import that must do it.
"""

import importlib.util
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any


def register() -> None:
    """Registers the environment now if Gymnasium has been imported, and otherwise when it is."""
    if "gymnasium" in sys.modules:
        _register_now()
    else:
        sys.meta_path.insert(0, _GymnasiumFinder())


def _register_now() -> None:
    import gymnasium

    gymnasium.register(
        "Klondike-v0", "klondike.env:KlondikeEnv", vector_entry_point="klondike.env:KlondikeVectorEnv", max_episode_steps=1000
    )


class _GymnasiumFinder:
    """Lets the other finders find Gymnasium, and adds the registration to the end of its loading."""

    _is_asking = False

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name != "gymnasium" or self._is_asking:
            return None
        self._is_asking = True
        try:
            spec = importlib.util.find_spec(name)
        finally:
            self._is_asking = False
        if spec is not None:
            loader: Any = spec.loader
            load = loader.exec_module

            def load_and_register(module: ModuleType) -> None:
                load(module)
                if module.__name__ == name:  # The loader of a zip file is shared by all its modules.
                    _register_now()

            loader.exec_module = load_and_register
        return spec
