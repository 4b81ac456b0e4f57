#!/bin/sh
# Double-click this to play. It finds a Python, and firmware/launcher.py does the rest.

for name in python3 python3.14 python3.13 python3.12 python3.11; do
    python=$(command -v "$name") || continue
    # Apple's own is too old, and running it would offer to download Xcode's tools.
    [ "$python" = /usr/bin/python3 ] && [ "$(uname)" = Darwin ] && continue
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" "$(dirname "$0")/firmware/launcher.py" "$@"
    fi
done

echo "Spuddle needs Python 3.11 or later, which is free."
echo "Get it from https://www.python.org/downloads/macos/ and install it."
echo "Then double-click this file again."
exit 1
