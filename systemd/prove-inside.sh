#!/bin/bash
# The steps that prove.sh takes inside a root. Any that fails ends the proof.
set -euo pipefail
trap 'echo "FAILED at line $LINENO: $BASH_COMMAND" >&2' ERR
[[ -e /prepared ]] || { echo "this is for prove.sh's roots only" >&2 && exit 2; }

export PIP_COMPILE=0 # slow under emulation
install=/checkout/systemd/install.sh
python=/opt/spuddle/current/bin/python
boot=/boot/firmware

step() { echo "== $*"; }
contents() { find "$@" -type f -exec sha256sum {} + | sort; }
machine() {
    find /boot /etc /opt /usr/local /var/lib/spuddle ! -type d ! -name '*.pyc' \
        -printf '%p %u %m %s %T@ %l\n' 2>/dev/null | sort || true
}

step "A dry run changes nothing"
cp -r $boot /tmp/boot
before=$(machine)
$install --dry-run --kiosk --hotspot GB
diff <(echo "$before") <(machine)

step "Install"
$install --kiosk --hotspot GB | tee /tmp/first
grep -Eq 'PIN +[0-9]{6}$' /tmp/first
grep -Eq 'password [a-z2-9]{12},' /tmp/first
grep -q 'http://spuddle.local/host' /tmp/first
for file in config.txt cmdline.txt; do cmp /tmp/boot/$file $boot/$file.before-spuddle; done
grep -qx dtparam=spi=on $boot/config.txt
grep -q ' spidev.bufsiz=32768$' $boot/cmdline.txt
[[ $(stat -c %a /etc/NetworkManager/system-connections/*) == 600 ]]
[[ $(systemctl is-enabled spuddle spuddle-{card,kiosk,network} | uniq) == enabled ]]
complaints=$(systemd-analyze verify --man=no /etc/systemd/system/spuddle*.service 2>&1)
[[ -z $complaints ]] || { echo "$complaints" && false; }

step "Play a game, with apt's OpenCV and NumPy"
runuser -u spuddle -- $python -c "
import cv2, miniaudio, numpy, platform, spuddle.web.serving
assert cv2.__file__.startswith('/usr/lib/') and numpy.__file__.startswith('/usr/lib/')
print(platform.machine(), 'Python', platform.python_version(), end=' ')
print('OpenCV', cv2.__version__, 'NumPy', numpy.__version__)"
spuddle demo --players 2 --seed 1
[[ -z $(find /var/lib/spuddle ! -user spuddle) ]]
games=$(contents /var/lib/spuddle)

step "A second run changes nothing"
before=$(machine)
$install | tee /tmp/second
diff <(echo "$before") <(machine)
diff <(grep -E 'PIN|password' /tmp/first) <(grep -E 'PIN|password' /tmp/second)

step "A failed upgrade leaves the old version"
old=$(readlink /opt/spuddle/current)
echo 'UPGRADED = True' >>/checkout/firmware/spuddle/__init__.py
PIP_NO_INDEX=1 $install && false
[[ $(echo /opt/spuddle/version-*) == "$old" && -x $python ]]

step "Upgrade"
$install --no-kiosk
$python -c 'from spuddle import UPGRADED'
[[ ! -e $old && ! -e /etc/systemd/system/spuddle-kiosk.service ]]
diff <(echo "$games") <(contents /var/lib/spuddle)
[[ $(spuddle history --json | wc -l) == 1 ]]

step "Uninstall"
games=$(contents /var/lib/spuddle)
$install --uninstall
for file in config.txt cmdline.txt; do cmp /tmp/boot/$file $boot/$file; done
[[ -z $(find /etc /opt /usr/local -name '*spuddle*' ! -name '*.before-spuddle') ]]
diff <(echo "$games") <(contents /var/lib/spuddle)
