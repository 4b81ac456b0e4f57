"""A night as its events tell it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce

from spuddle.night import events
from spuddle.night.hosts_list import HostsList
from spuddle.rounds.events import (
    Dropped,
    GameEvent,
    Reopened,
    RoundEvent,
    RoundRecord,
    Scored,
    Started,
)
from spuddle.rounds.names import name_key
from spuddle.rounds.seats import Strength
from spuddle.rounds.series import GameRecord, Series
from spuddle.rules import SPACES, HouseRules, Player
from spuddle.rules.game import Board

_TEAM = Player("team")


@dataclass(frozen=True)
class EarlierHeat:
    series: Series
    duels: Series  # They split only the standings that they were called for.
    rolls: int
    ended_early: bool


@dataclass(frozen=True)
class Night:
    rolls: int  # The latest heat was called with this many.
    rules: HouseRules
    teams: Mapping[str, events.Team] = field(default_factory=dict)  # They are in order of entry.
    hosts_list: HostsList = field(default_factory=HostsList)
    former: Mapping[str, events.Team] = field(default_factory=dict)  # These have been removed.
    entered: frozenset[str] = frozenset()  # The host entered these teams, and no phone did.
    identities: Mapping[str, str | None] = field(default_factory=dict)  # See `events.Identified`.
    scoring: events.Scoring = events.Scoring.SPACES
    dice_on_phones: bool = False
    real_dice: bool = False
    practice: Series | None = None  # It is None unless a practice roll has been called.
    begun: bool = False
    earlier: tuple[EarlierHeat, ...] = ()
    heat: Series = field(default_factory=Series)  # This is the latest heat.
    ended_early: bool = False
    duels: Series = field(default_factory=Series)
    duellists: tuple[str, ...] | None = None  # These teams play the sudden death that was called.
    finalists: tuple[str, ...] = ()
    final: GameRecord | None = None  # Its events are stored as a game's.
    final_places: Mapping[str, int] | None = None
    standings: tuple[events.Standing, ...] | None = None  # They are fixed when the podium is shown.
    bots: Mapping[str, Strength] = field(default_factory=dict)  # Only a rehearsal has these teams.
    closed: bool = False
    date: str | None = None

    def __hash__(self) -> int:
        """Hashes by identity, so that what is worked out from this very night can be cached."""
        return id(self)

    @classmethod
    def replay(cls, stored: Sequence[events.NightEvent]) -> "Night":
        if not isinstance(stored[0], events.Opened):
            raise ValueError("the night's first event is not its opening")
        return reduce(cls.apply, stored, cls(stored[0].rolls, stored[0].rules))

    @property
    def heats(self) -> list[Series]:
        return [*(heat.series for heat in self.earlier), self.heat]

    @property
    def rolls_scored(self) -> list[tuple[RoundRecord, Scored]]:
        return [roll for heat in self.heats for roll in heat.scored]

    @cached_property
    def have_played(self) -> frozenset[str]:
        return frozenset(team for _, scored in self.rolls_scored for team in scored.moves)

    @cached_property
    def removed(self) -> frozenset[str]:
        return frozenset(self.former)

    @cached_property
    def no_shows(self) -> list[events.Team]:
        """The teams that the host entered and removed unplayed. Their cards still work."""
        absent = [team for team in self.former.values() if team.id in self.entered]
        played = {team for record, _ in self.rolls_scored for team in record.plays}
        return [team for team in absent if team.id not in played]

    @cached_property
    def cards(self) -> dict[str, events.Team]:
        """The team that each card stands for. A no-show may be back under a new id, or not yet."""
        namesakes = {name_key(team.name): team for team in self.teams.values()}
        gone = {team.id: namesakes.get(name_key(team.name), team) for team in self.no_shows}
        return {**gone, **self.teams}

    @cached_property
    def approved(self) -> list[events.Team]:
        return [team for team in self.teams.values() if team.approved]

    @cached_property
    def paper_teams(self) -> frozenset[str]:
        return frozenset(team.id for team in self.approved if team.on_paper)

    @cached_property
    def podium(self) -> list[events.Standing]:
        """The places are as they were shown, but a team may have been renamed since."""
        named = ((row, self.teams.get(row.team, row).name) for row in self.standings or ())
        return [row if name == row.name else replace(row, name=name) for row, name in named]

    @cached_property
    def has_latecomers(self) -> bool:
        return any(team.table is None for team in self.approved)

    @property
    def heat_over(self) -> bool:
        return self.ended_early or len(self.heat.scored) >= self.rolls

    @cached_property
    def boards(self) -> dict[str, Board]:
        """Each team's board in the latest heat. A removed team keeps one for its past rounds."""
        teams = (*self.teams, *self.former)
        boards = {team: Board(_TEAM, self.rules, self.heat.moves(team)) for team in teams}
        if self.scoring == events.Scoring.SPACES:
            return boards
        return {team: _with_fresh_slice(board) for team, board in boards.items()}

    @property
    def game(self) -> GameRecord | None:
        """The night's game at the box, under the name that a party gives its own."""
        return self.final

    def apply(self, event: events.NightEvent) -> "Night":
        match event:
            case events.Opened(rolls, rules, _, scoring):
                return Night(rolls, rules, scoring=scoring)
            case events.Listed(teams):
                return self._list(teams)
            case events.Identified(identities):
                return replace(self, identities={**self.identities, **identities})
            case events.Removed(gone):
                left = {key: team for key, team in self.teams.items() if key not in gone}
                went = {key: team for key, team in self.teams.items() if key in gone}
                return replace(self, teams=left, former={**self.former, **went})
            case events.Uploaded(rows):
                return replace(self, hosts_list=self.hosts_list.upload(rows))
            case events.DiceShown(on_phones):
                return replace(self, dice_on_phones=on_phones)
            case events.DiceChosen(real):
                return replace(self, real_dice=real)
            case events.PracticeCalled():
                return replace(self, practice=Series())
            case events.Begun():
                return replace(self, begun=True)
            case events.HeatEnded() | events.HeatResumed():
                return replace(self, ended_early=isinstance(event, events.HeatEnded))
            case events.HeatCalled(rolls):
                last = EarlierHeat(self.heat, self.duels, self.rolls, self.ended_early)
                night = replace(self, earlier=(*self.earlier, last), heat=Series(), duels=Series())
                return replace(night, rolls=rolls, ended_early=False)
            case events.HeatCancelled():
                last = self.earlier[-1]
                night = replace(self, earlier=self.earlier[:-1], heat=last.series, duels=last.duels)
                return replace(night, rolls=last.rolls, ended_early=last.ended_early)
            case events.SuddenDeath(ids):
                return replace(self, duellists=ids)
            case events.FinalCalled(ids):
                return replace(self, finalists=ids, final_places=None)
            case events.FinalPlayed(places):
                return replace(self, final_places=places)
            case events.FinalCancelled():
                return replace(self, finalists=(), final=None, final_places=None)
            case events.Finished(standings):
                return replace(self, standings=standings)
            case events.PodiumUndone():
                return replace(self, standings=None)
            case events.Closed(date):
                return replace(self, closed=True, date=date)
        return self._play(event)

    def apply_to_final(self, event: GameEvent) -> "Night":
        if isinstance(event, Started):
            return replace(self, final=GameRecord(event))
        assert self.final
        return replace(self, final=self.final.apply(event))

    def _play(self, event: RoundEvent) -> "Night":
        if self.practice is not None:
            over = isinstance(event, Scored | Dropped)
            return replace(self, practice=None if over else self.practice.apply(event))
        if isinstance(event, Reopened) and self.duels.scored:
            (table,) = self.duels.scored[-1][0].tables
            return replace(self, duels=self.duels.apply(event), duellists=table)
        if self.duellists is None:
            return replace(self, heat=self.heat.apply(event))
        duellists = None if isinstance(event, Scored | Dropped) else self.duellists
        return replace(self, duels=self.duels.apply(event), duellists=duellists)

    def _list(self, teams: Sequence[events.Team]) -> "Night":
        # Only the host's own list brings in a team that is already approved.
        entered = [team.id for team in teams if team.approved and team.id not in self.teams]
        present = {**self.teams, **{team.id: team for team in teams}}
        hosts_list = self.hosts_list.fill(teams, present)
        return replace(
            self,
            teams=present,
            hosts_list=hosts_list.add(teams) if entered else hosts_list,
            entered=self.entered.union(entered),
            former={key: team for key, team in self.former.items() if key not in present},
        )


def _with_fresh_slice(board: Board) -> Board:
    """A board that is never full: each slice that it fills brings another."""
    filled = len(board.covered) // len(SPACES)
    return replace(board, rules=replace(board.rules, slices=filled + 1)) if filled else board
