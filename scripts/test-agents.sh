#!/bin/sh
# Runs __tests__/vendors, which drives the vendors' real programs. Arguments go to jest.
#
# Those programs call home, so they, jest and the tests' model servers all run in one network
# namespace that has loopback alone, and with none of the user's environment.
set -eu
cd "$(dirname "$0")/.."

missing=
for program in claude codex gemini; do
  [ -x ".tools/agents/node_modules/.bin/$program" ] ||
    missing="$missing  $program: run .ci/install-agents\n"
done
if [ -n "$missing" ]; then
  printf 'The agent tests need programs that are not installed:\n%b' "$missing" >&2
  exit 1
fi

npm run --silent bundle -- cli
exec scripts/loopback-only.sh env -i PATH="$PATH" CORRUM_TEST_ISOLATED=1 \
  npm run --silent jest -- --config __tests__/vendors/jest.config.js "$@"
