# shellcheck shell=bash
# Spuddle's changes to the Pi's boot files, as filters from the old text to the new.

FIRST_LINE='# Spuddle: install.sh rewrites everything from here to the end mark.'
LAST_LINE='# Spuddle: end.'
SPI_BUFFER=spidev.bufsiz=32768

plain_newlines() { sed 's/\r$//; s/\r/\n/g'; }

config_without_spuddle() {
    # A block that has lost its end mark is kept, since the owner's lines may follow it.
    plain_newlines | awk -v first="$FIRST_LINE" -v last="$LAST_LINE" '
        { bare = $0; sub(/[ \t]+$/, "", bare) }
        bare == first { printf "%s", block; block = $0 "\n"; next }
        block == "" { print; next }
        bare == last { block = ""; next }
        { block = block $0 "\n" }
        END { printf "%s", block }'
}

config_with_spuddle() {
    config_without_spuddle
    cat <<BLOCK
$FIRST_LINE
[all]
dtparam=spi=on
dtoverlay=max98357a,sdmode-pin=4
dtoverlay=gpio-shutdown,gpio_pin=3,debounce=1000
[pi4]
core_freq=500
core_freq_min=500
[all]
$LAST_LINE
BLOCK
}

# The firmware reads only the first line of cmdline.txt, and the kernel obeys the last word.
cmdline_without_spuddle() {
    plain_newlines | sed -E "1s/ $SPI_BUFFER( |\$)/\\1/g"
}

cmdline_with_spuddle() {
    plain_newlines | sed -E "1{/ $SPI_BUFFER( |\$)/! s/\$/ $SPI_BUFFER/}"
}
