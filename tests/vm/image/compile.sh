#!/bin/bash
# Inside the root, builds what Debian lacks and Raspberry Pi OS has, or a Pi's hardware would be.
set -euo pipefail
cd /build

kernel=$(basename /lib/modules/*)
series=${kernel%.*}

modules() {
    make --silent -C "/lib/modules/$kernel/build" M="$PWD/$1" "${@:2}" modules
    install -D -t "/lib/modules/$kernel/extra" "$1"/*.ko
}

apt-get -qq -o APT::Sandbox::User=root download v4l2loopback-dkms "linux-source-$series"
for package in *.deb; do dpkg-deb --extract "$package" .; done
tar -xf usr/src/linux-source-*.tar.xz --strip-components=4 \
    "linux-source-$series/drivers/media/test-drivers/vimc"
echo 'obj-m := pi_board.o pi_hdmi.o' >board/Kbuild
modules board
modules vimc CONFIG_VIDEO_VIMC=m
modules usr/src/v4l2loopback-*
depmod "$kernel"

# Where apt would put them. With PYPI=1, lgpio builds its C library in; that C predates GCC 14.
libraries=/usr/lib/python3/dist-packages
PYPI=1 CFLAGS=-fpermissive pip install --quiet --root-user-action=ignore --no-deps \
    --target=$libraries lgpio==0.2.2.0 picamera2==0.3.38 OpenEXR PiDNG simplejpeg videodev2
# picamera2 imports this for a preview on HDMI, which is never shown.
printf 'from unittest.mock import Mock\nPixelFormat = Mock()\n' >$libraries/pykms.py
