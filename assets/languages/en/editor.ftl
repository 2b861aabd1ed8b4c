## editor: actions

editor-not-yet-there = Not yet: there is nothing to watch without a robot and its dock.

## editor: details

editor-name = Name
editor-author = Author
editor-tip = Tip
editor-idea = Idea
editor-tip-shows-beside = The tip shows beside the board. The idea is the first hint: it should be true, and give no keys away.
editor-for-contest-problems = For the contest problems
editor-export-8972 = Export 8972
editor-export-1726 = Export 1726

## editor: finder

editor-needs-player = it needs a player
editor-room-may-be = the room may be 32 x 32 at most
editor-not-yet = Not yet: { $obstacle }.
editor-walls-gates-stay = The walls and gates stay. Everything else is moved about until the level needs every piece and is as hard as you choose. Undo brings your own placing back.
editor-easy = Easy
editor-medium = Medium
editor-hard = Hard
editor-finding-level-tried =
    { $placings ->
        [one] Finding a level: { $placings } placing tried
       *[other] Finding a level: { $placings } placings tried
    }

## editor: panel

editor-new = New
editor-stop = Stop
editor-wall = Wall
editor-player = Player
editor-robot = Robot
editor-dock = Dock
editor-erase = Erase
editor-button = Button
editor-gate = Gate
editor-open-gate = Open gate
editor-rows-columns = Rows and columns
editor-pushable = Pushable
editor-rows = Rows
editor-columns = Columns
editor-wreck-rule = Wreck rule
editor-tool = Tool
editor-wire = Wire
editor-foresight-waiting =
    { $wins ->
        [one] Foresight { $foresight }, waiting { $waiting }, { $wins } shortest win.
       *[other] Foresight { $foresight }, waiting { $waiting }, { $wins } shortest wins.
    }
editor-foresight-waiting-million = Foresight { $foresight }, waiting { $waiting }, a million shortest wins or more.
editor-needs = Needs { $parts }.
editor-crossed-out =
    { $needless ->
        [one] Crossed out: { $needless } needless piece.
       *[other] Crossed out: { $needless } needless pieces.
    }
editor-wire-number = Wire { $number }
editor-not-level-yet = Not a level yet: { $flaw }
editor-checking-positions-so = Checking: { $states } positions so far
editor-winnable =
    { $par ->
        [one] Winnable in { $par } turn
       *[other] Winnable in { $par } turns
    }
editor-unwinnable = Unwinnable
editor-unknown-too-large = Unknown: too large to solve
editor-editor-not-saved = Editor, not saved
editor-use-tool = Use the tool
editor-next-tool = Next tool
editor-drag-anything-move = Drag anything to move it. A click turns the robot.

## editor: saving

editor-save-your-level = Save your level?
editor-level-editor-has = The level in the editor has changes that are not saved.
editor-meanwhile-save-keeps = Meanwhile Save keeps the level under My levels, and Ctrl+C copies its text.
editor-would-not-open = It would not open again: { $flaw }.
editor-level-cannot-be = The level cannot be saved yet
editor-its-moves-are = Its moves are a single 5.
editor-keeps-its-first =
    { $kept ->
        [one] It keeps its first { $kept } move: the next leaves the board.
       *[other] It keeps its first { $kept } moves: the next leaves the board.
    }
editor-keeps-its =
    { $kept ->
        [one] It keeps its { $kept } move.
       *[other] It keeps its { $kept } moves.
    }
editor-not-input-for = This is not an input for { $number }
editor-level-does-not = The level does not fit: { $obstacles }.
editor-export-as-input = Export as { $number } input
editor-level-fits-problem = The level fits the problem.
editor-copy = Copy
editor-copied-input = Copied the input.
editor-meanwhile-copy-gives = Meanwhile Copy gives you the text, to paste into a file.
editor-close = Close
