"""What the pages say of a round that is won outright, as sudden death is."""

from spuddle.grammar import listed
from spuddle.room.room import Room
from spuddle.rules import Outcome
from spuddle.views.wording.night import DUEL
from spuddle.views.wording.script import number_of, written


def winners(room: Room) -> tuple[str, ...] | None:
    """Who is ahead, or None unless a round that is won outright has been revealed."""
    return room.format.round_winners(room.revealed.moves) if room.revealed else None


def fate(room: Room, team: str) -> str | None:
    """Whether a good word is the "one" winner, one of "many" that are level, or "beaten"."""
    ahead = winners(room)
    if ahead is None or room.in_play.moves[team].outcome != Outcome.SCORED:
        return None
    return number_of(ahead)[-1] if team in ahead else "beaten"


def result_line(room: Room) -> str:
    if (ahead := winners(room)) is None:
        return ""
    word = (room.in_play.play(ahead[0]).word or "") if ahead else ""
    return written(
        DUEL,
        number_of(ahead) or ["none"],
        names=listed([room.night.teams[team].name for team in ahead]),
        word=f"{len(word)} letters" if room.words.is_rude(word) else word.upper(),
        length=len(word),
    )
