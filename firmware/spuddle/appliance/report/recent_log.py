"""The box's recent log. A line is kept only if it is of a kind that is known to be safe."""

import re
import subprocess

from spuddle.appliance.report.privacy import Redactor

_JOURNAL = "journalctl --unit=spuddle* --lines=2000 --output=short-monotonic --no-hostname --quiet"
_ENTRY = re.compile(r"(?P<start>\[ *[\d.]+\] (?P<writer>[\w.-]+)\[\d+\]: )?(?P<message>.*)")
_PART = re.compile(r"spuddle: (?P<name>[a-z]+): (?P<detail>.*)")
_LIBCAMERA = re.compile(r"\[[\d:.]+\] \[\d+\] +[A-Z]+ ")
_FRAME = re.compile(r' *File ".*", line \d+, in \S+$|Traceback \(most recent call last\):$')
_EXCEPTION = re.compile(r"[\w.]+(Error|Exception)(?=: |$)(: \[Errno \d+\])?")


def recent_log(redactor: Redactor) -> str:
    if not (lines := _journal().splitlines()):
        return "This machine has no log of the console. Only an installed box keeps one.\n"
    kept = [safe for line in lines if (safe := _safe(line, redactor))]
    left_out = f"Lines left out, since they might hold a secret or a name: {len(lines) - len(kept)}"
    return "\n".join([*kept, left_out, ""])


def _journal() -> str:
    try:
        return subprocess.run(
            _JOURNAL.split(), capture_output=True, encoding="utf-8", errors="replace", timeout=30
        ).stdout
    except (OSError, subprocess.TimeoutExpired):
        return ""


def _safe(line: str, redactor: Redactor) -> str | None:
    entry = _ENTRY.match(line)
    assert entry
    start, message = entry["start"] or "", entry["message"]
    if entry["writer"] == "systemd" or _LIBCAMERA.match(message) or _FRAME.match(message):
        return start + redactor.line(message)
    if part := _PART.match(message):
        return f"{start}{part['name']}: {redactor.part(part['name'], part['detail'])}"
    if exception := _EXCEPTION.match(message.lstrip()):
        return start + exception[0]
    return None
