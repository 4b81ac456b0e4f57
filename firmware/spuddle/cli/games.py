"""`spuddle referee`, `spuddle demo` and `spuddle history`."""

from pathlib import Path
from typing import Annotated

import typer

from spuddle.cli.options import DataDir, Json, PhotosDir, SpellingChoice
from spuddle.cli.output import BAD_INPUT, complain, plain, print_json
from spuddle.cli.owners_data import data_folder, good_settings, house_words
from spuddle.grammar import counted
from spuddle.inputs import BadInput
from spuddle.rules import Game
from spuddle.words import read_word_list


def referee(
    games: Annotated[list[Path], typer.Argument(metavar="GAME.json", help="A written game.")],
    json: Json = False,
    words: Annotated[
        Path | None, typer.Option(metavar="LIST", help="A word list to use in place of ours.")
    ] = None,
    spelling: SpellingChoice = None,
    data_dir: DataDir = None,
) -> None:
    """Score games from their written record."""
    from spuddle.cli.written_game import read_game

    if words and spelling:
        raise BadInput("--spelling cannot go with --words, since that list decides what scores")
    allowed = read_word_list(words) if words else house_words(data_dir, spelling)
    failed = False
    for path in games:
        try:
            written = read_game(path)
        except BadInput as error:
            complain(str(error))
            failed = True
            continue
        game = written.play(allowed)
        if unplayed := len(written.rounds) - len(game.rounds):
            ended = f"the game ended in round {len(game.rounds)}"
            complain(f"warning: {path}: {ended}, so {unplayed} after it went unplayed")
        _report(path.stem if path.suffix.lower() == ".json" else path.name, game, json)
    if failed:
        raise typer.Exit(BAD_INPUT)


def demo(
    players: Annotated[
        int, typer.Option(min=2, max=6, metavar="N", help="How many bots play.")
    ] = 4,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed plays the same game.")] = 1,
    photos: PhotosDir = None,
    json: Json = False,
    data_dir: DataDir = None,
) -> None:
    """Have bots play a whole game on the simulated hardware."""
    from spuddle.appliance.demo import play_demo
    from spuddle.cli.written_game import WrittenGame, result

    number, game, rounds = play_demo(good_settings(data_folder(data_dir)), players, seed, photos)
    if json:
        written = WrittenGame(Game(game.players, game.rules), rounds)
        print_json(written.as_json() | {"result": result(f"game-{number}", game)})
        return
    for count, ((faces, words), round_) in enumerate(zip(rounds, game.rounds, strict=True), 1):
        print(f"Round {count}: {' '.join(faces)}")
        for player, word, move in zip(game.players, words, round_.moves, strict=True):
            joker = " with the joker" if move.jokers else ""
            print(f"  {player.name:<7}{word or '':<9}{move.outcome}{joker}")
    _report(f"game-{number}", game, json=False)


def history(json: Json = False, data_dir: DataDir = None) -> None:
    """List the stored games, oldest first."""
    from spuddle.rounds.series import GameRecord
    from spuddle.store.log import stored_games

    folder = data_folder(data_dir)
    if folder.is_file():
        raise BadInput(f"{folder}: the data folder is a file")
    number = 0
    for number, events in stored_games(folder):
        _report(f"game-{number}", GameRecord.replay(events).game, json)
    if not (number or json):
        print("No games have been played yet.")


def _report(name: str, game: Game, json: bool) -> None:
    from spuddle.cli.written_game import result
    from spuddle.views.results import verdict

    if json:
        print_json(result(name, game))
        return
    names = [plain(player.name) for player in game.players]
    rounds = counted(len(game.rounds), "round")
    ending = verdict(game.result, names) if game.result else "Unfinished."
    print(f"{plain(name)}, {rounds}: {ending}")
    width = max(map(len, names))
    for player, board in zip(names, map(game.board, game.seats), strict=True):
        covered = " ".join(map(str, board.covered)) or "nothing"
        print(f"  {player:<{width}}  covered {covered}; jokers left: {board.jokers_left}")
