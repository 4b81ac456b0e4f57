#!/bin/bash
# Makes two cards, each as a disk and the files of its boot partition: disks.sh BOARD RELEASE FOLDER
# `blank` is as Raspberry Pi OS comes. `release-1` has that release, a stored game and no cloud-init.
# It mounts /proc and /dev in the root, so run it under `unshare --mount`.
set -euo pipefail

HERE=$(dirname "$(realpath "$0")")
ROUTER=192.168.77.1
RASPBERRY_PIS_PACKAGES=(python3-lgpio python3-picamera2 raspi-config)
built=$1 release=$2 folder=$3
root=$folder/root
# shellcheck source=../../../systemd/pi-root.sh
source "$HERE/../../../systemd/pi-root.sh"

write() { install -D -m "${2:-644}" /dev/stdin "$root$1"; }

fit_the_board() {
    local board=$HERE/../board
    cp -r "$root/sys/firmware/devicetree" "$root/usr/local/share/"
    install "$board/pi-board.sh" "$root/usr/local/bin/"
    install "$board/vcgencmd.sh" "$root/usr/local/bin/vcgencmd"
    cp "$board/pi.rules" "$root/etc/udev/rules.d/99-pi.rules"
    cp "$board"/*.service "$root/etc/systemd/system/"
    printf '[keyfile]\nunmanaged-devices+=interface-name:wlan1;interface-name:wlan2\n' |
        write /etc/NetworkManager/conf.d/other-radios.conf
    echo '/dev/vdb /boot/firmware vfat defaults 0 2' | write /etc/fstab
    inside systemctl --quiet enable pi-board host-shell
    # They would only take the one processor from the checks.
    inside systemctl --quiet mask getty.target timers.target e2scrub_reap.service ldconfig.service \
        ssh.service NetworkManager-wait-online.service systemd-networkd-wait-online.service
}

# As in Raspberry Pi OS, but with NoCloud as the only datasource.
set_up_cloud_init() {
    write /etc/cloud/cloud.cfg.d/99_pi.cfg <<CONFIG
datasource_list: [NoCloud]
datasource: {NoCloud: {seedfrom: "file:///boot/firmware/"}}
ssh_genkeytypes: [ed25519]
apt: {preserve_sources_list: true}
system_info: {network: {renderers: [netplan], activators: [netplan]}}
CONFIG
    printf '[Unit]\nRequiresMountsFor=/boot/firmware\nAfter=pi-board.service\n' |
        write /etc/systemd/system/cloud-init-local.service.d/pi.conf
    echo 'network: {version: 2, renderer: NetworkManager}' |
        write /usr/lib/netplan/00-network-manager.yaml 600
}

# The guest has no network card. Its own router serves the time and Raspberry Pi's packages, and
# pip finds its wheels in the shared folder.
stand_in_for_the_internet() {
    local package archive=$root/srv/archive
    mkdir -p "$archive"
    for package in "${RASPBERRY_PIS_PACKAGES[@]}"; do
        build_stand_in "$package"
        cp "$root/tmp/$package.deb" "$archive/"
        dpkg-deb --field "$archive/$package.deb"
        echo "Filename: $package.deb"
        echo "Size: $(stat -c %s "$archive/$package.deb")"
        printf 'SHA256: %s\n\n' "$(sha256sum <"$archive/$package.deb" | cut -c 1-64)"
    done >"$archive/Packages"
    rm -rf "$root"/var/lib/apt/lists/*_* "$root"/etc/apt/sources.list.d/*
    echo "deb [trusted=yes] http://$ROUTER/ ./" | write /etc/apt/sources.list
    printf '[Time]\nNTP=%s\nFallbackNTP=\n' $ROUTER | write /etc/systemd/timesyncd.conf.d/router.conf
}

make_card() {
    mkdir "$folder/$1"
    printf '[global]\nno-index = true\nfind-links = /mnt/wheels\n' | write /etc/pip.conf
    rm "$root/etc/resolv.conf"
    cp -r "$root/boot/firmware" "$folder/$1/boot"
    mke2fs -q -t ext4 -E lazy_itable_init=0 -d "$root" "$folder/$1/disk" 5G
    rm "$root/etc/pip.conf"
}

install_release_1() {
    local package
    touch "$root/etc/cloud/cloud-init.disabled"
    rm "$root/usr/lib/netplan/00-network-manager.yaml"
    cp -r "$release" "$root/release"
    mount -t proc proc "$root/proc"
    mount --bind /dev "$root/dev"
    lend_the_network
    for package in "${RASPBERRY_PIS_PACKAGES[@]}"; do stand_in_for "$package"; done
    inside /release/systemd/install.sh --hotspot GB | tee "$root/root/first-install.txt"
    inside spuddle demo --players 2 --seed 1
    umount "$root/dev" "$root/proc"
    rm -rf --one-file-system "$root/release"
}

mkdir -p "$folder"
cp -a "$built" "$root"
cp "$root"/boot/vmlinuz-* "$folder/kernel"
cp "$root"/boot/initrd.img-*amd64 "$folder/initrd"
dress_as_a_pi
fit_the_board
set_up_cloud_init
stand_in_for_the_internet
make_card blank
install_release_1
make_card release-1
rm -rf --one-file-system "$root"
