"""A vote that is open: its word, its tally and its time."""

from dataclasses import dataclass

from spuddle.room.room import Room
from spuddle.rounds.vote import VOTE_SECONDS
from spuddle.views.players import masked
from spuddle.views.timer import Timer
from spuddle.views.wording.labels import VoteLine


@dataclass(frozen=True)
class VoteView:
    question: str
    allow: int
    refuse: int
    voters: int
    tally: str
    timer: Timer


def vote_view(room: Room) -> VoteView | None:
    if not (vote := room.round and room.round.vote):
        return None
    word, allow = masked(vote.word, room.words).upper(), sum(vote.ballots.values())
    refuse = len(vote.ballots) - allow
    needs = VoteLine.TO_ALLOW if vote.allow else VoteLine.TO_REFUSE
    return VoteView(
        VoteLine.QUESTION.format(word),
        allow,
        refuse,
        vote.voters,
        f"{VoteLine.TALLY.format(allow, refuse)} {needs.format(vote.majority, vote.voters)}",
        Timer(VOTE_SECONDS, vote.deadline, room.paused.since if room.paused else None),
    )
