"""The games played at home, and who played each."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from operator import attrgetter

from spuddle.party.party import BOX_NAMES
from spuddle.records.corrections import Erased, Hidden, Made, Subject
from spuddle.records.identities import Identities
from spuddle.records.past import Part, PastGame
from spuddle.records.players import Record
from spuddle.records.roster import Known, Roster
from spuddle.rounds.names import name_key
from spuddle.rounds.refusals import Refused, Why


class History:
    def __init__(self, games: Iterable[PastGame], changes: Sequence[Made]) -> None:
        """`changes` are the standing corrections about players, oldest first."""
        self.changes = changes
        self.all_games = sorted(games, key=attrgetter("order"), reverse=True)
        """The newest comes first. It has even those that are in play or hidden."""
        made = [each.correction for each in changes]
        self.erased = {id_ for each in made if isinstance(each, Erased) for id_ in each.players}
        self._hidden = {id_ for each in made if isinstance(each, Hidden) for id_ in each.players}
        self._identities = Identities(Subject.PLAYER, made, self.erased | self._hidden)

    @cached_property
    def games(self) -> list[PastGame]:
        """The games that are shown, newest first."""
        listed = [game for game in self.all_games if game.is_listed]
        if not self._hidden:
            return listed
        return [g for g in listed if any(not (p.bot or p.player in self._hidden) for p in g.parts)]

    @cached_property
    def roster(self) -> Roster:
        forgotten = frozenset(self.erased | self._hidden)
        known = (
            self._identities.known(id_, self._name(id_, played), _phones(played))
            for id_, played in reversed(self._played.items())
            if id_ not in forgotten
        )
        first_played = {id_: played[-1][0].order for id_, played in self._played.items()}
        return Roster(tuple(sorted(known, key=lambda p: (first_played[p.id], p.id))), forgotten)

    @cached_property
    def records(self) -> dict[str, Record]:
        """The record of each player who has a game to show, by their id."""
        records = (
            Record(player, [each for each in self._played[player.id] if each[0].is_listed])
            for player in self.roster.everyone
        )
        return {record.player.id: record for record in records if record.played}

    def player(self, id_: str) -> Known:
        if not (player := self.roster.get(id_)):
            raise Refused(Why.NO_SUCH_PLAYER)
        return player

    def record(self, id_: str) -> Record:
        if not (record := self.records.get(self.player(id_).id)):
            raise Refused(Why.NO_SUCH_PLAYER)
        return record

    def games_before(self, number: int | None, player: str | None = None) -> Iterator[PastGame]:
        """The games that are shown after the one with this number, be they all or one player's."""
        games = iter([game for game, _ in self.record(player).played] if player else self.games)
        if number is not None:
            next((game for game in games if game.number == number), None)
        return games

    def was_played_on(self, game: PastGame, guest: str) -> bool:
        """Whether this phone played it, or has been let in to someone who did."""
        own = [p for p in self.roster.on_phone(guest) if name_key(p.name) not in BOX_NAMES]
        known = ((part, self.roster.get(part.player)) for part in game.parts)
        return any(player and (part.phone == guest or player in own) for part, player in known)

    def called(self, name: str) -> dict[str, str]:
        """The names by id of all who have this one, hidden or not, or else of all who once had."""
        key = name_key(name)
        names = {c.players[0]: c.name for _, c in self.changes if isinstance(c, Hidden)}
        names |= {player.id: player.name for player in self.roster.everyone}
        now = {id_: own for id_, own in names.items() if name_key(own) == key}
        once = {
            player.id: player.name for player in self.roster.everyone if key in player.former_names
        }
        return (now or once) if key else {}

    def sat_together(self, player: Known, other: Known) -> bool:
        own, theirs = (self._played.get(each.id, ()) for each in (player, other))
        numbers = {game.number for game, _ in own}
        return any(game.number in numbers for game, _ in theirs)

    def namesakes(self) -> Iterator[tuple[Known, Known]]:
        """Each newcomer who gave a known player's name, with that player."""
        for player in self.roster.everyone:
            first = self.roster.named(player.name) if player.name else None
            if first and first is not player and player.id in self.records:
                decided = self._identities.are_kept_apart(player.id, first.id)
                if not (decided or self.sat_together(player, first)):
                    yield player, first

    @cached_property
    def dailies(self) -> list[PastGame]:
        return [game for game in self.games if game.day]

    @cached_property
    def first_attempts(self) -> list[PastGame]:
        """Each player's first go at each day's game. Release 2 gave the nameless one in all."""
        first = {}
        # A replay on a second phone may end before the first attempt does.
        attempts = (game for game in self.dailies if not game.is_a_replay)
        for game in attempts:  # The oldest is the last to be set.
            player = self.roster.get(game.parts[0].player)
            is_shared = player and name_key(player.name) in BOX_NAMES
            first[game.day, "" if is_shared else player or game.parts[0].player] = game
        return list(first.values())

    def attempts_of(self, players: Iterable[Known]) -> list[PastGame]:
        ids = {id_ for player in players for id_ in (player.id, *player.former_ids)}
        return [game for game in self.first_attempts if game.parts[0].player in ids]

    def attempts_by_name(self, name: str | None) -> list[PastGame]:
        """None gives the household's, and an empty name those of all who have no name."""
        if name is None:
            return self.first_attempts
        if name_key(name):
            return self.attempts_of(filter(None, [self.roster.named(name)]))
        everyone = self.roster.everyone
        return self.attempts_of(p for p in everyone if not p.name or name_key(p.name) in BOX_NAMES)

    def attempts_on_phone(self, guest: str, name: str) -> list[PastGame]:
        """A phone's own, under this name. They include any that it played with no name at all."""
        own = self.attempts_of(filter(None, [self.roster.player_on(guest, name)]))
        nameless = () if name_key(name) else self.attempts_by_name("")
        return own + [g for g in nameless if g.parts[0].phone == guest and g not in own]

    @cached_property
    def _played(self) -> dict[str, list[tuple[PastGame, Part]]]:
        played: dict[str, list[tuple[PastGame, Part]]] = {}
        for game in self.all_games:
            for part in game.parts:
                if part.player:
                    played.setdefault(self._identities.find(part.player), []).append((game, part))
        return played

    def _name(self, id_: str, played: list[tuple[PastGame, Part]]) -> str:
        """A merge keeps the name of the player who was kept, as they last gave it."""
        if id_ in self._identities.names:
            return self._identities.names[id_]
        if not (part := next((part for _, part in played if part.player == id_), None)):
            return self._identities.names_when_merged[id_]
        return part.name or ("" if part.phone else part.colour.title())


def _phones(played: list[tuple[PastGame, Part]]) -> Iterable[str]:
    return dict.fromkeys(part.phone for _, part in played if part.phone)
