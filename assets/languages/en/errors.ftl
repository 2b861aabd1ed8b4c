## Errors in general

error-without-place = { $name }: { $cause }
error-with-place = { $name }, line { $line }, column { $column }: { $cause }
error-expected = Expected { $expected }.
error-list-of-formats = The formats that are read are all text: an input of 8972 or 1726, a level file, a level code, a pack, a Moving AI map, and a maze drawn in characters, listed in 0 and 1 or in micromouse lines.
actor-robot = robot
actor-dock = dock
actor-siding = siding
actor-button = button
actor-from-flag = robot (--from)
actor-to-flag = dock (--to)
place-row = row { $row }
place-column = column { $column }

## Files and whole texts

error-input-too-large = the input is larger than the limit of 32 MiB
error-cannot-read = it cannot be read: { $error }
error-cannot-open = it cannot be opened: { $error }
error-is-a-folder = this is a folder; name a file in it
error-no-such-file = there is no such file
error-empty = the input is empty
error-not-utf-8 = this is not text in UTF-8, and no input was found in it
error-no-known-format = this is in none of the known formats
error-near-contest-input = this is in none of the known formats; as an input of 8972 or 1726, { $cause }
expected-input = an input in one of the formats below
error-no-such-case =
    { $held ->
        [one] there is no case { $case }: the text holds { $held } input
       *[other] there is no case { $case }: the text holds { $held } inputs
    }
error-many-inputs = the text holds { $held } inputs, from lines { $lines } and on; --case N picks one
error-several-inputs = the text holds { $held } inputs, from lines { $lines }; --case N picks one
error-poses-not-taken = --from and --to are for mazes and Moving AI maps, and this is not one

## Boards, poses and moves

error-not-a-number = `{ $word }` is not a whole number
error-number-missing = a number is missing
error-no-cells = the board has no cells
error-board-too-large = the board is past the size limit of { $most } x { $most }
expected-size-in-range = 1 to { $most } rows and columns
error-too-few-rows =
    { $row ->
        [one] the board has { $row } row, not { $rows }
       *[other] the board has { $row } rows, not { $rows }
    }
error-too-many-rows = the board has more rows than its size says
expected-last-row = no more rows
error-not-a-cell = `{ $symbol }` is not a cell
error-uneven-row =
    { $cells ->
        [one] row { $row } has { $cells } cell, not { $width }
       *[other] row { $row } has { $cells } cells, not { $width }
    }
expected-even-rows =
    { $width ->
        [one] { $width } cell in every row
       *[other] { $width } cells in every row
    }
error-second-player = this is a second `I`; the first is at { $first }
expected-one-player = one `I`, the player
error-too-many-crazies = this is past the limit of 1,000,000 crazy Arduinos
error-too-many-fixtures = this is past the limit of 1,000 gates, buttons and crates
error-too-many-moves = this is past the limit of 1,000,000 moves
expected-fewer = fewer of them
error-counts-from-one = the { $who } is in { $place }, but rows and columns count from 1
error-off-board = the { $who } is off the board, in { $place }
expected-number-up-to = a number from 1 to { $limit }
error-on-wall = the { $who } is on a wall, at { $cell }
expected-floor-cell = a floor cell
error-not-a-move = move { $number } is `{ $symbol }`
expected-moves = the moves, as digits from 1 to 9
expected-free-step = a step onto free floor, or 5 to stay
expected-free-command = a `go` over free floor, or a turn

## Contest inputs

expected-8972-cell = `.`, `I` or `R`
expected-1726-cell = `0` (floor) or `1` (wall)
expected-size = `ROWS COLS`
error-no-player = there is no `I` on the board
expected-pose = the { $who }'s `ROW COL FACING`
error-pose-missing = the { $who }'s line is missing
error-pose-incomplete = the { $who }'s line lacks a number
error-facing-number = the { $who } faces { $facing }, but facings are 1 to 4
expected-facing-number = 1 (east), 2 (west), 3 (south) or 4 (north)
doubt-left-over = this is left over, so the board may have more rows than its first line says
expected-end-after-dock = the end after the dock's line
doubt-more-moves = these digits could be moves, and the answer would then differ
expected-moves-together = all the moves right below the board, as digits alone; if these are not moves, remove them

## Level files

expected-level-cell = one of `.#IR*`, a piece `FSO`, a button `123` or a gate `ABCXYZ`
error-too-much-toml = this is far more than a level file holds
expected-keys-and-map = a few keys and a map
expected-toml = `key = value`, in TOML
error-key-missing = the key `{ $key }` is missing
error-unknown-key = `{ $key }` is not a key
expected-key = one of { $keys }
error-unknown-format = there is no format { $format }
error-newer-format = format { $format } needs a newer version of Crazy Arduino
error-not-a-command = move { $number } is no command, and there is no player
expected-command = 1, 2 or 3 to go, and 4 or 6 to turn
error-not-a-facing = `{ $name }` is not a facing
expected-facing = north, east, south or west
error-no-such-button = there is no button { $number }
error-button-on-fixture = there is a button or a gate at { $cell } already
expected-cell-under-piece = the cell of a piece or of the player, only once
error-not-an-event = `{ $name }` is not an event
expected-event = one of { $events }
expected-robot-for-siding = `robot` and `dock` too, or no `siding`
expected-cell-off-dock = another cell than the dock's
expected-robot-and-dock = both `robot` and `dock`, or neither
expected-no-robot = `wrecks = true` and no robot, or no wrecks at all
expected-wreck-rule = `wrecks = true` too
expected-free-cell = a free cell
expected-floor-or-button = floor or a button
expected-smaller-level = a smaller level
error-level-not-utf-8 = this level file has bytes that are not UTF-8
expected-utf-8 = the file saved as UTF-8
doubt-level-key = this line could be a key of the level file, but stands apart from it
expected-keys-together = `key = value` among the other keys; if it is not a key, remove it

## Level codes

expected-playable-level = a level that can be played
error-code-damaged = this level code is damaged
expected-whole-code = the whole line, as Copy level gave it
error-newer-code = this level code needs a newer version of Crazy Arduino
error-code-too-large = this level code unpacks past the limit of 4 MiB

## Moving AI maps

expected-map-cell = `.`, `G` or `S` (floor), or `@`, `O`, `T` or `W` (wall)
expected-map-header = `height N`, `width N`, then `map`
error-map-missing = the map is missing
error-word-out-of-place = `{ $other }` does not belong here

## Mazes

error-no-dock = this map has no dock of its own
expected-to-flag = --to ROW,COL,FACING
error-no-robot = this map has no robot of its own
expected-from-flag = --from ROW,COL,FACING
error-no-poses = this map has no robot or dock of its own
expected-pose-flags = --from ROW,COL,FACING and --to ROW,COL,FACING
error-no-floor = the map has no floor
error-second-start = this is a second start; the first is at { $first }
error-second-goal = this is a second goal; the first is at { $first }
expected-one-of-each-mark = one start and one goal, or --from and --to in their place
error-cells-unclear = it is not clear where the cells of this row begin and end
expected-one-character-cells = one character for each cell, and one kind of separator or none
error-maze-size = this is not the size of the maze below it, which is { $rows } x { $cols }
error-size-line-missing = this looks like an input of 1726, but no line with only its size stands above it
error-out-of-line = this line has a `{ $symbol }` out of place
error-last-posts-missing = no line of posts follows this line
expected-micromouse-lines = lines of posts and of rooms by turns, in the columns of the first
doubt-maze-row = this line could be a row of the maze beside it, or the text is in another format
expected-row-or-nothing = a row with only its cells, next to the others; if it is not a row, remove it
doubt-maze-blanks = the blanks in or around this maze may or may not be floor, and the answer would differ
expected-drawn-floor = a dot for every floor cell, and no other blanks

## Why a level is not an input of a contest problem

obstacle-no-player = it has no player
obstacle-walls = it has walls
obstacle-robot = it has a robot or a dock
obstacle-wrecks = it has wrecks
obstacle-parts = it has parts
obstacle-no-robot = it lacks a robot or a dock
obstacle-player = it has a player
obstacle-crazies = it has crazy Arduinos
