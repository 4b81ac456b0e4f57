"""For the kiosk's unit: writes the page that leads its browser to the big screen, and lets it in.

Usage: kiosk.py DATA_FOLDER PAGE SITE. The key goes in a page, since any user of the machine can
read a browser's command line.
"""

import sys
from contextlib import suppress
from pathlib import Path

from spuddle import file_names
from spuddle.appliance.data_folder import load_secrets
from spuddle.inputs import BadInput

folder, page, link = Path(sys.argv[1]), Path(sys.argv[2]), f"{sys.argv[3]}/screen"
# Root must not make the file, which the console could then not read. Without a key the screen
# still shows the game, and the host's page says what is wrong with the file.
if (folder / file_names.SECRETS).exists():
    with suppress(BadInput):
        link += f"?key={load_secrets(folder).screen_pass}"
page.unlink(missing_ok=True)
with page.open("x") as new:
    new.write(f'<!doctype html><meta http-equiv="refresh" content="0; url={link}">\n')
