## Arcade's menu

arcade-introduction = Lure the crazy Arduinos into each other and into wrecks, wave after wave. Teleport when you are trapped. When you are safe, make a last stand: you stay put until the wave is over.
arcade-variant = Game
arcade-game-bsd = Classic
arcade-game-safe = Safe teleports
arcade-game-overclocked = Overclocked
arcade-game-overclocked-easy = Overclocked, easy
arcade-game-nightmare = Nightmare
arcade-rush = Rush
arcade-rush-about = In Rush you stay put if you are too slow.
arcade-whole-board = Show the whole board
arcade-resume-run = Resume your run
arcade-earlier-runs = Earlier runs
arcade-daily-run = Today's run
arcade-type-seed = Type a seed
arcade-seed-prompt = A seed: any text
arcade-watch-autoplay = Watch autoplay

## What the chosen game is like

arcade-about-bsd = Each wave brings 10 more crazy Arduinos, up to 40. A last stand that clears the wave pays a bonus.
arcade-about-plain-waves = { $plain } more come with each wave.
arcade-about-mixed-waves = { $plain } more plain ones and { $fast } more fast ones come with each wave, and you can push wrecks.
arcade-about-teleports =
    { $price ->
        [one] Safe teleports: { $first } at first, { $free } for each wave cleared, and one for every { $price } point of a last stand, up to { $most }.
       *[other] Safe teleports: { $first } at first, { $free } for each wave cleared, and one for every { $price } points of a last stand, up to { $most }.
    }

## High scores

arcade-scores-table = Table
arcade-scores-normal = Normal
arcade-scores-waves =
    { $waves ->
        [one] { $waves } wave
       *[other] { $waves } waves
    }
arcade-scores-empty = No run has scored yet.
arcade-replay = Replay
arcade-scores-row-label = Replay number { $place }, with a score of { $points }

## The window's title and the bar during a run

arcade-window-title = Arcade, wave { $wave }, turn { $turn }, score { $score }, { $outcome }
arcade-run-caption-rush = { $name }, Rush
arcade-copy-seed = Copy the seed
arcade-seed-copied = The seed is copied. It deals the same waves to anyone.
arcade-counter-score = Score
arcade-score-to-beat = Best: { $best }
arcade-wave = Wave { $wave }
arcade-safe-teleports-held = Safe teleports: { $held }
arcade-safe-teleport = Safe teleport
arcade-risky-teleport = Risky teleport
arcade-paused = Paused
arcade-replay-run = Replay this run

## Hints

arcade-hint-thinking = Thinking.
arcade-hint-last-stand = A last stand clears the wave.
arcade-hint-teleport = This is the best moment to teleport.
arcade-hint-risky-teleport = No cell is safe. This is the best moment for a risky teleport.
arcade-only-teleport-left = Only a teleport remains. Press { $key }.

## The question before the first hint of a run

arcade-confirm-help-title = Give up the score?
arcade-confirm-help-text = A run with a hint or with autoplay enters no high score.
arcade-confirm-help-decline = Keep playing

## Why a key does nothing

arcade-guard-move = That move would get you caught.
arcade-guard-last-stand = A last stand would get you caught at once.
arcade-no-safe-cell = No cell is safe, so the safe teleport is kept. Only a risky one is left.
arcade-no-undo = Arcade has no way back.

## Signs over the board

arcade-sign-wave-cleared = Wave { $wave } cleared!
arcade-sign-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
arcade-sign-points-best =
    { $points ->
        [one] { $points } point, your best
       *[other] { $points } points, your best
    }
arcade-sign-new-best = A new best score!

## The result of a run

arcade-result-title =
    { $points ->
        [one] Caught with { $points } point
       *[other] Caught with { $points } points
    }
arcade-result-waves =
    { $waves ->
        [0] You cleared no wave.
        [one] You cleared { $waves } wave.
       *[other] You cleared { $waves } waves.
    }
arcade-result-first-place = A new high score!
arcade-result-place = That is number { $place } in the high scores.
arcade-result-with-help = A run with help enters no high score.
arcade-result-open-scores = Scores
