"""Runs the jar inside this process. The other modules reach Java only through these functions.

java(name)         a Java class; the first call starts the JVM
require_no_fork()  to be called before a Java object that was kept is used again
translated()       a `with` block for short work, which turns Java's exceptions into KlondikeError
call(work, ...)    the same for work that may last: Ctrl-C stops it, and it shows its progress
progress(...)      that line of progress, for a loop in Python
options(...)       keyword arguments as the service's Options
"""

import atexit
import gc
import json
import os
import re
import shlex
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar

import jpype
import jpype.config

from klondike.errors import JavaError, KlondikeError, error_of

T = TypeVar("T")

JAR = Path(__file__).with_name("klondike-cli.jar")

_OLDEST_JAVA = 17
_GET_JAVA = (
    f"klondike needs a Java runtime, version {_OLDEST_JAVA} or newer. Get one from https://adoptium.net, or with "
    "`conda install -c conda-forge openjdk` or `apt install default-jre-headless`. If you have one, set JAVA_HOME to its folder."
)
_FORKED = (
    "Java does not survive a fork, and this process is a fork of one in which it ran. Start workers with "
    '"spawn", as in multiprocessing.get_context("spawn"), or with "forkserver".'
)

# Work that lasts longer than this shows its progress, and is followed by a garbage collection.
_LONG_SECONDS = 1.0
_POLL_SECONDS = 0.1

_starting = threading.Lock()
_exiting = threading.Event()
_is_fork = False


def java(name: str) -> Any:
    """The Java class of this full name. Its strings are Java's own, so pass them through `str`."""
    require_no_fork()
    with _starting:
        _start()
    return jpype.JClass(name)


def require_no_fork() -> None:
    """Raises JavaError in a forked child, where a call to Java would hang sooner or later."""
    if _is_fork:
        raise JavaError(_FORKED)


@cache
def _start() -> None:
    jpype.addClassPath(JAR)
    if not jpype.isJVMStarted():
        # To destroy the JVM is to wait for its threads, and Python's exit must not wait for a search.
        jpype.config.destroy_jvm = False
        try:
            jpype.startJVM(*_flags(), interrupt=False)
        except (jpype.JVMNotFoundException, jpype.JVMNotSupportedException, OSError, RuntimeError) as failure:
            raise JavaError(f"{_GET_JAVA}\n({failure})") from None
        _unlink_collectors()
    version = jpype.getJVMVersion()[0]
    if version < _OLDEST_JAVA:
        raise JavaError(f"{_GET_JAVA}\n(This one is version {version}.)")


def _unlink_collectors() -> None:
    """Stops JPype from running a full Python collection after each of Java's small ones, which come many times a second.

    That takes a quarter of an environment's time, and more with each large module that is imported. It serves to free Java
    objects that Python's cycles hold, which Python's own collections do soon enough. JPype has no setting for it, so this clears
    the reference by which it notices a collection. A JPype that has none is left as it is.
    """
    with suppress(TypeError, jpype.JException):
        queue = jpype.JClass("org.jpype.ref.JPypeReferenceQueue").getInstance()
        sentinel = queue.getClass().getDeclaredField("sentinel")
        sentinel.setAccessible(True)
        sentinel.get(queue).clear()


def _flags() -> list[str]:
    """The launcher's flags, which it explains, and those that leave signals and the screen to Python."""
    own = os.environ.get("KLONDIKE_JAVA_OPTS", "")
    given = " ".join([own, os.environ.get("JAVA_TOOL_OPTIONS", ""), os.environ.get("_JAVA_OPTIONS", "")])
    names_collector = re.search(r"\+Use\w*GC\b|VMOptionsFile=|-XX:Flags=", given)
    return [
        *([] if names_collector else ["-XX:+UseSerialGC", "-XX:NewSize=8m", "-XX:MaxNewSize=8m"]),
        "-XX:+IgnoreUnrecognizedVMOptions",
        "-XX:InitialRAMPercentage=0",
        "-XX:MaxRAMPercentage=80",
        "-XX:-ShrinkHeapInSteps",
        "-XX:-UsePerfData",
        "-Xlog:disable",
        "-XX:+DisplayVMOutputToStderr",
        "-XX:+SuppressFatalErrorMessage",
        "-Xrs",
        "-Djava.awt.headless=true",
        "--enable-native-access=ALL-UNNAMED",
        *shlex.split(own),
    ]


def _after_fork() -> None:
    """A child has the JVM's memory but none of its threads. JPype would wait for them at exit, and in a garbage collection."""
    global _is_fork
    _is_fork = _is_fork or _starting.locked() or jpype.isJVMStarted()
    if _is_fork:
        jpype.config.onexit = False
        gc.callbacks[:] = [callback for callback in gc.callbacks if getattr(callback, "__module__", "") != "_jpype"]


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_after_fork)


@contextmanager
def translated() -> Iterator[None]:
    """Raises what Java throws in the block as a KlondikeError. One that is not the caller's fault keeps its Java cause."""
    require_no_fork()
    try:
        yield
    except jpype.JException as thrown:
        error = error_of(json.loads(str(java("klondike.service.json.Protocol").errorReply(thrown))))
        raise error from (thrown if error.code == "internal" else None)


def call(work: Callable[[], T], name: str = "", done: Callable[[], float] | None = None, total: float | None = None) -> T:
    """Gives the result of `work`, which calls Java and should return soon after its Java thread is interrupted.

    Python handles Ctrl-C only between its own instructions, so the work gets a thread of its own while this one waits.

    Args:
        name: What the progress line calls the work.
        done: How much is done, which is asked from this thread, ten times a second. Without it, only the time is shown.
        total: What `done` will reach, if that is known. Give 1 if `done` is a share.
    """
    job = _Job(work)
    started = time.monotonic()
    try:
        job.start()
        if not wait([job.result], _POLL_SECONDS).done:
            _watch(job.result, name, done, total)
    finally:
        job.stop()
        # A long search leaves large tables behind. Java allocates nothing while Python works, so nothing else would free them.
        if time.monotonic() - started > _LONG_SECONDS and not _exiting.is_set():
            java("java.lang.System").gc()
    if _exiting.is_set():
        raise SystemExit
    return job.result.result()


class _Job(threading.Thread, Generic[T]):
    """Work on a thread that Java knows too, and so can interrupt."""

    def __init__(self, work: Callable[[], T]) -> None:
        super().__init__(name="klondike", daemon=True)
        self.result: Future[T] = Future()
        self._work = work
        self._java_threads = java("java.lang.Thread")
        self._in_java: Future[Any] = Future()

    def run(self) -> None:
        if not self.result.set_running_or_notify_cancel():
            return
        self._java_threads.attachAsDaemon()
        self._in_java.set_result(self._java_threads.currentThread())
        try:
            with translated():
                self.result.set_result(self._work())
        except BaseException as failure:  # noqa: BLE001 (the waiting thread raises it)
            self.result.set_exception(failure)
        finally:
            self._java_threads.detach()

    def stop(self) -> None:
        """Interrupts the work if it is not done, and waits until its thread has left Java."""
        if self.result.cancel():
            return
        while not self.result.done():
            self._in_java.result().interrupt()
            wait([self.result], _POLL_SECONDS)
        self.join()


@atexit.register
def _stop_jobs() -> None:
    """A thread that came back from Java while Python was shutting down would abort the process."""
    _exiting.set()
    for thread in threading.enumerate():
        if isinstance(thread, _Job):
            thread.stop()


def _watch(result: Future[T], name: str, done: Callable[[], float] | None, total: float | None) -> None:
    """Waits for a result, and shows the progress. On Windows, Ctrl-C cannot end a wait that has no timeout."""
    layout = "{desc}: {elapsed}" if done is None else "{l_bar}{bar}| {elapsed}<{remaining}" if total == 1 else None
    with progress(name or "klondike", total, layout) as show:
        while not wait([result], _POLL_SECONDS).done:
            show(done() if done else 0)


@contextmanager
def progress(name: str, total: float | None, layout: str | None = None) -> Iterator[Callable[[float], object]]:
    """Gives a function to tell how much is done. If somebody is looking, a line on standard error shows that until the end."""
    if "ipykernel" not in sys.modules and not (sys.stderr and sys.stderr.isatty()):
        yield lambda done: None
        return
    from tqdm import tqdm

    with tqdm(desc=name, total=total, bar_format=layout, delay=_LONG_SECONDS, miniters=0, leave=False) as line:
        yield lambda done: line.update(done - line.n)


def plain(value: Any) -> Any:
    """A NumPy number or array as Python's own; anything else as it is."""
    return value.tolist() if hasattr(value, "tolist") else value


def options(keywords: Mapping[str, Any], allowed: Iterable[Any]) -> Any:
    """The service's Options for keyword arguments, such as `draw=1, no_back=True, max_nodes="1m"`. None is the default.

    `allowed` holds the Java `Option`s that the caller takes. The values are parsed when Java uses them, as in `.rules()`.
    """
    known = {str(option.key()).replace("-", "_"): option for option in allowed}
    given = java("klondike.service.options.Options").NONE
    for keyword, any_value in keywords.items():
        if keyword not in known:
            raise TypeError(f"unexpected keyword argument {keyword!r}; the options are {', '.join(known)}")
        value = plain(any_value)
        if value is None:
            continue
        is_switch = bool(known[keyword].isSwitch())
        if is_switch != isinstance(value, bool) or not isinstance(value, str | int | float):
            expected = "True or False" if is_switch else "a string or a number"
            raise KlondikeError(f"'{keyword}' is {expected}", "bad-option", keyword)
        if value is not False:
            given = given.with_(known[keyword], str(int(value) if isinstance(value, float) and value.is_integer() else value))
    return given
