#!/bin/sh
# Prints the path of a Chromium or Chrome that starts. It tries $CHROMIUM, then its arguments.
for name in ${CHROMIUM:+"$CHROMIUM"} "$@" google-chrome-stable google-chrome chromium chromium-browser; do
    # Ubuntu's chromium-browser may be a stub that only tells you to install the snap.
    if "$name" --version >/dev/null 2>&1; then
        command -v "$name"
        exit 0
    fi
done
echo "No Chromium found: install it, or set CHROMIUM to its path." >&2
exit 1
