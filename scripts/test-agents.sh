#!/bin/sh
# Runs __tests__/vendors, which drives the vendors' real programs. Arguments go to jest.
#
# Those programs call home, so they, jest and the tests' model servers all run in one network
# namespace that has loopback alone, and with none of the user's environment.
set -eu
cd "$(dirname "$0")/.."
PATH="$PATH:/usr/sbin:/sbin"

missing=
for program in claude codex gemini; do
  [ -x ".tools/agents/node_modules/.bin/$program" ] ||
    missing="$missing  $program: run .ci/install-agents\n"
done
command -v unshare >/dev/null || missing="$missing  unshare: part of util-linux; Linux only\n"
command -v ip >/dev/null || missing="$missing  ip: part of iproute2\n"
if [ -n "$missing" ]; then
  printf 'The agent tests need programs that are not installed:\n%b' "$missing" >&2
  exit 1
fi

isolate='unshare --net'
[ "$(id -u)" = 0 ] || isolate="$isolate --map-root-user"
if ! $isolate ip link set lo up; then
  echo "The agent tests need a network namespace, and \`$isolate\` was refused." >&2
  echo 'Ubuntu allows it with: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0' >&2
  exit 1
fi

npm run --silent bundle -- cli
exec $isolate env -i PATH="$PATH" CORRUM_TEST_ISOLATED=1 sh -c 'ip link set lo up && exec "$@"' sh \
  npm run --silent jest -- --config __tests__/vendors/jest.config.js "$@"
