#!/usr/bin/env bash
# test.sh FOLDER [CASES]: builds the C# player in FOLDER with Mono, and runs the conformance cases and the example.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$here/../../..
port=$root/runtime/ports/csharp
if ! command -v mcs >/dev/null || ! command -v mono >/dev/null; then
    echo "Install Mono: Debian's mono-mcs and mono-runtime." >&2
    [[ ${FLIPSHEET_NO_SKIPS:-} != ON ]] || exit 1
    exit 77
fi
mkdir -p "$1"

compile=(mcs -langversion:7.2 -warn:4 -warnaserror "$port/Flipsheet.cs")
"${compile[@]}" -checked "$here"/*.cs "-out:$1/check.exe"
mono "$1/check.exe" "${2:-$root/runtime/ports/cases}"

"${compile[@]}" "$port/example/Example.cs" "-out:$1/example.exe"
printed=$(mono "$1/example.exe" "$root/samples/starter/art/fox.json")
echo "$printed"
[[ $printed == "footstep, left"*"footstep, right"*"hit the crate on step 2 of attack"*"draw "* ]]
