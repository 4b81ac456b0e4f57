#!/bin/bash
# Runs from the boot partition, where `spuddle card` puts it: sets a new PIN, installs the program
# that lies beside it, and then removes itself. After a power cut it can start again from the top.
set -euo pipefail
export LC_ALL=C.UTF-8

CARD=$(dirname "$(realpath "$0")")
DATA=/var/lib/spuddle
UNPACKED=/run/spuddle-card
FAILED=$CARD/install-failed.txt

# cloud-init calls this early in each boot, and must not be kept waiting.
start_in_background() {
    if [[ ! -s /etc/systemd/system/spuddle-card.service ]]; then
        cp "$CARD/spuddle-card.service" /run/systemd/system/
        systemctl daemon-reload
    fi
    systemctl --no-block start spuddle-card
}

# Deleting a file from a FAT partition would leave its text there.
erase() { [[ ! -e $1 ]] || shred --remove=unlink "$1"; }

# This comes first, since it needs no network and the owner may be locked out.
take_the_pin() {
    [[ -e $CARD/new-pin ]] || return 0
    python3 -I "$CARD/new_pin.py" "$DATA" <"$CARD/new-pin" || return
    erase "$CARD/new-pin"
    systemctl try-restart spuddle spuddle-kiosk 2>/dev/null || true # Neither may be installed.
}

install_the_program() {
    local options
    [[ -e $CARD/program.zip ]] || return 0
    if ! python3 -I -m zipfile --extract "$CARD/program.zip" "$UNPACKED/program" 2>/dev/null; then
        echo "program.zip is damaged: run \`spuddle card\` again, and eject the card before you pull it"
        return 1
    fi
    # Imager's own setup must be over before the installer names the Pi or restarts it.
    timeout 600 cloud-init status --wait &>/dev/null || true
    read -ra options <"$CARD/options"
    SPUDDLE_HOTSPOT_PASSWORD=$(cat "$CARD/hotspot-password" 2>/dev/null) \
        bash "$UNPACKED/program/systemd/install.sh" --unattended "${options[@]}"
}

leave_the_reason() {
    {
        echo "Spuddle could not be installed. The Pi tries again whenever it is switched on."
        echo "The last line says why."
        echo
        tail -n 100 "$UNPACKED/log"
    } >"$UNPACKED/reason"
    cmp -s "$UNPACKED/reason" "$FAILED" || cp "$UNPACKED/reason" "$FAILED"
    sync --file-system "$CARD"
}

main() {
    mkdir -p "$UNPACKED"
    exec {lock}<"$UNPACKED"
    flock --nonblock "$lock" || { echo "card.sh is already running" >&2 && exit; }
    trap 'rm -rf "${UNPACKED:?}"/*' EXIT
    if ! { take_the_pin && install_the_program; } 2>&1 | tee "$UNPACKED/log"; then
        leave_the_reason
        # systemd tries a first install again. An upgrade waits for the next power-on, so that it
        # cannot restart the console in the middle of a night.
        [[ -e $CARD/installed.toml ]] && exit 0 || exit 1
    fi
    erase "$CARD/hotspot-password"
    rm -f "$CARD"/{card.sh,new_pin.py,spuddle-card.service,options} "$FAILED"
    sync
    [[ ! -e /run/reboot-required ]] || systemctl --no-block reboot
}

if [[ ${1-} == --in-background ]]; then start_in_background; else main; fi
exit # The file has been deleted, so bash must read no further.
