"""Words laid in the tray: for a challenge, or against the timer."""

from collections import Counter
from dataclasses import replace
from typing import Any

from spuddle.room.notices import News
from spuddle.room.room import Room
from spuddle.rounds import speaking
from spuddle.rounds.events import Play
from spuddle.rounds.laid import Laid
from spuddle.rounds.proof import (
    FEW_DICE,
    Claimed,
    Proof,
    RowProblem,
    Spelt,
    Unsure,
    only_word,
    reconsider,
    rule,
)
from spuddle.rounds.seats import Seat
from spuddle.rounds.stages import Stage
from spuddle.rounds.tray import GAP, MAX_DICE, DiceRow, Tray
from spuddle.rounds.turns import TurnKind

ODDS_OF_A_PLAIN_ROW = 100.0
MOST_TURNED = 2  # If more dice than this show faces that were not rolled, they were thrown again.


def challenged(room: Room) -> Seat | None:
    """The player who has been asked to prove their word, until Go ends the challenge."""
    return room.seat(room.turn.seats[0]) if room.turn.kind == TurnKind.PROVE else None


def soloist(room: Room) -> Seat | None:
    """A lone player who may lay a word now. If the camera cannot see, they press its length."""
    return room.format.laying_seat if room.countdown and can_see(room) else None


def wants_a_row(room: Room) -> bool:
    awaited = challenged(room) and not isinstance(room.laid.found, Proof)
    return bool(awaited or soloist(room)) and not room.paused


def can_see(room: Room) -> bool:
    roll = room.in_play.roll
    return room.tray is not None and bool(roll.faces) and roll.in_tray


def why_no_proof(room: Room) -> News | None:
    """A proof needs this round's dice under the camera, and not thrown since."""
    roll = room.in_play.roll
    if not can_see(room):
        return News.CANNOT_PROVE if roll.in_tray else News.DICE_NOT_IN_TRAY
    seen = Counter(die.face for die in room.laid.dice if die.sure)
    turned = (seen - Counter(roll.faces)).total()
    return News.ROLLED_SINCE if room.has_unplayed_roll or turned > MOST_TURNED else None


def asks(room: Room) -> bool:
    """Whether the challenged player is being asked if the dice that were read are their word."""
    return isinstance(room.laid.found, Spelt) and room.tray is not None


def holds_the_knock(room: Room) -> bool:
    """Though time is up, a row that is unread, or that may be only spare dice, waits for Go."""
    if not (seat := soloist(room)):
        return False
    proof = room.in_play.play(seat.id).proof
    few_dice = proof and len(proof.laid.replace(GAP, "")) <= FEW_DICE
    return bool(few_dice) or isinstance(room.laid.found, Unsure)


def is_no_throw(room: Room, tray: Tray, rows: tuple[DiceRow, ...]) -> bool:
    """Whether dice that look thrown were only lifted out and put back."""
    if challenged(room):
        return True
    read = Counter(die.face for die in tray.dice if die.sure)
    same = 2 * read.total() > len(tray.dice) and read <= Counter(room.last_played_faces)
    in_a_row = any(row.odds > ODDS_OF_A_PLAIN_ROW for row in rows)
    return same and (room.laid.handled or in_a_row)


def see(room: Room, tray: Tray, rows: tuple[DiceRow, ...], now: float, *, thrown: bool) -> Room:
    if thrown:
        return replace(room, laid=Laid(tray.dice, rows, tray.dice))
    return read(replace(room, laid=room.laid.seen(tray.dice, rows)), now)


def answer(room: Room, *, yes: bool) -> Room:
    seat, spelt = challenged(room), room.laid.found
    assert seat
    assert isinstance(spelt, Spelt)
    return (
        _give_ruling(room, seat, spelt.proof) if yes else _with(room, found=spelt.if_not, ruled=())
    )


def end_challenge(room: Room, now: float) -> Room:
    return room.with_round(speaking.advance(room.in_play, room.words, now))


def read(room: Room, now: float) -> Room:
    if seat := challenged(room):
        return room if isinstance(room.laid.found, Proof) else _prove(room, seat)
    if seat := soloist(room):
        return _declare(room, seat, now)
    return room


def press(room: Room, seat: Seat, joker: bool, now: float) -> Room:
    """A soloist's JOKER adds a letter at an end of the row, and a number declares nothing."""
    if not joker:
        return room.announce(News.LAY_IT, now)
    jokers = (room.laid.end_jokers + 1) % (room.in_play.boards[seat.id].jokers_left + 1)
    room = _declare(_with(room, end_jokers=jokers), seat, now)
    return room.announce(News.END_JOKER if jokers else News.NO_END_JOKER, now)


def advance(room: Room, now: float) -> Room:
    """Passes for a soloist whose time is up, and forgets a row that nobody is asking about."""
    laid = room.laid
    if (after := _reconsider(room)) is not room:
        return after
    if (countdown := room.countdown) and (seat := soloist(room)):
        round_ = room.in_play
        waited_for = countdown.waiting and (seat.child or holds_the_knock(room))
        if countdown.time_up and not waited_for and seat.id not in round_.plays:
            return room.with_round(round_.declare(seat.id, Play(), now))
        return room if laid.handled else _with(room, handled=True)
    if (laid.found or laid.end_jokers) and not challenged(room):
        return _with(room, found=None, end_jokers=0)
    return room


def _prove(room: Room, seat: Seat) -> Room:
    round_, laid = room.in_play, room.laid
    lengths = [length for length in range(MAX_DICE) if round_.could_have(seat.id, length)]
    claimed = _claimed(room, seat, round_.play(seat.id).jokers, lengths)
    found = rule(laid.new_rows(claimed), claimed, room.words)
    if isinstance(found, Proof):
        return _give_ruling(room, seat, found)
    if not found:
        # The last word may be this player's too, but nothing shows that unless they say so.
        again = rule(laid.rows_still_there(), claimed, room.words)
        again = again.proof if isinstance(again, Spelt) else again
        found = Spelt(again) if isinstance(again, Proof) else None
    return _with(room, found=found)


def _give_ruling(room: Room, seat: Seat, proof: Proof) -> Room:
    round_, laid = room.in_play, room.laid
    rows = laid.new_rows(_claimed(room, seat, proof.jokers, [len(proof.laid)])) or laid.ruled
    room = _with(room, found=proof, old=laid.dice, ruled=tuple(rows))
    return room.with_round(round_.with_play(seat.id, _ruled(room, seat, proof)).look_up(room.words))


def _reconsider(room: Room) -> Room:
    """Rules again on any word that the house has added or banned since it was laid."""
    for seat in room.seats if room.round else ():
        if proof := room.in_play.play(seat.id).proof:
            fresh = reconsider(proof, _claimed(room, seat, proof.jokers), room.words)
            if fresh != proof:
                round_ = room.in_play.with_play(seat.id, _ruled(room, seat, fresh))
                return room.with_round(round_.look_up(room.words) if round_.revealed else round_)
    return room


def _declare(room: Room, seat: Seat, now: float) -> Room:
    round_, claimed = room.in_play, _claimed(room, seat, room.laid.end_jokers)
    found = rule(room.laid.new_rows(claimed), claimed, room.words)
    if isinstance(found, Proof) and not round_.boards[seat.id].player.may_play(len(found.laid)):
        found = Unsure(RowProblem.OFF_THE_BOARD)
    if isinstance(found, Proof):
        play = _ruled(room, seat, replace(found, challenged=False))
        round_ = round_ if play == round_.play(seat.id) else round_.declare(seat.id, play, now)
    elif room.stage == Stage.KNOCK and seat.id in round_.plays:
        return room  # The dice may be gathered up during the knocks.
    elif round_.play(seat.id).proof:
        round_ = round_.forget([seat.id])
    return _with(room, found=found).with_round(round_)


def _claimed(room: Room, seat: Seat, jokers: int, lengths: list[int] | None = None) -> Claimed:
    roll, left = room.in_play.roll, room.in_play.boards[seat.id].jokers_left
    return Claimed(roll.faces if roll.sure else None, lengths, jokers, left)


def _ruled(room: Room, seat: Seat, proof: Proof) -> Play:
    """The seat's play after a ruling. A word that the console has read clashes as a typed one."""
    play = Play(None if proof.fault else proof.word, len(proof.laid))
    if proof.challenged:
        play = replace(room.in_play.play(seat.id), word=only_word(proof, room.words))
    jokers = min(proof.jokers, room.in_play.boards[seat.id].jokers_left)
    return replace(play, jokers=jokers, withdrawn=bool(proof.fault), proof=proof)


def _with(room: Room, **changes: Any) -> Room:
    return replace(room, laid=replace(room.laid, **changes))
