#!/usr/bin/env bash
# Inside the virtual machine: the service's whole life, under real systemd.
set -euo pipefail
exec >/dev/ttyS0 2>&1
trap 'echo "guest: FAILED at line $LINENO: $BASH_COMMAND"; journalctl --unit streamd --no-pager --lines 60' ERR
cd /root
config=/etc/streamd/streamd.toml

passed() { echo "guest: $1 (at $SECONDS s)"; }
show() { systemctl show streamd --property "$1" --value; }
eventually() {
  for _ in $(seq 300); do
    if eval "$1" >/dev/null 2>&1; then return; fi
    sleep 2
  done
  return 1
}
api() { curl --silent --fail --header @/root/authorization "http://127.0.0.1:9570/$1"; }
named_since() { api "api/tracks?name=Eileen&since=$1" | grep -q '"status":"known"'; }

bundle/deploy/install.sh install
[ "$(show ActiveState)" = active ]
token=$(streamd keys token)
(umask 077 && echo "Authorization: Bearer $token" >/root/authorization)
eventually 'api readyz'
if curl --silent --fail http://127.0.0.1:9570/api/people; then false; fi
if journalctl --unit streamd --no-pager | grep --fixed-strings -e "$token"; then false; fi
passed "installed from the bundle, and started"
passed "$(systemd-analyze security streamd --no-pager | tail -1)"

install -D -m 600 portrait.png private/photo.png
streamd people add Eileen private/photo.png
[ "$(stat -c %U /var/lib/streamd/gallery.sqlite)" = streamd ]
passed "enrolled from a photo that only root can read"

install -m 644 door.mp4 /srv/door.mp4
printf '[cameras.door]\nsource = "/srv/door.mp4"\nloop = true\nrealtime = false\n' >>$config
main=$(show MainPID)
systemctl reload streamd
eventually 'named_since 0'
[ "$(show MainPID)" = "$main" ]
passed "reloaded with a camera, and named her"

cp $config good.toml
echo 'min_fase = 3' >>$config
if systemctl reload streamd; then false; fi
[ "$(show MainPID)" = "$main" ]
if systemctl restart streamd; then false; fi
sleep 15
[ "$(show ActiveState)/$(show ExecMainStatus)/$(show NRestarts)" = failed/78/0 ]
passed "a typo failed the reload and kept the daemon; it failed a start, which was not retried"

cp good.toml $config
(umask 077 && echo 'p@ss' >/etc/streamd/secrets/gate)
printf '[cameras.gate]\nsource = "rtsp://127.0.0.1:1/"\nusername = "u"\npassword_file = "secrets/gate"\n' >>$config
systemctl start streamd
eventually 'api api/status | grep -q "Connection refused"'
streamd status
systemctl reload streamd
eventually 'journalctl --unit streamd --since -20s | grep "reloaded the settings"'
journalctl --unit streamd --priority warning --no-pager | grep 'gate is offline'
passed "took a password from a credential; warnings reach the journal as warnings"

main=$(show MainPID)
kill -STOP "$main"
eventually "[ \$(show NRestarts) = 1 ] && [ \$(show ActiveState) = active ]"
journalctl --unit streamd --no-pager | grep 'Watchdog timeout'
passed "the watchdog replaced a frozen daemon"

date --set '+400 days'
eventually 'api healthz | grep -q "clock jumped"'
sleep 20
api "api/tracks?until=$(date --date '-399 days' +%s)" | grep -q Eileen
eventually "named_since $(date +%s)"
date --set '-400 days'
passed "a jump of the clock showed in health, stopped nothing and expired nothing"

fallocate --length "$(df --block-size 1 --output=avail /var | tail -1 | tr -d ' ')" /var/filler || true
cat /dev/zero >>/var/filler || true
eventually 'api healthz | grep -q "journal cannot be written"'
analysed() { api metrics | grep 'camera="door",outcome="analysed"'; }
before=$(analysed)
eventually "[ \"\$(analysed)\" != '$before' ]"
rm /var/filler
eventually 'api healthz | grep -v -q journal'
passed "a full disk showed in health and stopped nothing"

streamd init blank.toml
cat blank.toml >$config
systemctl reload streamd
old=$(readlink /opt/streamd/current)
bundle/deploy/install.sh upgrade
[ ! -e "$old" ]
streamd people list | grep Eileen
passed "upgraded, and kept the gallery"

systemctl stop streamd
[ "$(show Result)" = success ]
if pgrep --uid streamd; then false; fi
passed "stopped, and left no process"

bundle/deploy/install.sh uninstall
[ ! -e /opt/streamd ]
ls /var/lib/streamd/gallery.sqlite $config
passed "uninstalled, and kept the data"
passed "all passed"
