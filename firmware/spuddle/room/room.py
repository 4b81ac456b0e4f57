"""Everything that the console is running. It is immutable: each command gives the next room."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from random import Random

from spuddle.night.events import NightEvent
from spuddle.night.night import Night
from spuddle.party.memory import Memory
from spuddle.party.party import Party
from spuddle.room.notices import News, Notice
from spuddle.rounds.events import Abandoned, GameEvent, Left, Started
from spuddle.rounds.formats import Format, Phase
from spuddle.rounds.options import AUTO, Options
from spuddle.rounds.proof import Laid
from spuddle.rounds.round import Round
from spuddle.rounds.seats import Colour, Seat, Strength
from spuddle.rounds.tray import EMPTY, Die, Tray
from spuddle.words import DiceSet, Spelling, WordList, shipped_words

NOTICES_KEPT = 4
GUARD = 1.0  # a Go or a number this soon into a step was meant for the step before
NEVER = float("-inf")


@dataclass(frozen=True)
class Paused:
    since: float
    leaving: frozenset[str] = frozenset()  # the seats that will be away when play goes on


@dataclass(frozen=True)
class Room:
    options: Options
    words: WordList
    dice: DiceSet  # for the console's own rolls
    seed: int
    holds: Party | Night = field(default_factory=Party)
    memory: Memory = field(default_factory=Memory)
    round: Round | None = None
    paused: Paused | None = None
    step: int = 0  # goes up whenever a control comes to mean something else
    since: float = NEVER  # when it last did
    first_game: bool = False
    rolls: int = 0
    tray: Tray | None = EMPTY  # None while the camera is not working
    fresh: bool = False  # the tray holds a roll that has not been played
    played: tuple[str, ...] = ()  # the last faces that were played from the tray
    warned: bool = False  # that those are still the dice in the tray
    laid: Laid = field(default_factory=Laid)
    unplugged: frozenset[Colour] = frozenset()
    pulled: frozenset[Colour] = frozenset()  # unplugged during this round, which waits for Go
    online: frozenset[str] = frozenset()  # the guests whose phones are connected
    notices: tuple[Notice, ...] = ()
    game_events: tuple[GameEvent, ...] = ()  # to be stored before this room is shown
    night_events: tuple[NightEvent, ...] = ()

    @property
    def format(self) -> Format:
        return self.holds.format

    @property
    def phase(self) -> Phase:
        if not self.round:
            return self.holds.phase
        if not self.round.countdown:
            return Phase.REVEAL
        return Phase.KNOCK if self.round.countdown.time_up else Phase.THINK

    # The table of transitions lets a command in only where what it asks for here exists.
    @property
    def party(self) -> Party:
        assert isinstance(self.holds, Party)
        return self.holds

    @property
    def night(self) -> Night:
        assert isinstance(self.holds, Night)
        return self.holds

    @property
    def in_play(self) -> Round:
        assert self.round
        return self.round

    @property
    def between_games(self) -> bool:
        return not self.format.hosted and self.phase in (Phase.LOBBY, Phase.OVER)

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Those at the box: playing, or waiting for the next game."""
        return self.party.people if self.between_games else self.format.seats

    @property
    def words_in_play(self) -> WordList:
        """The daily game is the same in every house: any spelling, and no house words."""
        return shipped_words(Spelling.EITHER) if self.format.daily else self.words

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.bot]

    @property
    def lineup(self) -> Started | None:
        """The game that Go would start."""
        chosen, people = self.options.bot_strength, self.party.people
        strength = self.memory.level(people) if chosen == AUTO else Strength(chosen)
        return self.party.lineup(self.options, strength, self.words.version)

    @property
    def away(self) -> frozenset[str]:
        gone = self.night.removed - self.night.teams.keys() if self.format.hosted else set()
        return self.format.away | gone

    @property
    def guests(self) -> Iterable[str]:
        """Every team or player that a phone could be."""
        return self.night.teams if self.format.hosted else [s.guest for s in self.seats if s.guest]

    @property
    def teaching(self) -> bool:
        """The voice explains each step, and the round leaves it time to."""
        wanted = {"always": True, "first-game": self.first_game}.get(self.options.teach, False)
        return wanted and not (self.format.hosted or self.format.series.scored)

    @property
    def shown_dice(self) -> Tray:
        """The dice that a page shows, in their places if they are still the ones in the tray."""
        tray = self.tray or EMPTY
        if not self.round:
            return tray if self.fresh or not self.format.hosted else EMPTY
        faces = self.round.roll.faces
        return tray if faces == tray.faces else Tray(tuple(map(Die, faces)))

    @property
    def untouched(self) -> bool:
        """Since a restart, so a box in a pub night may have gone home without its host."""
        return self.since == NEVER

    def seat(self, key: str | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.id == key), None)

    def seat_at(self, colour: Colour) -> Seat | None:
        return next((seat for seat in self.seats if seat.colour == colour), None)

    def chance(self, purpose: str) -> Random:
        """Luck that depends only on the seed, so that a game can be played again."""
        return Random(f"{self.seed}:{self.rolls}:{purpose}")

    def with_round(self, round_: Round | None) -> "Room":
        return self if round_ is self.round else replace(self, round=round_)

    def log(self, event: GameEvent | NightEvent) -> "Room":
        holds = self.holds
        if isinstance(event, GameEvent) and (isinstance(holds, Party) or holds.finalists):
            logged = replace(self, game_events=(*self.game_events, event))
            if isinstance(holds, Night):
                return replace(logged, holds=holds.apply_to_final(event))
            party = holds.apply(event)
            memory = self.memory.with_game(party.game, new=isinstance(event, Started))
            return replace(logged, holds=party, memory=memory)
        assert isinstance(event, NightEvent)
        return replace(
            self, holds=self.night.apply(event), night_events=(*self.night_events, event)
        )

    def send_away(self, away: frozenset[str]) -> "Room":
        """Those who are away keep their pieces, and pass until they play again."""
        if away == self.format.away:
            return self
        left = Left(tuple(index for index, seat in enumerate(self.seats) if seat.id in away))
        return replace(self.log(left), paused=self.paused and Paused(self.paused.since, away))

    def clear(self) -> "Room":
        """With no round, pause or roll waiting. A game in progress is abandoned."""
        game = self.night.final if self.format.hosted else self.party.game
        room = self.log(Abandoned()) if game and not game.finished else self
        return replace(room, round=None, paused=None, fresh=False, pulled=frozenset())

    def announce(
        self, news: News, now: float, seats: Iterable[Seat] = (), detail: str = ""
    ) -> "Room":
        number = self.notices[-1].number + 1 if self.notices else 1
        notice = Notice(number, news, now, self.rolls, tuple(seats), detail)
        return replace(self, notices=(*self.notices, notice)[-NOTICES_KEPT:])
