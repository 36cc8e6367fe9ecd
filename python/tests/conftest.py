"""The tests use the installed package. If there is none, they use this checkout, with the jar that Maven last built."""

import importlib.util
import os
import signal
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# A job that was started in the background ignores Ctrl-C, and the tests that send it would wait for ever.
signal.signal(signal.SIGINT, signal.default_int_handler)

# The launcher at the root has the package's name too, but is no module.
if importlib.util.find_spec("klondike") is None:
    source = ROOT / "python" / "src"
    link = source / "klondike" / "klondike-cli.jar"
    link.unlink(missing_ok=True)
    link.symlink_to(ROOT / "target" / "klondike-cli.jar")
    sys.path.insert(0, str(source))
    os.environ["PYTHONPATH"] = str(source)
