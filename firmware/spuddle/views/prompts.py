"""Which prompt stands now. The page's line, the voice and the rings all follow from it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from spuddle.room import dice, flow, laying
from spuddle.room.room import Room
from spuddle.rounds import hints, speaking
from spuddle.rounds.proof import Proof, RowProblem, Spelt, Unsure, refused_word
from spuddle.rounds.seats import COLOURS, Colour, Seat
from spuddle.rounds.stages import Stage
from spuddle.rounds.tray import GAP, Doubt, Trouble
from spuddle.rounds.turns import Turn, TurnKind
from spuddle.rules import Outcome
from spuddle.views.wording.prompts import Ask
from spuddle.views.wording.proofs import NOT_LISTED, ProofCase
from spuddle.views.wording.script import Case


@dataclass(frozen=True)
class Prompt:
    ask: Ask
    colours: tuple[Colour, ...] = ()
    cases: tuple[str, ...] = ()  # These pick which of its sentences apply.
    length: int = 0
    word: str | None = None  # After the round, it is a word that everyone missed.
    may_match: tuple[Colour, ...] = ()  # These pad players are asked if they had the word too.
    beat: int = 0
    doubt: Doubt | None = None
    aim: str = ""
    why_not: str | None = None  # It says why a word that was laid is refused.


def prompt(room: Room) -> Prompt:
    if room.paused:
        in_a_game = () if room.between_games else (Case.IN_A_GAME,)
        return Prompt(Ask.PAUSED, cases=(_pad_case(room), *in_a_game))
    if about_a_row := _laying(room):
        return about_a_row
    match room.stage:
        case Stage.JOIN:
            return Prompt(Ask.START) if room.seats else Prompt(Ask.JOIN, cases=(_pad_case(room),))
        case Stage.ROLL:
            return _ready(room)
        case Stage.THINK | Stage.KNOCK:
            return _answering(room)
        case Stage.SAY:
            return _revealed(room)
        case Stage.OVER:
            verdict = room.format.verdict
            return Prompt(Ask.OVER, _colours(room, verdict.winners), verdict.reasons)
    return Prompt(Ask(room.stage))


def has_pads(room: Room) -> bool:
    """Whether someone sits at a pad or, before anyone has a seat, could do so."""
    if room.seats:
        return any(seat.at_pad for seat in room.seats)
    return len(room.unplugged) < len(COLOURS) and not room.pads_are_drawn


def _pad_case(room: Room) -> Case:
    return Case.PAD_AT_HAND if has_pads(room) else Case.NO_PAD_AT_HAND


def _colours(room: Room, seats: Iterable[str]) -> tuple[Colour, ...]:
    wanted = set(seats)
    return tuple(seat.colour for seat in room.format.seats if seat.id in wanted)


def _knock(colours: tuple[Colour, ...], beat: int) -> Prompt:
    return Prompt(Ask.KNOCK, colours, (f"beat {beat}",), beat=beat)


def _ready(room: Room) -> Prompt:
    if room.has_unplayed_roll and room.tray and room.tray.doubts:
        return Prompt(Ask.NUDGE, cases=(room.tray.doubts[0].trouble,), doubt=room.tray.doubts[0])
    if room.format.host_leads:
        return Prompt(Ask.HOST_ROLLS, aim=room.format.aim)
    if dice.console_rolls(room):
        return Prompt(Ask.GO_TO_ROLL)
    return Prompt(Ask.ROLL if room.tray else Ask.ROLL_THEN_GO)


def _answering(room: Room) -> Prompt:
    countdown = flow.countdown(room)
    if not countdown.time_up:
        child_at_pad = any(seat.child and seat.at_pad for seat in room.seats)
        cases = [Case.CHILD] if child_at_pad else []
        cases += (
            [Case.EXTRA_TIME] if room.teaching and room.plays_by_ear and countdown.timed else []
        )
        ask = Ask.THINK if flow.undeclared(room) else Ask.ALL_IN
        return Prompt(ask, cases=tuple(cases), aim=room.format.aim)
    if countdown.waiting and room.pulled_this_round:
        pulled = sorted(room.pulled_this_round, key=lambda colour: colour.place)
        return Prompt(Ask.WAIT_FOR_PAD, tuple(pulled))
    if countdown.waiting:
        return Prompt(Ask.WAIT_FOR_CHILD, tuple(seat.colour for seat in flow.awaited(room)))
    if countdown.led and not countdown.beats:
        return Prompt(Ask.LEAD, tuple(seat.colour for seat in flow.leaders(room)))
    return _knock((), len(countdown.beats))


def _turn(room: Room, turn: Turn) -> Prompt:
    round_, rude = room.in_play, room.words.is_rude(turn.word or "")
    if turn.kind == TurnKind.WHICH:
        asked, numbered = turn.rivals, turn.rivals
    else:  # A player whose piece is off must not be told to press NO, which would put it back.
        unproved = (seat for seat in turn.rivals if not round_.play(seat).word)
        asked, numbered = speaking.still_on(round_, unproved), turn.seats
    return Prompt(
        Ask(turn.kind),
        _colours(room, turn.seats),
        (*([Case.RUDE] if rude else []), *(["contested"] if asked else [])),
        round_.number(numbered[0]) if numbered else 0,
        None if rude else turn.word,
        _colours(room, asked),
    )


def _revealed(room: Room) -> Prompt:
    round_ = room.in_play
    turn = round_.turn
    if not round_.speaking:
        return Prompt(Ask.REVEAL)
    if vote := round_.vote:
        caller = _colours(room, [vote.caller])
        if room.words.is_rude(vote.word):
            return Prompt(Ask.VOTE, caller, (Case.RUDE,))
        return Prompt(Ask.VOTE, caller, word=vote.word)
    if turn.kind == TurnKind.KNOCK:
        return _knock(_colours(room, turn.seats), turn.beat)
    if turn.kind != TurnKind.OPEN:
        return _turn(room, turn)
    missed = hints.missed_word(round_, room.words)
    last = room.format.ends_with(round_.moves)
    if room.format.host_leads:
        return Prompt(Ask.HOST_SCORES, cases=("last",) if last else (), word=missed)
    by_go = not (round_.roll.in_tray and room.tray and dice.takes_a_throw(room))
    return Prompt(Ask.LAST_GO if last else Ask.NEXT_GO if by_go else Ask.NEXT_ROLL, word=missed)


def _laying(room: Room) -> Prompt | None:
    """While a word is being laid in the dice, this stands in place of the usual prompt."""
    found, turn = room.laid.found, room.turn
    if seat := laying.challenged(room):
        if isinstance(found, Proof):
            return _ruling(room, seat, ProofCase.CHALLENGE)
        if room.tray is None:
            return Prompt(Ask.LAY_AGAIN, (seat.colour,), (ProofCase.BLIND,))
        if isinstance(found, Spelt):
            return _question(room, seat, found)
        return _lay_again(room, seat, found) if found else Prompt(Ask.PROVE, (seat.colour,))
    if turn.kind == TurnKind.FAILED and (seat := room.seat(turn.seats[0])):
        return _ruling(room, seat, ProofCase.ALONE)
    return _laying_alone(room, seat) if (seat := laying.soloist(room)) else None


def _laying_alone(room: Room, seat: Seat) -> Prompt | None:
    found, countdown = room.laid.found, flow.countdown(room)
    if isinstance(found, Unsure) and (countdown.waiting or not countdown.time_up):
        return _lay_again(room, seat, found)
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


def _lay_again(room: Room, seat: Seat, unsure: Unsure) -> Prompt:
    cases: tuple[str, ...] = (unsure.problem,)
    if unsure.problem == RowProblem.SHORT:
        in_hand = room.in_play.boards[seat.id].jokers_left - room.in_play.play(seat.id).jokers
        cases += (ProofCase.JOKER_IN_HAND,) if in_hand > 0 else ()
    doubt = Doubt(Trouble.FACE, unsure.at.x, unsure.at.y) if unsure.at else None
    return Prompt(Ask.LAY_AGAIN, (seat.colour,), cases, doubt=doubt)


def _ruling(room: Room, seat: Seat, how: ProofCase) -> Prompt:
    play = room.in_play.play(seat.id)
    proof = play.proof
    assert proof
    if play.word and room.in_play.moves[seat.id].outcome == Outcome.CLASH:
        clash = Prompt(Ask.PROVED, (seat.colour,), (how, ProofCase.AS_LAID, ProofCase.CLASH))
        return _naming(room, clash, play.word)
    ask = Ask.DISPROVED if play.withdrawn else Ask.PROVED
    if play.withdrawn != bool(proof.fault):
        return Prompt(ask, (seat.colour,), (how, ProofCase.OVERRULED))
    stands = Prompt(ask, (seat.colour,), (how, ProofCase.RULED, *_proof_cases(proof)), play.length)
    if proof.word:
        return _naming(room, stands, proof.word)
    word = refused_word(proof.laid, room.words)
    listing = ProofCase.BANNED if word in room.words.banned else ProofCase.UNLISTED
    why_not = room.words.why_not(word) if word.isalpha() else NOT_LISTED
    return _naming(room, replace(stands, cases=(*stands.cases, listing), why_not=why_not), word)


def _proof_cases(proof: Proof) -> tuple[str, ...]:
    if proof.fault:
        return (proof.fault,)
    spelt = ProofCase.AS_LAID if proof.word == proof.laid else ProofCase.FITS
    return spelt, ProofCase.WITH_JOKER if proof.jokers else ProofCase.NO_JOKER


def _naming(room: Room, asked: Prompt, word: str) -> Prompt:
    """Adds the word to a prompt, unless it is rude and so must be neither shown nor said."""
    rude = room.words.is_rude(word.strip(GAP))
    cases = (*asked.cases, ProofCase.UNNAMED if rude else ProofCase.NAMED)
    return replace(asked, cases=cases, word=None if rude else word)
