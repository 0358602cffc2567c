#!/usr/bin/env bash
# Builds and checks the npm package, in a copy under build/ports/web, which also holds what npm installs.
#
#   run.sh test [CASES]    The conformance cases, or those in the folder CASES, and the other tests, in Node.
#   run.sh lint            tsc and ESLint.
#   run.sh package FOLDER  Writes FOLDER/flipsheet-VERSION.tgz.
#   run.sh engines SCENES  Compares Phaser's and PixiJS's screens with those that screens/make.sh put in SCENES.
#   run.sh bench           Times 10,000 sprites against those engines' own.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../../.." && pwd)
work=$root/build/ports/web
package=$work/runtime/ports/web
PATH=$work/node_modules/.bin:$PATH

if ! command -v npm >/dev/null; then
    echo "This needs Node.js and npm." >&2
    [[ ${1:-} == test && ${FLIPSHEET_NO_SKIPS:-} != ON ]] && exit 77
    exit 1
fi

# install 1|2|3: the compiler; also the linter and the engines' types; also Phaser 3. The engines are large.
install() {
    local omit=()
    mkdir -p "$work"
    if cmp -s "$here/package.json" "$work/package.json" && [[ -f $work/level ]] && (($(<"$work/level") >= $1)); then
        return
    fi
    rm -f "$work/level"
    cp "$here/package.json" "$work"
    (($1 >= 2)) || omit+=(--omit=dev)
    (($1 >= 3)) || omit+=(--omit=optional)
    npm install --prefix "$work" --no-package-lock --no-audit --no-fund --ignore-scripts --loglevel=error "${omit[@]}"
    echo "$1" >"$work/level"
}

# The package is also the tests' node_modules/flipsheet.
copy_sources() {
    local file
    rm -rf "$work"/{runtime,tests,out,node_modules/flipsheet}
    mkdir -p "$work"/{runtime/ports,tests/ports,tests/engines}
    cp -R "$root/runtime/ports/web" "$work/runtime/ports"
    cp -R "$here" "$work/tests/ports"
    cp "$root/tests/engines/browser.mjs" "$work/tests/engines"
    for file in fox.json fox.page0.png; do cp "$root/samples/starter/art/$file" "$package/example"; done
    ln -s ../runtime/ports/web "$work/node_modules/flipsheet"
}

# Without checking types, which is the linter's job and takes most of the time.
build_with_tests() {
    copy_sources
    tsc -p "$package" --noCheck --noResolve --declaration false
    tsc -p "$work/tests/ports/web" --noCheck --noResolve --types null
}

case ${1:-}:$# in
    test:[12])
        install 1
        build_with_tests
        FLIPSHEET_CASES=${2:-$root/runtime/ports/cases} node --test "$work"/out/tests/ports/web/*.test.js
        ;;
    lint:1)
        install 2
        copy_sources
        cd "$work"
        tsc -p tests/ports/web --noEmit
        eslint --config tests/ports/web/eslint.config.js runtime/ports/web/{src,example} 'tests/ports/web/**/*.ts'
        ;;
    package:2)
        install 2
        copy_sources
        tsc -p "$package"
        mkdir -p "$2"
        destination=$(cd "$2" && pwd)
        # Links to the manual's other pages would lead nowhere.
        sed -Ez 's/\[([^]]*)\]\([^):]*\.md[^)]*\)/\1/g' "$root/docs/web.md" >"$package/README.md"
        cd "$package"
        npm pkg set "version=$(sed -n 's/^project(flipsheet VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")"
        npm pack --loglevel=error --pack-destination "$destination"
        ;;
    engines:2 | bench:1)
        install 3
        build_with_tests
        if [[ $1 == engines ]]; then ln -s "$(cd "$2" && pwd)" "$work/out/scenes"; fi
        node "$work/out/tests/ports/web/chromium.js" "$work" "$1"
        ;;
    *)
        sed -n '2,8s/^# \{0,1\}//p' "${BASH_SOURCE[0]}" >&2
        exit 2
        ;;
esac
