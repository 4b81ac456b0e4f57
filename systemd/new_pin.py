"""For card.sh: makes the PIN on standard input the named data folder's PIN.

It uses only the standard library, since at first boot nothing else is installed. The key is kept,
so that team cards and phones' seats still work.
"""

import json
import os
import re
import secrets
import sys
from pathlib import Path

folder, pin = Path(sys.argv[1]), sys.stdin.buffer.read().decode("latin-1").strip()
if not re.fullmatch("[0-9]{6}", pin):
    sys.exit()  # The power was cut while the file was being erased, after the PIN had been taken.

os.umask(0o077)
folder.mkdir(exist_ok=True)
path, partial = folder / "secrets.json", folder / "secrets.json.part"
try:
    stored = json.loads(path.read_bytes())
    bytes.fromhex(stored["key"])
except (FileNotFoundError, ValueError, KeyError, TypeError):
    stored = {"version": 1, "key": secrets.token_hex(32)}

# The folder is the console's, so root follows no link that it may have left there.
partial.unlink(missing_ok=True)
with partial.open("x") as file:
    json.dump(stored | {"pin": pin}, file)
    os.fchown(file.fileno(), folder.stat().st_uid, folder.stat().st_gid)
    file.flush()
    os.fsync(file.fileno())
partial.replace(path)
os.sync()
