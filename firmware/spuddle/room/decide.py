"""A room and an order give the next room. A refused order raises, so it cannot half happen."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from spuddle.formats import format_of
from spuddle.night.events import FinalCancelled, NightEvent
from spuddle.night.night import Night
from spuddle.party.party import Party
from spuddle.room import flow, hosting, pads, transitions
from spuddle.room.command import Order
from spuddle.room.go import next_step
from spuddle.room.notices import News
from spuddle.room.room import Paused, Room
from spuddle.rounds.events import GameEvent, Revealed
from spuddle.rounds.proof import Spelt
from spuddle.rounds.series import GameRecord
from spuddle.rounds.stages import Stage


def decide(room: Room, order: Order) -> Room:
    """Obeys an order. The caller must store and clear the new room's events before showing it."""
    now = order.at
    while (due := flow.deadline(room)) is not None and due <= now:
        room = _follow_up(room, flow.tick(room, due), due)
    transitions.check(room, order.command, order.sender, order.step)
    at_the_box = room.screen_is_kept and isinstance(order.command, pads.Press)
    free = replace(room, screen_is_kept=False) if at_the_box else room
    return _follow_up(room, order.command.obey(free, order.sender, now), now)


def resume(room: Room, game: Sequence[GameEvent], night: Sequence[NightEvent], now: float) -> Room:
    """Picks up where the logs end. A roll that was not revealed is rolled again."""
    # Each roll stored an event, so the dice and the steps both differ from those before.
    room = replace(room, rolls=len(game) + len(night), first_game=not game)
    room = replace(room, step=room.chance("step").getrandbits(30))
    last_game = GameRecord.replay(game) if game else None
    last_night = Night.replay(night) if night else None
    playing = last_game if last_game and not last_game.finished else None
    if playing and format_of(Party.playing(playing)).has_own_room:
        playing = None  # Release 2 left it at the table, but its phone now takes it up elsewhere.
    if last_night and not last_night.closed:
        if last_game and tuple(seat.id for seat in last_game.seats) == last_night.finalists:
            last_night = replace(last_night, final=last_game)
            playing = None
        # A game that is still in play was begun after the night was set aside.
        if not playing:
            return _wake(_reconcile(room.with_occasion(last_night)), now)
    return _wake(room.with_occasion(Party.playing(playing)), now) if playing else room


def _reconcile(room: Room) -> Room:
    """Deals with a final whose game is lost, and with a podium that still has a removed team."""
    night = room.night
    if night.standings:
        stale = any(row.team not in night.teams for row in night.standings)
        return hosting.show_podium(room) if stale else room
    if night.finalists and not night.final:
        return hosting.show_podium(room) if night.final_places else room.log(FinalCancelled())
    return room


def _wake(room: Room, now: float) -> Room:
    if room.format.uses_the_box and room.stage == Stage.ROLL:
        room = replace(room, paused=Paused(now, room.format.away))
    return replace(flow.reopen(room, now), step=room.step + 1).announce(News.RESUMED, now)


def _follow_up(before: Room, room: Room, now: float) -> Room:
    """Logs a changed reveal, counts the steps, and lets happen whatever was waiting."""
    while room is not before:
        if (revealed := room.revealed) and revealed.record != room.format.series.open:
            room = room.log(Revealed(revealed.record))
        if _step_key(room) != _step_key(before):
            room = replace(room, step=room.step + 1, step_began=now)
        before, room = room, flow.advance(pads.free_unplugged_seats(room), now)
    return room


def _step_key(room: Room) -> Hashable:
    """A key that changes when the controls change meaning. Think and Knock share one."""
    format_ = room.format
    where = (format_.name, len(format_.series.scored), room.rolls, bool(room.paused))
    if room.screen_is_kept or room.countdown:
        return where
    turn = room.turn
    in_doubt = room.shown_dice.faces if room.has_doubtful_roll else None
    contested = turn if turn.rivals else None
    question = (turn, room.laid.found.proof) if isinstance(room.laid.found, Spelt) else contested
    return where, room.stage, next_step(room), room.warned_of_old_dice, in_doubt, question
