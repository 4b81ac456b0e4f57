"""The table, as every audience sees it. It costs the same however many teams there are."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from spuddle.formats import format_of
from spuddle.formats.answers import Summary
from spuddle.grammar import listed
from spuddle.room.dials import Value
from spuddle.room.notices import News, Notice
from spuddle.room.room import GUARD, Room
from spuddle.rounds.hints import helpful_meaning
from spuddle.rounds.round import seating_of
from spuddle.rounds.seats import Colour, share_board
from spuddle.rounds.stages import Stage
from spuddle.rounds.tray import Tray
from spuddle.rules import Result
from spuddle.views.pickers import dial_label, dial_text
from spuddle.views.players import SeatView, seat_view
from spuddle.views.prompts import Prompt, prompt
from spuddle.views.recap import Highlight, highlights
from spuddle.views.suspense import Stake, Suspense, celebration, stakes, suspense
from spuddle.views.timer import Timer
from spuddle.views.vote import VoteView, vote_view
from spuddle.views.wording import labels
from spuddle.views.wording.notices import NOTICES
from spuddle.views.wording.prompts import ALL, PROMPTS, Ask
from spuddle.views.wording.script import Case, Script, number_of, written


@dataclass(frozen=True)
class NoticeView:
    number: int
    news: News
    at: float
    colours: tuple[Colour, ...]
    detail: str
    value: Value | None  # A setting that has changed gives its new value.
    line: str
    is_a_fault: bool


@dataclass(frozen=True)
class Meaning:
    word: str
    text: str


@dataclass(frozen=True)
class TableView:
    """The screen's `party`, which is also all that the rings and the speaker need."""

    stage: Stage
    in_a_pub: bool
    step: int
    since: float
    guarded_until: float  # Before this time, Go and the numbers are ignored.
    paused: bool
    title: str
    prompt: Prompt
    notices: tuple[NoticeView, ...]
    rounds: int  # This many have been scored.
    seats: tuple[SeatView, ...]
    answered: int
    playing: int
    tray: Tray
    own_dice: bool  # The dice shown are not those in the camera's picture.
    timer: Timer | None
    vote: VoteView | None
    suspense: Suspense
    stakes: tuple[Stake, ...]
    result: Result | None
    volume: int
    quiet: bool
    unplugged: tuple[Colour, ...]
    teaching: bool
    self_paced: bool
    meanings: tuple[Meaning, ...]
    recap: tuple[Highlight, ...]
    summary: Summary | None

    @cached_property
    def line(self) -> str:
        return self.write(PROMPTS[self.prompt.ask].line)

    def seat(self, colour: Colour) -> SeatView:
        return next(seat for seat in self.seats if seat.colour == colour)

    def cases(self, reader: Case = Case.SHARED) -> list[str]:
        """The cases that pick the sentences of the prompt for this reader."""
        pads = [seat for seat in self.seats if reader == Case.SHARED and seat.says_aloud]
        return [
            reader,
            Case.PADS if pads else Case.TYPED,
            Case.PAD_WORD if any(s.shown and s.shown.length for s in pads) else Case.NO_PAD_WORD,
            Case.PIECES if any(s.shown and s.shown.piece for s in self.seats) else Case.NO_PIECES,
            Case.PUB if self.in_a_pub else Case.HOME,
            Case.COMPANY if sum(not seat.bot for seat in self.seats) > 1 else Case.ALONE,
            *self.prompt.cases,
            *number_of(self.prompt.colours),
        ]

    def write(self, script: Script, reader: Case = Case.SHARED, *more_cases: str) -> str:
        """The script's sentences, with their gaps filled from the prompt."""
        asked, number = self.prompt, number_of(self.prompt.colours)
        return written(
            script,
            [*self.cases(reader), *more_cases],
            names=listed([self.seat(colour).name for colour in asked.colours]),
            rivals=listed([self.seat(colour).name for colour in asked.may_match]),
            word=asked.word and asked.word.upper(),
            all=ALL.get(number[0]) if number else None,
            length=asked.length,
            aim=asked.aim,
            why_not=asked.why_not,
        )


def table_view(room: Room) -> TableView:
    format_, round_, countdown = room.format, room.round, room.countdown
    asked = prompt(room)
    seats = _seats(room, asked)
    timer = None
    if countdown and countdown.timed and not countdown.time_up:
        timer = Timer(countdown.seconds, countdown.ends, room.paused.since if room.paused else None)
    playing = seating_of((round_ or format_).tables).keys() - room.away
    game = format_.game
    return TableView(
        stage=room.stage,
        in_a_pub=bool(room.tonight),
        step=room.step,
        since=max(room.step_began, 0),
        guarded_until=0 if room.paused else max(0, room.step_began + GUARD),
        paused=bool(room.paused),
        title=_title(room, seats),
        prompt=asked,
        notices=tuple(notice_view(room, notice) for notice in room.notices),
        rounds=len(format_.series.scored),
        seats=seats,
        answered=len(round_.plays.keys() & playing) if round_ and countdown else 0,
        playing=len(playing),
        tray=room.shown_dice,
        own_dice=_out_of_the_picture(room),
        timer=timer,
        vote=vote_view(room),
        suspense=suspense(room, seats),
        stakes=stakes(room, seats),
        result=game.game.result if game else None,
        volume=room.options.volume,
        quiet=room.options.quiet,
        unplugged=tuple(sorted(room.unplugged, key=lambda colour: colour.place)),
        teaching=room.teaching,
        self_paced=format_.self_paced,
        meanings=_meanings(seats, asked),
        recap=highlights(game, format_.blockers, room.words) if game and room.between_games else (),
        summary=format_.summary,
    )


def notice_view(room: Room, notice: Notice, reader: Case = Case.SHARED) -> NoticeView:
    value = getattr(room.options, notice.detail) if notice.news == News.CHANGED else None
    wording = NOTICES[notice.news]
    line = written(
        wording.line,
        [reader, Case.PUB if room.tonight else Case.HOME, *number_of(notice.seats)],
        names=listed([seat.name for seat in notice.seats]),
        detail=notice.detail,
        faces=" ".join(sorted(room.shown_dice.faces)) if notice.news == News.DICE else None,
        dial=None if value is None else dial_label(notice.detail),
        value=None if value is None else dial_text(value),
    )
    colours = tuple(seat.colour for seat in notice.seats)
    return NoticeView(
        notice.number,
        notice.news,
        notice.at,
        colours,
        notice.detail,
        value,
        line,
        wording.is_a_fault,
    )


def _title(room: Room, seats: tuple[SeatView, ...]) -> str:
    if room.stage == Stage.OVER:
        return celebration([seat for seat in seats if seat.id in room.format.verdict.winners])
    return labels.STAGE_TITLES.get(room.stage, room.format.title)


def _seats(room: Room, asked: Prompt) -> tuple[SeatView, ...]:
    """Before a game, these are the seats that it would start with."""
    format_ = room.format
    if room.stage == Stage.JOIN and (started := room.lineup()):
        format_ = format_of(room.party.apply(started))
    if not format_.game:
        return ()
    shares = share_board(format_.seats, format_.game.started.rules.slices)
    winners = asked.colours if asked.ask == Ask.OVER else ()
    return tuple(
        seat_view(room, seat, format_.boards[seat.id], shares[seat.colour], seat.colour in winners)
        for seat in format_.seats
    )


def _out_of_the_picture(room: Room) -> bool:
    """Whether the dice are the console's, a photo's, or an old round's since thrown again."""
    if not (round_ := room.round):
        return False
    tray, faces = room.tray, sorted(round_.roll.faces)
    thrown_since = round_.revealed and tray and tray.sure and sorted(tray.faces) != faces
    return not round_.roll.in_tray or bool(faces and thrown_since)


def _meanings(seats: tuple[SeatView, ...], asked: Prompt) -> tuple[Meaning, ...]:
    """What the words on show mean. The word in the prompt comes first."""
    return meanings_of([asked.word, *(seat.shown.word for seat in seats if seat.shown)])


def meanings_of(words: Iterable[str | None]) -> tuple[Meaning, ...]:
    found = {word: helpful_meaning(word) for word in words if word}
    return tuple(Meaning(word, text) for word, text in found.items() if text)
