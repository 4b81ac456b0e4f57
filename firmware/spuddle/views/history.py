"""The history's lists: past games, the players, and one player's record."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from spuddle.formats import game_named
from spuddle.grammar import counted, listed
from spuddle.records import commands
from spuddle.records.history import History
from spuddle.records.past import Part, PastGame
from spuddle.records.players import Record
from spuddle.records.records import Records
from spuddle.records.roster import Known
from spuddle.rounds.seats import Colour
from spuddle.views.actions import Action
from spuddle.views.corrections import AreTheyOne, Change, button, changes
from spuddle.views.wording import history as wording
from spuddle.views.wording.corrections import LET_IN
from spuddle.views.wording.script import number_of, written

PAGE = 20
MOST_PLAYERS = 200
_RECENT = 24


@dataclass(frozen=True)
class Who:
    name: str
    colour: Colour
    player: str | None  # A bot has no id, nor has anyone who has been forgotten.

    @classmethod
    def of(cls, history: History, part: Part) -> "Who":
        if part.bot:
            return cls(wording.BOT.format(part.bot.title()), part.colour, None)
        if not (player := history.roster.get(part.player)):
            return cls(wording.SOMEONE, part.colour, None)
        return cls(player.name or part.colour.title(), part.colour, player.id)


@dataclass(frozen=True)
class PastSeat:
    who: Who
    spaces: tuple[int, ...]
    won: bool


@dataclass(frozen=True)
class GameLine:
    number: int
    title: str
    day: str | None  # Only a daily game has a date, since a Pi has no clock.
    headline: str
    slices: int
    seats: tuple[PastSeat, ...]


@dataclass(frozen=True)
class GamesPage:
    games: tuple[GameLine, ...]
    older: int | None  # If there are more, the page asks for those before this one.
    only_own: bool  # A phone without the PIN is given only the games that it played.


@dataclass(frozen=True)
class PlayerLine:
    who: Who
    title: str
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
    form: tuple[Form, ...]  # These are their latest games, oldest first.
    actions: tuple[Action, ...]


@dataclass(frozen=True)
class PlayersPage:
    players: tuple[PlayerLine, ...]
    newcomers: tuple[AreTheyOne, ...]  # These phones have given a known player's name.
    changes: tuple[Change, ...]


def games_page(history: History, newest_first: Iterable[PastGame], *, only_own: bool) -> GamesPage:
    games = list(islice(newest_first, PAGE + 1))
    older = games[PAGE - 1].number if games[PAGE:] else None
    return GamesPage(tuple(game_line(history, game) for game in games[:PAGE]), older, only_own)


def game_line(history: History, game: PastGame) -> GameLine:
    seats = tuple(PastSeat(Who.of(history, p), p.spaces, p.won) for p in game.parts)
    if game.is_a_contest:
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
    title = game_named(game.format).history_title.format(number=game.number)
    day = game.day.isoformat() if game.day else None
    return GameLine(game.number, title, day, headline, game.slices, seats)


def players_page(records: Records) -> PlayersPage:
    """It lists those who have played most, and among equals the latest to play."""
    history = records.history
    regulars = sorted(
        history.records.values(), key=lambda r: (len(r.played), r.played[0][0].order), reverse=True
    )
    return PlayersPage(
        tuple(_player_line(history, record) for record in regulars[:MOST_PLAYERS]),
        tuple(_newcomer(records, *pair) for pair in islice(history.namesakes(), MOST_PLAYERS)),
        changes(records, history.changes),
    )


def _newcomer(records: Records, player: Known, known: Known) -> AreTheyOne:
    yes = button(records, commands.MergePlayers(player.id, known.id), known.name, LET_IN)
    no = button(records, commands.KeepPlayersApart(player.id, known.id))
    return AreTheyOne(
        wording.SAME_PLAYER.format(known.name), wording.NEWCOMER.format(player.name), (yes, no)
    )


def player_page(records: Records, id_: str) -> PlayerPage:
    history, record = records.history, records.history.record(id_)
    bests = []
    if found := record.best_word():
        game, part = found
        letters = counted(part.best_length, "letter")
        bests.append(PersonalBest(wording.BEST_WORD, part.best_word, letters, game.number))
    if fastest := record.fastest_slice():
        rounds = counted(fastest.rounds, "round")
        bests.append(PersonalBest(wording.FASTEST, None, rounds, fastest.number))
    if (run := record.longest_run()) > 1:
        bests.append(PersonalBest(wording.LONGEST_RUN, None, counted(run, "game"), None))
    pairs = record.head_to_head(history.roster)[:MOST_PLAYERS]
    recent = reversed(record.counted[:_RECENT])
    line, id_ = _player_line(history, record), record.player.id
    offered = (commands.RenamePlayer(id_, ""), commands.MergePlayers(id_, ""), commands.Forget(id_))
    return PlayerPage(
        **vars(line),
        bests=tuple(bests),
        rivals=tuple(Rivalry(Who.of(history, p.rival), p.games, p.ahead, p.behind) for p in pairs),
        form=tuple(Form(g.number, len(part.spaces), g.rounds, part.won) for g, part in recent),
        actions=tuple(button(records, command, line.title) for command in offered),
    )


def _player_line(history: History, record: Record) -> PlayerLine:
    """The title tells apart two who have the same name, or none."""
    player, first_game = record.player, record.played[-1][0].number
    title = player.name
    if not title or history.roster.named(title) is not player:
        title = wording.SINCE.format(name=title or wording.NAMELESS, game=first_game)
    return PlayerLine(Who.of(history, record.played[0][1]), title, len(record.counted), record.wins)
