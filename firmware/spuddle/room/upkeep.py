"""What the console itself tells the room: its faults, new settings, and changed names."""

from dataclasses import dataclass, replace

from spuddle.records.memory import Memory
from spuddle.room.command import Command, Sender
from spuddle.room.notices import News
from spuddle.room.room import Room
from spuddle.rounds.options import Options
from spuddle.rounds.seats import Colour, Seat
from spuddle.words import DiceSet, WordList


@dataclass(frozen=True)
class Announce(Command):
    news: News
    pads: tuple[Colour, ...] = ()
    detail: str = ""

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        return room.announce(self.news, now, map(Seat, self.pads), self.detail)


@dataclass(frozen=True)
class Configure(Command):
    options: Options
    words: WordList
    dice: DiceSet

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        return replace(room, options=self.options, house_words=self.words, own_dice=self.dice)


@dataclass(frozen=True)
class SetUp(Command):
    """Gives the box to a step of setup, or with None gives it back."""

    step: str | None

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        return replace(room, setup_step=self.step)


@dataclass(frozen=True)
class Recall(Command):
    """The records have changed, so whoever is seated takes their present name."""

    memory: Memory

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        if self.memory.serial < room.memory.serial:
            return room
        if room.tonight:
            return replace(room, memory=self.memory)
        before, after, party = room.memory.players, self.memory.players, room.party
        known = ((seat, before.player_at(seat)) for seat in party.people)
        people = [replace(seat, player=who.id if who else None) for seat, who in known]
        game = party.game and party.game.with_seats(after.relabel(party.game.seats))
        renamed = replace(party, people=after.relabel(people), game=game, rematch_of=None)
        memory = self.memory.with_game(None if room.between_games else game, new=True)
        # A notice may name someone who has just been forgotten.
        kept = room.notices if after.forgotten == before.forgotten else ()
        return replace(room, memory=memory, notices=kept).with_occasion(renamed)
