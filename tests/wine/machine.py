"""A Windows laptop, as nearly as Wine makes one, with the project unzipped on it."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]
# pydantic needs this function, which Wine 8 has only under its older name.
MISSING_DLL = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


class Machine:
    def __init__(self, folder: Path) -> None:
        self.python, self.wheels = folder / "python", folder / "wheels"
        self.drive = folder / "prefix" / "drive_c"
        self.project = self.drive / "Quiz night (2)" / "Spuddle console"
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(self.drive.parent),
            "WINEDEBUG": "-all",
            # NumPy needs Microsoft's C library, and nothing needs .NET or a browser.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml=",
            "PIP_NO_INDEX": "1",
            "PIP_COMPILE": "0",  # Wine is very slow to make thousands of small files.
        }
        self.with_python = {"WINEPATH": rf"Z:{self.python};Z:{self.python}\Library\bin"}
        self.online = {"PIP_FIND_LINKS": self.wheels.as_uri().replace("///", "///Z:/")}

    def build(self) -> None:
        """What is downloaded is kept for the next run, but the project is always a fresh copy."""
        self.python.parent.mkdir(parents=True, exist_ok=True)
        if not (self.python / "python.exe").exists():
            if not shutil.which("micromamba"):
                sys.exit("Install micromamba, which fetches conda-forge's Python for Windows.")
            create = "micromamba create --yes --quiet --platform win-64 --channel conda-forge"
            subprocess.run([*create.split(), "--prefix", self.python, "python=3.11"], check=True)
        # Wine would find this folder, which Linux made for pip, in place of Windows' `Lib`.
        shutil.rmtree(self.python / "lib", ignore_errors=True)
        self._download_wheels()
        if not self.drive.exists():
            subprocess.run(["wineboot", "--init"], env=self.environment, check=True)
        self._add_libraries(self.drive / "windows" / "system32")
        shutil.rmtree(self.project.parent, ignore_errors=True)
        listed = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
        for name in subprocess.check_output(listed, cwd=ROOT, text=True).split("\0"):
            if (ROOT / name).is_file():
                (self.project / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / name, self.project / name)

    def _add_libraries(self, system: Path) -> None:
        shutil.copy(self.python / "ucrtbase.dll", system)
        if not (dll := system / "bcryptprimitives.dll").exists():
            (exports := dll.with_suffix(".def")).write_text(MISSING_DLL)
            link = ["x86_64-w64-mingw32-ld", "--shared", "--entry=0", "-o", dll, exports]
            subprocess.run(link, check=True)

    def _download_wheels(self) -> None:
        project = tomllib.loads((ROOT / "pyproject.toml").read_text())
        pip = (
            "-m pip download --quiet --only-binary :all: --platform win_amd64 --python-version 3.11"
        )
        # pip reads markers as Linux would, so it misses what only Windows needs.
        wanted = [*project["project"]["dependencies"], "colorama"]
        wanted += [*project["build-system"]["requires"], "editables"]  # `pip install -e` uses them.
        subprocess.run([sys.executable, *pip.split(), "--dest", self.wheels, *wanted], check=True)

    def double_click(self, *options: str, **environment: str) -> subprocess.Popen[str]:
        """It starts in another folder, as a shortcut would."""
        launcher = Path("C:", self.project.relative_to(self.drive), "play-on-windows.cmd")
        words = ["call", str(launcher).replace("/", "\\"), *options]
        return self._cmd(words, self.drive, environment)

    def type_in_the_project(self, *words: str, **environment: str) -> subprocess.Popen[str]:
        return self._cmd(words, self.project, environment)

    def _cmd(self, words, folder: Path, environment: dict[str, str]) -> subprocess.Popen[str]:
        return subprocess.Popen(
            ["wine", "cmd", "/c", *words],
            cwd=folder,
            env=self.environment | environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="cp1252",
            errors="replace",
        )

    def switch_off(self) -> None:
        """Ends every program of this prefix, and of no other."""
        for option in ("--kill", "--wait"):
            subprocess.run(["wineserver", option], env=self.environment)
