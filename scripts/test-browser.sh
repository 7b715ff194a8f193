#!/bin/sh
# Runs __tests__/browser, which opens the dashboard and the comment in Chromium.
# Arguments go to jest.
#
# Chromium calls home when it starts, so it, jest and the tests' server all run in one network
# namespace that has loopback alone.
set -eu
cd "$(dirname "$0")/.."

if ! CHROMIUM=$(command -v chromium || command -v chromium-browser); then
  echo 'The browser tests need Chromium, and neither chromium nor chromium-browser is on PATH.' >&2
  echo 'Run .ci/install-browser, or install the package "chromium".' >&2
  exit 1
fi
export CHROMIUM

npm run --silent bundle -- cli action
exec scripts/loopback-only.sh npm run --silent jest -- --config __tests__/browser/jest.config.js "$@"
