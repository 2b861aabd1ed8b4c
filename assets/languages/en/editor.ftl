## The editor's panel

editor-title-unsaved = Editor, not saved
editor-new = New
editor-details = Details
editor-files = Files
editor-rows = Rows
editor-columns = Columns
editor-size-prompt = Rows and columns
editor-size-invalid = A size is rows and columns, each from 1 to { $most }, as in 9 x 13.
editor-wreck-rule = Wreck rule
editor-pushable-wrecks = Pushable
editor-instructions = Drag anything to move it. A click turns the robot.
editor-cannot-play = Not yet: { $flaw }.
editor-cannot-watch = Not yet: there is nothing to watch without a robot and its dock.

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
editor-wire = Wire
editor-wire-number = Wire { $number }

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
analysis-rating =
    { $wins ->
        [one] Foresight { $foresight }, waiting { $waiting }, { $wins } shortest win.
       *[other] Foresight { $foresight }, waiting { $waiting }, { $wins } shortest wins.
    }
analysis-rating-many-wins = Foresight { $foresight }, waiting { $waiting }, a million shortest wins or more.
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
editor-about-tip-and-idea = The tip shows beside the board. The idea is the first hint: it should be true, and give no keys away.

## Find a level, which places the pieces by itself

finder-title = Find a level
finder-explanation = The walls and gates stay. Everything else is moved about until the level needs every piece and is as hard as you choose. Undo brings your own placing back.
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
tool-siding = Siding
