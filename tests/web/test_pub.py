"""A team picks itself from the host's list, and the pub has its name and picture shown."""

import io

import pytest
from PIL import Image

from spuddle import file_names
from spuddle.appliance.restoring import Restoring
from spuddle.store import archive
from spuddle.store.log import Store
from tests.web.pub import AS_HOST


@pytest.mark.parametrize("asleep", [False, True])
def test_a_phone_becomes_the_listed_team_that_the_host_confirms(spuddle_box, asleep):
    host, phone = spuddle_box.host(), spuddle_box.phone()
    host.send("open")
    host.send("enter", name="Vowel Play")
    (listed,) = spuddle_box.view["night"]["teams"]
    phone.send("join", name="vowel play")
    assert phone.view["stage"] == "unapproved"
    if asleep:
        phone.disconnect()
    host.approve(phone)
    if asleep:
        phone.reconnect()
    assert (phone.view["stage"], phone.id) == ("waiting", listed["id"])
    assert [(team["name"], team["online"]) for team in host.view["teams"]] == [("Vowel Play", True)]


def picture(size, kind="PNG"):
    Image.new("RGB", size, "red").save(file := io.BytesIO(), kind)
    return file.getvalue()


def upload(pub, body, **options):
    return pub.request("PUT", "/api/pub-picture", content=body, **{"headers": AS_HOST} | options)


def shown(pub):
    return pub.get("/api/view").json()["pub"]


def test_the_picture_is_kept_small_and_outlasts_a_restart_and_an_export(pub, tmp_path_factory):
    assert upload(pub, picture((40, 20)), headers={}).status_code == 401
    assert upload(pub, picture((2000, 1000), "JPEG")).status_code == 204
    pub.request("PATCH", "/api/settings", json={"pub_name": " The Red Lion"}, headers=AS_HOST)
    pub.restart()
    webp = pub.get(shown(pub)["picture"]).content
    assert (shown(pub)["name"], Image.open(io.BytesIO(webp)).size) == ("The Red Lion", (800, 400))

    other_box, folder = tmp_path_factory.mktemp("other"), pub.console.store.folder
    archive.export(folder, other_box / "all.zip")
    Store(other_box).close()
    Restoring(other_box, other_box / "all.zip").restore()
    assert (other_box / file_names.PICTURE).read_bytes() == webp

    pub.request("DELETE", "/api/pub-picture", headers=AS_HOST)
    pub.restart()
    assert (shown(pub)["picture"], pub.get("/pub-picture.webp").status_code) == (None, 404)


@pytest.mark.parametrize(
    "bad",
    [b"", b"<svg/>", picture((40, 20), "GIF"), picture((400, 200))[:-90], picture((2049, 1))],
    ids=["empty", "svg", "gif", "cut off", "too wide"],
)
def test_a_bad_picture_is_refused_and_the_last_one_stays(pub, bad):
    upload(pub, picture((40, 20)))
    before = shown(pub)
    assert (upload(pub, bad).status_code, shown(pub)) == (400, before)
