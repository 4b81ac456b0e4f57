"""The host's page: the screen, teams not yet approved, the words as typed, and the controls."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

from spuddle.formats.answers import Next
from spuddle.grammar import counted, ordinal
from spuddle.night import ranking
from spuddle.room import answers, hosting, team_commands
from spuddle.room.command import HOST, Command
from spuddle.room.go import next_step
from spuddle.room.photos import ChooseDice
from spuddle.room.room import Room
from spuddle.rounds.names import name_key
from spuddle.rounds.refusals import Why
from spuddle.rounds.seats import COLOURS
from spuddle.rounds.stages import Stage
from spuddle.rounds.verdicts import is_awaited
from spuddle.rules import Outcome
from spuddle.views.actions import Action, buttons, offer, refusal
from spuddle.views.rare_words import RareWords, explained, is_rare, rare_words
from spuddle.views.screen import NightView, ScreenView, night_line, rules
from spuddle.views.standings import StandingView
from spuddle.views.table import NoticeView, TableView
from spuddle.views.why_not import why_not
from spuddle.views.wording import labels
from spuddle.views.wording import night as wording
from spuddle.views.wording.actions import PLAY_OFF_FOR_THE_FINAL
from spuddle.views.wording.labels import HostLine
from spuddle.views.wording.prompts import Ask
from spuddle.views.wording.script import written

SECONDS_BETWEEN_TIMERS = 20  # They cover the knock, the reveal and the next roll.
# No ruling can make these score: it is the dice that need correcting, if anything does.
_BEYOND_APPEAL = (Outcome.BAD_LENGTH, Outcome.NOT_IN_DICE)


@dataclass(frozen=True)
class HostTeam:
    id: str
    name: str
    approved: bool
    asks: bool  # It is no team, but a phone that asks to be the listed team of this name.
    same_as: str | None  # It is the id of the league's team that the host has let it be.
    online: bool
    on_paper: bool
    answered: bool
    place: int  # It is 0 until the heat is over.
    note: str
    wandered: bool
    word: str | None  # It is None until the reveal.
    may: tuple[str, ...]  # These are the types of the `team_actions` that apply to it.


@dataclass(frozen=True)
class PlayedWord:
    word: str
    names: tuple[str, ...]
    note: str
    meaning: str  # Only a rare word has one.
    disputed: bool
    actions: tuple[Action, ...]  # They overrule the word list once, or for good.


@dataclass(frozen=True)
class RemovedTeam:
    name: str
    bring_back: Action


@dataclass(frozen=True)
class HostView:
    screen: ScreenView
    line: str
    notices: tuple[NoticeView, ...]
    progress: str
    seconds_to_go: float | None  # The heat ends by then, if every roll runs its whole timer.
    actions: tuple[Action, ...]
    teams: tuple[HostTeam, ...]
    team_actions: dict[str, Action]  # The keys are their types. The page says for which team.
    words: tuple[PlayedWord, ...]
    rare_words: tuple[RareWords, ...]
    removed: tuple[RemovedTeam, ...]
    rules: tuple[str, ...]
    real_dice: bool


def host_view(room: Room, table: TableView, screen: ScreenView, now: float) -> HostView:
    night = screen.night
    standings = night.standings if night else ()
    actions = buttons(room, HOST)
    for command in _choices(room):
        actions += offer(room, command, HOST)
    for place in ranking.ties(standings) if room.stage == Stage.STANDINGS else ():
        if place > 1 or next_step(room) != Next.SUDDEN_DEATH:
            actions += offer(room, hosting.CallSuddenDeath(place), HOST, ordinal(place))
    if tied := _tied_for_the_final(room):
        play_off = hosting.CallSuddenDeath(tied)
        actions += offer(room, play_off, HOST, ordinal(tied), PLAY_OFF_FOR_THE_FINAL)
    team_actions, may = _team_actions(room)
    by_place = night and room.night.heat_over and not room.round
    ranked = {row.team: row for row in standings} if by_place else {}
    teams = tuple(_team(room, guest, ranked.get(guest), may[guest]) for guest in room.guests)
    teams += tuple(_request(room, phone, may[phone]) for phone in room.arrivals.asking)
    tally = HostLine.IN.format(table.answered, table.playing)
    if not room.countdown:
        tally = _teams_here(night) if night else ""
    return HostView(
        screen=screen,
        line=_line(room, table, night),
        notices=table.notices,
        progress=" · ".join(filter(None, [HostLine.PAUSED if table.paused else "", tally])),
        seconds_to_go=_seconds_to_go(room, table, now),
        actions=tuple(actions),
        teams=teams,
        team_actions=team_actions,
        words=_words(room, teams),
        rare_words=rare_words(room.night) if night else (),
        removed=_removed(room),
        rules=rules(room),
        real_dice=bool(night and room.night.real_dice),
    )


def _teams_here(night: NightView) -> str:
    teams, here = counted(len(night.teams), "team"), len(night.teams) - len(night.expected)
    return wording.HERE.format(here, teams) if night.expected else teams


def _choices(room: Room) -> list[Command]:
    """Commands with a field, for the page to fill in where it is empty."""
    switches = (hosting.ShowDice, ChooseDice, hosting.ShowSlide)
    return [
        hosting.CallFinal(on_pads=True),
        *(switch(on) for switch in switches for on in (True, False)),
        team_commands.Enter(""),
        hosting.CloseNight(""),
        hosting.CloseNight(None),
    ]


def _tied_for_the_final(room: Room) -> int | None:
    """The shared place that must be split before a final can be called, if there is one."""
    refused = refusal(room, hosting.CallFinal(), HOST) if room.stage == Stage.STANDINGS else None
    if not (refused and refused.why == Why.LEVEL_FOR_FINAL):
        return None
    return ranking.standings(room.night)[len(COLOURS)].place


def _team_actions(room: Room) -> tuple[dict[str, Action], dict[str, tuple[str, ...]]]:
    """Each action by its type, and the types that apply to each team."""
    actions: dict[str, Action] = {}
    types: dict[Hashable, tuple[str, ...]] = {}
    may = {}
    for guest in (*room.guests, *room.arrivals.asking):
        if (state := _state_of(room, guest)) not in types:
            commands = commands_for_team(room, guest)
            offered = [action for command in commands for action in offer(room, command, HOST)]
            types[state] = tuple(action.type for action in offered)
            actions = {action.type: action for action in offered} | actions
        may[guest] = types[state]
    return actions, may


def commands_for_team(room: Room, team: str) -> list[Command]:
    if team in room.arrivals.asking:
        return [team_commands.Approve((team,)), team_commands.Remove((team,))]
    return [
        team_commands.Approve((team,)),
        answers.Paper(team, None),
        answers.Void(team),
        team_commands.PutOnPaper((team,)),
        team_commands.Rename(team, ""),
        team_commands.Remove((team,)),
    ]


def _state_of(room: Room, guest: str) -> Hashable:
    """All that `commands_for_team` ask about a team, so that one check serves all teams alike."""
    if room.seat(guest) or guest in room.arrivals.asking:
        return guest
    round_ = room.round
    play = round_.plays.get(guest) if round_ else None
    in_the_roll = bool(round_ and round_.table_of(guest))
    return room.night.teams[guest].approved, in_the_roll, bool(play), bool(play and play.word)


def _team(room: Room, guest: str, standing: StandingView | None, may: tuple[str, ...]) -> HostTeam:
    round_ = room.round
    listed = night.teams[guest] if (night := room.tonight) else None
    word = room.revealed.play(guest).word if room.revealed else None
    named = listed or room.seat(guest)
    paper = bool(round_ and round_.play(guest).paper)
    table = (round_ and round_.table_of(guest)) or (listed and listed.table)
    grouped = room.format.adds_to_standings or not room.format.counts
    notes = [HostLine.TABLE.format(table)] if table and grouped else []
    notes += [HostLine.PAPER] if paper or (listed and listed.on_paper) else []
    if standing:
        notes = [standing.rank, standing.summary]
    return HostTeam(
        id=guest,
        name=named.name if named else "",
        approved=listed.approved if listed else True,
        asks=False,
        same_as=night.identities.get(guest) if night else None,
        online=guest in room.online,
        on_paper=bool(listed and listed.on_paper),
        answered=bool(round_ and not round_.revealed and guest in round_.plays),
        place=standing.place if standing else 0,
        note=" · ".join(notes),
        wandered=bool(round_ and guest in round_.wandered),
        word=word,
        may=may,
    )


def _request(room: Room, phone: str, may: tuple[str, ...]) -> HostTeam:
    team = _team(room, room.arrivals.asking[phone], None, may)
    return replace(team, id=phone, approved=False, asks=True, note=HostLine.ASKS, word=None)


def _words(room: Room, teams: tuple[HostTeam, ...]) -> tuple[PlayedWord, ...]:
    players: dict[str, list[HostTeam]] = {}
    for team in teams:
        if team.word:
            players.setdefault(team.word, []).append(team)
    return tuple(_played_word(room, word, owners) for word, owners in sorted(players.items()))


def _played_word(room: Room, word: str, owners: list[HostTeam]) -> PlayedWord:
    round_, ruling = room.in_play, room.in_play.rulings.get(word)
    verdicts: dict[Outcome, str] = {}
    for team in owners:
        outcome = round_.moves[team.id].outcome
        verdicts[outcome] = why_not(room, team.id) or labels.OUTCOMES[outcome]
    if Outcome.SCORED in verdicts and any(is_awaited(round_, team.id) for team in owners):
        verdicts[Outcome.SCORED] = labels.NOT_YET_HEARD
    refused, actions = Outcome.NOT_A_WORD in verdicts, []
    for keep in (False, True) if verdicts.keys() - _BEYOND_APPEAL else ():
        actions += offer(room, answers.Overrule(word, refused, keep), HOST, word.upper())
    note, meaning = labels.RULED[ruling].format(", ".join(verdicts.values())), ""
    if is_rare(word) and not refused:
        note, meaning = f"{note}, {wording.RARE}", explained(word).meaning
    names = tuple(team.name for team in owners)
    return PlayedWord(word, names, note, meaning, refused or ruling is not None, tuple(actions))


def _removed(room: Room) -> tuple[RemovedTeam, ...]:
    """The removed teams that could come back to their own card, row and score."""
    former = room.night.former.values() if room.tonight else ()
    taken = {name_key(team.name) for team in room.night.teams.values()} if former else set()
    return tuple(
        RemovedTeam(team.name, action)
        for team in former
        if team.approved and name_key(team.name) not in taken
        for action in offer(room, team_commands.BringBack(((team.id, team.name),)), HOST)
    )


def _line(room: Room, table: TableView, night: NightView | None) -> str:
    if room.screen_is_kept:
        return wording.REHEARSE if room.is_rehearsal else wording.SCREEN_KEPT
    if line := night_line(room):
        return wording.TYPE_THE_SLIPS if night and night.collecting else line
    match table.prompt.ask:
        case Ask.JOIN | Ask.PODIUM:
            return ""
        case Ask.SIGN_UP:
            return HostLine.SIGN_UP
        case Ask.HOST_ROLLS:
            return HostLine.ROLL
        case Ask.NUDGE:
            return f"{table.line} {HostLine.CORRECT}"
        case Ask.STANDINGS if night:
            finalists = min(len(night.standings), len(COLOURS))
            if place := _tied_for_the_final(room):
                return wording.LEVEL_FOR_FINAL.format(finalists, ordinal(place))
            return HostLine.FINAL.format(finalists)
        case Ask.REVEAL | Ask.HOST_SCORES if night:
            best, missed = night.best and night.best.word, night.missed or table.prompt.word
            best = best and (f"{best.upper()} ({wording.RARE})" if is_rare(best) else best.upper())
            return written(HostLine.REVEAL, best=best, missed=missed and missed.upper())
    return table.line


def _seconds_to_go(room: Room, table: TableView, now: float) -> float | None:
    if not room.tonight or room.night.heat_over:
        return None
    timer, in_play = table.timer, bool(room.round)
    to_roll = room.night.rolls - table.rounds - (in_play and room.format.counts)
    this_roll = (timer.left(now) if timer else 0) + (SECONDS_BETWEEN_TIMERS if in_play else 0)
    return this_roll + to_roll * (room.options.timer + SECONDS_BETWEEN_TIMERS)
