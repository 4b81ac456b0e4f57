"""For the installer: prints the named data folder's PIN or long PIN, or why it has none."""

import sys
from pathlib import Path

from spuddle.appliance.data_folder import load_secrets
from spuddle.inputs import BadInput

try:
    secrets = load_secrets(Path(sys.argv[1]))
    print(secrets.long_pin if sys.argv[2:] == ["long"] else secrets.pin)
except BadInput as error:
    print(f"unknown ({error})")
