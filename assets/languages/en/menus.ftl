## menus: arcade

arcade-resume-your-run = Resume your run
arcade-earlier-runs = Earlier runs
arcade-today-run = Today's run
arcade-type-seed = Type a seed
arcade-seed-any-text = A seed: any text
arcade-watch-autoplay = Watch autoplay
arcade-endless-waves-with = Endless waves, with wrecks and teleports but no undo. In Rush you stay put if you are too slow, and each wave gives you less time.
arcade-rush = Rush
arcade-game = Game
arcade-as-bsd-robots = As in BSD robots: 10 more with each wave, up to 40. A last stand that clears the wave pays a bonus.
arcade-more-come-with = { $plain } more come with each wave.
arcade-more-plain-ones = { $plain } more plain ones and { $fast } more fast ones come with each wave, and you can push wrecks.
arcade-safe-teleports-at =
    { $price ->
        [one] Safe teleports: { $first } at first, { $free } for each wave cleared, and one for every { $price } point of a last stand, up to { $most }.
       *[other] Safe teleports: { $first } at first, { $free } for each wave cleared, and one for every { $price } points of a last stand, up to { $most }.
    }
arcade-waves =
    { $waves ->
        [one] { $waves } wave
       *[other] { $waves } waves
    }
arcade-replay = Replay
arcade-table = Table
arcade-normal = Normal
arcade-no-run-has = No run has scored yet.

## menus: daily

daily-copy-result = Copy the result
daily-won-daily = Won: the daily { $mode }
daily-play-daily = Play the daily { $mode }
daily-streak =
    { $days ->
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
daily-everyone-gets-same = Everyone gets the same two levels today. A win in either keeps your streak.

## menus: ending

ending-two-problems = The two problems
ending-baekjoon-8972-1726 = Baekjoon 8972 and 1726
ending-with-thanks = With thanks to
ending-bsd-robots-gnome = BSD robots, GNOME Robots and DROD
ending-levels-art-music = Levels, art and music
ending-made-for-game = Made for this game, by a model
ending-engine = Engine
ending-bevy = Bevy
ending-type = Type
ending-inter-nanum-gothic = Inter and Nanum Gothic Coding
ending-complete = { $world }: complete
ending-robot-home = The robot is home
ending-won-par = { $won } of { $levels } won, { $stars } in par.
ending-map-has-for =
    { $left ->
        [one] The map has { $left } more level for you.
       *[other] The map has { $left } more levels for you.
    }
ending-nothing-left-here = Nothing is left here.
ending-on = On to { $world }

## menus: help

help-make-them-collide = Make them collide
help-you-are-blue = You are the blue Arduino. Step with the keypad, with { $letters }, or by clicking a neighbouring cell. 5 stays put. Nothing moves until you do.
help-after-your-step = After your step, every crazy Arduino steps straight at you. Those that land on one cell explode. Destroy them all to win.
help-if-one-reaches = If one reaches you, you lose. Striped cells are where that would happen. { $undo } undoes any move, and { $hint } gives a hint.
help-bring-robot-home = Bring the robot home
help-robot-follows-its = The robot follows its copper trace, one command each turn: it goes 1 to 3 cells, or turns. It waits if you are in its way. You win only once it is docked.
help-rams-every-crazy = It rams every crazy Arduino that it drives over. But one that lands on the robot wrecks it, and you lose.
help-its-dock-robot = In its dock the robot is shielded, and destroys whatever lands on it.
help-chips-wrecks-arcade = Chips, wrecks and Arcade
help-chip-stops-everyone = A chip stops everyone. A crazy Arduino slides along it if it was going diagonally, and is stuck if it was going straight.
help-arcade-some-levels = In Arcade and in some levels a collision leaves a wreck, which destroys whatever runs into it.
help-arcade-has-no = Arcade has no undo. When you are cornered, { $teleport } teleports you to a random cell. { $stand } is a last stand: you wait the wave out, for a bonus or for safe teleports.
help-gates-crates = Gates and crates
help-anyone-or-anything = Anyone or anything on a button works the gates with its symbol, at the end of the turn. Some open and some shut. A gate that shuts on a crazy Arduino destroys it; anyone else in it props it open.
help-you-push-crate = You push a crate one cell, in any direction, and it crushes a crazy Arduino behind it. To everyone else it is a wall.
help-robot-searches-again = The robot searches again at once, so gates and crates aim it. Point at a move, or press { $preview } and then its key, to see the route that it would give.
help-fast-ones-sleepers = Fast ones and sleepers
help-fast-one-takes = A fast one takes two steps a turn, and can collide after each. Its two arrows show both.
help-sleeper-stays-put = A sleeper stays put until you step inside its dashed square, two cells around it, even behind a chip. Then it is a plain crazy Arduino, and steps at once.
help-broken-robot-marks = A broken robot marks a move that gets the robot wrecked, and stripes one that gets you caught. The numbers on the trace say in how many turns the robot is there.
help-controls = Controls
help-ctrl-z-undoes = Ctrl+Z undoes, Ctrl+O opens a file, Ctrl+V pastes a level, an input or an ID, Ctrl+C copies the game. The wheel zooms, and the right button pans.
help-title-page-of = { $title } ({ $page } of { $pages })
help-previous = Previous

## menus: keys

keys-standard-keys = Standard keys
keys-vi-keys = vi keys
keys-key-for-press = { $key } is the key for { $owner }. Press it again to take it, or press another.
keys-press-key-add = Press a key to add it, or one of its keys to remove that.
keys-now = Now: { $keys }
keys-cancel = Cancel ({ $keys })

## menus: map

map-all = { $stars } of { $levels } in all
map-choosing-level = Choosing a level
map-replays = Replays it
map-plays = Plays it
map-win-open =
    { $wins ->
        [one] Win { $wins } more level in { $before } to open { $world }.
       *[other] Win { $wins } more levels in { $before } to open { $world }.
    }
map-won = { $won } of { $levels } won.
map-par = { $turns }, par { $par }
map-optional = Optional
map-par-par = Par { $par }
map-record-from-before = This record is from before moves were kept. Match it, and it can be replayed.
map-win-first = Win it first.
map-settings-can-open = Settings can open them all.

## menus: my levels

my-levels-reading = Reading
my-levels-cannot-be-shared = This cannot be shared
my-levels-nothing-here-yet = Nothing is here yet. Levels that you save in the editor are listed here. Paste plays a level that a friend has sent.

## menus: new level

new-level-open-board-as = An open board, as in problem 8972. Make them all collide.
new-level-chips-crazy-arduinos = Chips, crazy Arduinos, and a robot to bring home.
new-level-gates-crates-change = Gates and crates. Change the board, and the robot's search answers.
new-level-problem-1726-dock = Problem 1726. Dock the robot in the fewest commands.
new-level-another-seed = Another seed
new-level-copy-id = Copy the ID
new-level-type-id = Type an ID
new-level-level-id-as = A level ID, as in escort-easy-42
new-level-mode = Mode
new-level-difficulty = Difficulty
new-level-play = Play

## menus: pause

pause-paused = Paused
pause-resume = Resume

## menus: settings

settings-mute = Mute
settings-full-screen = Full screen
settings-high-contrast = High contrast
settings-reduced-motion = Reduced motion
settings-mark-moves-lose = Mark the moves that lose
settings-show-their-next = Show their next steps
settings-preview-move-pointed = Preview the move pointed at
settings-say-when-no = Say when no win is left
settings-open-every-world = Open every world
settings-arcade-refuse-moves = Arcade: refuse moves that lose
settings-system = System
settings-language = Language
settings-size-text = Size of text
settings-sounds = Sounds
settings-music = Music

## menus: title

title-continue = Continue
title-your-run-arcade = Your run of Arcade
title-play = Play
title-crazy = Crazy
title-arduino = Arduino
title-make-them-collide = Make them collide. Bring the robot home.
title-stars-of-levels = { $stars } of { $levels }
title-daily-level = Daily level
title-watch-robot = Watch the robot
title-quit = Quit

## menus: unfinished

unfinished-draft = Draft: { $name }
unfinished-arcade-turn = Arcade: { $seed }, turn { $turn }
unfinished-turn = { $name }, turn { $turn }
unfinished-nothing-unfinished-levels = Nothing is unfinished. Levels, runs and drafts that you leave are kept here.
keys-screen = Keys for
keys-screen-level = Levels
keys-screen-watch = Autopilot and replays
keys-bring-back = Your keys again
