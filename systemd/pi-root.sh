# shellcheck shell=bash disable=SC2154 # the caller sets $root
# Makes the Debian root at $root pass for Raspberry Pi OS, for prove.sh and `make vm`.

# A Pi 4's processor. QEMU's default has pointer authentication, which is very slow to emulate.
inside() {
    env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8 HOME=/root \
        QEMU_CPU=cortex-a72 \
        DEBIAN_FRONTEND=noninteractive PIP_CERT=/etc/host-certificates.crt \
        PIP_DEFAULT_TIMEOUT=180 ${PIP_INDEX_URL:+"PIP_INDEX_URL=$PIP_INDEX_URL"} \
        "$(command -v chroot)" "$root" "$@"
}

build_stand_in() {
    local package=$root/tmp/$1
    mkdir -p "$package/DEBIAN" "$package/usr/bin"
    printf '%s\n' "Package: $1" "Version: 0" "Architecture: all" "Maintainer: Spuddle" \
        "Description: an empty stand-in" >"$package/DEBIAN/control"
    ln -sf true "$package/usr/bin/$1" # and dpkg forgets a package that has no file
    dpkg-deb -Znone --build "$package" >/dev/null
}

stand_in_for() {
    build_stand_in "$1"
    dpkg --root="$root" --install "$root/tmp/$1.deb"
}

dress_as_a_pi() {
    local group
    mkdir -p "$root/boot/firmware" "$root/sys/firmware/devicetree/base"
    printf 'Raspberry Pi 4 Model B Rev 1.4\0' >"$root/sys/firmware/devicetree/base/model"
    printf '%s\n' dtparam=audio=on camera_auto_detect=1 '[cm5]' dtoverlay=dwc2,dr_mode=host \
        >"$root/boot/firmware/config.txt"
    echo 'console=tty1 root=/dev/mmcblk0p2 rootwait' >"$root/boot/firmware/cmdline.txt"
    echo raspberrypi >"$root/etc/hostname"
    printf '127.0.0.1\tlocalhost\n127.0.1.1\traspberrypi\n' >"$root/etc/hosts"
    for group in gpio spi render input; do inside groupadd -fr "$group"; done
}

lend_the_network() {
    cp /etc/resolv.conf "$root/etc/resolv.conf"
    cp /etc/ssl/certs/ca-certificates.crt "$root/etc/host-certificates.crt"
}
