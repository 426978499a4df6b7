#!/bin/sh
# Draws the installed app's icons from src/icon.svg, and the picture that previews a replay's link.
# It needs rsvg-convert (librsvg2-bin).
set -eu
cd "$(dirname "$0")/../src"

round() {
    rsvg-convert --width "$2" --height "$2" --output "install/$1.png" icon.svg
}

# The system cuts its own shape out of these, so the bird keeps clear of the edges.
square() {
    margin=$(($2 / 12))
    rsvg-convert --background-color '#f5c064' --page-width "$2" --page-height "$2" \
        --left $margin --top $margin --width $(($2 - 2 * margin)) --height $(($2 - 2 * margin)) \
        --output "install/$1.png" icon.svg
}

round icon-192 192
round icon-512 512
square maskable 512
square apple-touch 180
rsvg-convert --output replay/mix.png replay/mix.svg
