"""Which prompt stands now. The page's line, the voice and the rings all follow from it."""

from collections.abc import Iterable
from dataclasses import dataclass

from spuddle.night import ranking
from spuddle.room import dice, flow
from spuddle.room.room import Room
from spuddle.rounds import hints, speaking
from spuddle.rounds.formats import Phase
from spuddle.rounds.seats import Colour
from spuddle.rounds.tray import Doubt
from spuddle.rounds.turns import TurnKind
from spuddle.rules import Decider, Ending, Result
from spuddle.views.wording.prompts import Ask
from spuddle.views.wording.script import Case


@dataclass(frozen=True)
class Prompt:
    ask: Ask
    colours: tuple[Colour, ...] = ()  # whom it concerns
    cases: tuple[str, ...] = ()  # which of its sentences apply
    length: int = 0
    word: str | None = None  # the word called, or after the round one that everyone missed
    may_match: tuple[Colour, ...] = ()  # pad players who could have the called word too
    beat: int = 0
    doubt: Doubt | None = None


def prompt(room: Room) -> Prompt:
    if room.paused:
        return Prompt(Ask.MENU if room.between_games else Ask.PAUSED)
    match room.phase:
        case Phase.LOBBY:
            return Prompt(Ask.START if room.seats else Ask.JOIN)
        case Phase.READY:
            return _ready(room)
        case Phase.THINK | Phase.KNOCK:
            return _answering(room)
        case Phase.REVEAL:
            return _revealed(room)
        case Phase.OVER:
            return _over(room)
    return Prompt(Ask(room.phase))


def cases_of(result: Result) -> tuple[str, ...]:
    if result.ending == Ending.STALEMATE:
        return result.ending, result.decider
    return (result.ending if result.decider == Decider.MOST_SPACES else result.decider,)


def _colours(room: Room, seats: Iterable[str]) -> tuple[Colour, ...]:
    wanted = set(seats)
    return tuple(seat.colour for seat in room.format.seats if seat.id in wanted)


def _host_leads(room: Room) -> bool:
    return room.format.hosted and not any(seat.at_pad for seat in room.seats)


def _knock(colours: tuple[Colour, ...], beat: int) -> Prompt:
    return Prompt(Ask.KNOCK, colours, (f"beat {beat}",), beat=beat)


def _ready(room: Room) -> Prompt:
    if room.fresh and room.tray and room.tray.doubts:
        return Prompt(Ask.NUDGE, cases=(room.tray.doubts[0].trouble,), doubt=room.tray.doubts[0])
    if _host_leads(room):
        return Prompt(Ask.HOST_ROLLS)
    if dice.console_rolls(room):
        return Prompt(Ask.GO_TO_ROLL)
    return Prompt(Ask.ROLL if room.tray else Ask.ROLL_THEN_GO)


def _answering(room: Room) -> Prompt:
    countdown = flow.countdown(room)
    if not countdown.time_up:
        cases = [Case.CHILD] * any(seat.child and seat.at_pad for seat in room.seats)
        cases += [Case.EXTRA_TIME] * (room.teaching and countdown.timed)
        if room.format.alone and not room.format.series.scored:
            cases.append(Case.DAILY_RULES if room.format.daily else Case.RULES)
        return Prompt(Ask.THINK if flow.undeclared(room) else Ask.ALL_IN, cases=tuple(cases))
    if countdown.waiting and room.pulled:
        return Prompt(Ask.WAIT_FOR_PAD, tuple(sorted(room.pulled, key=lambda c: c.place)))
    if countdown.waiting:
        return Prompt(Ask.WAIT_FOR_CHILD, tuple(seat.colour for seat in flow.awaited(room)))
    if countdown.led and not countdown.beats:
        return Prompt(Ask.LEAD, tuple(seat.colour for seat in flow.leaders(room)))
    return _knock((), len(countdown.beats))


def _revealed(room: Room) -> Prompt:
    round_ = room.in_play
    turn = speaking.turn(round_)
    if not round_.speaking:
        return Prompt(Ask.REVEAL)
    if vote := round_.vote:
        rude = room.words.is_rude(vote.word)
        caller = _colours(room, [vote.caller])
        return Prompt(Ask.VOTE, caller, (Case.RUDE,) * rude, word=None if rude else vote.word)
    if turn.kind == TurnKind.KNOCK:
        return _knock(_colours(room, turn.seats), turn.beat)
    if turn.kind != TurnKind.OPEN:
        rude = room.words.is_rude(turn.word or "")
        return Prompt(
            Ask(turn.kind),
            _colours(room, turn.seats),
            (*[Case.RUDE] * rude, *["contested"] * bool(turn.rivals)),
            round_.play(turn.seats[0]).length if turn.seats else 0,
            None if rude else turn.word,
            _colours(room, turn.rivals),
        )
    missed, last = hints.missed_word(round_, room.words), room.format.ends_with(round_.moves)
    if _host_leads(room):
        return Prompt(Ask.HOST_SCORES, cases=("last",) * last, word=missed)
    by_go = not (round_.roll.in_tray and room.tray and dice.takes_a_throw(room))
    return Prompt(Ask.LAST_GO if last else Ask.NEXT_GO if by_go else Ask.NEXT_ROLL, word=missed)


def _over(room: Room) -> Prompt:
    assert room.format.game
    result, seats = room.format.game.game.result, room.format.seats
    if result and (len(result.winners) == 1 or not room.format.hosted):
        winners = tuple(seats[seat].colour for seat in result.winners)
        if room.format.daily:
            return Prompt(Ask.OVER, winners, cases_of(result) if winners else (Case.OUT_OF_ROLLS,))
        return Prompt(Ask.OVER, winners, (*cases_of(result), *[Case.REMATCH] * room.between_games))
    # A final that is drawn or cut short is won by whoever the night's ranking puts first.
    level = [team for team, place in ranking.final_places(room.format.game).items() if place == 1]
    places = {row.team: row.place for row in ranking.standings(room.night)}
    first = [team for team in level if places.get(team, 0) == min(places.get(t, 0) for t in level)]
    why = [Case.AHEAD if len(level) == 1 else Case.HEAT_DECIDES] * (len(first) == 1)
    return Prompt(Ask.OVER, _colours(room, first), (*[Case.CUT_SHORT] * (not result), *why))
