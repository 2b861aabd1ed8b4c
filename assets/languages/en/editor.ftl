## The editor's panel

editor-title-unsaved = Editor, not saved
editor-new = New
editor-details = Details
editor-files = Files
editor-size = Size { $rows } x { $cols }
editor-size-at-limit = A board has from 1 to { $most } rows, and as many columns.
editor-edge-top = Top
editor-edge-bottom = Bottom
editor-edge-left = Left
editor-edge-right = Right
editor-edge-add = { $edge }: add a line of cells
editor-edge-cut = { $edge }: cut off a line of cells
editor-size-prompt = Rows and columns
editor-size-invalid = A size is rows and columns, each from 1 to { $most }, as in 9 x 13.
editor-wreck-rule = Wreck rule
editor-pushable-wrecks = Pushable
editor-cannot-play = Not yet: { $flaw }.
editor-instructions = Drag anything to move it. A click turns the robot. Select shifts, mirrors and turns.
editor-watch-too-soon = Not yet: the level is still being checked.
editor-no-win-to-watch = No win is known, so there is none to watch.
editor-watching-shortest = This is a shortest win. Edit takes you back.
editor-watch-autopilot = Watch the robot's search, among the walls alone

## Tools

editor-tool = Tool
tool-wall = Wall
tool-player = Player
tool-robot = Robot
tool-dock = Dock
tool-erase = Erase
tool-button = Button
tool-gate = Gate
tool-open-gate = Open gate
tool-siding = Siding
tool-select = Select
editor-wire = Wire
editor-wire-number = Wire { $number }

## Why a tool did not do what it does

tool-irreplaceable = No tool replaces the player, the robot, the dock or the siding. Drag it away or erase it first.
tool-turned-instead = A click turns it. To put something else here, drag it away or erase it first.
tool-no-room-to-drop = That cell is taken. To replace what is there, take a tool and click it.
tool-too-many = A level can have at most { $most } buttons, gates and crates.

## Shifting, mirroring and turning

arrange-title = Arrange
arrange-selection = The selection
arrange-whole-board = The whole board
arrange-shift-left = Shift left
arrange-shift-up = Shift up
arrange-shift-down = Shift down
arrange-shift-right = Shift right
arrange-turn = Turn
arrange-mirror = Mirror
arrange-flip = Flip
arrange-copy = Copy
arrange-clear = Clear
arrange-instructions = Drag to select, and drag that to move it. { $turn } turns, { $mirror } mirrors and { $flip } flips: the selection, or else the whole board.
arrange-select-first = Select something first: take Select, and drag across it.
arrange-copied = Now move the selection, and a copy stays behind.
arrange-at-edge = The selection is at the edge of the board.
arrange-no-room-to-turn = Turned, the selection would not fit on the board.
arrange-too-many-crazies = A level can have at most { $most } crazy Arduinos.

## What the solver says of the level

analysis-not-a-level = Not a level yet: { $flaw }
analysis-checking = Checking: { $states } positions so far
analysis-winnable =
    { $par ->
        [one] Winnable in { $par } turn
       *[other] Winnable in { $par } turns
    }
analysis-unwinnable = Unwinnable
analysis-too-large = Unknown: too large to solve
analysis-rating = Foresight { $foresight } (turns to think ahead), waiting { $waiting } (idle turns at the end).
analysis-shortest-wins =
    { $wins ->
        [one] There is { $wins } shortest win.
       *[other] There are { $wins } shortest wins.
    }
analysis-many-shortest-wins = There are a million shortest wins or more.
analysis-one-shortest-win = There is at least one shortest win.
analysis-needless-pieces =
    { $needless ->
        [one] Crossed out: { $needless } needless piece.
       *[other] Crossed out: { $needless } needless pieces.
    }
analysis-needs = Needs { $parts }.

## The parts that a level needs, listed in analysis-needs

need-gates = gates
need-crates = crates
need-fast-ones = fast ones
need-sleepers = sleepers

## Details

editor-name = Name
editor-author = Author
editor-tip = Tip
editor-idea = Idea
editor-about-tip-and-idea = The robot says the tip on the board. The idea is the first hint: it should be true, and give no keys away.

## Find a level, which places the pieces by itself

finder-title = Find a level
finder-explanation = The walls and gates stay. Everything else is moved about until the level is as hard as you choose. Undo brings your own placing back.
finder-keep-crux = Fair, and with the crux in every win
finder-choose-crux = Choose the crux
finder-promise-every-piece = The level will need every piece. It may be unfair, or have a way round the crux.
finder-promise-fair = The level will be fair. No event is ticked for its crux yet.
finder-promise-crux = The level will be fair, and every win will have this: { $events }.
finder-lacks-pieces = Not yet: the level lacks the pieces for "{ $event }". Add them, or take that out of the crux.
finder-easy = Easy
finder-medium = Medium
finder-hard = Hard
finder-progress =
    { $placings ->
        [one] Finding a level: { $placings } placing tried
       *[other] Finding a level: { $placings } placings tried
    }
finder-stop = Stop
finder-cannot-start = Not yet: { $obstacle }.
finder-needs-player = it needs a player
finder-board-too-large = the room may be 32 x 32 at most

## Saving a level

draft-unsaved-title = Save your level?
draft-unsaved-text = The level in the editor has changes that are not saved.
draft-flawed-title = The level cannot be saved yet
draft-flawed-text = It would not open again: { $flaw }.
draft-without-file-dialog = Meanwhile Save keeps the level under My levels, and Ctrl+C copies its text.
draft-saved-beside-original = { $original } is left as it is, because it holds more than the level that you opened.
draft-renamed-title = Is this a new level?
draft-renamed-text = It was saved as "{ $old }", and is now called "{ $new }".
draft-save-as-new = Keep both
draft-replace-original = Replace the old one

## Exporting a level as the input of a contest problem

export-heading = For the contest problems
export-8972 = Export 8972
export-1726 = Export 1726
export-title = Export as { $number } input
export-fits = The level fits the problem.
export-no-moves = Its moves are a single 5.
export-all-moves =
    { $kept ->
        [one] It keeps its { $kept } move.
       *[other] It keeps its { $kept } moves.
    }
export-some-moves =
    { $kept ->
        [one] It keeps its first { $kept } move: the next leaves the board.
       *[other] It keeps its first { $kept } moves: the next leaves the board.
    }
export-unfit-title = This is not an input for { $number }
export-unfit-text = The level does not fit: { $obstacles }.
export-copy = Copy
export-copied = Copied the input.
export-without-file-dialog = Meanwhile Copy gives you the text, to paste into a file.
export-close = Close
