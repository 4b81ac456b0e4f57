"""The history's lists: past games, the players, and one player's record."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice

from spuddle.grammar import counted, listed
from spuddle.records.past import NameChange, Part, PastGame, Renamed
from spuddle.records.players import Record
from spuddle.rounds.seats import Colour
from spuddle.views.wording import history as wording
from spuddle.views.wording.script import number_of, written

PAGE = 20
MOST_PLAYERS = 200
_RECENT = 24


@dataclass(frozen=True)
class Who:
    name: str
    colour: Colour
    has_record: bool  # a bot has none, nor has anyone forgotten

    @classmethod
    def of(cls, part: Part) -> "Who":
        name = wording.BOT.format(part.bot.title()) if part.bot else part.name
        return cls(wording.SOMEONE if part.forgotten else name, part.colour, bool(part.key))


@dataclass(frozen=True)
class PastSeat:
    who: Who
    spaces: tuple[int, ...]
    won: bool


@dataclass(frozen=True)
class GameLine:
    number: int
    title: str
    day: str | None  # only a daily game has a date, since a Pi has no clock
    headline: str
    slices: int
    seats: tuple[PastSeat, ...]


@dataclass(frozen=True)
class GamesPage:
    games: tuple[GameLine, ...]
    older: int | None  # what to ask for as `before`, if there are more


@dataclass(frozen=True)
class PlayerLine:
    who: Who
    games: int
    wins: int


@dataclass(frozen=True)
class PersonalBest:
    title: str
    word: str | None
    figure: str
    game: int | None


@dataclass(frozen=True)
class Rivalry:
    who: Who
    games: int
    ahead: int
    behind: int


@dataclass(frozen=True)
class Form:
    game: int
    scored: int
    rounds: int
    won: bool


@dataclass(frozen=True)
class PlayerPage(PlayerLine):
    bests: tuple[PersonalBest, ...]
    rivals: tuple[Rivalry, ...]
    form: tuple[Form, ...]  # their latest games, oldest first
    revision: int  # of the changes of name, to send back with the next


@dataclass(frozen=True)
class Change:
    id: str
    line: str


@dataclass(frozen=True)
class ChangesPage:
    changes: tuple[Change, ...]  # newest first
    revision: int


def games_page(newest_first: Iterable[PastGame]) -> GamesPage:
    games = list(islice(newest_first, PAGE + 1))
    older = games[PAGE - 1].number if games[PAGE:] else None
    return GamesPage(tuple(map(game_line, games[:PAGE])), older)


def game_line(game: PastGame) -> GameLine:
    seats = tuple(PastSeat(Who.of(p), p.spaces, p.won) for p in game.parts)
    if game.format.is_a_contest:
        names = [seat.who.name for seat in seats if seat.won]
        how = "won" if names else "empty" if game.ended else "stopped"
    else:
        names = [seat.who.name for seat in seats]
        how = "filled" if game.parts[0].filled else "unfilled"
    headline = written(
        wording.HEADLINE,
        [how, *number_of(names)],
        names=listed(names),
        rounds=counted(game.rounds, "round"),
        rolls=counted(game.rounds, "roll"),
    )
    title = game.format.history_title.format(number=game.number)
    day = game.day.isoformat() if game.day else None
    return GameLine(game.number, title, day, headline, game.slices, seats)


def player_lines(records: Mapping[str, Record]) -> list[PlayerLine]:
    """Those who have played most, and among equals the latest to play."""
    regulars = sorted(records.values(), key=lambda record: -len(record.played))[:MOST_PLAYERS]
    return [PlayerLine(Who.of(r.latest), len(r.counted), r.wins) for r in regulars]


def player_page(record: Record, revision: int) -> PlayerPage:
    bests = []
    if (found := record.best_word()) and (best := found[1].best):
        letters = counted(best.length, "letter")
        bests.append(PersonalBest(wording.BEST_WORD, best.word, letters, found[0].number))
    if game := record.fastest_slice():
        bests.append(
            PersonalBest(wording.FASTEST, None, counted(game.rounds, "round"), game.number)
        )
    if (run := record.longest_run()) > 1:
        bests.append(PersonalBest(wording.LONGEST_RUN, None, counted(run, "game"), None))
    pairs = record.head_to_head()[:MOST_PLAYERS]
    recent = reversed(record.counted[:_RECENT])
    return PlayerPage(
        Who.of(record.latest),
        len(record.counted),
        record.wins,
        tuple(bests),
        tuple(Rivalry(Who.of(p.rival), p.games, p.ahead, p.behind) for p in pairs),
        tuple(Form(g.number, len(part.spaces), g.rounds, part.won) for g, part in recent),
        revision,
    )


def changes_page(standing: Iterable[tuple[str, NameChange]], revision: int) -> ChangesPage:
    changes = []
    for key, change in standing:
        line = wording.RENAMED if isinstance(change, Renamed) else wording.FORGOTTEN
        changes.append(Change(key, line.format_map(vars(change))))
    return ChangesPage(tuple(reversed(changes)), revision)
