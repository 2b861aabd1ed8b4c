## catching up

catching-up-catching-up-turn = Catching up: turn { $now } of { $turn }

## play: footer

play-win-was-gone = The win was gone before this.
play-rewind-as-help = Rewind, as help
play-every-move-loses = Every move loses.
play-no-win-left = No win is left from here.
play-level-cannot-be = This level cannot be won.
play-thinking-so-far =
    { $positions ->
        [one] Thinking: { $positions } position so far
       *[other] Thinking: { $positions } positions so far
    }
play-position-too-large = This position is too large to solve, so there is no hint.
play-again-shows-where = { $again } again shows where.
play-ring-shows-where = The ring shows where, and { $again } again gives the key.
play-press-wins =
    { $turns ->
        [one] Press { $key }. It wins in { $turns } turn.
       *[other] Press { $key }. It wins in { $turns } turns.
    }
play-you-can-still = You can still win from here.
play-you-are-robot = You are in the robot's way. Step off its trace.
play-all-clear-make = All clear. Make any move, and the robot drives home.
play-all-clear-now = All clear. Now bring the robot home.

## play: help

play-only-robot-way = Only the robot's way home is left to find.
play-next-something-pushed = Next, something is pushed into place.
play-next-sleeper-woken = Next, a sleeper is woken.
play-next-button-held = Next, a button is held down.
play-next-robot-rams = Next, the robot rams one.
play-next-one-runs = Next, one runs into the robot's shield.
play-next-they-collide = Next, they collide.
play-next-one-runs-into = Next, one runs into a wreck.
play-next-one-crushed = Next, one is crushed.
play-next-gate-shuts = Next, a gate shuts on one.

## play: menu

play-copy-level = Copy level
play-copy-as-replay = Copy as a replay
play-copy-level-id = Copy the level ID
play-back-editor = Back to the editor
play-open-editor = Open in the editor

## play: panel

play-turn = { $name }, turn { $turn }, { $outcome }
play-level-optional = { $world }, level { $number }, optional
play-level = { $world }, level { $number }
play-daily = Daily { $mode }
play-generated-level = Generated level
play-trial-from-editor = Trial from the editor
play-by = By { $author }
play-level-too = Level
play-par = Par
play-your-commands = Your commands
play-robot-docked-shielded = Robot docked and shielded
play-robot-its-dock =
    { $left ->
        [one] Robot to its dock: { $left } command
       *[other] Robot to its dock: { $left } commands
    }
play-robot-has-no = The robot has no route
play-robot-autopilot = Robot autopilot

## play: race

play-dock-robot-facing = Dock the robot, facing the way of the arrow, in the fewest commands. Keys 1, 2 and 3 go that far; 4 and 6 turn.

## play: result

play-caught = Caught
play-crazy-arduino-reached = A crazy Arduino reached you.
play-robot-wrecked = The robot is wrecked
play-crazy-arduino-landed = A crazy Arduino landed on it before it was docked.
play-with-help-so = With help, so it is not a record.
play-new-best-was = A new best: it was { $best }.
play-nobody-can-do = Nobody can do better.
play-you-search =
    { $turns ->
        [one] You: { $turns } command. The search: { $par }.
       *[other] You: { $turns } commands. The search: { $par }.
    }
play-you-first-lost = You first lost a command at number { $number }, on { $cell }: { $given } instead of { $better }.
play-won-par = Won in par!
play-won = Won!
play-par-par = Par is { $par }.
play-board-cleared-robot =
    { $turns ->
        [one] Board cleared and the robot docked in { $turns } turn.
       *[other] Board cleared and the robot docked in { $turns } turns.
    }
play-board-cleared =
    { $turns ->
        [one] Board cleared in { $turns } turn.
       *[other] Board cleared in { $turns } turns.
    }
play-copy-result = Copy result
play-daily-too = Daily

## play: turns

play-stopped-next-step = Stopped: the next step would lose.
play-robot-takes-1 = The robot takes 1, 2 and 3 to go, and 4 and 6 to turn.

## steering: keypad

keypad-key-shows-its = A key shows its move, and the same key again makes it. { $end } ends this.
keypad-keypad = Keypad

## tools

tools-size-rows-columns = A size is rows and columns, each from 1 to { $most }, as in 9 x 13.

## tooltip

tooltip-row-column = Row { $row }, column { $col }
tooltip-commands-so-far = Commands so far, by facing
tooltip-commands-left-by = Commands left, by facing

## view: looks

looks-crazy = Crazy
looks-fast = Fast
looks-sleeper = Sleeper
looks-crate = Crate
looks-wreck = Wreck
