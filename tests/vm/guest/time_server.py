"""The router's time server. It answers each SNTP query with the guest's own clock."""

import socket
import struct
import time

from tests.vm.guest.radios import ROUTER_ADDRESS

_SECONDS_FROM_1900_TO_1970 = 2_208_988_800
_VERSION_4_SERVER = 0x24

with socket.socket(type=socket.SOCK_DGRAM) as port:
    port.bind((ROUTER_ADDRESS, 123))
    while True:
        query, asker = port.recvfrom(48)
        now = int((time.time() + _SECONDS_FROM_1900_TO_1970) * 2**32).to_bytes(8)
        header = struct.pack("!BBbb8x4s", _VERSION_4_SERVER, 1, 6, -20, b"LOCL")
        port.sendto(header + now + query[40:] + now + now, asker)
