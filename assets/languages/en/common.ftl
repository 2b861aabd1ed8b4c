## The name of this language, in this language

language-name = English

## Buttons and titles that several screens share

common-ok = OK
common-cancel = Cancel
common-back = Back
common-next = Next
common-menu = Menu
common-main-menu = Main menu
common-more = More
common-undo = Undo
common-redo = Redo
common-hint = Hint
common-restart = Restart
common-teleport = Teleport
common-last-stand = Last stand
common-open = Open…
common-save = Save
common-save-as = Save as…
common-discard = Discard
common-edit = Edit
common-share = Share
common-paste = Paste
common-try-level = Play it
common-watch = Watch
common-race-robot = Race the robot
common-arcade = Arcade
common-new-run = New run
common-high-scores = High scores
common-my-levels = My levels
common-new-level = New level
common-editor = Editor
common-unfinished = Unfinished
common-examples = Examples
common-settings = Settings
common-keys = Keys
common-how-to-play = How to play

## The name of a level that has none

common-untitled = Untitled

## Captions of counters beside the board

counter-turn = Turn
counter-commands = Commands
counter-best = Best

## Work that goes on in the background

busy-robot-searching = The robot is searching
busy-tries = { $label }: { $tries } tried
busy-catching-up = Catching up: turn { $now } of { $turn }
busy-reading-file = Reading
busy-generating-level = Making the level

## Switches, choosers and lists with several pages. Screen readers speak some of these.

switch-on = On
switch-off = Off
chooser-previous = Previous value
chooser-next = Next value
pager-label = Page
pager-position = { $page } of { $pages }
common-worlds = Map

## The characters, and the devices of the machine

character-robot = Rivet
device-mainboard = Mainboard
device-power = Power supply
device-keyboard = Keyboard
device-memory = Memory
device-clock = Clock
device-disk = Disk
device-speaker = Speaker
device-fan = Fan
device-screen = Screen
