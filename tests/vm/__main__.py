"""`make vm`: boots the appliance in a virtual machine. systemd/README.md says what that proves."""

import os
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.vm import cache, machine, shared_folder
from tests.vm.guest.box import CHECKOUT

# The checks of each boot, from guest/. Each starts from what the one before it left.
BOOTS = (
    (
        "installation.upgrade",
        "network.hotspot",
        "game.webcam",
        "game.first_round",
        "game.watchdog",
    ),
    (
        "game.after_a_power_cut",
        "television.choose",
        "ribbon.capture",
        "network.join_a_router",
        "network.return_to_the_router",
        "ribbon.software_fault",
        "television.hdmi",
        "installation.uninstall",
    ),
)


def main(kept: Path) -> None:
    started = time.monotonic()

    def say(step: str) -> None:
        minutes, seconds = divmod(round(time.monotonic() - started), 60)
        print(f"{minutes:2}:{seconds:02}  {step}", flush=True)

    kept.mkdir(parents=True, exist_ok=True)
    image = cache.image(kept)
    with TemporaryDirectory(dir=kept) as scratch:
        disk, shared, log = Path(scratch, "disk"), Path(scratch, "shared"), kept / "console.log"
        shared_folder.lay_out(shared)
        machine.fresh_disk(image, disk)
        for checks in BOOTS:
            say("Switching on")
            with machine.switched_on(image, disk, shared, log) as shell:
                for check in checks:
                    say(check)
                    if shell.run(
                        f"cd {CHECKOUT} && NO_COLOR=1 python3 -uBm tests.vm.guest {check}"
                    ):
                        sys.exit(f"{check} failed. The kernel's messages are in {log}.")
            say("Pulled the plug")
    print(f"{sum(map(len, BOOTS))} passed, 0 failed")


if __name__ == "__main__":
    if len(sys.argv) != 2 or os.geteuid() != 0:
        sys.exit("usage: sudo python -m tests.vm FOLDER, which keeps the guest for the next run")
    main(Path(sys.argv[1]).resolve())
