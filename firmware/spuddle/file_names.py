"""What the data folder holds. docs/storage.md gives each format."""

LOG = "spuddle.db"
BACKUP = "spuddle-backup.db"
SETTINGS = "settings.toml"
SECRETS = "secrets.json"
LESSONS = "taught-dice.npz"
PICTURE = "pub-picture.webp"
LOCK = "console.lock"
ALL = (LOG, BACKUP, SETTINGS, SECRETS, LESSONS, PICTURE, LOCK)
"""The name of a journal or of a copy that was set aside begins with one of these."""

MAX_PICTURE_BYTES = 2_000_000
MAX_SETTINGS_BYTES = 400_000
"""There is room for the longest value that every setting allows."""
