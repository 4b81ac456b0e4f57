#!/bin/bash
# Proves the installer without a Pi, in arm64 roots of Debian. systemd/README.md says what it shows.
#
#   sudo systemd/prove.sh FOLDER [bookworm|trixie]...
#
# It needs debootstrap and, on another processor, qemu-user-static; ARCH=amd64 spares a PC the
# emulation. FOLDER keeps each prepared root for the next run, and every proof works on a copy.
set -euo pipefail

HERE=$(dirname "$(realpath "$0")")
ARCH=${ARCH:-arm64}
QEMU_FORMAT=/usr/lib/binfmt.d/qemu-aarch64.conf
FROM_DEBIAN=(python3-numpy python3-opencv systemd)
# Raspberry Pi's own packages, and the big ones that only the kiosk and the hotspot run.
STAND_INS=(
    python3-lgpio python3-picamera2 raspi-config
    cage chromium libpam-systemd xwayland network-manager dnsmasq-base iw
)
# shellcheck source=pi-root.sh
source "$HERE/pi-root.sh"

emulate_arm() {
    [[ $(dpkg --print-architecture) != "$ARCH" ]] || return 0
    mkdir -p "$folder/binfmt"
    mount -t binfmt_misc none "$folder/binfmt"
    sed "s/^:qemu-aarch64:/:spuddle-$$:/" "$QEMU_FORMAT" >"$folder/binfmt/register"
    trap 'echo -1 >"$folder/binfmt/spuddle-$$"' EXIT
}

# This machine's apt and dpkg do the unpacking, so that only the packages' scripts are emulated.
unpack_natively() {
    local apt=(env APT_CONFIG="$root.apt.conf" apt-get -qq)
    cat >"$root.apt.conf" <<CONF
Dir "$root";
Dir::State::status "$root/var/lib/dpkg/status";
Dir::Etc::trusted "/usr/share/keyrings/debian-archive-keyring.gpg";
Dir::Etc::trustedparts "/etc/apt/trusted.gpg.d";
APT::Architecture "$ARCH";
APT::Architectures "$ARCH";
APT::Sandbox::User "root";
Acquire::Languages "none";
CONF
    "${apt[@]}" update
    "${apt[@]}" clean
    "${apt[@]}" install --download-only --no-install-recommends "$@"
    dpkg --root="$root" --force-architecture --force-depends --force-unsafe-io --no-triggers \
        --path-exclude='/usr/share/doc/*' --path-exclude='/usr/share/locale/*' \
        --unpack "$root"/var/cache/apt/archives/*.deb
    "${apt[@]}" clean
}

prepare() {
    local mirror package
    # shellcheck disable=SC2016 # apt expands it
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    [[ -d $root/debootstrap || -x $root/usr/bin/apt-get ]] ||
        debootstrap --foreign --arch="$ARCH" --variant=minbase "$suite" "$root" "$mirror"
    [[ ! -d $root/debootstrap ]] || inside /debootstrap/debootstrap --second-stage
    echo "deb $mirror $suite main" >"$root/etc/apt/sources.list"
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d"
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/quick"
    unpack_natively "${FROM_DEBIAN[@]}"
    inside dpkg --configure --pending
    for package in "${STAND_INS[@]}"; do stand_in_for "$package"; done
    dress_as_a_pi
    touch "$root/prepared"
}

prove() {
    lend_the_network
    mkdir "$root/checkout"
    git -C "$HERE/.." archive HEAD | tar -x -C "$root/checkout"
    mount -t proc proc "$root/proc"
    inside /checkout/systemd/prove-inside.sh
    umount "$root/proc"
}

main() {
    if (($# == 0 || EUID != 0)); then
        echo "usage: sudo systemd/prove.sh FOLDER [bookworm|trixie]..." >&2
        exit 2
    fi
    # In a mount namespace of its own, so that no mount outlives it.
    [[ -n ${SPUDDLE_UNSHARED-} ]] || SPUDDLE_UNSHARED=yes exec unshare --mount "$0" "$@"
    mkdir -p "$1"
    folder=$(realpath "$1")
    shift
    (($#)) || set -- bookworm trixie
    emulate_arm
    for suite; do
        root=$folder/$suite-$ARCH
        [[ -e $root/prepared ]] || prepare
        rm -rf --one-file-system "$root-copy"
        cp -a "$root" "$root-copy"
        root=$root-copy
        prove
        rm -rf --one-file-system "$root"
        echo "Proved on $suite, $ARCH, with empty stand-ins for: ${STAND_INS[*]}"
    done
}

main "$@"
