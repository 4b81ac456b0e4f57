"""The files that Raspberry Pi Imager writes when its owner fills in every setting."""

from pathlib import Path

HOSTNAME, USER = "den", "maker"
SSH_KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA laptop"
WIFI_NAME, WIFI_PASSWORD = "Larkrise", "three potatoes"
RUNS = Path("/var/lib/runs-of-imagers-setup")
LATER_VERSION = "99.0.0"

_INSTANCE = "rpi-imager-1785669459115"
USER_DATA = f"""#cloud-config
hostname: {HOSTNAME}
manage_etc_hosts: true
packages:
- avahi-daemon
apt:
  conf: |
    Acquire {{
      Check-Date "false";
    }};
timezone: Europe/London
enable_ssh: true
users:
- name: {USER}
  groups: users,adm,audio,video,gpio,spi,sudo
  shell: /bin/bash
  lock_passwd: true
  ssh_authorized_keys:
    - {SSH_KEY}
  sudo: ALL=(ALL) NOPASSWD:ALL
runcmd:
  - [ sh, -c, "echo ran >>{RUNS}" ]
"""
_NETWORK_CONFIG = f"""network:
  version: 2
  wifis:
    wlan0:
      dhcp4: true
      regulatory-domain: "GB"
      access-points:
        "{WIFI_NAME}":
          password: "{WIFI_PASSWORD}"
      optional: true
"""


def customise(card):
    (card / "user-data").write_text(USER_DATA)
    (card / "network-config").write_text(_NETWORK_CONFIG)
    (card / "meta-data").write_text(f"instance-id: {_INSTANCE}\n")
    cmdline = (card / "cmdline.txt").read_text().strip()
    added = f"cfg80211.ieee80211_regdom=GB ds=nocloud;i={_INSTANCE}"
    (card / "cmdline.txt").write_text(f"{cmdline} {added}\n")
