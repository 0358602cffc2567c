#!/usr/bin/env bash
# package.sh FOLDER VERSION: writes FOLDER/flipsheet-VERSION-godot.zip, with the add-on and the example.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)
mkdir -p "$1"
zip=$(cd "$1" && pwd)/flipsheet-$2-godot.zip
staged=$(mktemp -d)
trap 'rm -r "$staged"' EXIT

cp -R "$root"/runtime/ports/godot/{addons,flipsheet_example} "$staged"
cp "$root"/samples/starter/art/fox.{json,page0.png} "$staged/flipsheet_example"
sed "s/^version=.*/version=\"$2\"/" "$root/runtime/ports/godot/addons/flipsheet/plugin.cfg" \
    >"$staged/addons/flipsheet/plugin.cfg"
cd "$staged"
cmake -E tar cf "$zip" --format=zip addons flipsheet_example
