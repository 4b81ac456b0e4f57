"""What a pad's keys do in each stage, and what happens when its cable is pulled."""

from dataclasses import dataclass, replace

from spuddle.room import flow, laying, pausing
from spuddle.room.command import Command, Sender
from spuddle.room.notices import News
from spuddle.room.room import GUARD, Room
from spuddle.rounds import speaking
from spuddle.rounds.events import Play
from spuddle.rounds.proof import Proof
from spuddle.rounds.seats import Colour, Seat
from spuddle.rounds.stages import Stage
from spuddle.rounds.turns import TurnKind

JOKER, NO = "JOKER", "NO"


@dataclass(frozen=True)
class Press(Command):
    colour: Colour
    key: str  # It is "2" to "7", JOKER or NO.

    @property
    def number(self) -> int:
        return int(self.key) if self.key.isdigit() else 0

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        if not room.format.uses_the_box:
            return room.announce(News.NIGHT_OPEN, now) if room.no_step_since_restart else room
        if room.paused:
            return pausing.press(room, self.colour, self.key, now)
        if self.number and now - room.step_began < GUARD:
            return room
        if room.between_games:
            return self._between_games(room, now)
        seat = room.seat_at(self.colour)
        if not seat:
            # Once is enough: a toddler with a spare pad must not keep the voice talking.
            told = any(notice.news == News.JOIN_LATER for notice in room.notices)
            late = self.number and not (told or room.tonight)
            return room.announce(News.JOIN_LATER, now) if late else room
        if not (seat.at_pad and room.round):
            return room
        return self._say(room, seat, now) if room.round.revealed else self._think(room, seat, now)

    def _between_games(self, room: Room, now: float) -> Room:
        party, seat = room.party, room.seat_at(self.colour)
        if self.number:
            name = room.memory.name_at(self.colour)
            return room.with_occasion(party.take_pad(self.colour, name, now))
        others = (other for other in party.people if other is not seat)
        if seat and self.key == NO:
            room = room.with_people(*others)
            return room.announce(News.FREED, now, [seat]) if seat.phone else room
        if seat and seat.at_pad:
            room = room.with_people(*others, replace(seat, child=not seat.child))
            return room.announce(News.ADULT if seat.child else News.CHILD, now, [seat])
        return room

    def _think(self, room: Room, seat: Seat, now: float) -> Room:
        if self._is_a_beat(room, seat, now):
            return flow.with_countdown(room, flow.countdown(room).tap(now))
        if laying.soloist(room) and self.key != NO:
            return laying.press(room, seat, self.key == JOKER, now)
        round_ = room.in_play
        play = round_.plays.get(seat.id) or round_.drafts.get(seat.id) or Play()
        if self.key == JOKER:
            play = replace(play, jokers=min(play.jokers + 1, round_.boards[seat.id].jokers_left))
            if seat.id not in round_.plays:  # A JOKER alone declares nothing, and is secret.
                return room.with_round(round_.with_draft(seat.id, play))
        elif self.key == NO:
            play = Play()
        else:
            play = replace(play, length=self.number)
        room = room.send_away(room.format.away - {seat.id})
        return room.with_round(round_.declare(seat.id, play, now))

    def _is_a_beat(self, room: Room, seat: Seat, now: float) -> bool:
        """Once time is up, a child's own number is a knock. Any other still changes their mind."""
        round_, countdown = room.in_play, flow.countdown(room)
        if not (self.number and seat.child and countdown.time_up and seat.id in round_.plays):
            return False
        # A child who passed has no number, but is still asked to knock.
        return self.number == round_.number(seat.id) if round_.number(seat.id) else countdown.led

    def _say(self, room: Room, seat: Seat, now: float) -> Room:
        round_ = room.in_play
        play = round_.play(seat.id)
        if self.number or not play.length:
            return room
        if self.key == NO:
            return _take_off_or_put_back(room, seat, now)
        most = min(round_.boards[seat.id].jokers_left, play.length)
        play = replace(play, jokers=(play.jokers + 1) % (most + 1))
        return laying.read(room.with_round(round_.with_play(seat.id, play)), now)


def _take_off_or_put_back(room: Room, seat: Seat, now: float) -> Room:
    round_ = speaking.press_no(room.in_play, seat.id, room.words, now)
    room, play = room.with_round(round_), round_.play(seat.id)
    if seat == laying.challenged(room):
        gives_up = play.withdrawn and not isinstance(room.laid.found, Proof)
        return laying.end_challenge(room, now) if gives_up else room
    sharing = speaking.pads_on(round_, play.length)
    others = speaking.still_on(round_, sharing)
    first_off = play.withdrawn and others and len(others) == len(sharing) - 1
    if first_off and not speaking.is_asked(round_, seat.id):
        return room.announce(News.WHO_MATCHED, now, (s for s in room.seats if s.id in others))
    return room


@dataclass(frozen=True)
class Release(Command):
    """A number comes up before it counts as held. A player's own answers a question with yes."""

    colour: Colour
    number: int
    since: float  # A key that went down before the question was asked does not answer it.

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        seat = room.seat_at(self.colour)
        if room.paused or not (seat and room.round) or self.since < room.step_began:
            return room
        turn = room.turn
        about_a_word = turn.kind == TurnKind.WHICH and seat.id in turn.rivals
        asked = about_a_word or (laying.asks(room) and seat.id in turn.seats)
        own_number = self.number == room.round.number(seat.id)
        return answer(room, yes=True) if asked and own_number else room


def answer(room: Room, *, yes: bool) -> Room:
    """Answers the question that stands, about a row of dice or about a word that was called."""
    if laying.asks(room):
        return laying.answer(room, yes=yes)
    return room.with_round(speaking.answer(room.in_play, yes=yes))


@dataclass(frozen=True)
class Matched(Command):
    """Names the word over which a player pressed NO, so that the log can call it a clash."""

    colour: Colour
    word: str

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        seat, round_ = room.seat_at(self.colour), room.in_play
        play = round_.play(seat.id) if seat else Play()
        if not (seat and play.withdrawn and len(self.word) == play.length):
            return room
        named = round_.with_play(seat.id, replace(play, word=self.word))
        return room.with_round(named.look_up([self.word]))


@dataclass(frozen=True)
class CallAddress(Command):
    """Two keys held together ask for the address. The first went down at `since`."""

    colour: Colour
    since: float

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        if room.paused:
            return room
        arrival = room.party.arrival
        if arrival and arrival.colour == self.colour and arrival.at >= self.since:
            room = room.with_people(*arrival.people_before)
        return room.announce(News.ADDRESS, now)


@dataclass(frozen=True)
class Cable(Command):
    colour: Colour
    plugged: bool

    def obey(self, room: Room, by: Sender, now: float) -> Room:
        pad = {self.colour}
        seat = room.seat_at(self.colour)
        if self.plugged != (self.colour in room.unplugged):
            return room
        seated = [seat] if seat and seat.at_pad and seat.id not in room.away else []
        if seated:
            room = room.announce(News.PLUGGED if self.plugged else News.UNPLUGGED, now, seated)
        pulled = room.pulled_this_round
        if self.plugged:
            return replace(room, unplugged=room.unplugged - pad, pulled_this_round=pulled - pad)
        if seated and room.stage != Stage.JOIN:
            pulled |= pad
        return replace(room, unplugged=room.unplugged | pad, pulled_this_round=pulled)


def free_unplugged_seats(room: Room) -> Room:
    """Between games a pad with no cable gives up its seat, which could otherwise never be left."""
    if not (room.unplugged and room.between_games):
        return room
    staying = [seat for seat in room.seats if not (seat.at_pad and seat.colour in room.unplugged)]
    return room if len(staying) == len(room.seats) else room.with_people(*staying)
