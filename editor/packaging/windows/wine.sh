#!/usr/bin/env bash
# wine.sh PROGRAM [ARG...]: runs a program of the Windows build, with the DLLs where they were built.
compiler=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name=libstdc++-6.dll)")
WINEPATH="/opt/windows/bin;/usr/x86_64-w64-mingw32/lib;$compiler;$(dirname "$1")/../../bin"
export WINEPATH WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winewayland.drv,winemenubuilder.exe='
# Wine passes on a variable for Qt only when its name has WINE in front.
export WINEQT_QPA_FONTDIR=Z:/usr/share/fonts/opentype/inter WINEQT_FORCE_STDERR_LOGGING=1
export WINEQT_QPA_PLATFORM=${QT_QPA_PLATFORM:-windows}
exec wine "$@"
