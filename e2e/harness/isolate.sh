#!/usr/bin/env bash
# isolate.sh CMD...: runs CMD in a throwaway Linux network namespace, from which no other host can be reached.
set -euo pipefail

if [ $# -eq 0 ]; then
  echo "usage: $0 CMD..." >&2
  exit 2
fi

if [ "$1" != --inside ]; then
  # Without root, a user namespace gives the right to create a network namespace.
  [ "$(id -u)" -eq 0 ] || borrow_root=--map-root-user
  exec unshare --net ${borrow_root:-} "$BASH" "$0" --inside "$@"
fi
shift

# WebRTC ignores loopback and wants a default route, so there is a LAN too: a veth pair that leads nowhere.
# It gets no IPv6 address, which would settle a second later and make Chromium abort its requests.
PATH="$PATH:/usr/sbin:/sbin" ip -batch - <<'SETUP'
link set lo up
link add lan0 type veth peer name lan0-end
link set lan0 addrgenmode none
link set lan0-end addrgenmode none
address add 192.168.77.1/24 dev lan0
link set lan0 up
link set lan0-end up
route add default dev lan0
SETUP

# A test checks this variable before it changes the firewall, to be sure that it is not the machine's own.
STRUTFALL_TEST_NETWORK=$(readlink /proc/self/ns/net)
export STRUTFALL_TEST_NETWORK
exec "$@"
