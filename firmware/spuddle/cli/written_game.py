"""Games as they are written in JSON files, and their results. docs/commands.md has the form."""

import json
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    FailFast,
    Field,
    ValidationError,
    model_validator,
)

from spuddle.inputs import BadInput, read_text
from spuddle.rules import Game, HouseRules, JokerSpent, Player, judge, read_face, settle
from spuddle.words import fold

MAX_BYTES = 1_000_000
MAX_FACES = 100


@dataclass(frozen=True)
class WrittenGame:
    start: Game
    rounds: Sequence[tuple[Sequence[str], Sequence[str | None]]]
    """Each round has its faces, and a word or None for each seat."""

    def play(self, allowed: Container[str]) -> Game:
        """Plays the rounds until the game ends, and leaves any later ones."""
        game = self.start
        for faces, words in self.rounds:
            if game.result:
                break
            game = settle(game, judge(game, faces, [fold(word or "") for word in words], allowed))
        return game

    def as_json(self) -> dict[str, object]:
        names = [player.name for player in self.start.players]
        return {
            "players": [vars(player) for player in self.start.players],
            "rules": vars(self.start.rules),
            "rounds": [
                {"dice": faces, "words": {n: w for n, w in zip(names, words, strict=True) if w}}
                for faces, words in self.rounds
            ],
        }


def read_game(path: Path) -> WrittenGame:
    text = read_text(path, max_bytes=MAX_BYTES)
    try:
        written = json.loads(text, object_pairs_hook=_without_repeats, parse_float=_number)
        return _Game.model_validate(written).as_written_game()
    except ValidationError as invalid:
        fault = invalid.errors()[0]
        place = ", ".join(f"item {at + 1}" if isinstance(at, int) else at for at in fault["loc"])
        cause = fault["msg"].removeprefix("Value error, ")
        raise BadInput(f"{path}: {place or 'the game'}: {cause}") from None
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise BadInput(f"{path}: is not valid JSON at {where}: {error.msg}") from None
    except RecursionError:
        raise BadInput(f"{path}: is nested too deeply to be a game") from None
    except ValueError as error:
        raise BadInput(f"{path}: {error}") from None


def result(name: str, game: Game) -> dict[str, Any]:
    names = [player.name for player in game.players]
    return {
        "game": name,
        "ended_by": game.result.ending if game.result else None,
        "winners": [names[seat] for seat in game.result.winners] if game.result else [],
        "covered": {names[seat]: game.covered(seat) for seat in game.seats},
        "jokers_left": {names[seat]: game.jokers_left(seat) for seat in game.seats},
        "rounds": [
            {name: move.outcome for name, move in zip(names, round_.moves, strict=True)}
            for round_ in game.rounds
        ],
    }


class _JsonObject(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_left_out(cls, written: object) -> object:
        if not isinstance(written, dict):
            raise ValueError("must be an object")
        return {key: value for key, value in written.items() if value is not None}


class _Player(_JsonObject):
    name: str
    jokers: int = 1
    any_length: bool = False


class _Rules(_JsonObject):
    slices: int = 1
    joker_spent: JokerSpent = Field(default=JokerSpent.WHEN_PLACED, strict=False)


class _Round(_JsonObject):
    dice: list[Annotated[str, AfterValidator(read_face)]] = Field(
        max_length=MAX_FACES, fail_fast=True
    )
    words: dict[str, str | None] = {}


class _Game(_JsonObject):
    # Only the first fault is reported, and half a million of them would fill the memory.
    players: Annotated[list[_Player], FailFast()]
    rules: _Rules = _Rules()
    rounds: Annotated[list[_Round], FailFast()]
    result: object = None

    def as_written_game(self) -> WrittenGame:
        players = tuple(Player(**dict(player)) for player in self.players)
        start = Game(players, HouseRules(**dict(self.rules)))
        names = [player.name for player in players]
        for number, round_ in enumerate(self.rounds, 1):
            if unknown := [name for name in round_.words if name not in names]:
                raise ValueError(f"round {number}: unknown name {unknown[0]!r}")
        return WrittenGame(start, [(r.dice, list(map(r.words.get, names))) for r in self.rounds])


def _without_repeats(pairs: Iterable[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields:
            raise ValueError(f"{key!r} is repeated")
        fields[key] = value
    return fields


def _number(text: str) -> float:
    """Reads 3.0 as 3, since some programs write whole numbers so."""
    number = float(text)
    return int(number) if number.is_integer() else number
