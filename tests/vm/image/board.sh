#!/bin/bash
# Copies the Debian root, and builds the stand-ins for a Pi's hardware in it: board.sh DEBIAN ROOT
# It mounts /proc and /dev in the root, so run it under `unshare --mount`.
set -euo pipefail

HERE=$(dirname "$(realpath "$0")")
debian=$1 root=$2
# shellcheck source=../../../systemd/pi-root.sh
source "$HERE/../../../systemd/pi-root.sh"

cp -a "$debian" "$root"
mkdir -p "$root/build/board"
cp "$HERE"/../board/*.c "$root/build/board/"
cp "$HERE/compile.sh" "$root/build/"
mount -t proc proc "$root/proc"
mount --bind /dev "$root/dev"
lend_the_network
inside /build/compile.sh
umount "$root/dev" "$root/proc"
rm -rf --one-file-system "$root/build"
