#!/bin/bash
# Makes a plain Debian root with every package that the guest needs: debian.sh ROOT
set -euo pipefail

SYSTEM=(systemd-sysv udev dbus kmod procps hostname tzdata linux-image-amd64 initramfs-tools)
NETWORK=(network-manager wpasupplicant dnsmasq-base nftables wireless-regdb iw iproute2 busybox)
# The installer would fetch these, and the guest has no network.
FOR_THE_INSTALLER=(alsa-utils avahi-daemon espeak-ng polkitd python3-{pip,numpy,opencv,spidev})
FOR_PICAMERA2=(libcamera-ipa python3-{libcamera,av,prctl,pil,piexif,jsonschema,libarchive-c,tqdm})
# What Raspberry Pi OS has for its first boot, and for the settings that Imager writes.
FOR_THE_CARD=(cloud-init netplan.io dosfstools openssh-server sudo rfkill systemd-timesyncd)
# The kernel's package has the uinput and USB HID modules.
FOR_USB_PADS=(python3-evdev)
TO_BUILD=(linux-headers-amd64 gcc g++ libc6-dev make swig xz-utils python3-{dev,setuptools})
PACKAGES=(
    "${SYSTEM[@]}" "${NETWORK[@]}" "${FOR_THE_INSTALLER[@]}" "${FOR_PICAMERA2[@]}" "${TO_BUILD[@]}"
    "${FOR_THE_CARD[@]}" "${FOR_USB_PADS[@]}"
)

# shellcheck disable=SC2016 # apt expands it
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
[[ -n $mirror ]] || { echo "apt knows no Debian mirror: run apt-get update" >&2 && exit 2; }

# A list of four modules is far quicker to pack, and to unpack under emulation, than the default.
# shellcheck disable=SC2016 # mmdebstrap expands it
mmdebstrap --variant=apt --architectures=amd64 --include="${PACKAGES[*]}" \
    --skip=cleanup/apt/lists --aptopt='Acquire::Languages "none"' \
    --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/locale/*' \
    --dpkgopt='path-exclude=/usr/share/man/*' \
    --setup-hook='mkdir -p "$1"/etc/initramfs-tools/conf.d "$1"/usr/share/initramfs-tools/modules.d
        echo MODULES=list >"$1"/etc/initramfs-tools/conf.d/quick
        printf "%s\n" virtio_pci virtio_blk ext4 crc32c_generic \
            >"$1"/usr/share/initramfs-tools/modules.d/quick' \
    trixie "$1" "deb $mirror trixie main"
