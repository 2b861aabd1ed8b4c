## formats: code

error-robot-or-its = robot or its dock
error-level-can-be = a level that can be played
error-level-code-damaged = this level code is damaged
error-whole-line-as = the whole line, as Copy level gave it
error-level-code-needs = this level code needs a newer version of Crazy Arduino
error-level-code-unpacks = this level code unpacks past the limit of 4 MiB
error-smaller-level = a smaller level

## formats: contest

error-i-or-r = `.`, `I` or `R`
error-0-floor-or = `0` (floor) or `1` (wall)
error-size-missing = the size is missing
error-rows-cols = `ROWS COLS`
error-number-columns-missing = the number of columns is missing
error-number-could-be = this number could be the rows, a title or a count of cases
error-rows-cols-together = `ROWS COLS` together on one line; remove anything before them
error-board-has-0 = the board has 0 rows, not { $rows }
error-row-1 = row 1
error-robot = robot
error-dock = dock
error-there-no-i = there is no `I` on the board
error-one-i-player = one `I`, the player
error-board-has-more = the board has more rows than its first line says
error-robot-row-col = the robot's `ROW COL FACING`
error-row-col-facing = the { $who }'s `ROW COL FACING`
error-line-missing = the { $who }'s line is missing
error-column-missing = the { $who }'s column is missing
error-facing-missing = the { $who }'s facing is missing
error-faces-but-facings = the { $who } faces { $facing }, but facings are 1 to 4
error-1-east-2 = 1 (east), 2 (west), 3 (south) or 4 (north)

## formats: decode

error-binary-file-not = this is a binary file, not text
error-not-text-utf = this is not text in UTF-8, UTF-16 or CP949

## formats: document

error-step-onto-free = a step onto free floor, or 5 to stay
error-go-over-free = a `go` over free floor, or a turn

## formats: error

error-there-no-case =
    { $held ->
        [one] there is no case { $case }: the text holds { $held } input
       *[other] there is no case { $case }: the text holds { $held } inputs
    }
error-text-holds-inputs = the text holds { $held } inputs, from lines { $lines } and on; --case N picks one
error-text-holds-inputs-from = the text holds { $held } inputs, from lines { $lines }; --case N picks one
error-name-cause = { $name }: { $cause }
error-line-column = { $name }, line { $line }, column { $column }: { $cause }
error-expected = Expected { $expected }.

## formats: grid

error-1-rows = 1 to { $most } rows
error-1-columns = 1 to { $most } columns
error-board-has-no = the board has no cells
error-board-past-size = the board is past the size limit of { $most } x { $most }
error-board-has-not =
    { $row ->
        [one] the board has { $row } row, not { $rows }
       *[other] the board has { $row } rows, not { $rows }
    }
error-row = row { $row }
error-part-format-1 = `{ $symbol }` is a part, and format 1 has none
error-format-2-at = `format = 2` at the top, or { $cells }
error-not-cell = `{ $symbol }` is not a cell
error-row-has-not =
    { $cells ->
        [one] row { $row } has { $cells } cell, not { $width }
       *[other] row { $row } has { $cells } cells, not { $width }
    }
error-every-row =
    { $width ->
        [one] { $width } cell in every row
       *[other] { $width } cells in every row
    }
error-past-limit-1 = this is past the limit of 1,000,000 crazy Arduinos
error-fewer-r = fewer of `R`
error-second-i-first = this is a second `I`; the first is at { $first }
error-one-player = one player
error-past-limit-1-000 = this is past the limit of 1,000 gates, buttons and crates
error-fewer-them = fewer of them
error-row-from-1 = a row from 1 to { $limit }
error-column = column { $column }
error-column-from-1 = a column from 1 to { $limit }
error-but-rows-columns = the { $who } is in { $place }, but rows and columns count from 1
error-off-board = the { $who } is off the board, in { $place }
error-on-wall-at = the { $who } is on a wall, at { $cell }
error-floor-cell = a floor cell
error-move = move { $number } is `{ $symbol }`
error-digit-from-1 = a digit from 1 to 9
error-past-limit-1-000-000 = this is past the limit of 1,000,000 moves
error-end-moves = the end of the moves

## formats: level file

error-i-r-or = `.`, `#`, `I`, `R` or `*`
error-one-ir-piece = one of `.#IR*`, a piece `FSO`, a button `123` or a gate `ABCXYZ`
error-far-more-than = this is far more than a level file holds
error-few-keys-map = a few keys and a map
error-format-needs-newer = format { $format } needs a newer version of Crazy Arduino
error-format-1-or = format 1 or 2
error-there-no-format = there is no format { $format }
error-key-format-missing = the key `format` is missing
error-format-1 = `format = 1`
error-i-on-map = an `I` on the map, or `format = 2` for the robot's commands
error-there-are-moves = there are moves but no player to make them
error-move-no-command = move { $number } is no command, and there is no player
error-1-2-or = 1, 2 or 3 to go, and 4 or 6 to turn
error-not-key-format = `{ $key }` is not a key of format 1
error-format-2-at-top = `format = 2` at the top
error-not-key = { $key } is not a key
error-key-missing = the key { $key } is missing
error-whole-number = a whole number
error-key-value-toml = `key = value`, in TOML
error-rows-map = rows of the map
error-not-facing = `{ $name }` is not a facing
error-north-east-south = north, east, south or west
error-both-robot-dock = both `robot` and `dock`, or neither
error-i-on-map-too = an `I` on the map
error-wrecks-true-no = `wrecks = true` and no robot, or no wrecks at all
error-wrecks-true-too = `wrecks = true` too
error-free-cell = a free cell
error-floor-or-button = floor or a button
error-smaller-map = a smaller map

## formats: maze

error-one-start-or = one of `{ $cells }`, a start `A` or `S`, or a goal `B`, `E` or `G`
error-not-cell-maze = `{ $symbol }` is not a cell of a maze
error-no-blank-line = no blank line inside a maze; draw an empty row with dots
error-row-cut-off = this row is cut off from the maze
error-looks-like-input = this looks like an input of 1726 without its first line
error-second-start-first = this is a second start; the first is at { $first }
error-one-start-or-from = one start, or --from ROW,COL,FACING

## formats: micromouse

error-lines-posts-rooms = lines of posts and of rooms by turns, in the columns of the first
error-out-line = `{ $symbol }` is out of line

## formats: moving ai

error-g-or-floor = `.`, `G` or `S` (floor), or `@`, `O`, `T` or `W` (wall)
error-height-n-width = `height N`, `width N`, then `map`
error-map-missing = the map is missing
error-number-missing = the number is missing
error-does-not-belong = `{ $other }` does not belong here
error-end-after =
    { $rows ->
        [one] the end after { $rows } row
       *[other] the end after { $rows } rows
    }

## formats: options

error-robot-from = robot (--from)
error-dock-too = dock (--to)
error-map-has-no = this map has no dock of its own
error-row-col-facing-too = --to ROW,COL,FACING
error-map-has-no-robot = this map has no robot of its own
error-from-row-col = --from ROW,COL,FACING
error-map-has-no-robot-or = this map has no robot or dock of its own
error-from-row-col-facing = --from ROW,COL,FACING and --to ROW,COL,FACING
error-map-has-no-floor = the map has no floor
error-a = a `.`

## formats: pasted

error-left-over-so = this is left over, so the board may have more rows than its first line says
error-end-after-dock = the end after the dock's line
error-moves-as-digits = the moves, as digits from 1 to 9
error-moves-apart = these may be the moves, but something stands between them and the board
error-moves-below-board = the moves right below the board

## formats: read

error-input-8972-or = an input of 8972 or 1726, a level file, a level code, a Moving AI map, or a maze in `#`, in 0 and 1 or in micromouse lines
error-input-larger-than = the input is larger than the limit of 32 MiB
error-picture-not-text = this is a picture, not text; copy the input itself into a text file
error-from-are-for = --from and --to are for mazes and Moving AI maps, and this is not one
error-input-empty = the input is empty
error-none-known-formats = this is in none of the known formats
error-cannot-be-read = it cannot be read: { $error }
error-folder-name-file = this is a folder; name a file in it
error-there-no-such = there is no such file
error-cannot-be-opened = it cannot be opened: { $error }

## formats: scan

error-not-whole-number = `{ $word }` is not a whole number
error-not-part-input = this is not part of the input

## formats: write

error-has-no-player = it has no player
error-has-walls = it has walls
error-has-robot-or = it has a robot or a dock
error-has-wrecks = it has wrecks
error-has-parts = it has parts
error-lacks-robot-or = it lacks a robot or a dock
error-has-player = it has a player
error-has-crazy-arduinos = it has crazy Arduinos

## storage: folder

saves-could-not-save = Could not save { $path }: { $error }
saves-could-not-save-folder = Could not save in { $folder }: { $error }
saves-could-not-read = Could not read { $path }: { $error }
saves-from-newer-version = { $path } is from a newer version of the game, so it is neither used nor changed.
saves-damaged-could-not = { $path } is damaged and could not be set aside: { $error }
saves-was-damaged-set = { $file } was damaged ({ $damage }). It is set aside as { $aside }.

## storage: games

saves-its-level-cannot = its level cannot be read
saves-its-moves-cannot = its moves cannot be read
saves-its-run-cannot = its run cannot be read

## storage: settings

saves-volume-not-from = a volume is not from 0 to 10
