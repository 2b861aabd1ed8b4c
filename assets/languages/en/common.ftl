language-name = English
common-untitled = Untitled
common-undo = Undo
common-redo = Redo
common-hint = Hint
common-restart = Restart
common-teleport = Teleport
common-last-stand = Last stand
common-menu = Menu
common-nothing-was-saved = Nothing was saved
common-discard = Discard
common-high-scores = High scores
common-arcade = Arcade
common-new-run = New run
common-worlds = Worlds
common-main-menu = Main menu
common-next = Next
common-keys = Keys
common-edit = Edit
common-share = Share
common-my-levels = My levels
common-paste = Paste
common-new-level = New level
common-settings = Settings
common-how-play = How to play
common-more = More
common-editor = Editor
common-open = Open…
common-unfinished = Unfinished
common-autoplay-any-move = Autoplay. Any move key takes over.
common-press = Press { $key }.
common-wave = Wave
common-best = Best
common-robot-searching = The robot is searching
common-not-yet = Not yet: { $flaw }.
common-details = Details
common-files = Files
common-save-as = Save as…
common-find-level = Find a level
common-cancel = Cancel
common-play = Play it
common-watch = Watch
common-save = Save
common-race-robot = Race the robot
common-commands = Commands
common-turn = Turn
common-no-route = No route
common-fewest-cells = Fewest cells
common-examples = Examples
common-ok = OK

## base: daily

daily-crazy-arduino-daily = Crazy Arduino, daily { $mode } of { $day }: won in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }, never helped. Streak: { $days } { $days ->
        [one] day
       *[other] days
    }.
daily-crazy-arduino-daily-won = Crazy Arduino, daily { $mode } of { $day }: won in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }, with help. Streak: { $days } { $days ->
        [one] day
       *[other] days
    }.
daily-date = { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }

## base: jobs

jobs-tried = { $label }: { $tries } tried

## ui: cards

cards-back = Back
cards-page = Page
cards-page-of-pages = { $page } of { $pages }

## ui: medals

medals-won = Won
medals-par = In par
medals-never-helped = Never helped

## ui: parts

panel-no-crazy-arduino = No crazy Arduino is left
panel-crazy-arduinos-destroy = Crazy Arduinos to destroy: { $left }
panel-on = On
panel-off = Off
chooser-previous = Previous value
chooser-next = Next value
