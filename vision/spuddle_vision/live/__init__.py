"""Turn video of a tray into rolls."""

from spuddle_vision.live.inspection import Flaw, Inspection, inspect
from spuddle_vision.live.region import Region
from spuddle_vision.live.watcher import Reread, Rolled, Sighting, Watcher

__all__ = ["Flaw", "Inspection", "Region", "Reread", "Rolled", "Sighting", "Watcher", "inspect"]
