#!/usr/bin/env bash
# engines.sh BUILD SCENES FOLDER [PART...]: installs the packaged add-on in a new project in FOLDER, and checks it there.
# BUILD is a CMake build folder in which flipsheet_cli has been built, and SCENES is what ../screens/make.sh wrote.
# The parts are warnings, cases, node, screens, export and bench.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../../.." && pwd)
build=$(cd "$1" && pwd)
fox=$root/samples/art/fox.flipsheet
scenes=$(cd "$2" && pwd)
"$here/get_godot.sh" "$3"
cd "$3"
parts=("${@:4}")
((${#parts[@]})) || parts=(warnings cases node screens export bench)
export XDG_CONFIG_HOME=$PWD/home XDG_DATA_HOME=$PWD/home XDG_CACHE_HOME=$PWD/home LIBGL_ALWAYS_SOFTWARE=1

fail() {
    cat log >&2
    echo "Godot: $1" >&2
    exit 1
}

# Godot goes on after a script's error, and then exits with success, so its log is what counts.
faults='ERROR|WARNING.*res://|GDScript::reload'
run() {
    timeout 600 "$@" </dev/null &>log || fail "failed: $*"
    if grep -Eq "$faults" log; then fail "it logged a fault: $*"; fi
}

check() {
    run "$@"
    sed -n 's/^Passed: /Godot: /p' log | grep . || fail "the check did not finish: $*"
}

make_project() {
    rm -rf project game
    cp -R "$here/project" project
    "$here/package.sh" . test
    (cd project && cmake -E tar xf ../flipsheet-test-godot.zip)
    "$build/bin/flipsheet" export "$fox" --format godot4 -o project/checks/plain/fox.tres &>log || fail "no godot4 export"
    if [[ " ${parts[*]} " == *" screens "* ]]; then
        mkdir project/checks/atlases
        for folder in "$scenes"/*/; do cp -R "${folder%/}" project/checks/atlases; done
        # As the manual says for premultiplied pages and for faint pixels. The others are imported with the defaults.
        for page in project/checks/atlases/{premultiplied,scaled}/*.png; do
            printf '[remap]\nimporter="texture"\n[params]\nprocess/fix_alpha_border=false\n' >"$page.import"
        done
    fi
    run "${headless[@]}" --import
}

# Sets `game` to a command that runs from the pack alone: in the release template where there is one.
export_game() {
    game=(./godot --main-pack "game/$1.pck")
    mkdir -p game
    run "${headless[@]}" --export-pack "$1" "$PWD/game/$1.pck"
    if [[ -x template ]]; then
        cp template "game/$1"
        game=("game/$1")
    fi
    game+=(--headless --fixed-fps 60)
}

check_export() {
    export_game "$1"
    run "${game[@]}" --quit-after 300
    [[ $(<log) == *"footstep, left"*"footstep, right"*"hit the crate on step 2"*"hit the crate on step 2"* ]] ||
        fail "the exported example did not play"
    echo "Godot: the example plays when it is exported with $1"
}

headless=(./godot --headless --path project)
make_project
for part in "${parts[@]}"; do
    case $part in
        warnings) check "${headless[@]}" --debug --ignore-error-breaks -s checks/warnings.gd ;;
        cases) check "${headless[@]}" -s checks/cases.gd -- "$root/runtime/ports/cases" ;;
        # It causes errors, and counts them itself.
        node) faults='SCRIPT ERROR|leaked' check "${headless[@]}" -s checks/node.gd -- "$build/bin/flipsheet" "$fox" ;;
        screens)
            check xvfb-run -a ./godot --path project --audio-driver Dummy --resolution 64x64 -s checks/screens.gd \
                -- "$scenes"
            ;;
        export)
            check_export all-resources
            check_export chosen-scenes
            ;;
        bench)
            export_game bench
            check "${game[@]}"
            ;;
        *)
            echo "There is no part named $part." >&2
            exit 2
            ;;
    esac
done
