#!/bin/sh
# Draws docs/images/comment.png, the README's picture, from the comment that the action posts today.
set -eu
cd "$(dirname "$0")/.."
if [ -z "$(fc-list :charset=2705)" ]; then
  echo 'The comment has emoji, and no font here does. Install one, such as fonts-noto-color-emoji.' >&2
  exit 1
fi
PICTURES=$(mktemp -d)
export PICTURES
scripts/test-browser.sh browser/comment
cp "$PICTURES/blocked.png" docs/images/comment.png
echo "The other comments are in $PICTURES."
