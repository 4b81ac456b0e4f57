"""The prompt while a word is being laid in the dice, which stands in place of the usual one."""

from dataclasses import replace

from spuddle.room import flow, laying
from spuddle.room.room import Room
from spuddle.rounds.proof import Proof, RowProblem, Spelt, Unsure, refused_word
from spuddle.rounds.seats import Seat
from spuddle.rounds.tray import GAP, Doubt, Trouble
from spuddle.rounds.turns import TurnKind
from spuddle.views.prompts import Prompt
from spuddle.views.wording.prompts import Ask
from spuddle.views.wording.proofs import NOT_LISTED, ProofCase


def prompt(room: Room) -> Prompt | None:
    found, turn = room.laid.found, room.turn
    if room.paused:
        return None
    if seat := laying.challenged(room):
        if isinstance(found, Proof):
            return _verdict(room, seat, ProofCase.CHALLENGE)
        if room.tray is None:
            return Prompt(Ask.LAY_AGAIN, (seat.colour,), (ProofCase.BLIND,))
        if isinstance(found, Spelt):
            return _question(room, seat, found)
        return _again(room, seat, found) if found else Prompt(Ask.PROVE, (seat.colour,))
    if turn.kind == TurnKind.FAILED and (seat := room.seat(turn.seats[0])):
        return _verdict(room, seat, ProofCase.ALONE)
    return _alone(room, seat) if (seat := laying.soloist(room)) else None


def _alone(room: Room, seat: Seat) -> Prompt | None:
    found, countdown = room.laid.found, flow.countdown(room)
    if isinstance(found, Unsure) and (countdown.waiting or not countdown.time_up):
        return _again(room, seat, found)
    play = room.in_play.plays.get(seat.id)
    held = countdown.waiting and laying.holds_the_knock(room)
    if (countdown.time_up and not held) or (play and not play.proof):
        return None
    if not (play and play.proof):
        return Prompt(Ask.LAY, (seat.colour,))
    return _naming(room, Prompt(Ask.LAID, (seat.colour,)), play.proof.laid)


def _question(room: Room, seat: Seat, spelt: Spelt) -> Prompt:
    laid = spelt.proof.laid
    dice = laid.strip(GAP)
    cases: tuple[str, ...] = (ProofCase.END_JOKER,) if dice != laid else ()
    cases += () if spelt.if_not else (ProofCase.STILL_THERE,)
    asked = Prompt(Ask.SPELT, (seat.colour,), cases, room.in_play.number(seat.id))
    return _naming(room, asked, dice)


def _again(room: Room, seat: Seat, unsure: Unsure) -> Prompt:
    cases: tuple[str, ...] = (unsure.problem,)
    if unsure.problem == RowProblem.SHORT:
        in_hand = room.in_play.boards[seat.id].jokers_left - room.in_play.play(seat.id).jokers
        cases += (ProofCase.JOKER_IN_HAND,) if in_hand > 0 else ()
    doubt = Doubt(Trouble.FACE, unsure.at.x, unsure.at.y) if unsure.at else None
    return Prompt(Ask.LAY_AGAIN, (seat.colour,), cases, doubt=doubt)


def _verdict(room: Room, seat: Seat, how: ProofCase) -> Prompt:
    play = room.in_play.play(seat.id)
    proof = play.proof
    assert proof
    ask = Ask.DISPROVED if play.withdrawn else Ask.PROVED
    if play.withdrawn != bool(proof.fault):
        return Prompt(ask, (seat.colour,), (how, ProofCase.OVERRULED))
    stands = Prompt(ask, (seat.colour,), (how, ProofCase.RULED, *_cases(proof)), play.length)
    if proof.word:
        return _naming(room, stands, proof.word)
    word = refused_word(proof.laid, room.words)
    listing = ProofCase.BANNED if word in room.words.banned else ProofCase.UNLISTED
    why_not = room.words.why_not(word) if word.isalpha() else NOT_LISTED
    return _naming(room, replace(stands, cases=(*stands.cases, listing), why_not=why_not), word)


def _cases(proof: Proof) -> tuple[str, ...]:
    if proof.fault:
        return (proof.fault,)
    spelt = ProofCase.AS_LAID if proof.word == proof.laid else ProofCase.FITS
    return spelt, ProofCase.WITH_JOKER if proof.jokers else ProofCase.NO_JOKER


def _naming(room: Room, asked: Prompt, word: str) -> Prompt:
    """Adds the word to a prompt, unless it is rude and so must be neither shown nor said."""
    rude = room.words.is_rude(word.strip(GAP))
    cases = (*asked.cases, ProofCase.UNNAMED if rude else ProofCase.NAMED)
    return replace(asked, cases=cases, word=None if rude else word)
