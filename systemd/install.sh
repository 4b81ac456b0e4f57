#!/bin/bash
# Turns a Raspberry Pi into the Spuddle console. docs/install.md describes it.
set -euo pipefail
umask 022

HERE=$(dirname "$(realpath "$0")")
CHECKOUT=$(dirname "$HERE")
PROGRAM=/opt/spuddle
DATA=/var/lib/spuddle
BOOT=/boot/firmware
CARD=$BOOT/spuddle
UNITS=/etc/systemd/system
PUBLIC=/etc/default/spuddle
NAMES=/etc/default/spuddle-names
JOURNAL=/etc/systemd/journald.conf.d/spuddle.conf
WIFI_RULES=/etc/polkit-1/rules.d/50-spuddle.rules
WIFI_CONF=/etc/NetworkManager/conf.d/spuddle.conf
HOTSPOT=/etc/NetworkManager/system-connections/spuddle-hotspot.nmconnection
SOURCE=(firmware/spuddle vision/spuddle_vision hardware/spuddle_hardware)
PATIENCE=180
PACKAGES=(
    alsa-utils avahi-daemon espeak-ng polkitd python3-pip
    python3-evdev python3-lgpio python3-numpy python3-opencv python3-picamera2 python3-spidev
)
# shellcheck source=boot-files.sh
source "$HERE/boot-files.sh"

usage() {
    cat <<'USAGE'
Usage: sudo systemd/install.sh [OPTION]...
Installs Spuddle from this checkout. Run it again to upgrade; earlier options stay in force.

  --kiosk             show the big screen on HDMI (--no-kiosk undoes it)
  --hotspot COUNTRY   make a Wi-Fi network when there is no other, such as --hotspot GB
                      (--no-hotspot undoes it)
  --public-url URL    give phones the https:// address of your proxy or tunnel
                      (--no-public-url undoes it)
  --allow-host NAME   answer to a further name; repeat it for several (--no-allow-host undoes it)
  --unattended        wait for the network and the clock, and print no PIN or password
  --dry-run           print what would be done, and change nothing
  --uninstall         remove everything but the stored games and settings
USAGE
}

stop() {
    echo "install.sh: $*" >&2
    exit 2
}

# Every change to the machine goes through this.
act() {
    if $dry_run; then echo "would run: $*"; else "$@"; fi
}

systemd_is_running() { [[ -d /run/systemd/system ]]; }

# No looser than the console, which would not start with an address that it refused.
read_public_url() {
    local LC_ALL=C label='[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?' port='(:([1-9][0-9]{0,4}))?'
    public_url=${1,,}
    if [[ ! $public_url =~ ^https://($label\.){0,9}$label$port/?$ ]] ||
        ((${BASH_REMATCH[5]:-443} > 65535)); then
        stop "--public-url needs an https:// address with no path, such as https://quiz.example.org"
    fi
}

read_name() {
    local LC_ALL=C label='[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?'
    [[ ${1,,} =~ ^($label\.){0,9}$label$ ]] ||
        stop "--allow-host needs a plain name, such as games.example.org"
    [[ $names != off ]] || names=''
    names+="${names:+ }${1,,}"
}

read_options() {
    dry_run=false uninstall=false unattended=false
    kiosk='' hotspot='' country='' public_url='' names=''
    while (($#)); do
        case $1 in
        --dry-run) dry_run=true ;;
        --uninstall) uninstall=true ;;
        --unattended) unattended=true ;;
        --kiosk) kiosk=on ;;
        --no-kiosk) kiosk=off ;;
        --no-hotspot) hotspot=off ;;
        --hotspot)
            [[ ${2-} =~ ^[A-Za-z]{2}$ ]] || stop "--hotspot needs a two-letter country, such as GB"
            hotspot=on country=${2^^}
            [[ $country != UK ]] || country=GB
            shift
            ;;
        --no-public-url) public_url=off ;;
        --public-url)
            read_public_url "${2-}"
            shift
            ;;
        --no-allow-host) names=off ;;
        --allow-host)
            read_name "${2-}"
            shift
            ;;
        -h | --help) usage && exit ;;
        *) stop "there is no option ${1@Q}; try --help" ;;
        esac
        shift
    done
}

check_machine() {
    local model='' release file group
    file=/sys/firmware/devicetree/base/model
    [[ ! -r $file ]] || model=$(tr -d '\0' <"$file")
    [[ $model == "Raspberry Pi"* ]] ||
        stop "this machine is not a Raspberry Pi; on a laptop, try \`spuddle sim\`"
    $dry_run || ((EUID == 0)) || stop "this needs root: run it with sudo"
    ! $uninstall || return 0

    [[ $model =~ ^Raspberry\ Pi\ (Compute\ Module\ )?[45] ]] ||
        stop "this is a $model, and Spuddle needs a Pi 4 or 5"
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    [[ $release =~ ^(bookworm|trixie)$ ]] ||
        stop "this system is ${release:-unknown}: use Raspberry Pi OS Bookworm or Trixie"
    [[ $(dpkg --print-architecture) == *64 ]] ||
        stop "this system is 32-bit: use the 64-bit Raspberry Pi OS"
    for file in "$BOOT/config.txt" "$BOOT/cmdline.txt"; do
        [[ -s $file ]] || stop "$file is missing or empty: is the boot partition mounted?"
        $dry_run || [[ -w $file ]] || stop "$file is read-only: mount $BOOT for writing"
    done
    for group in gpio spi video audio input; do
        getent group "$group" >/dev/null ||
            stop "there is no group $group: is this Raspberry Pi OS?"
    done
    [[ -d $CHECKOUT/firmware/spuddle ]] || stop "$CHECKOUT is not a whole checkout of Spuddle"
}

has_a_gateway() { [[ -n $(ip route show default)$(ip -6 route show default) ]]; }

knows_the_time() { [[ $(timedatectl show --value --property NTPSynchronized) == yes ]]; }

# A Pi has no clock of its own, and apt and TLS refuse to work at the wrong date. Some networks
# block time servers, so in the end the download is tried anyway.
wait_for_the_internet() {
    local waited
    $unattended && [[ -z $lacking ]] || return 0
    for ((waited = 0; waited < PATIENCE; waited += 5)); do
        if has_a_gateway && knows_the_time; then return 0; fi
        ((waited)) || echo "Waiting for the network and the time."
        sleep 5
    done
    if has_a_gateway; then
        lacking="the Pi has a network, but no time server answers: does it reach the internet?"
    else
        lacking="the Pi has no network: plug in a cable, or check the Wi-Fi's name and password"
    fi
}

install_packages() {
    local package missing=()
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    wait_for_the_internet
    act "${apt[@]}" update --error-on=any ||
        stop "apt cannot reach its archive: ${lacking:-is the Pi online?}"
    # A power cut may have stopped dpkg part of the way through.
    if ! act env DEBIAN_FRONTEND=noninteractive dpkg --configure --pending ||
        [[ -n $(dpkg --audit) ]]; then
        act "${apt[@]}" install --fix-broken || stop "apt cannot repair an unfinished install"
    fi
    act "${apt[@]}" install --no-install-recommends "${missing[@]}" ||
        stop "apt could not install ${missing[*]}"
}

add_user() {
    getent passwd "$1" >/dev/null ||
        act useradd --system --user-group --home-dir "/run/$1" --shell /usr/sbin/nologin "$1"
}

# Changes with the source, the pinned requirements and the system's Python.
fingerprint() (
    cd "$CHECKOUT"
    {
        readlink -f /usr/bin/python3
        find systemd/requirements.txt "${SOURCE[@]}" -type f ! -name '*.pyc' -print0 |
            LC_ALL=C sort -z | xargs -0 sha256sum
    } | sha256sum | cut -c 1-12
)

# The source is copied, as pip would copy it from a wheel, so that nothing needs to be built.
copy_source() {
    local site
    site=$(echo "$1"/lib/python3*/site-packages)
    cp -r --no-preserve=mode "${SOURCE[@]/#/$CHECKOUT/}" "$site/"
    cp -r --no-preserve=mode "$HERE" "$site/spuddle/systemd"
    "$1/bin/python" -m compileall -qf "$site"/spuddle*
    { echo "#!$1/bin/python" && cat "$site/spuddle/__main__.py"; } >"$1/bin/spuddle"
    chmod +x "$1/bin/spuddle"
}

# A new version is built beside the old one, which stays in use until the last step.
install_program() {
    local version
    version=$PROGRAM/version-$(fingerprint)
    # After a run that failed later on, the console may still be running from the old version.
    [[ $(echo "$PROGRAM"/version-*) == "$version" ]] || changed=true
    [[ $(readlink "$PROGRAM/current") != "$version" ]] || return 0
    wait_for_the_internet
    act /usr/bin/python3 -m venv --clear --without-pip --system-site-packages "$version"
    # With --no-deps, pip leaves apt's NumPy and OpenCV alone.
    if ! act "$version/bin/python" -m pip install --quiet --no-deps --no-cache-dir \
        --ignore-installed --prefer-binary -r "$HERE/requirements.txt"; then
        rm -rf "$version"
        stop "pip failed, so the program is as it was: ${lacking:-is the Pi online, with room?}"
    fi
    act copy_source "$version"
    act sync --file-system "$version"
    act ln -sfn "$version" "$PROGRAM/current"
    changed=true
}

remove_old_versions() {
    local version
    for version in "$PROGRAM"/version-*; do
        [[ ! -d $version || $version -ef $PROGRAM/current ]] || act rm -rf "$version"
    done
}

# The note is a file, so that it outlasts a run that fails later on.
needs_a_restart() { if systemd_is_running; then act touch /run/reboot-required; fi; }

install_file() {
    cmp -s "$HERE/$2" "$3" && return
    act install -D -m "$1" "$HERE/$2" "$3"
    changed=true
}

# Replaces a file in one step, so that a power cut leaves the old text or the new.
write_whole() {
    cat >"$1.new"
    sync "$1.new"
    mv "$1.new" "$1"
}

edit() {
    local file=$1 text
    shift
    text=$("$@" <"$file")
    [[ $text != "$(<"$file")" ]] || return 0
    [[ -e $file.before-spuddle ]] || act cp "$file" "$file.before-spuddle"
    act write_whole "$file" <<<"$text"
    needs_a_restart
}

# A name that the owner chose is kept.
name_the_box() {
    [[ $(</etc/hostname) == raspberrypi ]] || return 0
    edit /etc/hosts sed '/^127\.0\.1\.1/s/\braspberrypi\b/& spuddle/'
    edit /etc/hostname echo spuddle
}

enable_unit() {
    install_file 644 "$1.service" "$UNITS/$1.service"
    act systemctl --quiet enable "$1"
}

remove_unit() {
    [[ -e $UNITS/$1.service ]] || return 0
    if systemd_is_running; then act systemctl stop "$1"; fi
    act systemctl --quiet disable "$1"
    act rm "$UNITS/$1.service"
}

# This needs no download, and comes first so that a first boot gets the good of it.
look_after_the_wifi() {
    local changed=false
    remove_unit spuddle-hotspot # Earlier releases had this in place of spuddle-network.
    [[ ! -e $PROGRAM/hotspot.sh ]] || act rm "$PROGRAM/hotspot.sh"
    install_file 644 wifi.conf "$WIFI_CONF"
    install_file 755 network.sh "$PROGRAM/network.sh"
    enable_unit spuddle-network
    if systemd_is_running && $changed; then
        act systemctl daemon-reload
        act systemctl restart spuddle-network
    fi
}

install_kiosk() {
    # Bookworm's cage exits without Xwayland, yet does not depend on it.
    install_packages cage chromium libpam-systemd xwayland
    add_user spuddle-kiosk
    install_file 644 kiosk.py "$PROGRAM/kiosk.py"
    enable_unit spuddle-kiosk
}

write_hotspot() (
    password=$(head -c 4096 /dev/urandom | LC_ALL=C tr -dc 'a-hjkmnp-z2-9' | cut -c 1-12)
    password=${SPUDDLE_HOTSPOT_PASSWORD:-$password} # `spuddle card` has printed this one.
    mkdir -p "$(dirname "$HOTSPOT")"
    umask 077
    profile=$(<"$HERE/hotspot.nmconnection")
    write_whole "$HOTSPOT" <<<"${profile/@PASSWORD@/$password}"
)

install_hotspot() {
    install_packages network-manager dnsmasq-base iw raspi-config
    [[ -z $country ]] || act raspi-config nonint do_wifi_country "$country" ||
        stop "$country is not a Wi-Fi country that raspi-config knows"
    if [[ ! -e $HOTSPOT || -n ${SPUDDLE_HOTSPOT_PASSWORD-} ]]; then
        act write_hotspot
        needs_a_restart
    fi
}

remove_hotspot() { [[ ! -e $HOTSPOT ]] || act rm "$HOTSPOT"; }

set_public_url() {
    case $public_url in
    '') return 0 ;;
    off) act rm -f "$PUBLIC" ;;
    *) act write_whole "$PUBLIC" <<<"SPUDDLE_PUBLIC_URL=${public_url%/}" ;;
    esac
    changed=true
}

set_names() {
    case $names in
    '') return 0 ;;
    off) act rm -f "$NAMES" ;;
    *) act write_whole "$NAMES" <<<"SPUDDLE_ALLOW_HOST=\"$names\"" ;;
    esac
    changed=true
}

start() {
    systemd_is_running || return 0
    act systemctl daemon-reload
    if $changed; then act systemctl restart spuddle; else act systemctl start spuddle; fi
    if [[ $kiosk == on ]] && $changed; then act systemctl --no-block restart spuddle-kiosk; fi
}

# `spuddle card` reads this on a laptop, where the rest of the card cannot be seen.
note_on_the_card() {
    local note
    note=$(
        sed -n 's/^__version__ = /version = /p' "$CHECKOUT/firmware/spuddle/__init__.py"
        echo "name = \"$(</etc/hostname)\""
        echo "hotspot = $([[ -e $HOTSPOT ]] && echo true || echo false)"
    )
    act sync
    act mkdir -p "$CARD"
    cmp -s - "$CARD/installed.toml" <<<"$note" || act write_whole "$CARD/installed.toml" <<<"$note"
    act rm -f "$CARD/program.zip" "$CARD/install-failed.txt"
}

pin() { runuser -u spuddle -- "$PROGRAM/current/bin/python" -I - "$DATA" "$@" <"$HERE/pin.py"; }

report() {
    echo
    echo "Spuddle is installed. The box has no screen, so note these down."
    echo "  Host's page  http://$(</etc/hostname).local/host"
    echo "  PIN          $(pin)"
    if [[ -e $PUBLIC ]]; then
        echo "  Public page  $(sed -n 's/^SPUDDLE_PUBLIC_URL=//p' "$PUBLIC")/host"
        echo "  Long PIN     $(pin long)"
    fi
    if [[ -e $HOTSPOT ]]; then
        echo "  Hotspot      Spuddle, password $(sed -n 's/^psk=//p' "$HOTSPOT"), at 10.42.0.1"
    fi
    if [[ -e /run/reboot-required ]]; then
        echo "Next: \`sudo reboot\`, then open http://$(</etc/hostname).local/setup on a phone."
    fi
}

install_all() {
    [[ -n $kiosk || ! -e $UNITS/spuddle-kiosk.service ]] || kiosk=on
    [[ -n $hotspot || ! -e $HOTSPOT ]] || hotspot=on

    look_after_the_wifi
    install_packages "${PACKAGES[@]}"
    install_program
    add_user spuddle
    [[ -d $DATA ]] || act install -d -m 750 "$DATA"
    act chown -R spuddle: "$DATA"
    install_file 755 spuddle.sh /usr/local/bin/spuddle
    install_file 644 journald.conf "$JOURNAL"
    install_file 644 wifi.rules "$WIFI_RULES"
    edit "$BOOT/config.txt" config_with_spuddle
    edit "$BOOT/cmdline.txt" cmdline_with_spuddle
    name_the_box
    set_public_url
    set_names
    enable_unit spuddle
    enable_unit spuddle-card
    if [[ $kiosk == on ]]; then install_kiosk; else remove_unit spuddle-kiosk; fi
    if [[ $hotspot == on ]]; then install_hotspot; else remove_hotspot; fi
    start
    remove_old_versions
    note_on_the_card
    $dry_run || $unattended || report
}

uninstall_all() {
    local unit user
    remove_hotspot
    for unit in spuddle-{card,hotspot,network,kiosk} spuddle; do remove_unit "$unit"; done
    if systemd_is_running; then act systemctl daemon-reload; fi
    act rm -rf "$PROGRAM" /usr/local/bin/spuddle "$CARD" "$PUBLIC" "$NAMES" "$JOURNAL" \
        "$WIFI_RULES" "$WIFI_CONF"
    edit "$BOOT/config.txt" config_without_spuddle
    edit "$BOOT/cmdline.txt" cmdline_without_spuddle
    # The games' owner stays as long as they do, so that no new user inherits them.
    for user in spuddle-kiosk $([[ -d $DATA ]] || echo spuddle); do
        if getent passwd "$user" >/dev/null; then act userdel --force "$user"; fi
    done
    $dry_run || echo "Spuddle is removed. Its games and settings are still in $DATA."
}

changed=false lacking=''
read_options "$@"
check_machine
if $uninstall; then uninstall_all; else install_all; fi
