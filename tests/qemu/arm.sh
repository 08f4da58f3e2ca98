#!/usr/bin/env bash
# Runs the kernels' tests on emulated 64-bit Arm, with wheels only. Needs mmdebstrap and qemu-user-static.
# usage: tests/qemu/arm.sh WORK_DIR [PYTEST_ARGUMENT...]
set -euo pipefail
work=$(realpath -m "$1")
shift
cd "$(dirname "$0")/../.."
mkdir -p "$work"

[ -d "$work/arm64" ] || mmdebstrap --quiet --variant=extract --architectures=arm64 --include=python3,libstdc++6 bookworm "$work/arm64"
# onnxruntime crashes on this host's own, so the emulator is given a Cortex-A72's.
mkdir -p "$work/arm64/proc"
for core in $(seq 0 $(($(nproc --all) - 1))); do
  printf 'processor\t: %s\nFeatures\t: fp asimd crc32\nCPU implementer\t: 0x41\nCPU architecture: 8\n' "$core"
  printf 'CPU variant\t: 0x0\nCPU part\t: 0xd08\nCPU revision\t: 3\n\n'
done >"$work/arm64/proc/cpuinfo"
if [ ! -d "$work/site" ]; then
  platforms=(--platform manylinux2014_aarch64)
  for glibc in 17 24 26 27 28 31 34; do platforms+=(--platform "manylinux_2_${glibc}_aarch64"); done
  .venv/bin/pip install --quiet --target "$work/site" "${platforms[@]}" --python-version 3.11 --only-binary :all: \
    --constraint constraints.txt '.[mqtt,nats]' pytest pytest-timeout hypothesis
  rm -r "$work/site/streamd"
fi

# Not the tests that start another Python, which would need the emulator too.
[ $# != 0 ] || set -- tests/cascade/test_{kernels,network}.py tests/faces/test_sface{,_kernels}.py tests/objects/test_index.py \
  -k 'not instructions and not announced'
PYTHONPATH="$PWD:$work/site" NUMBA_CACHE_DIR="$work/kernels" qemu-aarch64-static -cpu cortex-a72 -L "$work/arm64" \
  "$work/arm64/usr/bin/python3.11" -m pytest --timeout 0 -p no:cacheprovider "$@"
