#!/bin/bash
# The `spuddle` command on the box. Under sudo it acts on the box's own settings and games.
set -u

spuddle=/opt/spuddle/current/bin/spuddle
data=/var/lib/spuddle

needs_the_pins=false
if [[ ${1-} =~ ^(setup|selftest|report)$ && " $* " != *" --help "* && " $* " != *" --sim "* ]]; then
    needs_the_pins=true
fi
if ((EUID != 0)); then
    if $needs_the_pins; then exec sudo "$0" "$@"; else exec "$spuddle" "$@"; fi
fi

paused=false
hand_back() {
    chown -R spuddle: "$data" 2>/dev/null
    if $paused; then systemctl start spuddle; fi
}
trap hand_back EXIT

# One that is between restarts is not active, but would soon take the pins.
if $needs_the_pins && [[ $(systemctl is-active spuddle) == activ* ]]; then
    paused=true
    systemctl stop spuddle
fi
SPUDDLE_DATA_DIR=$data "$spuddle" "$@"
