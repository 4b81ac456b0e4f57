#!/bin/sh
# Installs the Debian packages that some tests need, or just those named.
# Where it cannot, it says so, and those tests skip.
set -eu

[ $# -gt 0 ] || set -- caddy chromium-headless-shell espeak-ng firefox-esr ngspice \
    python3-opencv python3-pil scowl shellcheck systemd webkit2gtk-driver wordnet-base xvfb

command -v apt-get >/dev/null || exit 0
missing=
for package; do
    dpkg-query -W -f='${Status}' "$package" 2>/dev/null | grep -q ' installed$' ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0

as_root=
if [ "$(id -u)" != 0 ]; then
    as_root=sudo
    if ! sudo -n true 2>/dev/null && ! [ -t 0 ]; then
        echo "Not installed, for want of root:$missing" >&2
        exit 0
    fi
fi
echo "Installing$missing"
# shellcheck disable=SC2086 # the list is meant to split
{ $as_root apt-get update -qq &&
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $missing
} || { echo "Could not install$missing" >&2 && [ -z "${CI:-}" ]; }

# Debian starts Caddy as a service on port 80. The tests run one of their own.
case "$missing " in *" caddy "*) $as_root systemctl disable --now caddy 2>/dev/null || true ;; esac
