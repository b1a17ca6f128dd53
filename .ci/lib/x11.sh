# Sourced by the checks that drive a real window under Xvfb. They set $scratch, a temporary
# directory, and define the array $program_command.

unset WAYLAND_DISPLAY
CLASSIC_MODE=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../../content/intercept/classic.toml")
SHIP='#00c800' CURSOR='#ff8f46' TIMELINE='#ff7a38' OWN_ROW='#ffce6e'

# wait_until DESCRIPTION COMMAND...: retries, since a busy machine may take any time over a step.
wait_until() {
  local description=$1 deadline=$((SECONDS + 60))
  shift
  until "$@"; do
    ((SECONDS < deadline)) || { echo "${0##*/}: timed out waiting for $description" >&2; exit 1; }
    sleep 0.1
  done
}

# start_xvfb WIDTHxHEIGHT
start_xvfb() {
  Xvfb -displayfd 3 -screen 0 "$1x24" -nolisten tcp -noreset 3>"$scratch/display-$1" 2>/dev/null &
  wait_until Xvfb test -s "$scratch/display-$1"
  DISPLAY=:$(<"$scratch/display-$1")
  export DISPLAY
}

start_pulseaudio() {
  export XDG_RUNTIME_DIR=$scratch PULSE_SERVER=unix:$scratch/speaker
  HOME=$scratch pulseaudio -n --exit-idle-time=-1 -L module-null-sink \
    -L "module-native-protocol-unix socket=$scratch/speaker auth-anonymous=1" 2>/dev/null &
  wait_until "the sound server" test -S "$scratch/speaker"
}

is_audible() {
  [[ $(pactl list short sink-inputs) ]] &&
    (($(timeout 1 parec -d @DEFAULT_MONITOR@ --latency-msec 50 2>/dev/null | tr -d '\0' | wc -c || true) > 1000))
}

find_window() { window=$(xdotool search --onlyvisible --name '^Ferrocade$' 2>/dev/null); }

focus_window() {
  wait_until "the window" find_window
  xdotool mousemove 0 719 windowfocus --sync "$window"
}

# start_game ARGUMENT...: sets $game, its process id, and $window.
start_game() {
  "${program_command[@]}" "$@" &
  game=$!
  focus_window
}

stop_game() {
  kill "$game"
  wait "$game" || true
}

press_keys() { xdotool key --delay 120 "$@"; }

# get_color_bounds COLOR [CROP]: the box round all the pixels of COLOR, as "x y width height".
get_color_bounds() {
  import -window "$window" -depth 8 ppm:- |
    convert - -crop "${2:-100%}" +repage -fuzz 1% -fill black +opaque "$1" -fill white -opaque "$1" \
      -bordercolor black -border 1 -format '%@' info: 2>/dev/null | sed -E 's/(.*)x(.*)\+(.*)\+(.*)/\3 \4 \1 \2/'
}

# shows_color COLOR MIN_WIDTH [CROP]
shows_color() { read -r _ _ width _ <<<"$(get_color_bounds "$1" "${3:-}")" && ((width > $2)); }
get_ship_x() { get_color_bounds $SHIP 0x0+0+40 | cut -d' ' -f1; }
is_ship_past() { shows_color $SHIP 40 0x0+0+40 && (($(get_ship_x) > $1)); }

# has_replay DIRECTORY
has_replay() { compgen -G "$1/*.replay" >/dev/null; }

# write_wall_mode DATA_DIRECTORY: one life, and an alien that can be neither missed nor dodged, for
# a short game with a sure score.
write_wall_mode() {
  mkdir -p "$1/modes"
  sed -e 's/^lives = 3/lives = 1/; s/^count = 12/count = 1/; s/^size = \[48, 48\]/size = [48, 600]/' \
    -e 's/^speed = \[120, 300\]/speed = 250/' "$CLASSIC_MODE" >"$1/modes/wall.toml"
}

# play_wall_mode DATA_DIRECTORY: from the title to the name entry.
play_wall_mode() {
  wait_until "the title" shows_color $CURSOR 200
  press_keys Return Up Up Return Return
  wait_until "the game" is_ship_past 0
  press_keys space
  wait_until "the score being stored" has_replay "$1/replays"
  wait_until "the results" shows_color $OWN_ROW 400
  # The results ignore keys for a moment, in case fire is still being tapped.
  sleep 1
  press_keys Return
}
