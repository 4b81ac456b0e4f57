"""The table, as every audience sees it. It costs the same however many teams there are."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from spuddle.room import menu
from spuddle.room.notices import News, Notice
from spuddle.room.room import GUARD, Room
from spuddle.rounds.formats import Format, Kind, Phase
from spuddle.rounds.round import seating_of
from spuddle.rounds.seats import Colour, share_board
from spuddle.rounds.series import GameRecord
from spuddle.rounds.tray import Tray
from spuddle.rules import Result
from spuddle.views import proofs
from spuddle.views.daily import DailyView, daily_view
from spuddle.views.players import SeatView, seat_view
from spuddle.views.prompts import Prompt, prompt
from spuddle.views.recap import Highlight, highlights
from spuddle.views.wording import labels
from spuddle.views.wording.notices import NOTICES
from spuddle.views.wording.prompts import ALL, PROMPTS, Ask
from spuddle.views.wording.script import Case, Script, listed, number_of, written
from spuddle.words import meanings


@dataclass(frozen=True)
class Timer:
    seconds: float
    ends: float  # on the console's clock
    paused_at: float | None

    def left(self, now: float) -> float:
        return max(0.0, self.ends - (now if self.paused_at is None else self.paused_at))


@dataclass(frozen=True)
class Dial:
    """A setting of the menu: its key, its value, and which of how many steps that is."""

    key: str
    label: str
    value: menu.Value
    text: str
    level: int
    levels: int
    fixed: bool  # until the game ends


@dataclass(frozen=True)
class NoticeView:
    number: int
    news: News
    at: float
    colours: tuple[Colour, ...]
    detail: str
    line: str


@dataclass(frozen=True)
class Meaning:
    word: str
    text: str


@dataclass(frozen=True)
class TableView:
    format: Kind
    on_board: bool
    phase: Phase
    step: int
    since: float
    guarded_until: float  # before this, Go and numbers are ignored
    paused: bool
    title: str
    line: str
    prompt: Prompt
    notices: tuple[NoticeView, ...]
    rounds: int  # scored so far
    seats: tuple[SeatView, ...]
    answered: int
    playing: int
    tray: Tray
    own_dice: bool  # the dice shown are not those in the camera's picture
    timer: Timer | None
    result: Result | None
    dials: dict[str, Dial]
    unplugged: tuple[Colour, ...]
    teaching: bool
    alone: bool  # one player, who types
    meanings: tuple[Meaning, ...]  # of the words on show at the box
    recap: tuple[Highlight, ...]
    daily: DailyView | None

    def seat(self, colour: Colour) -> SeatView:
        return next(seat for seat in self.seats if seat.colour == colour)


def table_view(room: Room) -> TableView:
    format_, round_, asked = room.format, room.round, proofs.prompt(room) or prompt(room)
    seats, countdown = _seats(room, asked), round_ and round_.countdown
    timer = None
    if countdown and countdown.timed and not countdown.time_up:
        timer = Timer(countdown.seconds, countdown.ends, room.paused.since if room.paused else None)
    playing = seating_of((round_ or format_).tables).keys() - room.away
    game, over = format_.game, room.between_games and room.phase == Phase.OVER
    daily = daily_view(game) if game else None
    return TableView(
        format=format_.kind,
        on_board=format_.on_board,
        phase=room.phase,
        step=room.step,
        since=max(room.since, 0),
        guarded_until=0 if room.paused else max(0, room.since + GUARD),
        paused=bool(room.paused),
        title=_title(room, daily),
        line=say(PROMPTS[asked.ask].line, format_.kind, seats, asked),
        prompt=asked,
        notices=tuple(notice_view(room, notice) for notice in room.notices),
        rounds=len(format_.series.scored),
        seats=seats,
        answered=len(round_.plays.keys() & playing) if round_ and countdown else 0,
        playing=len(playing),
        tray=room.shown_dice,
        own_dice=_out_of_the_picture(room),
        timer=timer,
        result=game.game.result if game else None,
        dials={
            name: _dial(key, menu.in_force(room, name), menu.is_fixed(room, name))
            for key, name in menu.KEYS.items()
        },
        unplugged=tuple(sorted(room.unplugged, key=lambda colour: colour.place)),
        teaching=room.teaching,
        alone=format_.alone,
        meanings=_meanings(seats, asked),
        recap=highlights(game, room.words) if game and over else (),
        daily=daily,
    )


def cases(kind: Kind, seats: Sequence[SeatView], reader: Case = Case.SHARED) -> list[str]:
    pads = reader == Case.SHARED and any(not (s.phone or s.bot or s.laid) for s in seats)
    company = Case.COMPANY if sum(not seat.bot for seat in seats) > 1 else Case.ALONE
    return [kind, reader, Case.PADS if pads else Case.TYPED, _home_or_pub(kind), company]


def say(
    script: Script, kind: Kind, seats: Sequence[SeatView], asked: Prompt, reader: Case = Case.SHARED
) -> str:
    names = {seat.colour: seat.name for seat in seats}
    number = number_of(asked.colours)
    return written(
        script,
        [*cases(kind, seats, reader), *asked.cases, *number],
        names=listed([names[colour] for colour in asked.colours]),
        rivals=listed([names[colour] for colour in asked.may_match]),
        word=asked.word and asked.word.upper(),
        all=ALL.get(number[0]) if number else None,
    )


def notice_view(room: Room, notice: Notice, reader: Case = Case.SHARED) -> NoticeView:
    changed = notice.news == News.CHANGED
    line = written(
        NOTICES[notice.news].line,
        [reader, _home_or_pub(room.format.kind), *number_of(notice.seats)],
        names=listed([seat.name for seat in notice.seats]),
        detail=notice.detail,
        faces=" ".join(sorted(room.shown_dice.faces)) if notice.news == News.DICE else None,
        dial=labels.DIALS.get(notice.detail),
        value=dial_text(getattr(room.options, notice.detail)) if changed else None,
    )
    colours = tuple(seat.colour for seat in notice.seats)
    return NoticeView(notice.number, notice.news, notice.at, colours, notice.detail, line)


def _home_or_pub(kind: Kind) -> Case:
    return Case.HOME if kind == Kind.PARTY else Case.PUB


def _seats(room: Room, asked: Prompt) -> tuple[SeatView, ...]:
    format_ = room.format
    if room.phase == Phase.LOBBY and (started := room.lineup):
        format_ = Format.of_game(Kind.PARTY, GameRecord(started))
    if not format_.game:
        return ()
    shares = share_board(format_.seats, format_.game.started.rules.slices)
    winners = asked.colours if asked.ask == Ask.OVER else ()
    return tuple(
        seat_view(room, seat, format_.boards[seat.id], shares[seat.colour], seat.colour in winners)
        for seat in format_.seats
    )


def _out_of_the_picture(room: Room) -> bool:
    """The console's own dice, a photo's, or those of a round reopened after the next throw."""
    if not (round_ := room.round):
        return False
    tray, faces = room.tray, sorted(round_.roll.faces)
    thrown_since = round_.revealed and tray and tray.sure and sorted(tray.faces) != faces
    return not round_.roll.in_tray or bool(faces and thrown_since)


def _meanings(seats: Sequence[SeatView], asked: Prompt) -> tuple[Meaning, ...]:
    """That of the word in the prompt comes first."""
    words = dict.fromkeys([asked.word, *(seat.shown.word for seat in seats if seat.shown)])
    return tuple(Meaning(word, text) for word in words if word for text in meanings(word)[:1])


def _title(room: Room, daily: DailyView | None) -> str:
    if room.phase in labels.PHASE_TITLES:
        return labels.PHASE_TITLES[room.phase]
    number, rolls = len(room.format.series.scored) + 1, room.format.hosted and room.night.rolls
    if room.format.kind == Kind.HEAT and room.night.earlier:
        return labels.LATER_HEAT.format(heat=len(room.night.heats), number=number, rolls=rolls)
    if daily:
        return labels.DAILY_TITLE.format(number=number, par=daily.par)
    return labels.ROUND_TITLES[room.format.kind].format(number=number, rolls=rolls)


@cache
def _dial(key: str, value: menu.Value, fixed: bool) -> Dial:
    name = menu.KEYS[key]
    steps = max(0, menu.level(name, value)), len(menu.STEPS[name])
    return Dial(key, labels.DIALS[name], value, dial_text(value), *steps, fixed)


def dial_text(value: menu.Value) -> str:
    return labels.ON_OFF[value] if isinstance(value, bool) else str(value).capitalize()
