#!/usr/bin/env bash
# Inside the virtual machine or container: the service's whole life, under real systemd.
set -euo pipefail
exec >/dev/console 2>&1
trap 'echo "guest: FAILED at line $LINENO: $BASH_COMMAND"; journalctl --unit streamd --no-pager --lines 60' ERR
cd /root
config=/etc/streamd/streamd.toml
in_container=$(systemd-detect-virt --container --quiet && echo true || echo false)

passed() { echo "guest: $1 (at $SECONDS s)"; }
show() { systemctl show streamd --property "$1" --value; }
eventually() {
  for _ in $(seq 300); do
    if eval "$1" >/dev/null 2>&1; then return; fi
    sleep 2
  done
  return 1
}
api() { curl --silent --fail --header @/root/authorization "http://127.0.0.1:9570/$1" "${@:2}"; }
child() { pgrep --uid streamd --exact "$1"; }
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
# An emulated processor cannot keep up with the video's own pace.
printf '[cameras.door]\nsource = "/srv/door.mp4"\nloop = true\nrealtime = %s\n' "$in_container" >>$config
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

python3 -c '
import http.server
class Handler(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        print(self.rfile.read(int(self.headers["Content-Length"])).decode(), flush=True)
        self.send_response_only(204)
        self.end_headers()
http.server.HTTPServer(("127.0.0.1", 8099), Handler).serve_forever()' >messages &
(umask 077 && echo http://127.0.0.1:8099/s3cret >/etc/streamd/secrets/hook)
printf '[[notify]]\nwebhook_file = "secrets/hook"\n[[notify]]\nurl = "json://127.0.0.1:8099/"\n' >>$config
systemctl restart streamd
eventually "grep '\"name\":\"Eileen\"' messages | grep '\"picture\":\"/9j'"
eventually "grep 'Eileen at door' messages | grep picture.jpg"
streamd notify test
if journalctl --unit streamd --no-pager | grep s3cret; then false; fi
passed "notified through Apprise, and through a webhook whose address is a credential"

if [ -e model.safetensors ]; then
  api api/models --data-binary @model.safetensors
  api 'api/pets?name=Chelsea' --data-binary @cat.png --output /dev/null
  eventually 'child pets'
  passed "took the pets' model and a cat in the console, and started their worker"
fi

api api/backup --output download.zip
streamd restore download.zip --check
streamd backup private/backup.zip
systemctl stop streamd
streamd people rename Eileen Someone
streamd restore private/backup.zip --force | grep Eileen
[ -z "$(find /var/lib/streamd ! -user streamd)" ]
systemctl start streamd
eventually "named_since $(date +%s)"
passed "made backups in the console and with the command, and restored one"

# This is what systemd-tmpfiles does after some days on many systems.
private_tmp=$(echo /tmp/systemd-private-*-streamd.service-*/tmp)
touch "$private_tmp/marker"
mkdir -p /run/tmpfiles.d
echo 'd /tmp - - - 0' >/run/tmpfiles.d/empty.conf
systemd-tmpfiles --clean
[ -z "$(find "$private_tmp" -mindepth 1)" ]
main=$(show MainPID)
hub=$(child hub)
kill -KILL "$hub"
eventually "child hub && [ \$(child hub) != $hub ] && api readyz"
hub=$(child hub)
kill -KILL "$(ps --format ppid= "$hub" | tr -d ' ')"
eventually "child hub && [ \$(child hub) != $hub ] && api readyz && child notify"
eventually "named_since $(date +%s)"
[ "$(show MainPID)" = "$main" ]
if journalctl --unit streamd --no-pager | grep -e Traceback -e 'not permitted' -e 'Read-only'; then false; fi
passed "replaced the hub after /tmp was emptied, and every child after the fork server was killed"

main=$(show MainPID)
kill -STOP "$main"
eventually "[ \$(show NRestarts) = 1 ] && [ \$(show ActiveState) = active ]"
journalctl --unit streamd --no-pager | grep 'Watchdog timeout'
passed "the watchdog replaced a frozen daemon"

if ! "$in_container"; then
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
fi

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

streamd keys add self --worker --out /etc/streamd/secrets/worker.key
mkdir /etc/systemd/system/streamd.service.d
sed s/hub.example/127.0.0.1/ bundle/systemd/worker.conf >/etc/systemd/system/streamd.service.d/worker.conf
systemctl daemon-reload
systemctl start streamd
eventually 'child worker-1'
systemctl stop streamd
[ "$(show Result)" = success ]
passed "started and stopped as a remote worker"

bundle/deploy/install.sh uninstall
[ ! -e /opt/streamd ]
ls /var/lib/streamd/gallery.sqlite $config
passed "uninstalled, and kept the data"
passed "all passed"
