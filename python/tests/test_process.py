"""How Java behaves inside a Python process: its start, Ctrl-C, a fork, its output, and the exit."""

import os
import pty
import re
import subprocess
import sys
import textwrap
from pathlib import Path

import klondike
import pytest

ROOT = Path(__file__).resolve().parents[2]

# No run comes near this. It only turns a hang into a failure.
PATIENCE = 120


def run(program, stderr=subprocess.PIPE, cwd=ROOT / "deals", **variables):
    command = [sys.executable, "-c", "import klondike\n" + textwrap.dedent(program)]
    return subprocess.run(
        command,
        stdout=subprocess.PIPE,
        stderr=stderr,
        cwd=cwd,
        env=os.environ | variables,
        text=True,
        timeout=PATIENCE,
        check=False,
    )


def printed(program, **variables):
    done = run(program, **variables)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_importing_starts_no_java_and_loads_no_large_package():
    program = "import jpype, sys; print(jpype.isJVMStarted(), {'gymnasium', 'pandas'} & sys.modules.keys())"
    assert printed(program) == "False set()\n"


@pytest.mark.parametrize("imports", ["gymnasium", "klondike, gymnasium", "gymnasium, klondike"])
def test_gymnasium_knows_the_environment_whatever_was_imported_first(imports):
    program = f"import {imports}; print(gymnasium.make('klondike:Klondike-v0').spec.id)"
    done = subprocess.run([sys.executable, "-c", program], cwd=ROOT / "deals", capture_output=True, text=True, check=False)
    assert (done.stdout, done.stderr) == ("Klondike-v0\n", "")


def test_every_exported_name_is_there():
    assert all(getattr(klondike, name) is not None and name in dir(klondike) for name in klondike.__all__)
    assert not hasattr(klondike, "chek")


@pytest.mark.parametrize(
    "mock",
    [
        "jpype._jvmfinder.JVMFinder.get_jvm_path = Mock(side_effect=jpype.JVMNotFoundException('no libjvm'))",
        "jpype.getJVMVersion = lambda: (11, 0, 2)",
    ],
    ids=["missing", "old"],
)
def test_without_a_fit_java_each_call_says_how_to_get_one(mock):
    program = f"""
        import jpype
        from unittest.mock import Mock
        {mock}
        for _ in range(2):
            try:
                klondike.check(42)
            except klondike.JavaError as error:
                print(error)
        """
    assert len(re.findall("17 or newer.*adoptium.*JAVA_HOME", printed(program))) == 2


def test_java_leaves_standard_output_alone_and_takes_another_collector():
    done = run("print(klondike.check(42).verdict)", KLONDIKE_JAVA_OPTS="-XX:+UseParallelGC -XX:+PrintCommandLineFlags")
    assert done.stdout == "winnable\n"
    assert "+UseParallelGC" in done.stderr


def test_ctrl_c_stops_each_long_call_and_the_next_one_works():
    program = """
        import os, pathlib, signal, threading
        signal.signal(signal.SIGINT, signal.default_int_handler)
        klondike.check(42)
        for question, deal, keys in [
            (klondike.solve, 800318, {"shortest": True}),
            (klondike.check, 42, {"goal": 40, "max_moves": 70}),
            (klondike.review, pathlib.Path("lost.log"), {"effort": 1_000_000}),
            (klondike.hint, 42, {"effort": 1_000_000, "all": True}),
        ]:
            try:
                threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()
                while True:  # The hint may end before the signal comes. The others take far longer.
                    question(deal, **keys)
            except KeyboardInterrupt:
                assert "klondike" not in [thread.name for thread in threading.enumerate()]
                print(question.__name__, klondike.check(42).verdict, klondike.check(15).verdict)
        """
    assert printed(program).splitlines() == [f"{name} winnable unwinnable" for name in ("solve", "check", "review", "hint")]


def test_pythons_own_signal_handlers_stay():
    program = """
        import signal
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT:
            signal.signal(number, lambda number, _: print(number))
        klondike.check(42)
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT:
            signal.raise_signal(number)
        """
    assert printed(program).split() == ["2", "15", "1", "3"]


def test_python_exits_while_java_is_searching():
    program = """
        import threading, time
        klondike.check(42)
        threading.Thread(target=lambda: klondike.solve(800318, shortest=True), daemon=True).start()
        time.sleep(0.5)
        raise SystemExit(7)
        """
    done = run(program)
    assert (done.returncode, done.stderr) == (7, "")


def test_python_exits_cleanly_straight_after_a_call_that_was_stopped():
    program = """
        import signal
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        klondike.check(42)
        signal.setitimer(signal.ITIMER_REAL, 0.5)
        try:
            while True:
                klondike.hint(42, effort=1_000_000, all=True)
        except KeyboardInterrupt:
            print("stopped")
        """
    assert printed(program) == "stopped\n"


def test_a_fork_is_told_to_spawn_and_can_collect_its_garbage_and_exit():
    program = """
        import gc, os, signal, warnings
        warnings.simplefilter("ignore", DeprecationWarning)

        def in_a_fork():
            if child := os.fork():
                return print("status", os.waitpid(child, 0)[1], flush=True)
            signal.alarm(60)
            try:
                print(klondike.check(42).verdict)
            except klondike.JavaError as error:
                print('"spawn"' in str(error))
            for _ in range(5):
                garbage = [[number] for number in range(300_000)]
                gc.collect()
            raise SystemExit

        in_a_fork()
        klondike.check(42)
        in_a_fork()
        print(klondike.check(15).verdict)
        """
    assert printed(program).splitlines() == ["winnable", "status 0", "True", "status 0", "unwinnable"]


def test_spawned_workers_answer_and_pass_their_errors_back():
    program = """
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor
        klondike.check(42)
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            print(pool.submit(klondike.check, 15).result().verdict, pool.submit(klondike.check, "pysol:7").exception().code)
        """
    assert printed(program) == "unwinnable needs-draw\n"


# The work lasts until its progress has been asked for fifteen times, which is longer than the line waits before it shows.
LONG_WORK = """
    import threading
    from klondike._jvm import call
    asked = threading.Semaphore(0)
    call(lambda: all(asked.acquire(timeout=2) for _ in range(15)), "sorting", lambda: asked.release() or 0.5, total=1)
    """


def test_progress_shows_on_a_terminal_and_in_a_notebook_but_not_in_a_pipe():
    screen, terminal = pty.openpty()
    with open(screen, "rb", buffering=0) as shown, open(terminal, "wb"):
        assert run(LONG_WORK, stderr=terminal, TQDM_NCOLS="80", TQDM_NROWS="24").stdout == ""
        os.set_blocking(screen, False)
        assert b"sorting:  50%" in shown.read(4096)
    assert "sorting:  50%" in run("\n    import sys; sys.modules['ipykernel'] = sys" + LONG_WORK).stderr
    assert printed(LONG_WORK) == ""


def test_an_sdist_is_refused_with_the_reason(tmp_path):
    done = run(f"import hatchling.build; hatchling.build.build_sdist({str(tmp_path)!r})", cwd=ROOT / "python")
    assert done.returncode == 1
    assert "no sdist" in done.stderr
