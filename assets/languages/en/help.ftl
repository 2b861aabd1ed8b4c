## More > How to play

help-page-title = { $title } ({ $page } of { $pages })
help-previous = Previous

## The basics

help-basics-title = Make them collide
help-moving = You are the blue Arduino. Step with the keypad, with { $letters }, or by clicking a neighbouring cell. 5 stays put. Nothing moves until you do.
help-chasing = After your step, every crazy Arduino steps straight at you. Those that land on one cell explode. Destroy them all to win.
help-losing = If one reaches you, you lose. Striped cells are where that would happen. { $undo } undoes any move, and { $hint } gives a hint.

## The robot

help-robot-title = Bring the robot home
help-robot-route = The robot follows its copper trace, one command each turn: it goes 1 to 3 cells, or turns. It waits if you are in its way. You win only once it is docked.
help-robot-ramming = It rams every crazy Arduino that it drives over. But one that lands on the robot wrecks it, and you lose.
help-robot-shield = In its dock the robot is shielded, and destroys whatever lands on it.

## Walls, wrecks and Arcade

help-walls-title = Walls, wrecks and Arcade
help-walls = A wall stops everyone. A crazy Arduino slides along it if it was going diagonally, and is stuck if it was going straight.
help-wrecks = In Arcade and in some levels a collision leaves a wreck, which destroys whatever runs into it.
help-arcade = Arcade has no undo. When you are cornered, { $teleport } teleports you to a random cell. { $stand } is a last stand: you wait the wave out, for a bonus or for safe teleports.

## Gates and crates

help-gates-title = Gates and crates
help-gates = Anyone or anything on a button works the gates with its symbol, at the end of the turn. Some open and some shut. A gate that shuts on a crazy Arduino destroys it; anyone else in it props it open.
help-crates = You push a crate one cell, in any direction, and it crushes a crazy Arduino behind it. To everyone else it is a wall.
help-aiming-robot = The robot searches again at once, so gates and crates aim it. Point at a move, or press { $preview } and then its key, to see the route that it would give.

## Fast ones and sleepers

help-enemies-title = Fast ones and sleepers
help-fast-ones = A fast one takes two steps a turn, and can collide after each. Its two arrows show both.
help-sleepers = A sleeper stays put until your move ends within two cells of it, even behind a wall. Those cells have a small "z". Then it is a plain crazy Arduino, and steps at once.
help-board-marks = A broken robot marks a move that gets the robot wrecked, and stripes one that gets you caught. The numbers on the trace say in how many turns the robot is there.

## Controls

help-controls-title = Controls
help-shortcuts = Ctrl+Z undoes, Ctrl+O opens a file, Ctrl+V pastes a level, an input or an ID, Ctrl+C copies the game. The wheel zooms, and the right button pans.
help-gamepad = With a gamepad, aim with the stick or the cross, which previews, and press the bottom button to step; without aiming you stay. Left button: undo. Top: hint. Right: preview, teleport in Arcade, or back in a menu. Left bumper: rewind, or last stand. Right bumper: redo. Triggers: zoom. Select: ask, or a risky teleport. Start: menu.
help-siding-title = The siding
help-siding-calling = The siding is a second goal for the robot. While anything holds the button of its colour, the robot drives there, even from its dock. A lamp shows which goal is live.
help-siding-letting-go = When the button is let go, the robot heads home from wherever it is. It answers one turn after the button changes, and waits if it has no route to its goal.
help-siding-shield = On the siding the robot is shielded as on its dock, once it faces the way of the arrow. Only the dock wins.
