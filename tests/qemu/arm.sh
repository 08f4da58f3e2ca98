#!/usr/bin/env bash
# Runs the kernels' tests on emulated 64-bit Arm, with wheels only. Needs mmdebstrap and qemu-user-static.
# usage: tests/qemu/arm.sh WORK_DIR [PYTEST_ARGUMENT...]
set -euo pipefail
work=$(realpath -m "$1")
shift
cd "$(dirname "$0")/../.."
mkdir -p "$work"

[ -d "$work/arm64" ] || mmdebstrap --quiet --variant=extract --architectures=arm64 --include=python3,libstdc++6 bookworm "$work/arm64"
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
mkdir -p "$work/arm64/proc"
# These are the cores of a Raspberry Pi 4 and 5. Only the second has dot products.
for processor in "cortex-a72 0xd08" "cortex-a76 0xd0b asimddp"; do
  read -r name part features <<<"$processor"
  # LLVM and onnxruntime read this file, and would otherwise see this host's own.
  for core in $(seq 0 $(($(nproc --all) - 1))); do
    printf 'processor\t: %s\nFeatures\t: fp asimd crc32 %s\nCPU implementer\t: 0x41\n' "$core" "$features"
    printf 'CPU architecture: 8\nCPU variant\t: 0x0\nCPU part\t: %s\nCPU revision\t: 3\n\n' "$part"
  done >"$work/arm64/proc/cpuinfo"
  PYTHONPATH="$PWD:$work/site" NUMBA_CACHE_DIR="$work/kernels" qemu-aarch64-static -cpu "$name" -L "$work/arm64" \
    "$work/arm64/usr/bin/python3.11" -m pytest --timeout 0 -p no:cacheprovider "$@"
done
