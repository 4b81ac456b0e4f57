"""The guest under QEMU, with no network card, and a root shell on its second serial port."""

import socket
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.vm.guest.box import CHECKOUT
from tests.vm.laptop import kernel_options

SILENCE_SECONDS = 1800
# At a new address, a library has to be translated all over again.
_QUICK = "mitigations=off norandmaps init_on_alloc=0 transparent_hugepage=never"
_END = "@exit "
_FAST_FORWARD = (
    "systemd-run --quiet --unit=fast-forward --slice=-.slice --property=CPUWeight=idle "
    f"--working-directory={CHECKOUT} python3 -Bm tests.vm.guest.fast_forward"
)


class Shell:
    def __init__(self, port: socket.socket, say: Callable[[str], None]) -> None:
        port.settimeout(SILENCE_SECONDS)
        self._port, self._say = port, say
        self._lines = port.makefile(encoding="utf-8", errors="replace")

    def wait_for_boot(self) -> None:
        if "ready\n" not in self._lines:
            raise ConnectionError("the guest stopped before it had booted")
        self.run(_FAST_FORWARD)

    def run(self, command: str) -> int:
        """Prints what the command prints, and gives its exit status."""
        self._port.sendall(f"({command}) </dev/null 2>&1; echo {_END}$?\n".encode())
        for line in self._lines:
            printed, ended, status = line.rstrip().partition(_END)
            if printed:
                self._say(f"    {printed}")
            if ended:
                return int(status)
        raise ConnectionError("the guest has stopped")

    def sees_a_restart(self) -> bool:
        """Prints the log of the card's unit until the guest restarts, at which QEMU ends."""
        try:
            self.run("timeout 900 journalctl --follow --output=cat --unit=spuddle-card")
            self.run("sleep 120")
        except ConnectionError:
            return True
        return False


def overlay(under: Path, its_format: str, disk: Path) -> None:
    """It holds only the changes, so the disk under it stays as it was."""
    command = ["qemu-img", "create", "-qf", "qcow2", "-F", its_format, "-b", under, disk]
    subprocess.run(command, check=True)


@contextmanager
def switched_on(
    image: Path, card: Path, shared: Path, say: Callable[[str], None]
) -> Iterator[Shell]:
    """The guest sees `shared` at /mnt. At the end it is killed, as a pulled plug would."""
    ours, theirs = socket.socketpair()
    from_the_card = kernel_options(card / "boot")
    options = {
        "-accel": "tcg",
        "-cpu": "Nehalem",
        # The guest's clock counts 2 ns an instruction, so that a slow or busy host cannot trip
        # the unit's watchdog or the camera's time limits.
        "-icount": "shift=1",
        "-m": "2G",
        "-display": "none",
        "-kernel": image / "kernel",
        "-initrd": image / "initrd",
        "-append": f"root=/dev/vda rw console=ttyS0 quiet {_QUICK} {from_the_card}",
        "-virtfs": f"local,path={shared},mount_tag=host,security_model=none,readonly=on",
        "-chardev": f"socket,id=shell,fd={theirs.fileno()}",
    }
    command = ["qemu-system-x86_64", "-nodefaults", "-no-reboot"]
    command += [str(word) for option in options.items() for word in option]
    # The host need not wait for its own disk, since only QEMU is ever killed.
    command += ["-drive", f"file={card}/disk,format=qcow2,if=virtio,cache=unsafe"]
    command += ["-drive", f"file={card}/boot,format=raw,if=virtio,cache=unsafe"]
    command += ["-serial", f"file:{card}/console.log", "-serial", "chardev:shell"]
    with ours, subprocess.Popen(command, pass_fds=[theirs.fileno()]) as qemu:
        theirs.close()
        try:
            shell = Shell(ours, say)
            shell.wait_for_boot()
            yield shell
        finally:
            qemu.kill()
