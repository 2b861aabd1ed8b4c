## The window's title during a level

play-window-title = { $name }, turn { $turn }, { $outcome }

## Where the level comes from, above its name

play-origin-world = { $world }, level { $number }
play-origin-world-optional = { $world }, level { $number }, optional
play-origin-daily = Daily level, { $difficulty }
play-origin-generated = Generated level, { $difficulty }
play-origin-editor = Trial from the editor
play-origin-other = Level

## The bar above the board, and the keypad

play-author = By { $author }
play-par = Par
play-your-commands = Your commands
play-robot-commands = Robot autopilot

## What is left to do

goal-crazies-left = Crazy Arduinos to destroy: { $left }
goal-crazies-cleared = No crazy Arduino is left
goal-wreck-rule = A collision leaves a wreck
goal-robot-commands-left =
    { $left ->
        [one] Robot to its dock: { $left } command
       *[other] Robot to its dock: { $left } commands
    }
goal-robot-docked = Robot docked and shielded
goal-robot-no-route = The robot has no route

## Labels on the board

board-no-route = No route
tooltip-cell = Row { $row }, column { $col }

## Advice in the bubble

advice-every-move-loses = Every move loses.
advice-no-win-left = No win is left from here.
advice-unwinnable-level = This level cannot be won.
advice-still-winnable = You can still win from here.
advice-win-lost-earlier = The win was gone before this.
advice-rewind-button = Rewind, as help
advice-blocking-robot = You are in my way. Please step off my trace.
advice-move-to-drive-home = All clear. Make any move, and I will drive home.
advice-bring-robot-home = All clear. Now help me get home.
advice-repeat-stopped = Stopped: the next step would lose.
advice-autoplay-running = Autoplay. Any move key takes over.

## The steps of a hint

hint-thinking =
    { $positions ->
        [one] Thinking: { $positions } position so far
       *[other] Thinking: { $positions } positions so far
    }
hint-too-large = This position is too large to solve, so there is no hint.
hint-again-for-place = { $again } again shows where.
hint-again-for-key = The ring shows where, and { $again } again gives the key.
hint-key-and-turns =
    { $turns ->
        [one] Press { $key }. It wins in { $turns } turn.
       *[other] Press { $key }. It wins in { $turns } turns.
    }
hint-key = Press { $key }.

## A hint that says what happens next. "One" is a crazy Arduino.

hint-next-docking = Only the robot's way home is left to find.
hint-next-push = Next, something is pushed into place.
hint-next-waking = Next, a sleeper is woken.
hint-next-button = Next, a button is held down.
hint-next-ram = Next, the robot rams one.
hint-next-shield = Next, one runs into the robot's shield.
hint-next-collision = Next, they collide.
hint-next-wreck = Next, one runs into a wreck.
hint-next-crush = Next, one is crushed.
hint-next-gate = Next, a gate shuts on one.

## The result of a level

result-won-title = Won!
result-won-in-par-title = Won in par!
result-cleared =
    { $turns ->
        [one] Board cleared in { $turns } turn.
       *[other] Board cleared in { $turns } turns.
    }
result-cleared-and-docked =
    { $turns ->
        [one] Board cleared and the robot docked in { $turns } turn.
       *[other] Board cleared and the robot docked in { $turns } turns.
    }
result-par = Par is { $par }.
result-unbeatable = Nobody can do better.
result-new-best = A new best: it was { $best }.
result-with-help = With help, so it is not a record.
result-next-level = Next: { $name }.
result-side-branch = Side branch: { $name }.
result-side-branch-locked = A side branch here takes { $stars } stars.
result-take-side-branch = Branch
result-caught-title = Caught
result-caught-text = A crazy Arduino reached you.
result-wrecked-title = The robot is wrecked
result-wrecked-text = A crazy Arduino landed on it before it was docked.
result-copy-daily = Copy result
result-open-daily = Daily

## A race, in which the player gives the robot its commands

race-instructions = Dock the robot, facing the way of the arrow, in the fewest commands. Keys 1, 2 and 3 go that far; 4 and 6 turn.
race-wrong-key = The robot takes 1, 2 and 3 to go, and 4 and 6 to turn.
race-score =
    { $turns ->
        [one] You: { $turns } command. The search: { $par }.
       *[other] You: { $turns } commands. The search: { $par }.
    }
race-first-mistake = You first lost a command at number { $number }, on { $cell }: { $given } instead of { $better }.
goal-robot-on-siding = Robot on the siding, shielded
goal-robot-commands-to-siding =
    { $left ->
        [one] Robot to its siding: { $left } command
       *[other] Robot to its siding: { $left } commands
    }

## The question before the first help of an attempt

play-confirm-help-title = Take help?
play-confirm-help-text = A win with help still counts, but it sets no record and earns no star. You can restart and earn those, but not the medal "No help".
play-confirm-help-accept = Take help
play-confirm-help-decline = Keep trying

## What the robot says when a game is over

robot-caught-1 = Pip! Take that move back, and I will say nothing of it.
robot-caught-2 = That was the shortest way to lose. Let us try a longer one.
robot-wrecked-1 = I have a shield only while I am parked. I was not parked.
robot-wrecked-2 = It was after you, but it was I who stood there.
robot-in-par-1 = Not one turn was wasted. I checked twice.
robot-in-par-2 = That is exactly how I would have done it, if I had thought of it.
robot-in-par-3 = The shortest way! I am so proud that my tracks hum.
robot-in-par-4 = I only drove home. You made it come out right.
robot-in-par-5 = I searched for a quicker way. There is none.
robot-won-1 = I am home, and you are in one piece. That will do nicely.
robot-won-2 = We took the scenic route. I did not mind it at all.
robot-won-3 = All clear! There is a quicker way, if you ever want it.
