"""What the buttons that correct the records say, and how each correction is told afterwards."""

from spuddle.records import commands, corrections
from spuddle.views.wording.actions import Label

ERASING = (
    "The name is erased from the log, its backup and every later export, and any damaged copies "
    "that were set aside are deleted. The games stay, without the name. This cannot be undone."
)

LABELS: dict[type[commands.Command], Label] = {
    commands.RenamePlayer: Label(
        "Rename", "Rename {name}", "Past games, their phone and their pad all take the new name."
    ),
    commands.MergePlayers: Label(
        "Merge", "Merge {name}", "These games and phones go to the player that you choose."
    ),
    commands.KeepPlayersApart: Label("Someone else"),
    commands.Forget: Label("Forget", "Forget {name}?", ERASING, "Erase the name"),
    commands.RenameTeam: Label("Rename"),
    commands.MergeTeams: Label(
        "Merge",
        detail="A merge adds its nights to the other team's, under the other's name. "
        "If both played one night, the better place counts.",
    ),
    commands.KeepTeamsApart: Label("Different"),
    commands.Reassign: Label("Which team was {name}?"),
    commands.Redate: Label("Change the date"),
    commands.DropNight: Label(
        "Drop this night",
        "Drop this night?",
        "It will not count in the league. Its results are kept, and you can undo this.",
        "Drop it",
    ),
    commands.StartSeason: Label(
        "Start a new season",
        detail="Teams keep their cards and phones, and past seasons can still be seen.",
        yes="Start the season",
    ),
    commands.Undo: Label("Undo", "Undo this change?", "{name}", "Undo it"),
}
# These take the place of the usual label where a command answers a question of its own.
LET_IN = Label("It is {name}: let it in")
ERASE_THE_HIDDEN = Label("Erase", "Erase {name}?", ERASING, "Erase the name")
SAME_TEAM = Label("Same team")
COUNT_NIGHT = Label("Count this night")

CHANGES: dict[type, str] = {
    corrections.Renamed: "Renamed “{was}” to “{name}”",
    corrections.Merged: "Merged “{was}” into “{name}”",
    corrections.KeptApart: "Kept “{was}” apart from “{name}”",
    corrections.Reassigned: "Counted “{name}” as “{team}” on {day}",
    corrections.Redated: "Moved the night of {was} to {day}",
    corrections.NightDropped: "Dropped the night of {day}",
    corrections.SeasonStarted: "Started {name}",
    corrections.Hidden: "{name} was forgotten, but the name is still stored.",
}
PLAYERS_CHANGES: dict[type, str] = {
    corrections.Renamed: "{was} became {name}.",
    corrections.Merged: "{was} was merged into {name}.",
    corrections.KeptApart: "Two players are called {name}.",
}
JOINED = "An import joined the two {subject}s called “{name}”"
COUNTED = "Counted the night of {day}"
