#!/bin/sh
# Installs streamd as a systemd service. docs/service.md describes it.
set -eu

usage() {
  cat >&2 <<END
usage: $0 install | upgrade    from this checkout, or offline from this bundle
       $0 uninstall            keeps /etc/streamd and /var/lib/streamd
       $0 bundle DIR           wheels and models, for an offline host with this processor and Python
END
  exit 2
}

fail() {
  echo "install.sh: $1" >&2
  exit 1
}

source=$(cd "$(dirname "$0")/.." && pwd)
python=${PYTHON:-/usr/bin/python3}
home=/opt/streamd
config=/etc/streamd/streamd.toml
unit=/etc/systemd/system/streamd.service
extras=mqtt,nats

bundle() {
  mkdir "$1"
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  "$python" -m venv "$scratch"
  "$scratch/bin/pip" wheel --quiet --constraint "$source/constraints.txt" --wheel-dir "$1/wheels" "${source}[$extras]"
  cp -r "$source/deploy" "$source/systemd" "$source/docs" "$source/README.md" "$source/LICENSE" "$1"
  mkdir "$1/models"
  if [ -n "${MODELS:-}" ]; then
    cp "$MODELS"/*.onnx "$1/models"
  else
    "$scratch/bin/pip" install --quiet --no-index --find-links "$1/wheels" streamd
    STREAMD_MODEL_DIR="$1/models" "$scratch/bin/streamd" models fetch || echo "The bundle has only the built-in models." >&2
  fi
  echo "Copy $1 to the host, and there run: sudo $(basename "$1")/deploy/install.sh install"
}

# Each release has a folder of its own, so that a failed upgrade leaves the running one whole.
build_release() {
  "$python" -c 'import sys, ensurepip; sys.exit(sys.version_info < (3, 11))' 2>/dev/null ||
    fail "it needs Python 3.11 or later with venv (Debian: python3-venv); PYTHON names another"
  mkdir -p "$home"
  release=$(mktemp -d "$home/release-XXXXXX")
  trap '[ "$(readlink "$home/current")" = "$release" ] || rm -rf "$release"' EXIT
  chmod 755 "$release"
  "$python" -m venv "$release"
  if [ -d "$source/wheels" ]; then
    "$release/bin/pip" install --quiet --no-index --find-links "$source/wheels" "streamd[$extras]"
  else
    "$release/bin/pip" install --quiet --constraint "$source/constraints.txt" "${source}[$extras]"
  fi
}

switch_to() {
  ln -sfn "$1" "$home/next"
  mv -T "$home/next" "$home/current"
}

set_up() {
  umask 022
  build_release
  id streamd >/dev/null 2>&1 || useradd --system --user-group --home-dir /var/lib/streamd --shell /usr/sbin/nologin streamd
  install -d -m 700 -o streamd -g streamd /var/lib/streamd /var/cache/streamd
  install -d -m 750 -g streamd /etc/streamd
  install -d -m 700 /etc/streamd/secrets
  if [ ! -e "$config" ]; then
    "$release/bin/streamd" init "$config" >/dev/null
    chgrp streamd "$config"
    chmod 640 "$config"
  fi
  previous=$(readlink "$home/current" || true)
  [ -z "$previous" ] || cp "$unit" "$previous/streamd.service"
  switch_to "$release"
  install -m 755 "$source/deploy/streamd-command" /usr/local/bin/streamd
  install -m 644 "$source/systemd/streamd.service" "$unit"
  if ! start; then
    journalctl --unit streamd --lines 10 --no-pager >&2 || true
    [ -n "$previous" ] || fail "the service did not start"
    switch_to "$previous"
    install -m 644 "$previous/streamd.service" "$unit"
    systemctl daemon-reload
    systemctl start streamd || true
    fail "the new release did not start, so the old one is back"
  fi
  [ -z "$previous" ] || rm -rf "$previous"
  echo "streamd is running. For a link that signs in to its console: sudo streamd status"
}

start() {
  for model in "$source"/models/*.onnx; do
    [ ! -e "$model" ] || /usr/local/bin/streamd models add "$model" || return
  done
  /usr/local/bin/streamd check "$config" && systemctl daemon-reload && systemctl enable --quiet streamd &&
    systemctl restart streamd
}

uninstall() {
  [ ! -e "$unit" ] || systemctl disable --now --quiet streamd
  rm -rf "$unit" /usr/local/bin/streamd "$home" /var/cache/streamd
  systemctl daemon-reload
  echo "Kept: /etc/streamd, /var/lib/streamd, and the user streamd who owns it."
}

case "${1:-}/$#" in
  bundle/2) bundle "$2" ;;
  install/1 | upgrade/1 | uninstall/1)
    [ "$(id -u)" = 0 ] || fail "run it as root"
    [ -d /run/systemd/system ] || fail "this host does not run systemd"
    if [ "$1" = uninstall ]; then uninstall; else set_up; fi
    ;;
  *) usage ;;
esac
