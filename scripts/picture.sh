#!/bin/sh
# Draws docs/images/comment.png, the README's picture, from the comment that the action posts today.
set -eu
cd "$(dirname "$0")/.."
PICTURE="$PWD/docs/images/comment.png" exec scripts/test-browser.sh browser/comment
