# shellcheck shell=bash
# Runs the game on a display of its own, with a data folder of its own. Source it.

scratch=$(mktemp -d)
game_pid='' xvfb_pid='' helper_pid=''
trap 'kill $game_pid $xvfb_pid $helper_pid 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT

start_display() {
    Xvfb -displayfd 3 -screen 0 1400x900x24 -noreset -fbdir "$scratch" 3>"$scratch/display" 2>/dev/null &
    xvfb_pid=$!
    until [ -s "$scratch/display" ]; do sleep 0.1; done
    DISPLAY=:$(cat "$scratch/display")
    export DISPLAY LANGUAGE=en CRAZY_ARDUINO_DATA_DIR=$scratch/data
    unset WAYLAND_DISPLAY
    xdotool mousemove 1399 899
}

# Usage: start_game PROGRAM ARGUMENT... Sets `window`.
start_game() {
    "$@" &
    game_pid=$!
    window=$(timeout 30 xdotool search --sync --onlyvisible --name '^Crazy Arduino')
    xdotool windowfocus "$window"
    sleep 2
}

# The game's memory, in MiB.
resident() { awk '/^VmRSS/ { print int($2 / 1024) }' "/proc/$game_pid/status"; }

stop_game() {
    kill "$game_pid"
    wait "$game_pid" || true
}
