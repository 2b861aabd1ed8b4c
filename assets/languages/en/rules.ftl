## A cell, inside another sentence

cell-position = row { $row }, column { $column }

## The pieces

piece-crazy = Crazy
piece-fast = Fast
piece-sleeper = Sleeper
piece-crate = Crate
piece-wreck = Wreck

## The robot's commands

command-go-1 = Go 1
command-go-2 = Go 2
command-go-3 = Go 3
command-left = Left
command-right = Right
command-wait = Wait

## How a game stands, in the window's title

outcome-playing = playing
outcome-won = won
outcome-caught = caught
outcome-wrecked = wrecked

## Why the player's move is refused

refusal-edge = That move leaves the board.
refusal-wall = That move runs into a wall.
refusal-wreck = That move runs into a wreck.
refusal-robot = That move runs into the robot.
refusal-gate = That move runs into a shut gate.
refusal-stuck-wreck = That move pushes a wreck that cannot move.
refusal-stuck-crate = That move pushes a crate that cannot move.

## Why a move in a file is refused. These follow the file's name.

refusal-numbered-edge = move { $number } leaves the board
refusal-numbered-wall = move { $number } runs into a wall
refusal-numbered-wreck = move { $number } runs into a wreck
refusal-numbered-robot = move { $number } runs into the robot
refusal-numbered-gate = move { $number } runs into a shut gate
refusal-numbered-stuck-wreck = move { $number } pushes a wreck that cannot move
refusal-numbered-stuck-crate = move { $number } pushes a crate that cannot move

## Why a board is not a playable level. Each goes inside another sentence, as $flaw.

flaw-robot-needs-dock = the robot needs a dock
flaw-dock-needs-robot = the dock needs a robot
flaw-siding-needs-robot = the siding needs a robot
flaw-siding-needs-player = the siding needs a player
flaw-crazies-need-player = crazy Arduinos need a player to chase
flaw-parts-need-player = gates, buttons and crates need a player
flaw-no-player-or-robot = a level needs a player, a robot or both
flaw-wreck-rule-with-robot = a level with the wreck rule cannot have a robot
flaw-wrecks-need-rule = wrecks on the map need the wreck rule
flaw-pushing-needs-wreck-rule = pushing wrecks needs the wreck rule
flaw-robot-on-actor = the robot starts on another actor, at { $cell }
flaw-robot-on-gate = the robot starts on a gate, at { $cell }
flaw-siding-on-dock = the siding is on the dock, at { $cell }
flaw-siding-on-gate = the siding is on a gate, at { $cell }
flaw-too-many-crazies = there are more than 1,000,000 crazy Arduinos
flaw-too-many-parts = there are more than 1,000 gates, buttons and crates
flaw-too-large-for-parts = with a robot and gates, crates or a siding, the limit is 128 x 128 cells

## The first hint of a generated level, made of the events that every win has

idea-of-one-event = In every win, { $first }.
idea-of-two-events = In every win, { $first } and { $second }.
idea-of-three-events = In every win, { $first }, { $second }, and { $third }.
idea-call = the robot is called to the siding
idea-detour = the robot takes a detour
idea-hold-crazy = a crazy Arduino holds a button
idea-hold-crate = a crate holds a button
idea-hold-robot = the robot holds a button
idea-gate = a gate shuts on a crazy Arduino
idea-crush = a crate crushes a crazy Arduino
idea-shield = a crazy Arduino runs into the robot's shield
idea-wreck = a crazy Arduino runs into a wreck
idea-collision = crazy Arduinos collide
idea-block = you stand in the robot's way
idea-prop = a gate is propped open
idea-wake = a sleeper wakes
idea-ram = the robot rams a crazy Arduino
idea-push = you push a crate
idea-hold-player = you hold a button

## The modes and difficulties of generated levels

difficulty-easy = easy
difficulty-medium = medium
difficulty-hard = hard

## A part that a level needs, in a list of them

need-siding = the siding
mode-classic = Open board
mode-escort = Bring the robot home
mode-maze = Maze
mode-circuit = Gates and crates
mode-puzzle = Puzzle
