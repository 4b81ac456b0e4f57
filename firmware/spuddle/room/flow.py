"""The course of the one round, in any format: the roll, the knock, the reveal and the score."""

from dataclasses import dataclass, replace

from spuddle.room import laying
from spuddle.room.command import Command
from spuddle.room.notices import News
from spuddle.room.room import Room
from spuddle.rounds import speaking
from spuddle.rounds.countdown import Countdown
from spuddle.rounds.events import Play, Rolled, RoundRecord
from spuddle.rounds.round import Round
from spuddle.rounds.seats import Seat
from spuddle.rounds.stages import Stage

EXTRA_SECONDS_TO_TEACH = 15
SECONDS_TO_CALL_A_DIE = 0.8


@dataclass(frozen=True)
class Tick(Command):
    """Lets time pass, and does nothing else."""


def deadline(room: Room) -> float | None:
    """When the room next needs a `Tick`."""
    if room.paused or not room.round:
        return None
    clock = room.round.vote or room.round.countdown or room.round.speaking
    return clock.deadline if clock else None


def tick(room: Room, now: float) -> Room:
    round_ = room.in_play
    if round_.vote:
        return _count_votes(room, now)
    if not (countdown := round_.countdown):
        return room.with_round(speaking.advance(round_, room.words, now))
    if not countdown.knocked:
        return with_countdown(
            room, countdown.knock(now) if countdown.time_up else countdown.stop_timer()
        )
    if slips_due(room):
        # The reveal would show the paper teams as passing, and tell them everyone else's words.
        return with_countdown(room, replace(countdown, collecting=True))
    return reveal(room, now)


def reveal(room: Room, now: float) -> Room:
    round_ = room.in_play.reveal(room.words)
    if not (anyone_played(room, round_) or room.format.host_leads):
        return room.with_round(None).announce(News.VOID, now)
    return _show(room, round_, now)


def advance(room: Room, now: float) -> Room:
    """Takes a step that was only waiting for something to become true, if there is one."""
    format_ = room.format
    if room.stage in (Stage.ROLL, Stage.THINK) and format_.has_latecomers:
        return _seat_everyone(room)
    if room.paused:
        return room
    if (after := laying.advance(room, now)) is not room or laying.holds_the_knock(room):
        return after
    match room.stage:
        case Stage.ROLL if room.has_unplayed_roll and room.tray and room.tray.sure:
            return begin_round(room, Rolled(room.tray.faces, sure=True), now)
        case Stage.THINK if (format_.host_leads or format_.self_paced) and not undeclared(room):
            # Typed answers are final, so nobody is kept waiting for a change of mind.
            return with_countdown(room, countdown(room).stop_timer())
        case Stage.KNOCK if countdown(room).waiting and not (
            room.pulled_this_round or awaited(room)
        ):
            return with_countdown(room, countdown(room).start_knock(now, led=bool(leaders(room))))
        case Stage.SAY if room.in_play.vote:
            return _count_votes(room, now)
        case Stage.SAY:
            return _advance_speaking(room, now)
    return room


def begin_round(room: Room, offered: Rolled, now: float) -> Room:
    room = _seat_everyone(room)
    format_ = room.format
    roll = format_.roll(offered)
    calls_the_dice = roll.own and format_.uses_the_box and not format_.self_paced
    seconds = format_.seconds(room.options)
    if room.plays_by_ear:
        seconds += EXTRA_SECONDS_TO_TEACH if room.teaching else 0
        seconds += len(roll.faces) * SECONDS_TO_CALL_A_DIE if calls_the_dice else 0
    round_ = format_.round_for(RoundRecord(roll, format_.tables), room.step + 1)
    room = replace(
        room.without_round().log(roll),
        round=replace(round_, countdown=Countdown.start(seconds, now)),
        rolls=room.rolls + 1,
        last_played_faces=roll.faces if roll.in_tray else room.last_played_faces,
        warned_of_old_dice=False,
    )
    room = let_bots_play(room, now)
    if not roll.faces and any(seat.bot for seat in room.seats):
        return room.announce(News.DICE_UNSEEN, now)
    return room.announce(News.DICE, now) if calls_the_dice else room


def reopen(room: Room, now: float) -> Room:
    """Takes up the round that the log has as revealed and not scored, if there is one."""
    record = room.format.series.open
    return _show(room, room.format.round_for(record, room.step + 1), now) if record else room


def score(room: Room) -> Room:
    return replace(
        room.log(*room.format.score(room.in_play.moves)),
        round=None,
        first_game=room.first_game and not room.format.helps_players,
    )


def let_bots_play(room: Room, now: float) -> Room:
    round_ = room.in_play
    for seat, word in room.format.bots_words(round_.roll, room.words, room.chance).items():
        round_ = round_.declare(seat, Play(word), now)
    return room.with_round(round_)


def countdown(room: Room) -> Countdown:
    assert room.countdown
    return room.countdown


def with_countdown(room: Room, changed: Countdown) -> Room:
    return room.with_round(replace(room.in_play, countdown=changed))


def anyone_played(room: Room, round_: Round) -> bool:
    return bool(round_.plays.keys() - {seat.id for seat in room.seats if seat.bot})


def undeclared(room: Room) -> set[str]:
    """Those whom the round is waiting for."""
    round_ = room.in_play
    cut_off = {seat.id for seat in room.seats if seat.at_pad and seat.colour in room.unplugged}
    return round_.seating.keys() - round_.plays.keys() - room.away - cut_off


def slips_due(room: Room) -> frozenset[str]:
    """The teams on paper whose words the host has yet to type."""
    return room.format.on_paper & undeclared(room)


def awaited(room: Room) -> list[Seat]:
    """Those for whom the knock waits, though time is up."""
    return [s for s in room.seats if (s.child or s.unhurried) and s.id in undeclared(room)]


def leaders(room: Room) -> list[Seat]:
    """The children who may tap the knocks. Even one who passes is asked, or it would show."""
    return [seat for seat in room.seats if seat.child and seat.id in room.in_play.plays]


def _show(room: Room, round_: Round, now: float) -> Room:
    if room.format.uses_the_box:
        round_ = speaking.begin(round_, now, teaching=room.teaching)
    return room.with_round(round_)


def _count_votes(room: Room, now: float) -> Room:
    round_, vote = room.in_play, room.in_play.vote
    if not (vote and vote.is_over(now)):
        return room
    rulings = {**round_.rulings, vote.word: vote.allow} if vote.carried else round_.rulings
    # The turn that the vote interrupted starts again.
    turns = round_.speaking and replace(round_.speaking, began=now)
    room = room.with_round(replace(round_, vote=None, rulings=rulings, speaking=turns))
    return room.announce(News.CARRIED if vote.carried else News.NOT_CARRIED, now)


def _seat_everyone(room: Room) -> Room:
    """A round that is not yet revealed takes the new seating."""
    room = room.log(*room.format.seat_everyone(room.chance("seating")))
    tables, boards = room.format.tables, room.format.boards
    return room.with_round(room.round and replace(room.round, tables=tables, boards=boards))


def _advance_speaking(room: Room, now: float) -> Room:
    """The next roll scores the round, unless it needs Go or a word is yet to be heard."""
    round_ = speaking.catch_up(room.in_play, now)
    if round_ is not room.round or not room.has_unplayed_roll:
        return room.with_round(round_)
    if room.pulled_this_round or room.format.ends_with(round_.moves):
        # A roll that was kept would score the round the instant that one NO changed its ending.
        return replace(room, has_unplayed_roll=False)
    if round_.turn.rivals:
        return room
    hurried = speaking.hurry(round_, now)
    return room.with_round(hurried) if hurried else score(room)
