"""What a phone adds at home: the other seats, the dials, hints and votes."""

from collections.abc import Iterator
from dataclasses import dataclass

from spuddle.formats.answers import Summary
from spuddle.room import aids, solo, voting
from spuddle.room.command import Sender
from spuddle.room.room import Room
from spuddle.rounds import verdicts
from spuddle.views.actions import Action, offer
from spuddle.views.pickers import Picker, pickers
from spuddle.views.players import SeatView, masked
from spuddle.views.recap import Highlight
from spuddle.views.suspense import Stake, last_result
from spuddle.views.table import Meaning, TableView
from spuddle.views.vote import VoteView
from spuddle.views.wording.labels import PhoneLine
from spuddle.words import clue


@dataclass(frozen=True)
class Home:
    seats: tuple[SeatView, ...]
    self_paced: bool
    pickers: tuple[Picker, ...]
    hint: str
    vote: VoteView | None
    stakes: tuple[Stake, ...]
    last_result: str  # It names the winner whose screen a newcomer or a rematch has replaced.
    meanings: tuple[Meaning, ...]
    recap: tuple[Highlight, ...]
    summary: Summary | None


def home_view(room: Room, table: TableView, reader: Sender) -> Home:
    return Home(
        seats=table.seats,
        self_paced=table.self_paced,
        pickers=pickers(room, reader),
        hint=_hint(room, reader.guest),
        vote=table.vote,
        stakes=table.stakes,
        last_result=last_result(room),
        meanings=table.meanings,
        recap=table.recap,
        summary=table.summary,
    )


def home_actions(room: Room, reader: Sender) -> Iterator[Action]:
    yield from offer(room, solo.Solo("", None), reader)
    if not (round_ := room.round):
        return
    yield from offer(room, aids.Hint(round_.hints.get(reader.guest, 0) + 1), reader)
    for word in _words_to_dispute(room, reader.guest) if round_.revealed else ():
        yield from offer(room, voting.Dispute(word), reader, masked(word, room.words).upper())
    if vote := round_.vote:
        name = masked(vote.word, room.words).upper()
        for allow in (True, False):
            yield from offer(room, voting.Ballot(len(round_.voted), allow), reader, name)


def _words_to_dispute(room: Room, guest: str) -> list[str]:
    """A button would give away a word, or its verdict, that the table has yet to hear."""
    round_ = room.in_play
    untold = {round_.play(seat).word for seat in round_.moves if verdicts.is_awaited(round_, seat)}
    return [word for word in voting.disputable(room, guest) if word not in untold]


def _hint(room: Room, guest: str) -> str:
    word = room.in_play.hint_words.get(guest) if room.countdown else None
    if not word:
        return "" if word is None else PhoneLine.NO_HINT
    meaning = clue(word) if room.in_play.hints[guest] >= aids.HINTS else None
    first = PhoneLine.HINT.format(length=len(word), letter=word[0].upper())
    return f"{first} {PhoneLine.CLUE.format(meaning)}" if meaning else first
