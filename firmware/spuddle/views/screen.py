"""The big screen: the table, and in a pub every team and the standings."""

from collections import Counter
from dataclasses import dataclass, field

from spuddle.night.events import Scoring
from spuddle.room.room import Room
from spuddle.rounds import hints
from spuddle.rounds.formats import Kind
from spuddle.rules import Outcome
from spuddle.views.players import PlayerView, team_view
from spuddle.views.standings import StandingView, standing_views
from spuddle.views.table import TableView
from spuddle.views.wording.night import RULES
from spuddle.words import meanings


@dataclass(frozen=True)
class BestWord:
    word: str
    teams: tuple[str, ...]  # names


@dataclass(frozen=True)
class ScreenView:
    table: TableView
    teams: tuple[PlayerView, ...] = ()
    standings: tuple[StandingView, ...] = ()
    best: BestWord | None = None
    missed: str | None = None
    joinable: bool = False  # by a team that has just arrived
    scoring: Scoring = Scoring.SPACES
    rules: tuple[str, ...] = RULES[Scoring.SPACES]
    meanings: dict[str, str] = field(default_factory=dict)  # of the best word and the missed one


def screen_view(room: Room, table: TableView) -> ScreenView:
    if not room.format.hosted:
        return ScreenView(table)
    teams = tuple(team_view(room, team.id) for team in room.night.approved)
    round_ = room.round if room.round and room.round.revealed and not room.seats else None
    night, pending = room.night, round_ if room.format.kind == Kind.HEAT else None
    best, missed = _best(teams), hints.missed_word(round_, room.words) if round_ else None
    told = filter(None, (best.word if best else None, missed))
    return ScreenView(
        table,
        teams,
        standing_views(night, pending),
        best,
        missed,
        not night.heat_over,
        night.scoring,
        RULES[night.scoring],
        {word: text for word in told for text in meanings(word)[:1]},
    )


def _best(teams: tuple[PlayerView, ...]) -> BestWord | None:
    """The longest word that was legal and that nobody at its table shared; then the rarest."""
    found: dict[str, list[str]] = {}
    for team in teams:
        shown = team.shown
        counts = shown and shown.outcome in (Outcome.SCORED, Outcome.ALREADY_COVERED)
        if counts and shown and shown.word and shown.word.isalpha():  # a masked word is not
            found.setdefault(shown.word, []).append(team.name)
    if not found:
        return None
    played = Counter(team.shown.word for team in teams if team.shown)
    word = max(found, key=lambda word: (len(word), -played[word], -hints.obviousness(word)))
    return BestWord(word, tuple(found[word]))
