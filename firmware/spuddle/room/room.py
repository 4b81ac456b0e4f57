"""Everything that is going on at one table or in one pub. Each command gives the next room."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from random import Random

from spuddle.formats import format_of, game_for, played_at_home
from spuddle.formats.format import Format
from spuddle.formats.party_game import PartyGame
from spuddle.night.arrivals import Arrivals
from spuddle.night.events import NightEvent, Team
from spuddle.night.night import Night
from spuddle.party.party import Party
from spuddle.records.memory import Memory
from spuddle.room.notices import News, Notice
from spuddle.rounds.countdown import Countdown
from spuddle.rounds.events import Abandoned, GameEvent, Left, Started
from spuddle.rounds.laid import Laid
from spuddle.rounds.options import AUTO, Options
from spuddle.rounds.round import Round
from spuddle.rounds.seats import Colour, Seat, Strength
from spuddle.rounds.stages import Stage
from spuddle.rounds.tray import EMPTY, Die, Tray
from spuddle.rounds.turns import OPEN, Turn
from spuddle.words import DiceSet, WordList

NOTICES_KEPT = 4
GUARD = 1.0
"""A Go or a number that comes this many seconds into a step was meant for the step before."""
NEVER = float("-inf")


@dataclass(frozen=True)
class Paused:
    since: float
    leaving: frozenset[str] = frozenset()  # These seats will be away when play goes on.


@dataclass(frozen=True)
class Room:
    options: Options
    house_words: WordList
    own_dice: DiceSet
    seed: int
    format: Format = field(default_factory=lambda: format_of(Party()))
    memory: Memory = field(default_factory=Memory)
    round: Round | None = None
    paused: Paused | None = None
    step: int = 0  # It goes up whenever a control comes to mean something else.
    step_began: float = NEVER
    is_rehearsal: bool = False  # Nothing in it is stored, and its nights are played by bots.
    first_game: bool = False
    rolls: int = 0
    tray: Tray | None = EMPTY  # It is None while the camera is not working.
    has_unplayed_roll: bool = False
    last_played_faces: tuple[str, ...] = ()
    warned_of_old_dice: bool = False
    laid: Laid = field(default_factory=Laid)
    unplugged: frozenset[Colour] = frozenset()
    pads_are_drawn: bool = False  # They are on a laptop's page, which the other players lack.
    pulled_this_round: frozenset[Colour] = frozenset()
    online: frozenset[str] = frozenset()  # These guests' phones are connected.
    setup_step: str | None = None  # While a step of setup runs, it has the box's keys and rings.
    arrivals: Arrivals = field(default_factory=Arrivals)
    slide_step: int | None = None  # The host put up the holding slide at this step.
    screen_is_kept: bool = False  # A night has closed, and its host has not handed the screen back.
    notices: tuple[Notice, ...] = ()
    game_events: tuple[GameEvent, ...] = ()
    night_events: tuple[NightEvent, ...] = ()

    @property
    def occasion(self) -> Party | Night:
        return self.format.occasion

    @property
    def tonight(self) -> Night | None:
        """The pub night, if one is open."""
        return self.format.occasion if isinstance(self.format.occasion, Night) else None

    @property
    def game_before(self) -> Format | None:
        """The game at home that has just been won, if a newcomer or a rematch has followed it."""
        record = None if self.tonight else self.party.game_before
        return played_at_home(record) if record else None

    # The next three may assert, because the transitions admit a command only where it can run.
    @property
    def party(self) -> Party:
        assert isinstance(self.format.occasion, Party)
        return self.format.occasion

    @property
    def night(self) -> Night:
        assert isinstance(self.format.occasion, Night)
        return self.format.occasion

    @property
    def in_play(self) -> Round:
        assert self.round
        return self.round

    @property
    def countdown(self) -> Countdown | None:
        """The clock of a round whose answers are still secret."""
        return self.round.countdown if self.round else None

    @property
    def revealed(self) -> Round | None:
        return self.round if self.round and self.round.revealed else None

    @property
    def turn(self) -> Turn:
        return self.round.turn if self.round else OPEN

    @property
    def stage(self) -> Stage:
        if not self.round:
            return self.format.stage
        if not self.round.countdown:
            return Stage.SAY
        return Stage.KNOCK if self.round.countdown.time_up else Stage.THINK

    @property
    def between_games(self) -> bool:
        return self.format.between_games

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The seats at the box, whether they are playing or waiting for the next game."""
        return self.party.people if self.between_games else self.format.seats

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.bot]

    @property
    def guests(self) -> Collection[str]:
        """The id of every team or player that a phone could be."""
        night = self.tonight
        return night.teams if night else [seat.guest for seat in self.seats if seat.guest]

    @property
    def teams_without_a_phone(self) -> list[Team]:
        """The teams that the host has entered, and that no phone has yet been."""
        if not (night := self.tonight):
            return []
        waiting = night.entered - self.arrivals.seen - self.online
        return [team for team in night.approved if team.id in waiting] if waiting else []

    @property
    def away(self) -> frozenset[str]:
        return self.format.away | night.removed if (night := self.tonight) else self.format.away

    @property
    def words(self) -> WordList:
        return self.format.words(self.house_words)

    @property
    def next_game(self) -> type[PartyGame]:
        return game_for(self.party.people, self.format.sequel or self.options.game)

    def lineup(self, game: type[PartyGame] | None = None) -> Started | None:
        """How the next game would start, if anyone has taken a seat."""
        if not (people := self.party.people):
            return None
        chosen = self.options.bot_strength
        strength = self.memory.level(people) if chosen == AUTO else Strength(chosen)
        return (game or self.next_game).start(people, self.options, strength, self.house_words)

    @property
    def plays_by_ear(self) -> bool:
        """Whether anyone is on a pad, and so needs time to listen. A phone shows it all at once."""
        return any(seat.at_pad for seat in self.seats)

    @property
    def teaching(self) -> bool:
        """Whether the voice explains each step of this round."""
        wanted = {"always": True, "first-game": self.first_game}.get(self.options.teach, False)
        return wanted and self.format.helps_players and not self.format.series.scored

    @property
    def shown_dice(self) -> Tray:
        """The dice that a page shows, in their places if they are still the ones in the tray."""
        tray = self.tray or EMPTY
        if not self.round:
            return tray if self.has_unplayed_roll or self.format.trusts_the_tray else EMPTY
        faces = self.round.roll.faces
        return tray if faces == tray.faces else Tray(tuple(map(Die, faces)))

    @property
    def has_doubtful_roll(self) -> bool:
        """Whether dice have been thrown, and wait for a nudge or for Go."""
        return self.has_unplayed_roll and self.stage == Stage.ROLL

    @property
    def shows_the_slide(self) -> bool:
        return self.slide_step == self.step

    @property
    def no_step_since_restart(self) -> bool:
        return self.step_began == NEVER

    def seat(self, id_: str | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.id == id_), None)

    def seat_at(self, colour: Colour) -> Seat | None:
        return next((seat for seat in self.seats if seat.colour == colour), None)

    def chance(self, purpose: str) -> Random:
        """Random numbers that depend only on the seed, so that a game can be played again."""
        return Random(f"{self.seed}:{self.rolls}:{purpose}")

    def with_occasion(self, occasion: Party | Night) -> "Room":
        return replace(self, format=format_of(occasion))

    def with_people(self, *people: Seat) -> "Room":
        return self.with_occasion(self.party.seat(*people))

    def with_round(self, round_: Round | None) -> "Room":
        return self if round_ is self.round else replace(self, round=round_)

    def without_round(self) -> "Room":
        """The room with no round in play, no pause and no roll waiting."""
        return replace(
            self, round=None, paused=None, has_unplayed_roll=False, pulled_this_round=frozenset()
        )

    def without_night(self) -> "Room":
        """The room as an empty lobby, with no phone still asking to be one of the night's teams."""
        return replace(self.without_round().with_occasion(Party()), arrivals=Arrivals())

    def abandon_game(self) -> "Room":
        game = self.occasion.game
        return (self.log(Abandoned()) if game and not game.finished else self).without_round()

    def log(self, *events: GameEvent | NightEvent) -> "Room":
        """Applies the events, and keeps them to be stored before this room is shown."""
        room = self
        for event in events:
            room = room._log(event)
        return room

    def send_away(self, away: frozenset[str]) -> "Room":
        """Those who are away keep their pieces, and pass until they play again."""
        if away == self.format.away:
            return self
        left = Left(tuple(index for index, seat in enumerate(self.seats) if seat.id in away))
        return replace(self.log(left), paused=self.paused and Paused(self.paused.since, away))

    def announce(
        self, news: News, now: float, seats: Iterable[Seat] = (), detail: str = ""
    ) -> "Room":
        number = self.notices[-1].number + 1 if self.notices else 1
        notice = Notice(number, news, now, self.rolls, tuple(seats), detail, frozenset(self.guests))
        return replace(self, notices=(*self.notices, notice)[-NOTICES_KEPT:])

    def _log(self, event: GameEvent | NightEvent) -> "Room":
        night = self.tonight
        # A final is stored as a game of its own, and not with the night's other rolls.
        if night and not (night.finalists and isinstance(event, GameEvent)):
            assert isinstance(event, NightEvent)
            logged = replace(self, night_events=(*self.night_events, event))
            return logged.with_occasion(night.apply(event))
        assert isinstance(event, GameEvent)
        if isinstance(event, Started) and not night:
            event = replace(event, seats=self.memory.players.identify(event.seats))
        logged = replace(self, game_events=(*self.game_events, event))
        if night:
            return logged.with_occasion(night.apply_to_final(event))
        party = self.party.apply(event)
        memory = self.memory.with_game(party.game, new=isinstance(event, Started))
        return replace(logged, format=format_of(party), memory=memory)
