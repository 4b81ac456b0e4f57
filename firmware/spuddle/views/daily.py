"""What a phone is told of its daily games, at the table and in a game's own room."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from spuddle.formats.party_game import PartyGame
from spuddle.room.room import Room
from spuddle.rounds import hints
from spuddle.views.actions import Action
from spuddle.views.phone import DailyView, PhoneView
from spuddle.views.table import meanings_of
from spuddle.views.wording import daily as wording
from spuddle.views.wording.actions import Label
from spuddle.words import solve

# The page gives today's date, since the console may not know it.
_TODAY = Action("solo", None, {"name": "", "daily": ""}, *wording.TODAY)


def at_the_table(view: PhoneView, unfinished: Sequence[PartyGame]) -> PhoneView:
    actions = (*view.actions, _TODAY, *map(_carry_on, unfinished))
    return replace(view, actions=actions, daily=DailyView(None))


def in_own_room(view: PhoneView, room: Room, game: PartyGame, is_saving: bool) -> PhoneView:
    heading = wording.REPLAY.format(_day_of(game)) if game.is_a_replay else _day_of(game)
    playing = (action for action in view.actions if action.type != "leave")
    view = replace(
        view,
        note="" if is_saving else wording.NOT_SAVING,
        actions=(*playing, _TODAY, *_ways_out(game)),
        daily=DailyView(str(game.day), heading, game.is_a_replay),
    )
    if summary := game.summary:
        return replace(view, line=summary.line)
    if not (room.revealed and view.home):
        return view
    missed = _word_to_have_had(room, game.seats[0].id)
    meanings = (*view.home.meanings, *meanings_of([missed]))
    line = wording.MISSED.format(missed.upper()) if missed else ""
    return replace(view, line=line, home=replace(view.home, meanings=meanings))


def _word_to_have_had(room: Room, player: str) -> str | None:
    """After a roll that covered nothing, it is a common word of the longest length still open."""
    round_ = room.in_play
    if round_.moves[player].space:
        return None
    found = solve(round_.roll.faces, room.words.everyday)[max(round_.boards[player].open_spaces)]
    played = {play.word for play in round_.plays.values()}
    missed = [word for word in found if word not in played]
    return hints.commonest(missed) if missed else None


def _ways_out(game: PartyGame) -> Iterator[Action]:
    yield Action("put-aside", None, {}, *(wording.BACK if game.game.finished else wording.LATER))
    if game.game.finished:
        return
    if game.is_a_replay:
        label = wording.LEAVE_A_REPLAY
    else:
        label = wording.LEAVE if game.enters_history else wording.LEAVE_UNPLAYED
    yield Action("leave", None, {}, *label)


def _carry_on(game: PartyGame) -> Action:
    fields: dict[str, object] = {"name": game.seats[0].guest_name or "", "daily": str(game.day)}
    return Action("solo", None, fields, *Label(wording.CARRY_ON.format(_day_of(game))))


def _day_of(game: PartyGame) -> str:
    day = game.day
    assert day
    return f"{day:%A} {day.day} {day:%B}"
