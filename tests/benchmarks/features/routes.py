"""Each route of a real `spuddle sim`, the first time that it is called."""

import io
import shutil

import httpx
from PIL import Image

from tests.benchmarks.features.inputs import TODAY
from tests.records.games import player_id
from tests.running import Sim


def time_all(inputs, timing):
    data = shutil.copytree(inputs.data, inputs.folder / "for-routes")
    night, ada = f"/api/nights/{inputs.a_stored_night}", player_id("Ada")
    with Sim(data, timed=True) as sim:
        sim.wait_for_the_camera()
        owner = {"headers": sim.owner_headers(), "trust_env": False, "timeout": 300}
        with httpx.Client(base_url=sim.url, **owner) as web:

            def call(method, url, note="", **body):
                name = url.partition("?")[0].replace(night, "/api/nights/N")
                with timing(f"{method} {name}{note}"):
                    reply = web.request(method, url, **body)
                assert reply.is_success, (url, reply.text)
                return reply

            for url in (
                "/healthz",
                "/api/view",
                f"/api/check?word={inputs.words[0]}",
                "/join.svg",
                "/sound/cue-reveal",
                "/openapi.json",
                "/api/settings",
                "/api/history/games",
                "/api/history/games/1",
                "/api/history/players",
                f"/api/history/player?id={ada}&today={TODAY}",
                f"/api/history/daily?today={TODAY}",
                "/api/nights",
                f"{night}/results.csv",
                f"{night}/results.xlsx",
                f"{night}/column?out_of=10",
                "/api/league",
                "/api/league.csv",
                "/api/season/screen",
                "/api/setup",
            ):
                call("GET", url)
            call("POST", "/api/pin", json={"pin": sim.pin})
            call("PATCH", "/api/settings", json={"banned_words": inputs.words})
            call("POST", "/api/inspect")
            call("POST", "/api/teams/sheet?name=teams.xlsx", content=inputs.workbook.read_bytes())
            call("PUT", "/api/pub-picture", content=_logo(inputs))

            season = call("GET", "/api/season").json()
            rename = {"type": "rename", "team": season["teams"][0]["team"], "name": "Vowel Play"}
            call("POST", "/api/season/mends", json=rename | {"revision": season["revision"]})
            call("GET", "/api/season", ", after a correction")
            revision = web.get("/api/season").json()["revision"]
            forget = {"type": "forget", "player": ada, "revision": revision}
            call("POST", "/api/history/corrections", ", to forget", json=forget)
            call("GET", "/api/setup/backup")


def _logo(inputs):
    side = round(640 * inputs.scale**0.5)
    with Image.open(inputs.photo) as picture:
        picture.resize((side, side)).save(file := io.BytesIO(), "JPEG")
    return file.getvalue()
