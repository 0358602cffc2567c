#!/usr/bin/env bash
# wine.sh PROGRAM [ARG...]: runs a program of the Windows build, with the DLLs where they were built.
compiler=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name=libstdc++-6.dll)")
WINEPATH="/opt/windows/bin;/usr/x86_64-w64-mingw32/lib;$compiler;$(dirname "$1")/../../bin"
export WINEPATH WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winewayland.drv,winemenubuilder.exe='
export QT_QPA_FONTDIR=Z:/usr/share/fonts/truetype/dejavu
exec wine "$@"
