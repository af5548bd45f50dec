#!/bin/sh
# sdl2.sh present   succeeds if the window can be built
# sdl2.sh install   installs what the window needs, unless it is there
set -eu

have() { command -v "$1" >/dev/null 2>&1; }
present() { have "${CC:-cc}" && have pkg-config && pkg-config --exists sdl2; }

say_and_run() {
  echo "+ $*"
  "$@"
}

as_root() {
  if [ "$(id -u)" = 0 ]; then say_and_run "$@"; else say_and_run sudo "$@"; fi
}

present && exit 0
[ "$1" = install ] || exit 1

echo "The window needs SDL2's development package, pkg-config and a C compiler. Installing them:"
if have apt-get; then
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq libsdl2-dev pkg-config gcc
elif have dnf; then
  as_root dnf install -y SDL2-devel pkgconf-pkg-config gcc
elif have pacman; then
  as_root pacman -S --needed --noconfirm sdl2 pkgconf gcc
elif have brew; then
  say_and_run brew install sdl2 pkg-config
else
  echo "None of apt-get, dnf, pacman and brew is here. Install them yourself, or 'make build' without the window." >&2
  exit 1
fi
echo "The first build compiles the SDL2 bindings, which takes a few minutes."
