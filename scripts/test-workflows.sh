#!/bin/sh
# Runs __tests__/workflows. Arguments go to jest.
#
# act probes an outside address and no flag stops that, so jest, act and the tests' servers all
# run in one network namespace that has loopback alone.
set -eu
cd "$(dirname "$0")/.."
PATH="$PWD/.tools/bin:$PATH:/usr/sbin:/sbin"

missing=
need() {
  command -v "$1" >/dev/null || missing="$missing  $1: $2\n"
}
for tool in act actionlint zizmor; do need "$tool" 'run .ci/install-tools'; done
need unshare 'part of util-linux; these tests run on Linux only'
need ip 'part of iproute2'
if [ -n "$missing" ]; then
  printf 'The workflow tests need programs that are not installed:\n%b' "$missing" >&2
  exit 1
fi

isolate='unshare --net'
[ "$(id -u)" = 0 ] || isolate="$isolate --map-root-user"
if ! $isolate ip link set lo up; then
  echo "The workflow tests need a network namespace, and \`$isolate\` was refused." >&2
  echo 'Ubuntu allows it with: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0' >&2
  exit 1
fi

npm run --silent bundle
exec $isolate sh -c 'ip link set lo up && exec "$@"' sh \
  npm run --silent jest -- --config __tests__/workflows/jest.config.js "$@"
