"""Peak memory for an input just inside each stated limit, in a process capped at 1 GB.

python -m tests.benchmarks.limits [photos] [files] [archives]
"""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import repeat
from pathlib import Path
from random import Random

import httpx
import psutil
from websockets.sync.client import connect

from spuddle import file_names
from spuddle.night.events import Closed, Scoring
from spuddle.room.hosting import CallHeat, OpenNight
from spuddle.room.team_commands import EnterList
from spuddle.store import archive
from spuddle.store.codec import encode
from tests.benchmarks import largest_inputs as largest
from tests.benchmarks.figures import finish, missed, report
from tests.night.pub import WORDS, Pub
from tests.running import Sim
from tests.store.games import game

CAP_MB, PICTURE_MB = 1000, 400
READ, REFUSED = {0}, {2}
EITHER = READ | REFUSED
# A process inherits its parent's peak, so a small one must stand between us and the command.
CAPPED = f"""
import resource, subprocess, sys
resource.setrlimit(resource.RLIMIT_AS, ({CAP_MB}_000_000,) * 2)
command = [sys.executable, *sys.argv[1:]]
status = subprocess.run(command, stdout=subprocess.DEVNULL, timeout=900).returncode
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(status, used.ru_maxrss * 1024 / 1e6, used.ru_utime + used.ru_stime)
"""
OPEN_THE_STORE = """
import pathlib, sys
from spuddle.store.log import Store
store = Store(pathlib.Path(sys.argv[1]))
store.check_and_back_up()
assert store.checked and not store.loss
"""


def measure(what, statuses, *arguments, under=CAP_MB):
    command = [sys.executable, "-c", CAPPED, *map(str, arguments)]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    status, megabytes, seconds = map(float, run.stdout.split())
    report(f"{what} ({seconds:.1f} s)", megabytes, "MB", under=under)
    if status not in statuses or "Traceback" in run.stderr:
        missed.append(what)
        print(f"  MISSED: it ended with status {status:.0f}: {run.stderr.strip()[-150:]}")


def spuddle(what, statuses, folder, *arguments, under=CAP_MB):
    measure(what, statuses, "-m", "spuddle", *arguments, "--data-dir", folder, under=under)


def written(path, data):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(data)
    return path


def photos(scratch):
    data, pictures = scratch / "data", []
    for makers, statuses in (
        (largest.PHOTOS_TO_READ, READ),
        (largest.PHOTOS_TO_READ_OR_REFUSE, EITHER),
    ):
        for what, make in makers.items():
            folder = scratch / ("good" if statuses == READ else "bad")
            pictures.append(path := written(folder / f"{len(pictures):02}.jpg", make()))
            spuddle(f"read: {what}", statuses, data, "read", path, under=PICTURE_MB)
    for what, statuses, taught in (
        ("8 MB of lessons", EITHER, largest.lessons(1240)),
        ("lessons that claim to be 64 GB", REFUSED, largest.lessons_claiming(10_000_000)),
    ):
        folder = written(scratch / "taught" / file_names.LESSONS, taught).parent
        spuddle(f"read: {what}", statuses, folder, "read", pictures[0], under=PICTURE_MB)
    through_the_camera(data, scratch / "good", pictures)


def through_the_camera(data, folder, pictures):
    """One camera process checks a folder for `--photos`, and is then sent every upload."""
    with (
        Sim(data, "--photos", str(folder), timed=True) as sim,
        httpx.Client(base_url=sim.url) as web,
    ):
        web.timeout = 60
        web.post("/api/pin", json={"pin": sim.pin}).raise_for_status()
        web.post("/api/inspect").raise_for_status()
        (camera,) = psutil.Process(sim.process.pid).children()
        report("--photos: the camera's process", peak_of(camera), "MB", under=PICTURE_MB)
        cookie = {"Cookie": web.build_request("GET", "/").headers["cookie"]}
        with connect(f"ws://127.0.0.1:{sim.port}/ws/host", additional_headers=cookie) as host:
            start_a_heat(host)
        for path in (path for path in pictures if path.stat().st_size < 20_000_000):
            while (reply := web.post("/api/photo", content=path.read_bytes())).status_code == 429:
                time.sleep(2)
            assert reply.is_success or path.parent != folder, (path, reply.text)
            assert reply.is_success or "The photo was refused" in reply.text, reply.text
        report("/api/photo: that process, after them all", peak_of(camera), "MB", under=PICTURE_MB)


def start_a_heat(host):
    """A photo is taken only when there is a roll to be made."""
    host.send(json.dumps({"type": "open", "rolls": 8, "scoring": "points"}))
    for name in ("Owls", "Bats"):
        host.send(json.dumps({"type": "enter", "name": name}))
    time.sleep(1.5)  # The console ignores Go for a second after each step.
    with suppress(TimeoutError):
        while message := json.loads(host.recv(timeout=0.5)):
            if message["type"] == "view":
                actions = message["view"]["actions"]
    (step,) = (action["step"] for action in actions if action["type"] == "next")
    host.send(json.dumps({"type": "next", "step": step}))
    while '"type":"done"' not in host.recv(timeout=10):
        pass


def peak_of(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def files(scratch):
    data, file = scratch / "data", scratch / "input"
    for what, make in largest.TEAM_LISTS_TO_READ.items():
        spuddle(f"teams: {what}", READ, data, "teams", written(file, make()))
    for what, make in largest.WRITTEN_GAMES.items():
        statuses = REFUSED if "faults" in what else READ
        spuddle(f"referee: {what}", statuses, data, "referee", written(file, make()))
    played = written(scratch / "game.json", largest.WRITTEN_GAMES["1 MB of rounds"]())
    for what, make in largest.WORD_LISTS.items():
        spuddle(f"--words: {what}", READ, data, "referee", played, "--words", written(file, make()))
    photo = written(scratch / "roll.jpg", largest.photo((800, 600), "JPEG"))
    dice = written(file, b"ABCDEF".ljust(199).join([b"", *[b"\n"] * 100]))
    spuddle("--dice: 100 dice in 20,000 bytes", READ, data, "read", photo, "--dice", dice)
    settings = written(data / file_names.SETTINGS, largest.longest_house_words())
    spuddle("settings: 4,000 house words of 45 letters", READ, data, "check", "cat")
    for what, make in largest.settings_to_read_or_refuse(file_names.MAX_SETTINGS_BYTES).items():
        written(settings, make())
        spuddle(f"settings: {what}", EITHER, data, "check", "cat")


def largest_night():
    """Its events, with 300 teams that play 300 rolls."""
    luck, teams = Random(1), [f"{number:016x}" for number in range(300)]
    pub = Pub(open_a_night=False)
    pub.tell(OpenNight(30, Scoring.POINTS))
    pub.tell(EnterList(tuple((team, team.ljust(60, "z")) for team in teams)))
    pub.begin()
    for heat in range(10):
        if heat:
            pub.tell(CallHeat())
        for _ in range(30):
            pub.play(**{team: luck.choice(list(WORDS)) for team in teams})
    return [*pub.next("podium").night_log, Closed("2027-01-04")]


def full_archive(kind, events):
    line = largest.archive_line(kind, list(map(encode, events)))
    return largest.archive_of(repeat(line, (archive.MAX_BYTES - 100) // len(line)))


def archives(scratch):
    file, data = scratch / "all.zip", scratch / "data"
    for what, parts in largest.archives_to_refuse(archive.MAX_BYTES - 100).items():
        spuddle(f"import: {what}", REFUSED, data, "import", written(file, parts()))
    for kind, events in (("game", game()), ("night", largest_night())):
        data, log = scratch / kind, scratch / kind / file_names.LOG
        written(file, full_archive(kind, events))
        spuddle(f"import: 500 MB of {kind}s", READ, data, "import", file)
        spuddle("  the same again", READ, data, "import", file)
        measure("  the first start, which backs them up", READ, "-c", OPEN_THE_STORE, data)
        spuddle("  export", READ, data, "export", scratch / f"{kind}.zip")
        with log.open("r+b") as damaged:
            damaged.truncate(log.stat().st_size // 2)
        spuddle("  repair, with half of the log lost", READ, data, "repair")
        shutil.rmtree(data)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (photos, files, archives)}
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as folder:
            parts[name](Path(folder))
    finish()
