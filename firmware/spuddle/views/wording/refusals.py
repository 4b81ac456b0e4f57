"""Why a command was refused."""

from spuddle.rounds.refusals import Refused


def sentence(refused: Refused) -> str:
    return refused.sentence
