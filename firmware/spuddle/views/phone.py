"""One phone: its own answer, and nobody else's until the reveal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from spuddle.room import answers, seating
from spuddle.room.command import Role, Sender
from spuddle.room.notices import News, Notice
from spuddle.room.room import Room
from spuddle.rounds import speaking
from spuddle.rounds.seats import Colour
from spuddle.rounds.stages import Stage
from spuddle.rules import SPACES, Outcome
from spuddle.views import sudden_death
from spuddle.views.actions import Action, buttons, offer, refusal
from spuddle.views.home import Home, home_actions, home_view
from spuddle.views.players import Jokers, Piece, PlayerView, SeatView, Shown
from spuddle.views.screen import night_line, rules
from spuddle.views.spelling import DraftSpelling, draft_spelling
from spuddle.views.standings import Leader, StandingView, what_it_earned
from spuddle.views.table import TableView, notice_view
from spuddle.views.timer import Timer
from spuddle.views.why_not import why_not
from spuddle.views.wording import labels
from spuddle.views.wording.labels import PhoneLine
from spuddle.views.wording.night import OWN_DUEL
from spuddle.views.wording.notices import NOTICES
from spuddle.views.wording.prompts import PROMPTS, Ask
from spuddle.views.wording.script import Case, written


class PhoneStage(StrEnum):
    OUTSIDE = "outside"  # The phone has not joined, or has been removed.
    UNAPPROVED = "unapproved"
    WAITING = "waiting"
    ANSWER = "answer"
    KNOCK = "knock"
    REVEAL = "reveal"
    OVER = "over"


_NO_JOKERS = Jokers(0, labels.JOKERS[0])
_NO_SPELLING = DraftSpelling()
_STAGES = {
    Stage.THINK: PhoneStage.ANSWER,
    Stage.KNOCK: PhoneStage.KNOCK,
    Stage.SAY: PhoneStage.REVEAL,
    **dict.fromkeys((Stage.OVER, Stage.STANDINGS, Stage.PODIUM), PhoneStage.OVER),
}


@dataclass(frozen=True)
class Rival:
    name: str
    shown: Shown


@dataclass(frozen=True)
class DailyView:
    date: str | None  # It is that of the game on show, and None while the phone is at the table.
    heading: str = ""
    replay: bool = False


@dataclass(frozen=True)
class PhoneView:
    stage: PhoneStage
    line: str
    note: str  # It tells of something that its player may have missed.
    actions: tuple[Action, ...]
    name: str | None = None
    colour: Colour | None = None
    table: int | None = None
    roll: int = 0  # It counts the rolls, so that an answer can say which it is for.
    round: str | None = None  # An example is "Roll 3 of 8".
    guarded_until: float = 0
    faces: tuple[str, ...] = ()  # A pub's phones have them only if the host has chosen so.
    timer: Timer | None = None
    knocks: tuple[float, ...] = ()  # These are times, so a phone needs no new view at each beat.
    answered: bool = False
    word: str | None = None  # This is its own answer.
    unseen: bool = False  # Its answer came from another phone, and is not shown.
    draft: str = ""  # This is the draft as the console holds it.
    hint: str = ""  # It says what would become of that draft.
    spelling: DraftSpelling = _NO_SPELLING
    verdict: str = ""
    earned: str = ""  # It says how many points the word earned, and why.
    slices: int = 1
    pieces: tuple[Piece, ...] = ()
    put_away: int = 0
    jokers: Jokers = _NO_JOKERS
    shown: Shown | None = None
    rivals: tuple[Rival, ...] = ()
    standing: StandingView | None = None
    leaders: tuple[Leader, ...] = ()  # They are shown between rolls.
    rules: tuple[str, ...] = ()  # They are shown until it has played a roll.
    listed: tuple[str, ...] = ()  # A phone with no team may pick one of these from the host's list.
    home: Home | None = None
    daily: DailyView | None = None  # A phone that is playing at the table has none.


def outside(room: Room, table: TableView, guest: str) -> PhoneView:
    """The view of a phone with no seat, or with a team that the host has yet to approve."""
    reader, night = Sender(Role.PHONE, guest), room.tonight
    if night and (team := night.teams.get(room.arrivals.asking.get(guest, guest))):
        refused = refusal(room, seating.Join(""), Sender(Role.PHONE))
        waiting = PhoneLine.UNCONFIRMED if team.approved else PhoneLine.UNAPPROVED
        line = refused.sentence if refused else waiting
        withdraw = tuple(offer(room, seating.Withdraw(), reader))
        return PhoneView(PhoneStage.UNAPPROVED, line, "", withdraw, team.name, rules=rules(room))
    refused = refusal(room, seating.Join(""), reader)
    listed = () if refused else tuple(team.name for team in room.teams_without_a_phone)
    invitation = PhoneLine.NAME_TEAM if night else PhoneLine.NAME_PLAYER
    invitation = PhoneLine.PICK_TEAM if listed else invitation
    note = ""
    if night and guest in night.removed:
        note = PhoneLine.REMOVED
    elif gone := _departure(room, guest):
        note = PhoneLine.LEFT if gone == News.LEFT else PhoneLine.FREED
    elif guest and room.no_step_since_restart and not night:
        note = PhoneLine.SEAT_LOST
    elif guest and not night:
        note = _news(room, guest)
    actions = (*offer(room, seating.Join(""), reader), *buttons(room, reader))
    line = refused.sentence if refused else invitation
    view = PhoneView(PhoneStage.OUTSIDE, line, note, actions, listed=listed)
    return _at_home(room, table, reader, view)


def for_everyone(room: Room, table: TableView, leaders: tuple[Leader, ...]) -> PhoneView:
    """The part that all playing phones share, so that a full pub works it out only once."""
    round_, countdown = room.round, None if room.paused else room.countdown
    dice_here = not room.tonight or room.tonight.dice_on_phones
    waiting = table.stage in (Stage.JOIN, Stage.SIGN_UP)
    return PhoneView(
        _STAGES.get(table.stage, PhoneStage.WAITING),
        night_line(room)
        or table.write(PROMPTS[table.prompt.ask].line, Case.PHONE, "here" if dice_here else "afar"),
        "",
        tuple(buttons(room, Sender(Role.PHONE))) if room.tonight else (),
        roll=room.rolls,
        round=table.title if table.stage.in_a_round else None,
        guarded_until=table.guarded_until,
        faces=round_.roll.faces if round_ and dice_here else (),
        timer=table.timer,
        knocks=countdown.knock_times if countdown else (),
        leaders=leaders,
        rules=rules(room) if waiting else (),
    )


def playing(
    room: Room,
    table: TableView,
    shared: PhoneView,
    own: PlayerView,
    rivals: Sequence[Rival],
    standing: StandingView | None,
) -> PhoneView:
    reader, round_, format_ = Sender(Role.PHONE, own.id), room.round, room.format
    seat = own if isinstance(own, SeatView) else None
    in_a_round = table.stage.in_a_round
    duel = not format_.places_pieces
    taps = shared.actions if room.tonight else buttons(room, reader)  # All teams have the same.
    view = replace(
        shared,
        note=_note(room, own.id),
        actions=(*_answer_actions(room, reader), *taps),
        name=own.name,
        colour=seat.colour if seat else None,
        table=own.table,
        slices=len(seat.slices) if seat else 1,
        pieces=own.pieces,
        put_away=own.put_away,
        jokers=_NO_JOKERS if duel else Jokers.of(own),
        standing=standing,
        rules=rules(room) if _is_new(room, own.id) else shared.rules,
    )
    view = _at_home(room, table, reader, view)
    if format_.uses_the_box and not seat:
        return _watching(view, PhoneStage.OVER, PhoneLine.WATCH_FINAL, None)
    if in_a_round and not (seat or own.playing):
        last = table.stage != Stage.ROLL and format_.last_round and format_.counts
        line = PhoneLine.NO_MORE_ROLLS if last else PhoneLine.NEXT_ROLL
        return _watching(view, PhoneStage.WAITING, PhoneLine.WATCH if duel else line, view.round)
    if seat and not seat.phone and in_a_round:
        view = replace(view, line=PhoneLine.ON_THE_PAD.format(seat.colour))
    if not round_:
        return view
    if round_.revealed:
        return _revealed(room, view, own, rivals)
    if seat and not seat.phone:
        return replace(view, stage=PhoneStage.WAITING, knocks=())
    return _answering(room, view, own, table.prompt.ask)


def _is_new(room: Room, team: str) -> bool:
    """Whether this is a team that has yet to play a roll, as a latecomer has."""
    night = room.tonight
    return bool(night and not night.heat_over and team not in night.have_played)


def _answer_actions(room: Room, reader: Sender) -> list[Action]:
    typed = (answers.Answer(None, room.rolls), answers.Draft("", room.rolls))
    return [action for command in typed for action in offer(room, command, reader)]


def _at_home(room: Room, table: TableView, reader: Sender, view: PhoneView) -> PhoneView:
    if room.tonight:
        return view
    actions = (*view.actions, *home_actions(room, reader))
    return replace(view, actions=actions, home=home_view(room, table, reader))


def _watching(view: PhoneView, stage: PhoneStage, line: str, round_: str | None) -> PhoneView:
    return replace(view, stage=stage, line=line, round=round_, timer=None, knocks=())


def _note(room: Room, guest: str) -> str:
    if guest in room.format.away and room.stage.in_a_round:
        return PhoneLine.AWAY if _departure(room, guest) == News.LEFT else PhoneLine.NOT_AWAITED
    return _news(room, guest)


def _answering(room: Room, view: PhoneView, own: PlayerView, ask: Ask) -> PhoneView:
    round_ = room.in_play
    if own.id in round_.unseen:
        # The rest is worked out as if nothing had been typed, so that nothing can show.
        round_ = round_.forget([own.id])
        note = PhoneLine.STANDS if own.answered else PhoneLine.DRAFT_STANDS
        view = replace(view, note=note, unseen=True)
    if own.answered:
        play = round_.play(own.id)
        line = PhoneLine.WAIT_FOR_KNOCK if ask == Ask.THINK else view.line
        note = PhoneLine.ON_PAPER if play.paper else view.note
        return replace(view, line=line, note=note, answered=True, word=play.word)
    draft = (round_.drafts[own.id].word or "") if own.id in round_.drafts else ""
    untimed = not (round_.countdown and round_.countdown.timed)
    seat = room.seat(own.id)
    waited_for = untimed or (seat and (seat.child or seat.unhurried))
    spelling = draft_spelling(draft, view.faces, round_.boards[own.id])
    hint = "" if waited_for else PhoneLine.DRAFT
    if not (draft or room.format.refuses_bad_words):
        hint = PhoneLine.NO_DRAFT
    note = PhoneLine.ANSWER_AGAIN if own.id in round_.voided else view.note
    line = PhoneLine.NO_HURRY if waited_for and ask == Ask.WAIT_FOR_CHILD else view.line
    return replace(view, line=line, note=note, draft=draft, spelling=spelling, hint=hint)


def _revealed(room: Room, view: PhoneView, own: PlayerView, rivals: Sequence[Rival]) -> PhoneView:
    round_, shown, standing = room.in_play, own.shown, view.standing
    assert shown
    word = round_.play(own.id).word
    reason = why_not(room, own.id) if shown.outcome else None
    if reason and word in round_.voted and word in round_.rulings:
        reason = labels.VOTED_DOWN
    table = round_.table_with(own.id)
    clashes = (seat for seat in table if round_.moves[seat].outcome == Outcome.CLASH)
    others = max(1, sum(round_.play(seat).word == word for seat in clashes) - 1)
    cases = [
        "chosen" if own.id in round_.plays else "silent",
        "short" if shown.length < SPACES[0] else "long",
        "one" if others == 1 else "several",
        _scored_how(room, own.id, shown),
        "shared" if any(rival.shown.length == shown.length for rival in rivals) else "alone",
    ]
    verdict = written(
        labels.OWN_OUTCOMES[shown.outcome],
        cases,
        why_not=reason,
        others=others,
        length=shown.length,
        space=shown.piece and shown.piece.space,
    )
    if fate := sudden_death.fate(room, own.id):
        verdict = OWN_DUEL[fate]
    line = view.line if round_.speaking else night_line(room) or PhoneLine.YOUR_TABLE
    if standing and room.format.adds_to_standings:
        line = labels.YOUR_PLACE.format(place=standing.rank, total=standing.total)
    return replace(
        view,
        line=line,
        word=word,
        earned=what_it_earned(own, standing) if standing else "",
        verdict=PhoneLine.VOIDED if own.id in round_.voided else verdict,
        shown=shown if shown.outcome else replace(shown, piece=None),
        rivals=tuple(rivals),
    )


def _scored_how(room: Room, seat: str, shown: Shown) -> str:
    round_ = room.in_play
    if not room.format.counts:
        return "practice"
    if round_.pads - {seat} and speaking.may_have(round_, round_.play(seat).word or ""):
        return "contested"
    return "joker" if shown.piece and shown.piece.joker else "plain"


def _departure(room: Room, guest: str) -> News | None:
    """Whether this player left, or had their seat freed, if that is recent."""
    went = (n for n in reversed(room.notices) if n.news in (News.LEFT, News.FREED))
    return next((notice.news for notice in went if notice.seats[0].id == guest), None)


def _news(room: Room, guest: str) -> str:
    """The latest news for phones since this one arrived, which it shows until the next roll."""
    for notice in reversed(room.notices):
        fresh = notice.rolls == room.rolls and guest in notice.guests
        about_itself = any(seat.id == guest for seat in notice.seats)
        if fresh and NOTICES[notice.news].for_phones and not about_itself:
            return (
                "" if _has_come_back(room, notice) else notice_view(room, notice, Case.PHONE).line
            )
    return ""


def _has_come_back(room: Room, notice: Notice) -> bool:
    went = notice.seats if notice.news in (News.LEFT, News.FREED) else ()
    return any(room.seat(seat.id) and seat.id not in room.away for seat in went)
