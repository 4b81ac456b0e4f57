"""A phone as the camera, with the real reader behind a webcam that is not there."""

from io import BytesIO

import pytest
from PIL import Image

from spuddle.appliance.camera.messages import Photos
from spuddle.appliance.camera.poller import aim
from spuddle.appliance.camera.worker import CameraWorker
from spuddle.appliance.settings import Settings
from spuddle.web import limits
from spuddle.web.limits import PHOTOS
from tests.vision.rolls import rolled
from tests.web.pub import AS_HOST, FACES, SECRETS


def phone_photo(side=3000):
    """Large, and stored on its side with a tag that says so."""
    photo, tags = BytesIO(), Image.Exif()
    tags[0x0112] = 6
    upright = Image.fromarray(rolled(FACES)).resize((side, side)).crop((0, 0, side, side * 3 // 4))
    upright.rotate(90, expand=True).save(photo, "JPEG", exif=tags)
    return photo.getvalue()


@pytest.fixture(autouse=True)
def reader(pub, tmp_path):
    worker = CameraWorker(Photos(tmp_path / "no camera"), aim(Settings(), tmp_path))

    def read_photo(file):
        if isinstance(answer := worker.answer("read_photo", (file,)), Exception):
            raise answer
        return answer

    pub.camera.read_photo = read_photo


def send(pub, photo, guest=None, headers=None):
    headers = headers or ({"authorization": f"Bearer {SECRETS.token(guest)}"} if guest else {})
    return pub.request("POST", "/api/photo", content=photo, headers=headers)


def test_a_family_plays_the_roll_in_a_phones_photo(pub):
    ann, _ = pub.party("Ann", "Bob")
    dice = send(pub, phone_photo(), "team1").json()["dice"]
    assert sorted(die["face"] for die in dice[:4]) == sorted("STAR"), "the top row is at the top"
    ann.says(type="photo", faces=[die["face"] for die in dice])
    assert (pub.room.stage, sorted(pub.room.in_play.roll.faces)) == ("think", sorted(FACES))
    assert send(pub, b"late", "team2").json() == {"error": "That cannot be done now."}


def test_in_a_pub_only_the_host_is_the_camera(pub):
    host, team, _ = pub.night("Ann", "Bob")
    assert send(pub, phone_photo(600)).status_code == 401
    assert not send(pub, phone_photo(600), "team1").is_success
    assert send(pub, phone_photo(600), headers=AS_HOST).is_success
    team.says(type="photo", faces=list(FACES))
    host.says(type="photo", faces=["A"])
    assert pub.room.stage == "roll"
    host.says(type="photo", faces=list(FACES))
    assert pub.room.in_play.roll.faces == tuple(FACES)


def test_a_bad_photo_is_refused_with_its_cause(pub):
    pub.party("Ann", "Bob")
    causes = {
        b"": "the file is empty",
        b"%PDF-1.7": "not a JPEG, PNG or WebP",
        b"\0\0\0\x18ftypheic": "export it as JPEG",
        phone_photo(600)[:3000]: "the picture is damaged",
        bytes(limits.MAX_PHOTO_BYTES + 1): "up to 20,000,000 bytes",
    }
    for photo, cause in causes.items():
        assert cause in send(pub, photo, "team1").json()["error"]
    assert 429 in [send(pub, b"", "team1").status_code for _ in range(PHOTOS.burst)]
