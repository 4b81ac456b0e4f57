"""The big screen: the game at the box, and in a pub every team and the standings."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum

from spuddle.night.events import Scoring
from spuddle.room.room import Room
from spuddle.rounds import hints
from spuddle.rounds.stages import Stage
from spuddle.rounds.tray import Tray
from spuddle.rules import Outcome
from spuddle.views import sudden_death
from spuddle.views.players import PlayerView, team_view
from spuddle.views.prompts import has_pads
from spuddle.views.standings import StandingView, standing_views
from spuddle.views.table import TableView, meanings_of, table_view
from spuddle.views.timer import Timer
from spuddle.views.wording.night import COLLECTING, PRACTICE_OVER, RULES


class NightStage(StrEnum):
    SIGN_UP = "sign-up"
    READY = "ready"
    ANSWER = "answer"
    KNOCK = "knock"
    REVEAL = "reveal"
    STANDINGS = "standings"
    FINAL = "final"
    PODIUM = "podium"


_NIGHT_STAGES = {
    Stage.SIGN_UP: NightStage.SIGN_UP,
    Stage.ROLL: NightStage.READY,
    Stage.THINK: NightStage.ANSWER,
    Stage.KNOCK: NightStage.KNOCK,
    Stage.SAY: NightStage.REVEAL,
    Stage.STANDINGS: NightStage.STANDINGS,
    Stage.PODIUM: NightStage.PODIUM,
}


@dataclass(frozen=True)
class BestWord:
    word: str
    teams: tuple[str, ...]  # These are names, and not ids.


@dataclass(frozen=True)
class NightView:
    stage: NightStage
    title: str
    roll: int
    rolls: int
    sudden_death: bool
    practice: bool
    collecting: bool  # The knocks are over, and the host is typing in paper slips.
    step: int
    since: float
    paused: bool
    tray: Tray
    own_dice: bool
    timer: Timer | None
    beat: int
    answered: int
    playing: int
    teams: tuple[PlayerView, ...]
    expected: tuple[str, ...]  # At the sign-up, these ids are on the host's list and not yet here.
    standings: tuple[StandingView, ...]
    scoring: Scoring
    joinable: bool
    best: BestWord | None
    missed: str | None
    meanings: dict[str, str]  # They explain the best word and the missed one, unless common.


@dataclass(frozen=True)
class ScreenView:
    """At home there is only a `party`, and in a heat only a `night`. A final has both."""

    line: str
    party: TableView | None
    night: NightView | None
    has_pads: bool
    last_game: TableView | None  # It shows how that ended, until the next one's dice are rolled.
    rules: tuple[str, ...]  # They are left out while a night's roll is in play.
    slide: bool  # The host's holding slide takes the place of the game.


def screen_view(room: Room, table: TableView) -> ScreenView:
    night = _night_view(room, table) if room.tonight else None
    party = table if room.format.uses_the_box else None
    last = None if room.round else room.game_before
    last_game = table_view(replace(room, format=last, paused=None)) if last else None
    line = night_line(room) or table.line
    shown_rules = () if night and room.round else rules(room)
    slide = room.screen_is_kept or room.shows_the_slide
    return ScreenView(line, party, night, has_pads(room), last_game, shown_rules, slide)


def night_line(room: Room) -> str:
    """What every page says in place of the prompt, at the few moments that the box has none for."""
    if not room.round or room.paused:
        return ""
    if countdown := room.countdown:
        return COLLECTING if countdown.collecting else ""
    return sudden_death.result_line(room) if room.format.counts else PRACTICE_OVER


def rules(room: Room) -> tuple[str, ...]:
    return RULES[night.scoring if (night := room.tonight) else Scoring.SPACES]


def _night_view(room: Room, table: TableView) -> NightView:
    night, format_ = room.night, room.format
    teams = tuple(team_view(room, team.id) for team in night.approved)
    revealed = None if format_.uses_the_box else room.revealed
    absent = room.teams_without_a_phone if room.stage == Stage.SIGN_UP else []
    best = _best(teams)
    missed = hints.missed_word(revealed, room.words) if revealed else None
    explained = meanings_of([best.word if best else None, missed])
    return NightView(
        stage=NightStage.FINAL if format_.uses_the_box else _NIGHT_STAGES[room.stage],
        title=table.title,
        roll=min(len(night.heat.scored) + (not night.ended_early), night.rolls),
        rolls=night.rolls,
        sudden_death=not format_.places_pieces,
        practice=not format_.counts,
        collecting=bool(room.countdown and room.countdown.collecting),
        step=table.step,
        since=table.since,
        paused=table.paused,
        tray=table.tray,
        own_dice=table.own_dice,
        timer=table.timer,
        beat=table.prompt.beat,
        answered=table.answered,
        playing=table.playing,
        teams=teams,
        expected=tuple(team.id for team in absent if not team.on_paper),
        standings=standing_views(night, revealed if format_.adds_to_standings else None),
        scoring=night.scoring,
        joinable=not night.heat_over,
        best=best,
        missed=missed,
        meanings={meaning.word: meaning.text for meaning in explained},
    )


def _best(teams: tuple[PlayerView, ...]) -> BestWord | None:
    """The longest word that was legal and that nobody at its table shared, and then the rarest."""
    found: dict[str, list[str]] = {}
    for team in teams:
        shown = team.shown
        counts = shown and shown.outcome in (Outcome.SCORED, Outcome.ALREADY_COVERED)
        # A masked word is not all letters, so it is never the best.
        if counts and shown and shown.word and shown.word.isalpha():
            found.setdefault(shown.word, []).append(team.name)
    if not found:
        return None
    played = Counter(team.shown.word for team in teams if team.shown)
    word = max(found, key=lambda word: (len(word), -played[word], -hints.obviousness(word)))
    return BestWord(word, tuple(found[word]))
