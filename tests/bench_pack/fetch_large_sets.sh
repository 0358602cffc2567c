#!/usr/bin/env bash
# Fetches the sets that dicing and strips were not tuned on, from Debian into FOLDER.
set -euo pipefail

mkdir -p "${1:?usage: fetch_large_sets.sh FOLDER}"
cd "$1"
[[ ! -d tuxmath ]] || exit 0
rm -rf partial sylvie eileen ships effects asteroids
mkdir partial sylvie eileen
(cd partial && apt-get download -qq renpy-thequestion renpy-demo endless-sky-data tuxmath-data)
for package in partial/*.deb; do dpkg-deb -x "$package" partial; done
games=partial/usr/share/games
cp "$games"/renpy/the_question/game/images/sylvie* sylvie
cp "$games"/renpy/demo/game/images/{eileen,lucy}* eileen
mv "$games"/endless-sky/images/ship ships
mv "$games"/endless-sky/images/effect effects
mv "$games"/endless-sky/images/asteroid asteroids
mv partial/usr/share/tuxmath/images/sprites tuxmath
rm -rf partial
