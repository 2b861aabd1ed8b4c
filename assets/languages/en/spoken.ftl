## The controls

control-look = Look around
control-next-piece = Next piece
control-next-stop = Robot's route
control-describe = Read the board

## Places, inside other sentences

spoken-up = up
spoken-right = right
spoken-down = down
spoken-left = left
spoken-cells-away = { $cells } { $direction }
spoken-place = { $cell }; { $offset }
spoken-span = { $first } to { $last }

## The names of things

spoken-you = You
spoken-crazy = Crazy Arduino
spoken-fast = Fast one
spoken-sleeper = Sleeper
spoken-robot = Robot facing { $facing }
spoken-dock = Dock facing { $facing }
spoken-siding = Siding of button { $wire }, facing { $facing }
spoken-button = Button { $wire }
spoken-held-button = Held button { $wire }
spoken-shut-gate = Shut gate { $wire }
spoken-open-gate = Open gate { $wire }
spoken-thing = { $name }: { $place }.

## The description of a level

spoken-title = { $title }.
spoken-size = The board is { $rows } high and { $columns } wide.
spoken-goal-destroy =
    { $crazies ->
        [one] Destroy { $crazies } crazy Arduino.
       *[other] Destroy { $crazies } crazy Arduinos.
    }
spoken-goal-destroy-and-dock =
    { $crazies ->
        [one] Destroy { $crazies } crazy Arduino, and get the robot to its dock.
       *[other] Destroy { $crazies } crazy Arduinos, and get the robot to its dock.
    }
spoken-goal-dock = Get the robot to its dock.
spoken-goal-race = Drive the robot to its dock.
spoken-wreck-rule = A collision leaves a wreck.
spoken-loose-wrecks = You can push wrecks.
spoken-more-things = And { $count } more, farther away.
spoken-no-walls = There are no walls.
spoken-many-walls = The walls are too many to list.
spoken-walls = Walls. { $rows }
spoken-floor = All is wall but this floor. { $rows }
spoken-band = Row { $rows }: column { $columns }.
spoken-keys = { $describe } reads the board again, { $look } looks around, and { $preview } previews moves.
spoken-no-reader = This key reads the board to a screen reader, and none is running.

## The robot's route. Each command takes one turn.

spoken-command-turn = turn to face { $direction }
spoken-command-to-row = { $direction } to row { $row }
spoken-command-to-column = { $direction } to column { $column }
spoken-and-so-on = and so on
spoken-route-to-dock =
    { $turns ->
        [one] The robot docks in { $turns } turn: { $steps }.
       *[other] The robot docks in { $turns } turns: { $steps }.
    }
spoken-route-to-siding =
    { $turns ->
        [one] The robot reaches the siding in { $turns } turn: { $steps }.
       *[other] The robot reaches the siding in { $turns } turns: { $steps }.
    }
spoken-no-route = The robot has no route, and waits.
spoken-robot-docked = The robot is docked and shielded.
spoken-robot-on-siding = The robot is on the siding, shielded.

## Warnings of keys, as clauses of one sentence. $keys is a list of digits.

spoken-losing-keys =
    { $count ->
        [one] key { $keys } loses
       *[other] keys { $keys } lose
    }
spoken-wrecking-keys =
    { $count ->
        [one] key { $keys } gets the robot wrecked
       *[other] keys { $keys } get the robot wrecked
    }
spoken-safe-keys =
    { $count ->
        [one] only key { $keys } is safe
       *[other] only keys { $keys } are safe
    }
spoken-no-safe-key = no key is safe
spoken-waking-keys =
    { $count ->
        [one] key { $keys } wakes a sleeper
       *[other] keys { $keys } wake a sleeper
    }

## A turn

spoken-won = You win.
spoken-caught = You are caught at { $cell }, by the one from { $from }.
spoken-wrecked = The robot is wrecked at { $cell }, by the one from { $from }.
spoken-back-at-turn = Turn { $turn }.
spoken-nothing-new = Nothing new.

## What changed in a turn. These are clauses of one sentence, so they have no full stop.

spoken-teleported = you land at { $cell }
spoken-collided = { $count } collided at { $cell }
spoken-rammed = { $count } rammed at { $cell }
spoken-hit-shield = { $count } hit the shield at { $cell }
spoken-hit-wreck = { $count } hit the wreck at { $cell }
spoken-crushed = { $count } crushed at { $cell }
spoken-shut-in = the gate crushed { $count } at { $cell }
spoken-more-places = more destroyed elsewhere
spoken-crazies-left = { $count } to go
spoken-pushed-crate = crate pushed
spoken-pushed-wreck = wreck pushed
spoken-woke =
    { $count ->
        [one] { $count } sleeper woke
       *[other] { $count } sleepers woke
    }
spoken-button-pressed = button { $wire } held
spoken-button-released = button { $wire } let go
spoken-gate-shut = gate { $wire } shut
spoken-gate-opened = gate { $wire } opened
spoken-chaser-crazy = crazy Arduino
spoken-chaser-fast = fast one
spoken-chaser-another = another
spoken-chaser = { $name } { $offset }
spoken-stuck = { $name } stuck at { $cell }
spoken-more-chasers = more farther away
spoken-robot-at = robot at { $cell }, facing { $facing }
spoken-robot-blocked = you block the robot at { $cell }
spoken-at-edge = you reach the edge at { $cell }
spoken-route-lost = robot has no route
spoken-now-docked = robot docked
spoken-now-on-siding = robot on the siding
spoken-now-to-dock =
    { $turns ->
        [one] robot docks in { $turns } turn
       *[other] robot docks in { $turns } turns
    }
spoken-now-to-siding =
    { $turns ->
        [one] robot reaches the siding in { $turns } turn
       *[other] robot reaches the siding in { $turns } turns
    }
# Two rows or columns on which the robot stops, one turn apart.
spoken-then = { $first } then { $next }

## Previews, the bubble and the rest

spoken-previews-on = Previews are on.
spoken-previews-off = Previews are off.
spoken-preview = If you press { $key }: { $outcome }
spoken-speech = { $speaker }: { $words }
spoken-offer = { $name }: press { $key }.
spoken-ring = The ring is at { $cell }.
spoken-medal = Medal: { $name }
spoken-log = Latest announcements

## The look mode

look-begun = Looking around.
look-ended = Back in the game.
look-keys = The move keys move the cursor. { $piece } goes to the next piece, { $route } follows the robot's route, and { $end } ends this.
look-done = Done
look-floor = Floor
look-edge = Edge of the board.
look-wakes = A step here wakes a sleeper.
look-robot-stops =
    { $turns ->
        [one] The robot stops here in { $turns } turn.
       *[other] The robot stops here in { $turns } turns.
    }
look-robot-passes =
    { $turns ->
        [one] The robot drives through here in { $turns } turn.
       *[other] The robot drives through here in { $turns } turns.
    }
look-command = Command { $number }: { $command }.
look-no-route = There is no route to follow here.

## What a thing does

look-rule-player = Every crazy Arduino steps at you.
look-rule-robot = It rams what it drives over. Unless it is shielded, one that lands on it wrecks it.
look-rule-crazy = It steps straight at you each turn. Two on one cell explode.
look-rule-fast = It takes two steps at you each turn.
look-rule-sleeper = It stays put until your move ends within two cells of it.
look-rule-crate = You can push it. To everyone else it is a wall.
look-rule-wreck = It blocks you, and destroys whatever runs into it.
look-rule-loose-wreck = You can push it, and it destroys whatever runs into it.
look-rule-dock = The robot must end here, facing that way. It is shielded then.
look-rule-siding = The robot drives here while button { $wire } is held, and is shielded here.
look-rule-button = While anything stands on it, it works the gates or the siding wired to it.
look-rule-gate = It is open while button { $wire } is held.
look-rule-inverted-gate = It is shut while button { $wire } is held.

## The editor

spoken-tool = Tool: { $name }.
spoken-wired = { $name } { $wire }
spoken-facing = { $name } facing { $facing }
spoken-selection = Selected from { $first } to { $last }.
spoken-no-selection = Nothing is selected.
