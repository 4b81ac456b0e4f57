"""What a folder's records show, in the shape in which each release's frozen folders have it."""

from contextlib import closing
from datetime import date

from spuddle.store.log import Store
from spuddle.views import history as history_views
from spuddle.views.corrections import changes
from spuddle.views.daily_record import daily_record
from spuddle.views.season import league_view

TODAY = date(2027, 1, 6)


def shown(folder):
    with closing(Store(folder)) as store:
        return shown_by(store.records())


def shown_by(records):
    history, league = records.history, records.league
    return {
        "games": [[g.number, history_views.game_line(history, g).headline] for g in history.games],
        "players": dict(_player(records, id_) for id_ in history.records),
        "household": _daily(history.attempts_by_name(None)),
        "nameless": _daily(history.attempts_by_name("")),
        "seasons": [_season(league, season) for season in league.seasons],
        "league_changes": [change.line for change in changes(records, league.changes)],
    }


def _daily(attempts):
    record = daily_record(attempts, TODAY)
    return [record.streak, record.played, record.longest_streak, record.days_played]


def _player(records, id_):
    page = history_views.player_page(records, id_)
    return page.title, {
        "games": page.games,
        "wins": page.wins,
        "bests": [[best.word, best.figure, best.game] for best in page.bests],
        "rivals": sorted([r.who.name, r.games, r.ahead, r.behind] for r in page.rivals),
        "daily": _daily(records.history.attempts_of([records.history.player(id_)])),
    }


def _season(league, season):
    view = league_view(league, season, night_open=False)
    return {
        "title": view.title,
        "nights": [night.date for night in reversed(season.nights)],
        "rows": [[r.place, r.name, r.nights, r.wins, r.points, r.movement] for r in view.rows],
    }
