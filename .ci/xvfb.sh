# shellcheck shell=bash
# Runs the script that sources it under Xvfb, with the means to play the program that is its argument.

program=$(realpath "$1")
project=$(realpath "$(dirname "$0")/..")
# shellcheck source=.ci/common.sh
source "$project/.ci/common.sh"

if [ -z "${UNDER_XVFB-}" ]; then
  from_debian xvfb xauth xdotool xclip imagemagick weston libxkbcommon-x11-0 libxcursor1 libxi6 \
    libvulkan1 mesa-vulkan-drivers libegl1 libgl1-mesa-dri xkbset dbus python3-dbusmock procps openbox
  UNDER_XVFB=1 exec "${under_xvfb[@]}" "$0" "$@"
fi

# A copy, run from another folder: it must need no file beside it.
work=$(mktemp -d)
trap 'jobs -p | xargs -r kill; rm -rf "$work"' EXIT
cp "$program" "$work/tictactoe"
cd "$work"
export XDG_RUNTIME_DIR=$work XDG_DATA_HOME=$work/data
unset WAYLAND_DISPLAY RUST_LOG DBUS_SESSION_BUS_ADDRESS

fail() {
  echo "FAILED: $1" >&2
  cat log >&2
  exit 1
}

# Only a failing check waits this long, so it can allow for a slow machine.
eventually() {
  local deadline=$((SECONDS + 60))
  until "$@"; do
    [ $SECONDS -lt $deadline ] || fail "$*"
    sleep 0.2
  done
}

has_window() { window=$(xdotool search --name ' - Tic-Tac-Toe$'); }
has_status() { [ "$(xdotool getwindowname "$window")" = "$1 - Tic-Tac-Toe" ]; }
has_pixel() { [ "$(import -window "$window" -crop "1x1+$1+$2" -depth 8 -format '%[hex:p]' info:)" = "$3" ]; }
has_clipboard() { [ "$(xclip -selection clipboard -out 2>/dev/null)" = "$1" ]; }
has_ended() { ! kill -0 "$game" 2>/dev/null; }
ticks() { awk '{ print $14 + $15 }' "/proc/$game/stat"; }

# Under 1% of a core: a tick is a hundredth of a second.
is_idle() {
  local before
  before=$(ticks)
  sleep 6
  [ $(($(ticks) - before)) -lt 6 ]
}

# shellcheck disable=SC2120 # The scripts that source this one pass flags.
launch() {
  # A job in the background would otherwise ignore Ctrl+C.
  env --default-signal=INT ./tictactoe "$@" >log 2>&1 &
  game=$!
  eventually has_window
  xdotool windowfocus --sync "$window"
}

start() {
  launch
  eventually has_pixel 206 458 6B7391
}

stop() {
  kill -KILL "$game"
  wait "$game" 2>/dev/null || true
}

# The mouse moves and clicks in one instant, and does not wait for the game.
click() {
  local cell
  declare -A x=([a]=133 [b]=280 [c]=427) y=([3]=311 [2]=458 [1]=605)
  for cell; do
    xdotool mousemove --window "$window" "${x[${cell:0:1}]}" "${y[${cell:1}]}" click 1
  done
}
