"""The course of the one round, in any format: the roll, the knock, the reveal and the score."""

import math
from dataclasses import dataclass, replace
from datetime import date

from spuddle.night import ranking, teams
from spuddle.night.events import FinalPlayed
from spuddle.party import bots, daily
from spuddle.room import laying
from spuddle.room.command import Command
from spuddle.room.notices import News
from spuddle.room.room import Room
from spuddle.rounds import speaking
from spuddle.rounds.countdown import Countdown
from spuddle.rounds.events import Play, Rolled, RoundRecord, Scored
from spuddle.rounds.formats import Kind, Phase
from spuddle.rounds.round import Round
from spuddle.rounds.seats import Seat

TEACHING_SECONDS = 15  # added to the timer while the voice explains
SECONDS_TO_CALL_A_DIE = 0.8


@dataclass(frozen=True)
class Tick(Command):
    """Only lets time pass."""


def deadline(room: Room) -> float | None:
    """When the room next needs a `Tick`."""
    if room.paused or not room.round:
        return None
    clock, vote = room.round.countdown or room.round.speaking, room.round.vote
    return vote.ends if vote else clock.deadline if clock else None


def tick(room: Room, now: float) -> Room:
    round_ = room.in_play
    if round_.vote:
        return _count_votes(room, now)
    if not (countdown := round_.countdown):
        return room.with_round(speaking.advance(round_, room.words, room.teaching, now))
    if not countdown.knocked:
        return with_countdown(
            room, countdown.knock(now) if countdown.time_up else countdown.stop_timer()
        )
    round_ = round_.reveal(room.words_in_play)
    if not (anyone_played(room, round_) or takes_paper(room)):
        return room.with_round(None).announce(News.VOID, now)
    return show(room, round_, now)


def carry_on(room: Room, now: float) -> Room:
    """Takes a step that was only waiting for something to become true, if there is one."""
    seating = room.phase in (Phase.READY, Phase.THINK) and room.format.kind == Kind.HEAT
    if seating and room.night.has_latecomers:
        return _seat_teams(room)
    if room.paused:
        return room
    if (after := laying.carry_on(room, now)) is not room or laying.holds_the_knock(room):
        return after
    match room.phase:
        case Phase.READY if room.fresh and room.tray and room.tray.sure:
            return begin_round(room, Rolled(room.tray.faces, sure=True), now)
        case Phase.THINK if (takes_paper(room) or room.format.alone) and not undeclared(room):
            # Typed answers are final, so nobody is kept waiting for a change of mind.
            return with_countdown(room, countdown(room).stop_timer())
        case Phase.KNOCK if countdown(room).waiting and not (room.pulled or awaited(room)):
            return with_countdown(room, countdown(room).start_knock(now, led=bool(leaders(room))))
        case Phase.REVEAL if room.in_play.vote:
            return _count_votes(room, now)
        case Phase.REVEAL:
            return _carry_on_speaking(room, now)
    return room


def begin_round(room: Room, roll: Rolled, now: float) -> Room:
    if room.format.kind == Kind.HEAT:
        room = _seat_teams(room)
    if room.format.daily:
        roll = Rolled(daily.roll(_day(room), len(room.format.series.scored)), sure=True, own=True)
    played = room.played if roll.own else roll.faces
    room = replace(room.log(roll), played=played, fresh=False, warned=False, pulled=frozenset())
    seconds: float = room.options.timer + room.teaching * TEACHING_SECONDS
    calls_the_dice = roll.own and room.format.on_board and not room.format.alone
    seconds += calls_the_dice * len(roll.faces) * SECONDS_TO_CALL_A_DIE
    round_ = Round.of(RoundRecord(roll, room.format.tables), room.format, room.step + 1)
    round_ = replace(
        round_, countdown=Countdown.start(math.inf if room.format.daily else seconds, now)
    )
    room = let_bots_play(replace(room, round=round_, rolls=room.rolls + 1), now)
    if not roll.faces and any(seat.bot for seat in room.seats):
        return room.announce(News.DICE_UNSEEN, now)
    return room.announce(News.DICE, now) if calls_the_dice else room


def show(room: Room, round_: Round, now: float) -> Room:
    return room.with_round(speaking.begin(round_, now) if room.format.on_board else round_)


def reopen(room: Room, now: float) -> Room:
    """Takes up the round that the log has as revealed and not scored, if there is one."""
    record = room.format.series.open
    return show(room, Round.of(record, room.format, room.step + 1), now) if record else room


def score(room: Room) -> Room:
    moves = room.in_play.moves
    result = room.format.result(moves)
    room = replace(room.log(Scored(moves, result)), round=None, pulled=frozenset())
    if room.format.kind == Kind.PARTY:
        return replace(room, first_game=False)
    return end_final(room) if result else room


def end_final(room: Room) -> Room:
    assert room.night.final
    return room.log(FinalPlayed(ranking.final_places(room.night.final)))


def let_bots_play(room: Room, now: float) -> Room:
    round_, record = room.in_play, room.format.game
    if room.format.daily:
        words = daily.rival_words(_day(room), len(room.format.series.scored))
        for rival, block in zip((seat for seat in room.seats if seat.bot), words, strict=True):
            round_ = round_.declare(rival.id, Play(block), now)
        return room.with_round(round_)
    for index, seat in enumerate(room.seats):
        if seat.bot and record:
            luck = room.chance(f"bot {index}")
            word = bots.choose(seat.bot, record.game, index, round_.roll.faces, room.words, luck)
            round_ = round_.declare(seat.id, Play(word), now)
    return room.with_round(round_)


def countdown(room: Room) -> Countdown:
    assert room.in_play.countdown
    return room.in_play.countdown


def with_countdown(room: Room, changed: Countdown) -> Room:
    return room.with_round(replace(room.in_play, countdown=changed))


def takes_paper(room: Room) -> bool:
    """Every answer is typed, and the host may bring more in after the reveal."""
    return room.format.hosted and not room.in_play.pads


def anyone_played(room: Room, round_: Round) -> bool:
    return bool(round_.plays.keys() - {seat.id for seat in room.seats if seat.bot})


def undeclared(room: Room) -> set[str]:
    """Those whom the round is waiting for."""
    round_ = room.in_play
    cut_off = {seat.id for seat in room.seats if seat.at_pad and seat.colour in room.unplugged}
    return round_.seating.keys() - round_.plays.keys() - room.away - cut_off


def awaited(room: Room) -> list[Seat]:
    """Those for whom the knock waits, though time is up."""
    return [s for s in room.seats if (s.child or s.unhurried) and s.id in undeclared(room)]


def leaders(room: Room) -> list[Seat]:
    """The children who may tap the knocks. Even one who passes is asked, or it would show."""
    return [seat for seat in room.seats if seat.child and seat.id in room.in_play.plays]


def _day(room: Room) -> date:
    return date.fromisoformat(room.format.daily or "")


def _count_votes(room: Room, now: float) -> Room:
    round_, vote = room.in_play, room.in_play.vote
    if not (vote and vote.is_over(now)):
        return room
    rulings = {**round_.rulings, vote.word: vote.allow} if vote.carried else round_.rulings
    turns = round_.speaking and replace(round_.speaking, began=now)  # they stood still for it
    room = room.with_round(replace(round_, vote=None, rulings=rulings, speaking=turns))
    return room.announce(News.CARRIED if vote.carried else News.NOT_CARRIED, now)


def _seat_teams(room: Room) -> Room:
    """A round that is not yet revealed takes the new seating."""
    moved = teams.seat_everyone(room.night, room.chance("seating"))
    room = room.log(moved) if moved else room
    tables, boards = room.format.tables, room.format.boards
    return room.with_round(room.round and replace(room.round, tables=tables, boards=boards))


def _carry_on_speaking(room: Room, now: float) -> Room:
    """The next roll scores the round, unless it needs Go or a word is yet to be heard."""
    round_ = speaking.carry_on(room.in_play, room.teaching, now)
    if round_ is not room.round or not room.fresh:
        return room.with_round(round_)
    if room.pulled or room.format.ends_with(round_.moves):
        # Kept, the roll would score the round the instant that one NO changed its ending.
        return replace(room, fresh=False)
    if speaking.turn(round_).rivals:
        return room
    hurried = speaking.hurry(round_, room.words, room.teaching, now)
    return room.with_round(hurried) if hurried else score(room)
