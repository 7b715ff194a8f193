#!/bin/sh
# Runs a command in a network namespace that has loopback alone.
set -eu
PATH="$PATH:/usr/sbin:/sbin"

if ! command -v unshare >/dev/null || ! command -v ip >/dev/null; then
  echo 'These tests run on Linux only, and need unshare (util-linux) and ip (iproute2).' >&2
  exit 1
fi

isolate='unshare --net'
[ "$(id -u)" = 0 ] || isolate="$isolate --map-root-user"
if ! $isolate ip link set lo up; then
  echo "These tests need a network namespace, and \`$isolate\` was refused." >&2
  echo 'Ubuntu allows it with: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0' >&2
  exit 1
fi

exec $isolate sh -c 'ip link set lo up && exec "$@"' sh "$@"
