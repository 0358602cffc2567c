#!/usr/bin/env bash
# lint.sh FOLDER: compiles the C# player and its example against .NET Standard 2.0, with Roslyn's analyzers and warnings
# as errors. Without a .NET SDK on the PATH, it puts one in FOLDER.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
port=$here/../../../runtime/ports/csharp
mkdir -p "$1"
cd "$1"

dotnet=$PWD/sdk/lib/dotnet/dotnet
if [[ $(dotnet --list-sdks 2>/dev/null) =~ (^|$'\n')([89]|[1-9][0-9])\. ]]; then
    dotnet=dotnet
elif [[ ! -x $dotnet ]]; then
    if ! command -v micromamba >/dev/null; then
        echo "Install the .NET SDK, 8 or later, or micromamba, which then fetches it." >&2
        exit 1
    fi
    micromamba create --yes --quiet --prefix "$PWD/sdk" --channel conda-forge dotnet-sdk=8
fi

# The compiler is called by itself, since a project would fetch the reference assembly that the SDK already has.
# The two warnings left out ask for a comment on every member, and for a version, which the game's assembly gives.
export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_CLI_TELEMETRY_OPTOUT=1
sdk=$("$dotnet" --list-sdks | sed -n '$s|^\(.*\) \[\(.*\)\]$|\2/\1|p')
analyzers=$sdk/Sdks/Microsoft.NET.Sdk/analyzers
"$dotnet" "$sdk/Roslyn/bincore/csc.dll" -nologo -noconfig -nostdlib "-reference:$sdk/ref/netstandard.dll" \
    -langversion:7.3 -warn:8 -warnaserror -target:library -out:Flipsheet.dll -doc:Flipsheet.xml -nowarn:1591,CA1016 \
    "-analyzer:$analyzers/Microsoft.CodeAnalysis.NetAnalyzers.dll" \
    "-analyzer:$analyzers/Microsoft.CodeAnalysis.CSharp.NetAnalyzers.dll" \
    "-analyzerconfig:$analyzers/build/config/analysislevel_8_recommended.globalconfig" \
    "$port/Flipsheet.cs" "$port/example/Example.cs"
