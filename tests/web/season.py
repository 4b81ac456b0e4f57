"""A weekly quiz, played through the sockets and routes."""

from contextlib import closing
from datetime import date, timedelta

from spuddle.store.log import Store
from tests.web.pub import AS_HOST

WORDS = ["staring", "listen", "plane", "star", "rat", "at"]


class Quiz:
    def __init__(self, pub):
        self.pub, self.host, self.weeks = pub, pub.host(), 0

    def open(self):
        assert self.host.says(type="open", rolls=1, scoring="points") is None

    def play(self, *phones, words=WORDS):
        """The rest of the night. They finish in this order, and go home."""
        if waiting := [team.id for team in self.pub.room.night.teams.values() if not team.approved]:
            self.host.says(type="approve", teams=waiting)
        self.host.presses_next()
        self.pub.roll()
        for phone, word in zip(phones, words, strict=False):
            assert phone.answers(word) is None
        if len(phones) < len(self.pub.room.night.teams):
            self.host.presses_next()
        self.pub.wait(3)
        self.host.presses_next()
        self.host.presses_next()
        day = date(2027, 5, 3) + timedelta(weeks=self.weeks)
        assert self.host.says(type="close", date=str(day)) is None
        self.weeks += 1
        for phone in phones:
            phone.hangs_up()
        self.pub.wait(0.2)

    def week(self, *names, words=WORDS):
        """On new phones. Gives each one's token and code."""
        self.open()
        phones = [self.pub.phone(name) for name in names]
        self.play(*phones, words=words)
        return [phone.identity for phone in phones]

    def returns(self, identity):
        phone = self.pub.phone()
        phone.says(type="hello", token=identity["token"])
        return phone

    def scans(self, identity):
        phone = self.pub.phone()
        assert phone.says(type="rejoin", code=identity["code"]) is None
        return phone

    def get(self, path):
        return self.pub.get(f"/api/{path}", headers=AS_HOST)

    def post(self, path, **body):
        """Gives why it was refused, if it was."""
        reply = self.pub.request("POST", f"/api/season/{path}", json=body, headers=AS_HOST)
        return None if reply.is_success else reply.json()["error"]

    def mend(self, kind, **details):
        return self.post("mends", **{"type": kind, "revision": self.season["revision"]} | details)

    def undo(self):
        assert self.mend("undo", mend=self.season["mends"][0]["id"]) is None

    def answer(self, kind):
        """The one question about a team."""
        (pair,) = [*self.season["newcomers"], *self.season["doubles"]]
        assert self.mend(kind, team=pair["team"], other=pair["other"]) is None

    def team(self, name):
        return next(team["team"] for team in self.season["teams"] if team["name"] == name)

    def night(self, day):
        return next(night["night"] for night in self.season["nights"] if night["date"] == day)

    def own(self, identity):
        asked = {"token": identity["token"], "whole": True}
        return self.pub.request("POST", "/api/season/phone", json=asked).json()

    @property
    def season(self):
        return self.get("season").json()

    @property
    def questions(self):
        return [pair["detail"] for pair in (*self.season["newcomers"], *self.season["doubles"])]

    @property
    def league(self):
        """It must be the same when it is worked out afresh, as after a restart."""
        rows = [(row["name"], row["points"]) for row in self.get("league").json()]
        with closing(Store(self.pub.folder)) as afresh:
            assert rows == [(row.name, row.points) for row in afresh.records().league.rows(None)]
        return rows
