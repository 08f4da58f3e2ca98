#!/usr/bin/env bash
# Boots Debian with no network, and runs guest.sh in it on an offline bundle. Needs root, mmdebstrap and `make install`.
# By default the guest is emulated, which needs qemu-system-x86 and e2fsprogs. A container is much quicker and needs
# systemd-container, but it shares this host's clock and disk, so those two checks are left out.
# If PET_MODEL names DINOv2's model.safetensors, pets are checked too.
# usage: tests/qemu/systemd.sh WORK_DIR [container]
set -euo pipefail
work=$(realpath -m "$1")
cd "$(dirname "$0")/../.."
python=${PYTHON:-.venv/bin/python}
mkdir -p "$work"
packages=systemd-sysv,dbus,python3-venv,curl,procps
run_guest=(systemd.run=/root/guest.sh systemd.run_success_action=poweroff systemd.run_failure_action=poweroff)

prepare() {
  [ -d "$root" ] || mmdebstrap --quiet --variant=apt --include="$packages" bookworm "$root"
  rm -rf "$root/root/bundle"
  PYTHON=$python deploy/install.sh bundle "$root/root/bundle"
  "$python" -c "import sys, pathlib, streamd.cli.footage as f; f.write_sample(pathlib.Path(sys.argv[1]))" "$root/root"
  "$python" -c "import sys, cv2, skimage.data as d; cv2.imwrite(sys.argv[1], d.chelsea()[..., ::-1])" "$root/root/cat.png"
  cp tests/qemu/guest.sh ${PET_MODEL:+"$PET_MODEL"} "$root/root"
}

if [ "${2:-}" = container ]; then
  root=$work/container
  prepare
  systemd-nspawn --quiet --ephemeral --directory "$root" --private-network --register no --keep-unit --link-journal no \
    --console read-only --boot "${run_guest[@]}" >"$work/console.log"
else
  root=$work/amd64
  packages+=,udev,linux-image-cloud-amd64
  prepare
  mkfs.ext4 -q -F -d "$root" "$work/disk.img" 5G
  qemu-system-x86_64 -cpu Nehalem -smp "${CORES:-2}" -m 3G -nic none -display none -no-reboot -serial "file:$work/console.log" \
    -kernel "$root"/boot/vmlinuz-* -initrd "$root"/boot/initrd.img-* \
    -drive "file=$work/disk.img,format=raw,if=none,id=disk,cache=unsafe" -device nvme,drive=disk,serial=1 \
    -append "root=/dev/nvme0n1 rw console=ttyS0 ${run_guest[*]}"
fi
grep -a 'guest:' "$work/console.log"
grep -aq 'guest: all passed' "$work/console.log"
