"""The ways of playing. Each is a class in a file of its own, which answers for itself."""

from collections.abc import Sequence

from spuddle.formats.bot_game import BotGame
from spuddle.formats.daily import DailyGame
from spuddle.formats.final import Final
from spuddle.formats.format import Format
from spuddle.formats.heat import Heat
from spuddle.formats.laying_game import LayingGame
from spuddle.formats.lobby import Lobby
from spuddle.formats.party_game import PartyGame
from spuddle.formats.practice import Practice
from spuddle.formats.sudden_death import SuddenDeath
from spuddle.night.night import Night
from spuddle.party.party import Party
from spuddle.rounds.seats import Seat
from spuddle.rounds.series import GameRecord

GAMES: list[type[PartyGame]] = [
    PartyGame,
    LayingGame,
    BotGame,
    DailyGame,
]
"""The games that can be played at home. Those with a `label` can be chosen in the settings."""


def format_of(occasion: Party | Night) -> Format:
    """The format that a party or a night is playing now."""
    if isinstance(occasion, Party):
        game = game_named(occasion.game.started.format)(occasion) if occasion.game else None
        return Lobby(occasion, game) if occasion.in_lobby or not game else game
    if occasion.practice is not None:
        return Practice(occasion)
    if occasion.final and not occasion.standings:
        return Final(occasion)
    return Heat(occasion) if occasion.duellists is None else SuddenDeath(occasion)


def played_at_home(game: GameRecord) -> PartyGame | None:
    """The format of a stored game, unless it was a pub night's final."""
    name = game.started.format
    return None if name == Final.name else game_named(name)(Party.playing(game))


def choices() -> dict[str, str]:
    """The label of each game that a table can choose, by its name."""
    return {game.name: game.label for game in GAMES if game.label}


def game_for(people: Sequence[Seat], chosen: str) -> type[PartyGame]:
    """The chosen game if these people can play it, and otherwise the ordinary one."""
    game = game_named(chosen)
    return game if game.suits(people) else PartyGame


def game_named(name: str) -> type[PartyGame]:
    # The log holds every decision, so a game whose format has been removed still replays.
    return next((game for game in GAMES if game.name == name), PartyGame)
