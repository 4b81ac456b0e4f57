"""A seat or a team, as anyone may see it."""

from dataclasses import dataclass, replace

from spuddle.grammar import counted
from spuddle.room.room import Room
from spuddle.rounds import speaking, verdicts
from spuddle.rounds.round import Round
from spuddle.rounds.seats import Colour, Seat, Strength
from spuddle.rounds.stages import Stage
from spuddle.rules import SPACES, Move, Outcome
from spuddle.rules.game import Board
from spuddle.views import sudden_death
from spuddle.views.wording.labels import BLOCKS, JOKERS, OUTCOMES, WITH_THE_JOKER, SeatStatus
from spuddle.views.wording.night import DUEL_VERDICTS, WOULD_SCORE
from spuddle.words import WordList


@dataclass(frozen=True)
class Piece:
    space: int
    joker: bool

    @classmethod
    def of(cls, move: Move) -> "Piece | None":
        return cls(move.space, joker=move.jokers > 0) if move.space else None


@dataclass(frozen=True)
class Shown:
    """A play, from the reveal on. A length of 0 is a pass."""

    length: int
    jokers: int
    word: str | None  # It is given only if it is a real word, and has been called.
    outcome: Outcome | None
    """It is None until all who share the length have been heard, or if a longer word has won."""
    piece: Piece | None  # This piece blinks until the round is scored.
    verdict: str


@dataclass(frozen=True)
class Jokers:
    """The jokers in hand, without any that is blinking on the board."""

    left: int
    label: str

    @classmethod
    def of(cls, player: "PlayerView") -> "Jokers":
        shown = player.shown
        left = player.jokers_left - (shown.jokers if shown and shown.piece else 0)
        return cls(left, JOKERS.get(left) or counted(left, "joker"))


@dataclass(frozen=True)
class PlayerView:
    id: str
    name: str
    table: int | None
    playing: bool  # It takes part in this round, or between rounds in the next.
    answered: bool
    pieces: tuple[Piece, ...]
    put_away: int  # This many pieces are on slices that a points heat has replaced.
    jokers_left: int  # It does not count what this round spends.
    shown: Shown | None


@dataclass(frozen=True)
class SeatView(PlayerView):
    """A player on the box's board."""

    colour: Colour
    child: bool
    bot: Strength | None
    blocks_only: bool
    phone: bool
    says_aloud: bool  # It is at a pad, and has not laid its word against the timer.
    slices: tuple[Colour, ...]
    away: bool
    pressed_at: float | None  # It does not tell a pass from a number.
    jokers: Jokers
    match_point: int | None  # This is the one space that it still needs.
    status: str


def team_view(room: Room, team: str) -> PlayerView:
    """A team as anyone may see it. Its board is the heat's, whatever is being played."""
    listed, format_ = room.night.teams[team], room.format
    round_ = None if format_.uses_the_box else room.round
    table = round_.table_of(team) if round_ and format_.adds_to_standings else None
    playing = bool(round_.table_of(team)) if round_ else any(team in t for t in format_.tables)
    board = room.night.boards[team]
    return _player(room, round_, team, listed.name, board, table or listed.table, playing)


def seat_view(
    room: Room, seat: Seat, board: Board, slices: tuple[Colour, ...], won: bool
) -> SeatView:
    team = night.teams.get(seat.id) if (night := room.tonight) else None
    left = room.paused.leaving | (room.away - room.format.away) if room.paused else room.away
    away = seat.id in left
    if room.stage == Stage.OVER and room.between_games:
        away = not (seat.bot or room.seat(seat.id))
    player = _player(room, room.round, seat.id, (team or seat).name, board, None, not away)
    if blocks_only := seat.id in room.format.blockers:
        player = _blocker(player)
    laid = room.stage == Stage.SAY and seat.id in speaking.laid_in_time(room.in_play)
    return SeatView(
        **vars(player),
        colour=seat.colour,
        child=seat.child,
        bot=seat.bot,
        blocks_only=blocks_only,
        phone=seat.phone,
        says_aloud=seat.at_pad and not laid,
        slices=slices,
        away=away,
        pressed_at=room.round.declared_at.get(seat.id) if room.round else None,
        jokers=Jokers.of(player),
        match_point=None if away else _match_point(room, board),
        status=SeatStatus.WINNER if won else _status(room, seat, player, len(slices)),
    )


def masked(word: str, words: WordList) -> str:
    return word[0] + "•" * (len(word) - 1) if words.is_rude(word) else word


def _player(
    room: Room,
    round_: Round | None,
    key: str,
    name: str,
    board: Board,
    table: int | None,
    playing: bool,
) -> PlayerView:
    answered = bool(round_ and not round_.revealed and key in round_.plays)
    pieces = tuple(piece for move in board.moves if (piece := Piece.of(move)))
    revealed = round_ and round_.revealed and key in round_.moves
    shown = _shown(room, round_, key) if round_ and revealed else None
    replaced = board.rules.slices - night.rules.slices if (night := room.tonight) else 0
    held = (pieces, replaced * len(SPACES), board.jokers_left)
    return PlayerView(key, name, table, playing, answered, *held, shown)


def _blocker(player: PlayerView) -> PlayerView:
    """A seat that only blocks has no pieces of its own to show."""
    shown = player.shown
    if shown:
        shown = replace(shown, verdict=BLOCKS if shown.outcome == Outcome.CLASH else "")
    return replace(player, pieces=(), jokers_left=0, shown=shown)


def _shown(room: Room, round_: Round, key: str) -> Shown:
    move, word = round_.moves[key], round_.play(key).word
    # A lone player may go on at once, so nothing is kept back from them.
    awaited = not room.format.self_paced and verdicts.is_awaited(round_, key)
    if awaited and verdicts.is_face_down(round_, key):
        return Shown(move.length, 0, None, None, None, "")
    # Anything at all could be typed, so only words show.
    if move.outcome in (Outcome.NOT_A_WORD, Outcome.BAD_LENGTH):
        word = None
    word = word and masked(word, room.words)
    jokers = round_.claims[key].jokers
    piece = Piece.of(move) if room.format.places_pieces else None
    if awaited:
        return Shown(move.length, jokers, word, None, piece, "")
    if not room.format.places_pieces and (fate := sudden_death.fate(room, key)):
        won = move.outcome if fate == "one" else None
        return Shown(move.length, jokers, word, won, None, DUEL_VERDICTS[fate])
    outcome = verdicts.outcome_told(move, (round_.moves[seat] for seat in round_.table_with(key)))
    verdict = WITH_THE_JOKER if piece and piece.joker else OUTCOMES[outcome]
    verdict = WOULD_SCORE if piece and not room.format.counts else verdict
    return Shown(move.length, jokers, word, outcome, piece, verdict)


def _match_point(room: Room, board: Board) -> int | None:
    to_go = len(SPACES) * board.rules.slices - len(board.covered)
    return board.open_spaces[0] if to_go == 1 and room.stage != Stage.OVER else None


def _status(room: Room, seat: Seat, player: PlayerView, slices: int) -> str:
    if room.stage == Stage.JOIN:
        if seat.child or seat.unhurried:
            return SeatStatus.CHILD if seat.child else SeatStatus.UNHURRIED
        if seat.bot:
            return seat.bot.title()
        return SeatStatus.PHONE if seat.phone else SeatStatus.SEATED
    if not player.playing:
        return SeatStatus.AWAY
    if shown := player.shown:
        if not shown.outcome:
            return SeatStatus.SHOWS.format(shown.length)
        if shown.piece and shown.length > SPACES[-1]:
            return SeatStatus.LONG.format(shown.piece.space)
        if shown.piece:
            return SeatStatus.COVERS.format(shown.piece.space)
        return shown.verdict.capitalize()
    if room.round:
        status = SeatStatus.READY if player.answered else SeatStatus.THINKING
        return SeatStatus.HINTED.format(status) if seat.id in room.round.hints else status
    if seat.id in room.format.blockers:
        return SeatStatus.BLOCKER
    return SeatStatus.COVERED.format(len(player.pieces), len(SPACES) * slices)
