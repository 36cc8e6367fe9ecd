#!/usr/bin/env python3
"""Tests the launcher with real JVMs: failures, options, locales, signals and terminals."""

import os
import pty
import re
import select
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
import zipfile
from pathlib import Path
from subprocess import PIPE

ROOT = Path(__file__).resolve().parent.parent
WINNABLE, LOST = "42", "1"
LONG_BATCH = ["batch", "--seeds", "1..100000000", "--threads", "1"]
# The seconds after which a command counts as hung.
PATIENCE = 120


def copy_checkout(test, name):
    """Copies the launcher and its jar to a folder of this name, where tests may damage them. Returns both copies."""
    subprocess.run([ROOT / "klondike", "--version"], check=True, stdout=subprocess.DEVNULL)
    scratch = tempfile.TemporaryDirectory()
    test.addClassCleanup(scratch.cleanup)
    home = Path(scratch.name, name)
    (home / "src/main").mkdir(parents=True)
    (home / "pom.xml").touch()
    (home / "target/launcher").mkdir(parents=True)
    jar = shutil.copy(ROOT / "target/launcher/klondike.jar", home / "target/launcher")
    return Path(shutil.copy(ROOT / "klondike", home)), Path(jar)


class ArchiveTest(unittest.TestCase):
    def setUp(self):
        # JDK 17 archives no classes from a jar whose path has a space or is not ASCII.
        self.launcher, self.jar = copy_checkout(self, "plain")

    def start_check(self):
        return subprocess.Popen(
            [self.launcher, "check", WINNABLE],
            stdout=PIPE,
            stderr=PIPE,
            text=True,
            env={**os.environ, "KLONDIKE_JAVA_OPTS": "-Xlog:class+load"},
        )

    def assert_quick_start(self, process):
        out, err = process.communicate(timeout=PATIENCE)
        self.assertEqual((0, ""), (process.returncode, err))
        self.assertEqual({"shared objects file"}, set(re.findall(r" klondike\.\S+ source: (.*)", out)))
        # Each of these adds a quarter or more to the start-up. The second links a record's equals, hashCode or toString.
        for slow in "picocli.CommandLine", "java.lang.runtime.ObjectMethods":
            self.assertFalse(f" {slow} source" in out, slow)

    def test_first_runs_at_the_same_time_leave_one_good_archive(self):
        for process in [self.start_check(), self.start_check()]:
            self.assert_quick_start(process)
        self.assertEqual([".jar", ".jsa", ".key"], sorted(file.suffix for file in self.jar.parent.iterdir()))

    def test_an_archive_is_kept_until_the_jar_changes(self):
        self.assert_quick_start(self.start_check())
        [archive] = self.jar.parent.glob("*.jsa")
        made = archive.stat().st_ctime_ns
        self.assert_quick_start(self.start_check())
        self.assertEqual(made, archive.stat().st_ctime_ns)
        self.jar.touch()
        self.assert_quick_start(self.start_check())


class LauncherTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.launcher, cls.jar = copy_checkout(cls, "José Luis")
        cls.home = cls.launcher.parent
        subprocess.run([cls.launcher, "check", WINNABLE], check=True, stdout=subprocess.DEVNULL)

    def shell(self, command):
        return subprocess.run(command, shell=True, cwd=self.home, capture_output=True, text=True, timeout=PATIENCE, check=False)

    def start(self, *args, **variables):
        """Starts a command, and returns when it has printed two lines."""
        process = subprocess.Popen(
            [self.launcher, *args],
            cwd=self.home,
            env={**os.environ, **variables},
            text=True,
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            preexec_fn=lambda: [signal.signal(each, signal.SIG_DFL) for each in (signal.SIGINT, signal.SIGHUP)],  # noqa: PLW1509
        )
        self.addCleanup(process.kill)
        process.stdout.readline()
        process.stdout.readline()
        return process

    def assert_crash(self, status, out, err):
        self.assertEqual(4, status, err)
        self.assertNotRegex(out, "(?m)^#|Error|Java")
        self.assertIn("klondike: ", err)

    def test_the_program_keeps_its_statuses(self):
        for args, status in (WINNABLE, 0), (LOST, 1), ("no-such.log", 2), (f"{WINNABLE} --max-nodes 1", 3):
            for command in "./klondike", "java -jar target/launcher/klondike.jar":
                self.assertEqual(status, self.shell(f"{command} check {args}").returncode, (command, args))

    def test_a_jvm_that_cannot_start_gives_no_verdict(self):
        for setting in "ulimit -v 1500000;", "_JAVA_OPTIONS=-Xmx4gb", "JAVA_TOOL_OPTIONS=-Xmx1k", "JDK_JAVA_OPTIONS=-Xss1":
            run = self.shell(f"{setting} ./klondike check {WINNABLE}")
            self.assert_crash(run.returncode, run.stdout, run.stderr)

    def test_a_damaged_jar_gives_no_verdict(self):
        whole = self.jar.read_bytes()
        self.addCleanup(self.jar.write_bytes, whole)
        self.jar.write_bytes(whole[: len(whole) // 2])
        run = self.shell(f"./klondike check {WINNABLE}")
        self.assert_crash(run.returncode, run.stdout, run.stderr)

    def test_a_jvm_that_dies_gives_no_verdict(self):
        for cause in signal.SIGSEGV, signal.SIGKILL:
            # Without a core dump, a JVM that crashes exits with 1.
            process = self.start("play", WINNABLE, KLONDIKE_JAVA_OPTS="-XX:-CreateCoredumpOnCrash")
            os.kill(int(subprocess.check_output(["pgrep", "-P", str(process.pid)])), cause)
            process.wait(PATIENCE)
            self.assert_crash(process.returncode, *process.communicate())

    def test_another_collector_or_a_small_heap_works(self):
        for variable in "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "KLONDIKE_JAVA_OPTS":
            for option in "-XX:+UseG1GC", "-Xmx14m":
                run = self.shell(f"{variable}={option} ./klondike check {WINNABLE}")
                self.assertEqual(0, run.returncode, run)

    def test_no_flag_gives_openj9_a_young_generation_beyond_its_first_heap(self):
        process = self.start("play", WINNABLE)
        flags = subprocess.check_output(["pgrep", "-a", "-P", str(process.pid)], text=True)
        process.communicate(timeout=PATIENCE)
        self.assertIn("NewSize", flags)
        self.assertNotIn("-Xmn", flags)

    def test_the_jar_has_the_licences_of_what_it_bundles(self):
        with zipfile.ZipFile(self.jar) as jar:
            self.assertIn(b"the name of JLine", jar.read("META-INF/jline/LICENSE"))
            self.assertIn(b"fastutil", jar.read("META-INF/fastutil/LICENSE"))

    def test_file_names_need_not_be_ascii(self):
        for locale in "LC_ALL=C", "env -u LC_ALL -u LC_CTYPE -u LANG":
            run = self.shell(f'./klondike deal {LOST} >é.txt && {locale} ./klondike check "$PWD/é.txt"')
            self.assertEqual((1, ""), (run.returncode, run.stderr))

    def test_standard_input_may_be_a_pipe_or_closed(self):
        self.assertEqual(1, self.shell(f"./klondike deal {LOST} | ./klondike check -").returncode)
        self.assertEqual(1, self.shell(f"./klondike check {LOST} <&-").returncode)

    def test_play_ends_with_its_reader(self):
        for pipeline in "yes board | ./klondike play 42", "yes nonsense | ./klondike play 42 2>&1 >/dev/null":
            self.assertEqual(1, self.shell(f"{pipeline} | head -1").stdout.count("\n"))

    def test_a_signal_stops_a_batch_with_its_summary(self):
        for cause in signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL:
            process = self.start(*LONG_BATCH)
            process.send_signal(cause)
            # The pipes reach their end only when the JVM has gone too.
            _, err = process.communicate(timeout=PATIENCE)
            self.assertEqual(-cause if cause == signal.SIGKILL else 128 + cause, process.returncode, err)
            self.assertIn("winnable", err)

    def open_terminal(self, term):
        """Starts a shell with job control on a new terminal."""
        pid, self.terminal = pty.fork()
        if pid == 0:
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            os.chdir(self.home)
            os.execvpe("bash", ["bash", "--norc", "--noediting"], {**os.environ, "TERM": term, "HISTFILE": ""})
        self.addCleanup(os.waitpid, pid, 0)
        self.addCleanup(os.close, self.terminal)

    def type(self, keys, expected):
        """Types the keys, and returns what the terminal was sent up to a match of the expected pattern."""
        os.write(self.terminal, keys.encode())
        seen, deadline = "", time.monotonic() + PATIENCE
        while not re.search(expected, seen):
            self.assertLess(time.monotonic(), deadline, f"no {expected!r} in {seen[-2000:]!r}")
            if select.select([self.terminal], [], [], 1)[0]:
                seen += os.read(self.terminal, 65536).decode(errors="replace")
        return seen

    def await_stopped_threads(self, command):
        """The shell says "Stopped" of the launcher alone. A thread of the JVM that has yet to stop would read the next line."""
        deadline = time.monotonic() + PATIENCE
        threads = ["ps", "-eLww", "-o", "state,args"]
        while re.search(f"(?m)^[^T] .*java .*{command}$", subprocess.check_output(threads, text=True, errors="replace")):
            self.assertLess(time.monotonic(), deadline, "the JVM did not stop")
            time.sleep(0.01)

    def test_ctrl_z_fg_and_ctrl_c_at_a_terminal(self):
        self.open_terminal("xterm")
        self.type("./klondike play 42 --plain\n", "Type a move")
        self.type("\x1a", "Stopped")
        self.await_stopped_threads("play 42 --plain")
        self.type("fg\nAD>F\nquit\n", "score 15")
        self.type(f"./klondike {' '.join(LONG_BATCH)}\n", ",winnable")
        self.type("\x03", " winnable")
        self.assertIn("status 130", self.type("echo status $?\n", r"status \d+\s"))

    def test_full_screen_play_on_an_unknown_terminal(self):
        self.open_terminal("xterm-not-installed")
        screen = self.type("./klondike play 42; echo status $?\n", "Deal 42")
        self.assertNotIn("Exception", screen)
        self.assertIn("\x1b[?1002h", screen, "the mouse is switched on")
        self.assertRegex(self.type(" \x03", r"status \d+\s"), r"1 move\s+status 0")


if __name__ == "__main__":
    unittest.main()
