## rules: cell

cell-row-column = row { $row }, column { $column }

## rules: level

flaw-robot-needs-dock = the robot needs a dock
flaw-dock-needs-robot = the dock needs a robot
flaw-crazy-arduinos-need = crazy Arduinos need a player to chase
flaw-gates-buttons-crates = gates, buttons and crates need a player
flaw-level-needs-player = a level needs a player, a robot or both
flaw-level-with-wreck = a level with the wreck rule cannot have a robot
flaw-wrecks-on-map = wrecks on the map need the wreck rule
flaw-pushing-wrecks-needs = pushing wrecks needs the wreck rule
flaw-robot-starts-on = the robot starts on another actor, at { $cell }
flaw-robot-starts-on-gate = the robot starts on a gate, at { $cell }
flaw-there-are-more = there are more than 1,000,000 crazy Arduinos
flaw-there-are-more-than = there are more than 1,000 gates, buttons and crates
flaw-with-robot-gates = with a robot and gates or crates, the limit is 128 x 128 cells

## rules: robot

command-go-3 = Go 3
command-go-2 = Go 2
command-go-1 = Go 1
command-left = Left
command-right = Right
command-wait = Wait

## rules: turn

move-playing = playing
move-won = won
move-caught = caught
move-wrecked = wrecked
move-move-leaves-board = That move leaves the board.
move-move-runs-into = That move runs into a wall.
move-move-runs-into-wreck = That move runs into a wreck.
move-move-runs-into-robot = That move runs into the robot.
move-move-runs-into-shut = That move runs into a shut gate.
move-move-pushes-wreck = That move pushes a wreck that cannot move.
move-move-pushes-crate = That move pushes a crate that cannot move.
move-move-leaves-board-number = move { $number } leaves the board
move-move-runs-into-wall = move { $number } runs into a wall
move-move-runs-into-wreck-number = move { $number } runs into a wreck
move-move-runs-into-robot-number = move { $number } runs into the robot
move-move-runs-into-shut-gate = move { $number } runs into a shut gate
move-move-pushes-wreck-cannot = move { $number } pushes a wreck that cannot move
move-move-pushes-crate-cannot = move { $number } pushes a crate that cannot move

## search: id

mode-classic = classic
mode-escort = escort
mode-maze = maze
mode-circuit = circuit
mode-easy = easy
mode-medium = medium
mode-hard = hard

## search: lesson

search-from-dock = From the dock
search-from-robot = From the robot
search-a = A*

## search: rating

need-gates = gates
need-crates = crates
need-fast-ones = fast ones
need-sleepers = sleepers
