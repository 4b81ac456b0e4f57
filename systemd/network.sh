#!/bin/bash
# Keeps the box on a router that it knows. With none in reach it makes its hotspot, if it has one.
set -u
export LC_ALL=C.UTF-8

HOTSPOT=spuddle-hotspot
PROFILES=${PROFILES:-/etc/NetworkManager/system-connections}
GLANCE=10
PATIENCE_AT_BOOT=30
# Long enough for a router to restart, or for the owner to join another.
PATIENCE_LATER=120
SCAN=10
BETWEEN_SCANS=60
AFTER_A_REFUSAL=600

# Imager's Wi-Fi is kept by netplan, whose files a power cut can empty. NetworkManager ignores a
# copy with the same UUID until the original has gone.
keep_netplans_wifi() {
    local uuid type file copy text
    while IFS=: read -r uuid type file; do
        [[ $type == 802-11-wireless && $file == */netplan-* && -s $file ]] || continue
        copy=$PROFILES/kept-$uuid.nmconnection
        text=$(sed -e '/^uuid=/d' -e 's/^id=netplan-/id=/' -e "/^\[connection]/a uuid=$uuid" "$file")
        [[ -e $copy && $text == "$(<"$copy")" ]] && continue
        (umask 077 && echo "$text" >"$copy~") && sync "$copy~" && mv "$copy~" "$copy"
        sync "$PROFILES"
    done < <(nmcli --escape no -g UUID,TYPE,FILENAME connection show)
}

known_routers() {
    nmcli -g UUID,TYPE,AUTOCONNECT connection show | sed -n 's/:802-11-wireless:yes$//p'
}

# NetworkManager does not scan while it is an access point, so the radio is asked directly. A
# hidden router answers only when it is called by name.
routers_in_reach() {
    local heard uuid name
    for uuid in $(known_routers); do
        name=$(nmcli --escape no -g 802-11-wireless.ssid connection show "$uuid")
        # iw 6.9 can spin for ever if one command both makes a scan and lists what it heard.
        iw dev "$1" scan trigger ap-force ssid "$name"
        sleep $SCAN
        heard=$(timeout $SCAN iw dev "$1" scan dump | sed -n 's/^\tSSID: //p')
        # iw writes every unusual byte as \xNN.
        if printf '%b\n' "$heard" | grep -qaxF -- "$name"; then echo "$uuid"; fi
    done
}

join_any() {
    local uuid
    for uuid; do
        nmcli --wait 40 connection up "$uuid" && return
    done
    return 1
}

# After one failed handshake, NetworkManager leaves a router alone until it is told otherwise.
try_the_routers_again() {
    local routers
    mapfile -t routers < <(known_routers)
    ((${#routers[@]})) || return 0
    nmcli radio wifi on
    join_any "${routers[@]}"
}

has_a_hotspot() { [[ -e $PROFILES/$HOTSPOT.nmconnection ]]; }

has_phones() { [[ -n $(iw dev "$1" station dump) ]]; }

# Fails only if a router was tried, and would not have us.
return_to_a_router() {
    local radio routers
    has_a_hotspot || return 0
    radio=$(nmcli -g GENERAL.DEVICES connection show "$HOTSPOT")
    if [[ -z $radio ]] || has_phones "$radio"; then return 0; fi
    mapfile -t routers < <(routers_in_reach "$radio")
    # A phone may have joined during the scan.
    if ((${#routers[@]} == 0)) || has_phones "$radio"; then return 0; fi
    join_any "${routers[@]}" && return
    nmcli connection up "$HOTSPOT"
    return 1
}

patience=$PATIENCE_AT_BOOT offline=0 scan_in=0
keep_netplans_wifi
while sleep $GLANCE; do
    if [[ -z $(hostname -I) ]]; then
        offline=$((offline + GLANCE))
        if has_a_hotspot; then
            ((offline < patience)) || nmcli connection up "$HOTSPOT"
        elif ((offline % BETWEEN_SCANS == 0)); then
            try_the_routers_again
        fi
        continue
    fi
    patience=$PATIENCE_LATER offline=0
    if (((scan_in -= GLANCE) <= 0)); then
        keep_netplans_wifi
        if return_to_a_router; then scan_in=$BETWEEN_SCANS; else scan_in=$AFTER_A_REFUSAL; fi
    fi
done
