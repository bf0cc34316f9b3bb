# shellcheck shell=bash
# What the scripts here share. Tools and build products live outside the checkout, for the next run.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/tictactoe-ci
export CARGO_TARGET_DIR=$cache/target
# The checks read the game in English, whatever the machine's language is.
export LANGUAGE=en

# Without -noreset the server starts afresh when its last client leaves, and drops one that comes just then.
# shellcheck disable=SC2034
under_xvfb=(xvfb-run --auto-servernum --server-args="-noreset -screen 0 1280x900x24")

# from_debian PACKAGE...
from_debian() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq) package
  [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
  for package; do
    [ "$(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] && continue
    "${apt[@]}" update
    "${apt[@]}" install --yes --no-install-recommends "$@" >/dev/null
    return
  done
}

# from_conda FOLDER PROGRAM PACKAGE...
from_conda() {
  [ -x "$cache/$1/bin/$2" ] && return
  if ! command -v micromamba >/dev/null; then
    echo "micromamba is missing. See https://mamba.readthedocs.io" >&2
    exit 1
  fi
  micromamba create --quiet --yes --prefix "$cache/$1" --channel conda-forge "${@:3}"
}
