## The title screen

title-tagline = Aim the robot. Wake the machine.
title-about-worlds = Eight devices to wake
title-about-daily = A new puzzle every day
title-about-arcade = Endless waves, and no undo
title-about-watch = See its search find the shortest way
title-play = Play
title-continue = Continue
title-continue-arcade = Your run of Arcade
title-star-count = { $stars } of { $levels }
title-daily-level = Daily level
title-watch-robot = Watch the robot
title-quit = Quit
more-about-new-level = A puzzle that is made for you
more-about-editor = Draw a level of your own
more-about-my-levels = The levels and packs that you have kept
more-about-open = A level, a pack or a replay from a file
more-about-unfinished = Go on where you left off
more-about-help = The rules, in pictures
more-about-archive = Levels of earlier campaigns

## The pause menu

pause-title = Paused
pause-resume = Resume
pause-help = Help
pause-actions = All actions
pause-share = Share or edit
pause-copy-level = Copy level
pause-copy-replay = Copy as a replay
pause-copy-id = Copy the level ID
pause-back-to-editor = Back to the editor
pause-open-in-editor = Open in the editor

## The map of the worlds

map-total-stars = { $stars } of { $levels } in all
map-world-wins = { $won } of { $levels } won.
map-optional = On a side branch.
map-level-par = Par is { $par }.
map-record-and-par = Your best is { $turns }, and par is { $par }.
map-stars-to-unlock =
    { $stars ->
        [one] { $stars } more star opens it. A win in par earns one.
       *[other] { $stars } more stars open it. A win in par earns one.
    }
map-click-mode = Mode
map-click-plays = Play
map-click-replays = Watch my records
map-wins-to-unlock =
    { $wins ->
        [one] Win { $wins } more level in { $before } to open { $world }.
       *[other] Win { $wins } more levels in { $before } to open { $world }.
    }
map-unlock-in-settings = Settings can open them all.
map-no-record-to-replay = Win it first.
map-record-without-moves = This record is from before moves were kept. Match it, and it can be replayed.

## Medals

medal-won = Won
medal-par = In par
medal-never-helped = No help

## The end of a world, and of the campaign

ending-tally = { $won } of { $levels } won, { $stars } in par.
ending-levels-left =
    { $left ->
        [one] The map has { $left } more level for you.
       *[other] The map has { $left } more levels for you.
    }
ending-no-levels-left = Nothing is left here.
ending-next-world = On to { $world }
ending-device-awake = { $device }: awake
ending-machine-boots = The machine boots
ending-device-ok = OK
ending-device-asleep = still asleep
ending-greeting = Hello, Pip.

## The credits: each heading, then its text

credits-problems-heading = The two problems
credits-problems = Baekjoon 8972 and 1726
credits-thanks-heading = With thanks to
credits-thanks = BSD robots, GNOME Robots and DROD
credits-content-heading = Levels, art and music
credits-content = Made for this game, by a model
credits-engine-heading = Engine
credits-engine = Bevy
credits-fonts-heading = Type
credits-fonts = Inter and Nanum Gothic Coding
credits-title = Thank you for playing

## The daily level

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
daily-explanation = Everyone gets the same level today. It is easy on Monday, and gets harder until Sunday.
daily-play = Play today's level ({ $difficulty })
daily-won = Won: today's level ({ $difficulty })
daily-streak =
    { $days ->
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
daily-copy-result = Copy the result

## A daily result, which the player pastes to friends

daily-share-without-help = Crazy Arduino, daily level of { $day }: won in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }, never helped. Streak: { $days } { $days ->
        [one] day
       *[other] days
    }.
daily-share-with-help = Crazy Arduino, daily level of { $day }: won in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }, with help. Streak: { $days } { $days ->
        [one] day
       *[other] days
    }.

## More > New level

new-level-mode = Mode
new-level-difficulty = Difficulty
new-level-about-classic = An open board, as in problem 8972. Make them all collide.
new-level-about-escort = Walls, crazy Arduinos, and a robot to bring home.
new-level-about-maze = Problem 1726. Dock the robot in the fewest commands.
new-level-about-puzzle = Take your time, and steer the robot so that it rams the crazy Arduinos.
new-level-about-circuit = Gates and crates. Change the board, and the robot's search answers.
new-level-copy-id = Copy the ID
new-level-type-id = Type an ID
new-level-id-prompt = A level ID, as in escort-easy-42
new-level-play = Play

## Settings

settings-language = Language
settings-language-system = System
settings-text-size = Size of text
settings-sounds = Sounds
settings-music = Music
settings-mute = Mute
settings-full-screen = Full screen
settings-high-contrast = High contrast
settings-reduced-motion = Reduced motion
settings-show-keypad = Always show the keypad
settings-mark-losing-moves = Mark the moves that lose
settings-show-next-steps = Show the chasers' next steps
settings-preview-on-point = Preview the move pointed at
settings-warn-unwinnable = Say when no win is left
settings-open-every-world = Open every world
settings-arcade-guard = Arcade: refuse moves that lose
settings-group-display = Display
settings-group-aids = Aids
settings-group-sound = Sound
settings-group-playing = Playing
archive-title = Archive
archive-page = Archive { $number }
