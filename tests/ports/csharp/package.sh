#!/usr/bin/env bash
# package.sh FOLDER VERSION: puts the C# player in FOLDER, as Flipsheet.cs.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
mkdir -p "$1"
{
    echo "// Flipsheet $2"
    cat "$here/../../../runtime/ports/csharp/Flipsheet.cs"
} >"$1/Flipsheet.cs"
