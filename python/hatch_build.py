"""Builds the jar with Maven, and puts it in the wheel."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

JAR = "klondike-cli.jar"


class JarHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if self.target_name == "sdist":
            raise SystemExit("klondike has no sdist, as the jar's source lies outside python/. Run: python -m build --wheel")
        maven = shutil.which("mvn")
        if maven is None:
            raise SystemExit("Building klondike needs Maven, and JDK 17 or newer. A built wheel needs only a Java runtime.")
        # The folder is new, so no class of an earlier build can get into the jar.
        self.folder = tempfile.TemporaryDirectory(prefix="klondike-")
        command = [maven, "-q", "-B", "-Dquick", "-Dmaven.test.skip", f"-Dklondike.build={self.folder.name}", "package"]
        if subprocess.run(command, cwd=Path(self.root).parent, stdin=subprocess.DEVNULL, check=False).returncode:
            raise SystemExit("Maven could not build klondike's jar. It needs JDK 17 or newer.")
        jar = Path(self.folder.name, JAR)
        if version == "editable":
            shutil.move(jar, Path(self.root, "src", "klondike", JAR))
        else:
            build_data["force_include"][str(jar)] = f"klondike/{JAR}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.folder.cleanup()
