#!/bin/sh
# Runs __tests__/workflows. Arguments go to jest.
#
# act probes an outside address and no flag stops that, so jest, act and the tests' servers all
# run in one network namespace that has loopback alone.
set -eu
cd "$(dirname "$0")/.."
PATH="$PWD/.tools/bin:$PATH"

missing=
need() {
  command -v "$1" >/dev/null || missing="$missing  $1: $2\n"
}
for tool in act actionlint zizmor; do need "$tool" 'run .ci/install-tools'; done
if [ -n "$missing" ]; then
  printf 'The workflow tests need programs that are not installed:\n%b' "$missing" >&2
  exit 1
fi

npm run --silent bundle
exec scripts/loopback-only.sh \
  npm run --silent jest -- --config __tests__/workflows/jest.config.js "$@"
