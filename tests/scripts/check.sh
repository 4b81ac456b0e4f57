#!/bin/sh
# Runs Biome and tsc on the pages' scripts. Give it the Python that has Spuddle installed.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
cd "$here/../.."

command -v npm >/dev/null || sh tests/install-tools.sh nodejs npm
[ "$here/node_modules" -nt "$here/package-lock.json" ] || npm ci --silent --prefix "$here"
mkdir -p build
"$1" -m tests.scripts.view_types >build/views.d.ts

# Every script is checked unless it is listed, so a new one cannot be forgotten.
scripts=$(find firmware -name '*.js' | grep -vFf "$here/unchecked.txt")
# shellcheck disable=SC2086 # the list is meant to split
"$here/node_modules/.bin/biome" lint --error-on-warnings $scripts

# tsc reads the listed scripts too, to learn what they export, but what it finds in them is dropped.
faults=$("$here/node_modules/.bin/tsc" --project "$here" --pretty false 2>&1 |
    grep '^[^ ]' | grep -vFf "$here/unchecked.txt" || true)
[ -z "$faults" ] || { echo "$faults" && exit 1; }
