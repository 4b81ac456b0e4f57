"""Games written down word by word, and judged by the real round."""

from spuddle.formats import played_at_home
from spuddle.rounds.events import Play, Revealed, Rolled, RoundRecord, Scored, Started
from spuddle.rounds.seats import COLOURS, Seat, Strength
from spuddle.rounds.series import GameRecord
from spuddle.rules import HouseRules, Player
from spuddle.words import shipped_words
from tests.table import DICE

FULL_SLICE = ["at", "tea", "star", "stare", "stared", "plaster"]


def player_id(name):
    return "player-" + name.lower().encode().hex()


def seat_for(who, colour):
    """A strength is a bot, None is a pad with no name, and a name is a phone."""
    if isinstance(who, Strength):
        return Seat(colour, bot=who)
    if not who:
        return Seat(colour, player=colour.value)
    return Seat(colour, guest=f"id-{who}", guest_name=who, phone=True, player=player_id(who))


def events_of(players, rounds, daily=None, faces=DICE):
    """A round has a word for each seat, a length for a pad, or None for a pass."""
    seats = tuple(map(seat_for, players, COLOURS))
    named = tuple(Player(seat.name) for seat in seats)
    name = "daily" if daily else "party"
    events = [Started(seats, named, HouseRules(), shipped_words().version, name, daily)]
    for said in rounds:
        format_ = played_at_home(GameRecord.replay(events))
        plays = {
            seat.id: Play(length=word) if isinstance(word, int) else Play(word)
            for seat, word in zip(seats, said, strict=True)
        }
        roll = Rolled(tuple(faces), sure=True)
        round_ = format_.round_for(RoundRecord(roll, format_.tables, plays), 0)
        round_ = round_.reveal(shipped_words())
        events += [
            roll,
            Revealed(round_.record),
            Scored(round_.moves, format_.result(round_.moves)),
        ]
    return events


def won_by(winner, *players, daily=None, misses=0):
    """The events of a game in which only the seat numbered `winner` finds anything."""
    words = [None] * misses + [len(w) if players[winner] is None else w for w in FULL_SLICE]
    rounds = [[word if n == winner else None for n in range(len(players))] for word in words]
    return events_of(players, rounds, daily)
