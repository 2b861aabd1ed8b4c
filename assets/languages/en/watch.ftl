## playback: ending

ending-won-after =
    { $turns ->
        [one] Won, after { $turns } move.
       *[other] Won, after { $turns } moves.
    }
ending-commands-end-before = The commands end before the dock.
ending-moves-end-with =
    { $left ->
        [one] The moves end with { $left } crazy Arduino left, so the answer is this map.
       *[other] The moves end with { $left } crazy Arduinos left, so the answer is this map.
    }
ending-moves-end-with-left =
    { $left ->
        [one] The moves end with { $left } crazy Arduino left.
       *[other] The moves end with { $left } crazy Arduinos left.
    }
ending-on-move-player = On move { $turns } the player stepped onto the crazy Arduino at { $scene }.
ending-on-move-crazy = On move { $turns } the crazy Arduino from { $from } reached the player at { $scene }.
ending-on-move-crazy-arduino = On move { $turns } the crazy Arduino from { $from } reached the robot at { $scene }.
ending-on-move-crazy-arduinos = On move { $turns }, { $culprits } crazy Arduinos reached the player at { $scene }. That comes before their collision.
ending-on-move-crazy-arduinos-reached = On move { $turns }, { $culprits } crazy Arduinos reached the robot at { $scene }. That comes before their collision.
ending-so-answer-kraj = So the answer is kraj { $turns }.

## playback: timeline

timeline-checking-moves = Checking the moves: { $done } of { $turns }
timeline-move-refused-so = Move { $number } is refused, so the input has no answer.
timeline-replay-ends-early = The replay ends early

## watch: actions

watch-new-maze = New maze
watch-end-tour = End the tour
watch-tour = Tour
watch-previous-wave = Previous wave
watch-next-wave = Next wave
watch-play-level = Play this level
watch-you-have-drawn = You have drawn on this maze. If you keep it, it waits under More > Unfinished.
watch-keep-your-maze = Keep your maze?
watch-keep = Keep

## watch: drawing

watch-your-maze = Your maze

## watch: keys

watch-start = Start
watch-faster = Faster
watch-skip = Skip
watch-end = End
watch-back = Back
watch-pause = Pause
watch-play = Play
watch-step = Step
watch-10 = −10
watch-slower = Slower
watch-10-too = +10

## watch: lesson

watch-new = new
watch-shorter = shorter
watch-seen = seen
watch-blocked = blocked
watch-empty = empty
watch-more = and { $more } more
watch-queue = Queue
watch-dock-so-search = It is the dock, so the search ends.
watch-taken = Taken
watch-commands-run-backwards = Commands run backwards.
watch-state-row-column = A state is a row, a column and a facing; then its distance.
watch-commands-cells = { $length } { $length ->
        [one] command
       *[other] commands
    }, { $cells } { $cells ->
        [one] cell
       *[other] cells
    }
watch-route = Route
watch-fewest-commands = Fewest commands
watch-method-states = { $method }: { $states }
watch-visits = Visits

## watch: mazes

watch-small-mazes-each = Small mazes that each make one point.
watch-empty-board-rows = An empty board: rows and columns

## watch: mod

watch-wave = Wave { $wave }

## watch: panel

watch-speed-s = { $speed } / s
watch-instant = Instant
watch-speed = Speed
watch-search-spreads-out = The search spreads out from the dock. Each arrowhead is one cell and facing.
watch-search-spreads-out-from = The search spreads out from the robot, as a contest solution's does.
watch-tries-first-what = A* tries first what looks nearest. It is for comparison: the robot drives by BFS.
watch-searching = searching
watch-robot-plans-its = The robot plans its route.
watch-search-wave = search wave { $wave }
watch-docked-after =
    { $commands ->
        [one] docked after { $commands } command
       *[other] docked after { $commands } commands
    }
watch-docked-after-fewest =
    { $commands ->
        [one] Docked after { $commands } command: the fewest there are.
       *[other] Docked after { $commands } commands: the fewest there are.
    }
watch-no-route = no route
watch-no-route-robot = No route: the robot can reach only the striped cells. Click a wall to open a way.
watch-command = command { $number } of { $commands }
watch-draw-erase-walls = Draw and erase walls. Drag the robot or the dock, or click to turn it.
watch-autopilot-tour = Autopilot tour
watch-autopilot = Autopilot
watch-states = States
watch-6-steps-through = 6 steps through the moves, and 5 plays them. Arrows show where the next move sends each one.
watch-nobody-was-destroyed = Nobody was destroyed in this turn.
watch-replay = Replay
watch-of = Of
watch-crazy = Crazy
watch-moves = Moves
watch-turn = turn { $turn }, { $outcome }

## watch: picture

watch-could-not-save = Could not save { $path }: { $error }

## watch: story

watch-collided-at = { $who } collided at { $cell }.
watch-robot-rammed-at = The robot rammed { $who } at { $cell }.
watch-hit-shield-at = { $who } hit the shield at { $cell }.
watch-hit-wreck-at = { $who } hit the wreck at { $cell }.
watch-player-crushed-at = The player crushed { $who } at { $cell }.
watch-gate-shut-on = The gate shut on { $who } at { $cell }.
watch-board-marks =
    { $places ->
        [one] The board marks { $places } more place.
       *[other] The board marks { $places } more places.
    }

## watch: toolbar

watch-needs-board-at = That needs a board of at most 512 x 512 cells.
watch-one-state = One state
watch-numbers = Numbers
watch-zoom-for-numbers = Zoom in to see the numbers.
watch-empty-too = Empty
watch-clear = Clear
watch-picture = Picture
watch-hide-panel = Hide panel
watch-show-panel = Show panel
watch-search = Search
watch-timeline = Timeline
watch-go-to-move = Go to move { $number }
