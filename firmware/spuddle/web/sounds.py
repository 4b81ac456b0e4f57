"""Sends the game's sounds to a set of pages, and keeps the clips for them to fetch."""

from collections import OrderedDict

from spuddle.web.connection import Connection
from spuddle_hardware.speaker import Clip

_CLIPS_KEPT = 200


class Sounds:
    def __init__(self, screens: set[Connection]) -> None:
        self._screens = screens
        self.played: OrderedDict[str, Clip] = OrderedDict()

    def play(self, clip: Clip, volume: float) -> None:
        self.played[clip.name] = clip
        self.played.move_to_end(clip.name)
        if len(self.played) > _CLIPS_KEPT:
            self.played.popitem(last=False)
        for screen in self._screens:
            screen.send(type="play", clip=clip.name, volume=volume)

    def stop(self, clip: Clip) -> None:
        for screen in self._screens:
            screen.send(type="stop", clip=clip.name)
