"""The programs of docs/programs.md, run against a real console."""

import json
import re
import subprocess
import sys

import httpx

from tests.running import ROOT, Sim


def run(name, *arguments):
    program = [sys.executable, ROOT / "docs" / "examples" / name, *arguments]
    return subprocess.run(program, capture_output=True, text=True, check=True, timeout=120).stdout


def test_a_program_plays_a_game_and_another_hosts_a_night(tmp_path):
    with Sim(tmp_path, "--seed", "1") as sim, httpx.Client(trust_env=False) as web:
        covered = json.loads(run("play.py", f"ws://127.0.0.1:{sim.port}").removeprefix("Covered:"))
        party = web.get(f"{sim.url}/api/view").json()["party"]
        (robot,) = (seat for seat in party["seats"] if seat["name"] == "Robot")
        assert party["stage"] == "over"
        assert covered == sorted(piece["space"] for piece in robot["pieces"]) != []

        printed = run("host.py", f"127.0.0.1:{sim.port}", sim.pin)
        league = web.get(f"{sim.url}/api/league", headers=sim.owner_headers()).json()
    assert sorted(re.findall(r"\d (\w+) \d+", printed)) == ["Ants", "Bats"]
    assert [row["nights"] for row in league] == [1, 1]
