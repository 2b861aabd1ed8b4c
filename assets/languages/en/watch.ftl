## The timeline of the autopilot and of replays

timeline-label = Timeline
timeline-start = Start
timeline-faster = Faster
timeline-skip = Skip
timeline-end = End
timeline-back = Back
timeline-play = Play
timeline-pause = Pause
timeline-step = Step
timeline-back-ten = −10
timeline-slower = Slower
timeline-forward-ten = +10
timeline-speed = Speed
timeline-steps-per-second = { $speed } / s
timeline-speed-instant = Instant

## The autopilot's panel

autopilot-title = Autopilot
autopilot-tour-title = Autopilot tour
autopilot-counter-depth = Wave
autopilot-counter-sum = Sum
autopilot-counter-states = States
autopilot-planning = The robot plans its route.
autopilot-about-from-dock = The search spreads out from the dock. Each arrowhead is one cell and facing.
autopilot-about-from-robot = The search spreads out from the robot, as a contest solution's does.
autopilot-about-a-star = A* tries first what looks nearest. It is for comparison: the robot drives by BFS.
autopilot-drawing-tip = Draw and erase walls. Drag the robot or the dock, or click to turn it.
autopilot-docked =
    { $commands ->
        [one] Docked after { $commands } command: the fewest there are.
       *[other] Docked after { $commands } commands: the fewest there are.
    }
autopilot-no-route = No route: the robot can reach only the striped cells. Click a wall to open a way.
autopilot-tooltip-from-robot = Commands so far, by facing
autopilot-tooltip-to-dock = Commands left, by facing

## What the autopilot is doing, in the window's title

autopilot-status-searching = searching
autopilot-status-wave = search wave { $wave }
autopilot-status-driving = command { $number } of { $commands }
autopilot-status-docked =
    { $commands ->
        [one] docked after { $commands } command
       *[other] docked after { $commands } commands
    }
autopilot-status-no-route = no route

## The autopilot's buttons

autopilot-search-method = Search
search-from-dock = From the dock
search-from-robot = From the robot
search-a-star = A*
autopilot-one-state = One state
autopilot-numbers = Numbers
autopilot-fewest-cells = Fewest cells
autopilot-empty-board = Empty
autopilot-clear-walls = Clear
autopilot-save-picture = Picture
watch-explain = Explain
watch-as-show = Run as a show
watch-hide-panel = Hide panel
watch-show-panel = Show panel
autopilot-new-maze = New maze
autopilot-start-tour = Tour
autopilot-end-tour = End the tour

## What those buttons answer

autopilot-board-too-large = That needs a board of at most 512 x 512 cells.
autopilot-zoom-for-numbers = Zoom in to see the numbers.
autopilot-about-examples = Small mazes that each make one point.
autopilot-size-prompt = An empty board: rows and columns
autopilot-picture-failed = Could not save { $path }: { $error }

## A maze that the player has drawn on

autopilot-drawn-maze-name = Your maze
autopilot-keep-maze-title = Keep your maze?
autopilot-keep-maze-text = You have drawn on this maze. If you keep it, it waits under More > Unfinished.
autopilot-keep-maze = Keep

## The strip that shows the search a state at a time

lesson-queue = Queue
lesson-queue-empty = empty
lesson-queue-more = and { $more } more
lesson-taken = Taken
lesson-state-new = new
lesson-state-shorter = shorter
lesson-state-seen = seen
lesson-state-blocked = blocked
lesson-dock-reached = It is the dock, so the search ends.
lesson-backwards-note = Commands run backwards.
lesson-state-legend = A state is a row, a column and a facing; then its distance.
lesson-a-star-legend = After each state: its cost + the estimate = the sum. The least sum comes first.

## The colours of the search

legend-title = Colours
legend-queued = queued
legend-near = near
legend-far = far
legend-taken = taken
legend-mistake = wrong search

## What the robot says in the show

show-searching = I look for the way, outwards from my dock.
show-driving =
    { $commands ->
        [one] Found it! { $commands } command takes me home.
       *[other] Found it! { $commands } commands take me home.
    }
show-docked =
    { $commands ->
        [one] Home in { $commands } command. There is no shorter way.
       *[other] Home in { $commands } commands. There is no shorter way.
    }
show-no-route = I am walled in. Click a wall to open a way.

## The end of a race

race-par = Par
race-routes = Blue is yours, copper the search's.

## The names of inputs that have no file

name-standard-input = standard input
name-level-code = the level code

## The strip that compares routes and searches

lesson-route = Route
lesson-fewest-commands = Fewest commands
lesson-route-length = { $length } { $length ->
        [one] command
       *[other] commands
    }, { $cells } { $cells ->
        [one] cell
       *[other] cells
    }
lesson-visits = Visits
lesson-visits-of-method = { $method }: { $states }

## A replay's panel and buttons

replay-title = Replay
replay-status = turn { $turn }, { $outcome }
replay-wave-name = Wave { $wave }
replay-counter-total-turns = Of
replay-counter-crazies = Crazy
replay-moves = Moves
replay-go-to-move = Go to move { $number }
replay-instructions = 6 steps through the moves, and 5 plays them. Arrows show where the next move sends each one.
replay-previous-wave = Previous wave
replay-next-wave = Next wave
replay-play-level = Play this level
replay-checking-moves = Checking the moves: { $done } of { $turns }
replay-refused-title = The replay ends early
replay-refused-text = Move { $number } is refused, so the input has no answer.

## Who was destroyed in one turn of a replay

replay-turn-quiet = Nobody was destroyed in this turn.
replay-turn-collided = { $who } collided at { $cell }.
replay-turn-rammed = The robot rammed { $who } at { $cell }.
replay-turn-hit-shield = { $who } hit the shield at { $cell }.
replay-turn-hit-wreck = { $who } hit the wreck at { $cell }.
replay-turn-crushed = The player crushed { $who } at { $cell }.
replay-turn-gate-shut = The gate shut on { $who } at { $cell }.
replay-turn-more-places =
    { $places ->
        [one] The board marks { $places } more place.
       *[other] The board marks { $places } more places.
    }

## How a replay ends. "kraj" is what problem 8972 prints, and is not translated.

replay-end-won =
    { $turns ->
        [one] Won, after { $turns } move.
       *[other] Won, after { $turns } moves.
    }
replay-end-not-docked = The commands end before the dock.
replay-end-answer-is-map =
    { $left ->
        [one] The moves end with { $left } crazy Arduino left, so the answer is this map.
       *[other] The moves end with { $left } crazy Arduinos left, so the answer is this map.
    }
replay-end-crazies-left =
    { $left ->
        [one] The moves end with { $left } crazy Arduino left.
       *[other] The moves end with { $left } crazy Arduinos left.
    }
replay-end-stepped-on-crazy = On move { $turns } the player stepped onto the crazy Arduino at { $scene }.
replay-end-caught-by-one = On move { $turns } the crazy Arduino from { $from } reached the player at { $scene }.
replay-end-caught-by-several = On move { $turns }, { $culprits } crazy Arduinos reached the player at { $scene }. That comes before their collision.
replay-end-wrecked-by-one = On move { $turns } the crazy Arduino from { $from } reached the robot at { $scene }.
replay-end-wrecked-by-several = On move { $turns }, { $culprits } crazy Arduinos reached the robot at { $scene }. That comes before their collision.
replay-end-answer-is-kraj = So the answer is kraj { $turns }.
