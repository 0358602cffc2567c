#!/usr/bin/env bash
# Builds this benchmark and a small game on today's runtime and on an earlier commit's, and runs them in turn.
# Usage: tests/bench_runtime/against_release.sh COMMIT   (needs a display with OpenGL, such as xvfb-run's)
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../.." && pwd)
work=$root/build/against_release
commit=$(git -C "$root" rev-parse --short "${1:?name the commit to compare with}")
read -ra sdl < <(pkg-config --cflags --libs sdl2)

if [[ ! -d $work/$commit ]]; then
    mkdir -p "$work/$commit"
    git -C "$root" archive "$commit" CMakeLists.txt runtime | tar -x -C "$work/$commit"
fi

# build NAME SOURCE
build() {
    local out=$work/build-$1
    cmake -S "$2" -B "$out" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release -DFLIPSHEET_CLI=OFF \
        -DFLIPSHEET_EDITOR=OFF >/dev/null
    cmake --build "$out" --parallel 2 --target flipsheet_sdl >/dev/null
    local flags=(-std=c++20 -O3 -s "-I$2/runtime/include" "$out"/runtime/libflipsheet_{sdl,runtime}.a "${sdl[@]}")
    c++ "$here"/{main,heap}.cpp "${flags[@]}" -o "$out/bench" &
    c++ "$root/tests/consumer/game/main.cpp" "${flags[@]}" -o "$out/game"
    wait $!
    echo "$1: the runtime adds $(($(wc -c <"$out/game") - $(wc -c <"$work/empty"))) bytes to a stripped game"
}

echo 'int main() {}' | c++ -x c++ - -s "${sdl[@]}" -o "$work/empty"
build "$commit" "$work/$commit"
build today "$root"
for round in 1 2 3; do
    for name in "$commit" today; do
        printf '\n== %s, round %s\n' "$name" "$round"
        "$work/build-$name/bench"
    done
done
