## Arcade's menu

arcade-introduction = Endless waves, with wrecks and teleports but no undo. In Rush you stay put if you are too slow, and each wave gives you less time.
arcade-variant = Game
arcade-game-bsd = Classic
arcade-game-safe = Safe teleports
arcade-game-overclocked = Overclocked
arcade-game-overclocked-easy = Overclocked, easy
arcade-game-nightmare = Nightmare
arcade-rush = Rush
arcade-resume-run = Resume your run
arcade-earlier-runs = Earlier runs
arcade-daily-run = Today's run
arcade-type-seed = Type a seed
arcade-seed-prompt = A seed: any text
arcade-watch-autoplay = Watch autoplay

## What the chosen game is like

arcade-about-bsd = As in BSD robots: 10 more with each wave, up to 40. A last stand that clears the wave pays a bonus.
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
arcade-counter-crazies-left = Left
arcade-counter-safe-teleports = Safe
arcade-safe-teleport = Safe teleport
arcade-risky-teleport = Risky
arcade-paused = Paused
arcade-replay-run = Replay this run

## Hints

arcade-hint-thinking = Thinking.
arcade-hint-last-stand = A last stand clears the wave.
arcade-hint-teleport = This is the best moment to teleport.
arcade-hint-risky-teleport = No cell is safe. This is the best moment for a risky teleport.
arcade-only-teleport-left = No move is safe. Only a teleport remains.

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
        [one] A crazy Arduino reached you after { $waves } wave cleared.
       *[other] A crazy Arduino reached you after { $waves } waves cleared.
    }
arcade-result-first-place = A new high score!
arcade-result-place = That is number { $place } in the high scores.
arcade-result-with-help = A run with help enters no high score.
arcade-result-open-scores = Scores
