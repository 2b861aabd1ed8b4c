## arcade: bar

arcade-last-stand-clears = A last stand clears the wave.
arcade-no-cell-safe = No cell is safe. This is the best moment for a risky teleport.
arcade-best-moment-teleport = This is the best moment to teleport.
arcade-thinking = Thinking.
arcade-no-move-safe = No move is safe. Only a teleport remains.
arcade-paused = Paused
arcade-rush-seed = { $name }, Rush. Seed: { $seed }
arcade-seed = { $name }. Seed: { $seed }
arcade-arcade-wave-turn = Arcade, wave { $wave }, turn { $turn }, score { $score }, { $outcome }
arcade-score = Score
arcade-left = Left
arcade-safe = Safe
arcade-safe-teleport = Safe teleport
arcade-risky = Risky
arcade-replay-run = Replay this run

## arcade: result

arcade-new-high-score = A new high score!
arcade-number-high-scores = That is number { $place } in the high scores.
arcade-run-with-help = A run with help enters no high score.
arcade-crazy-arduino-reached =
    { $waves ->
        [one] A crazy Arduino reached you after { $waves } wave cleared.
       *[other] A crazy Arduino reached you after { $waves } waves cleared.
    }
arcade-caught-with =
    { $points ->
        [one] Caught with { $points } point
       *[other] Caught with { $points } points
    }
arcade-scores = Scores

## arcade: signs

arcade-new-best-score = A new best score!
arcade-your-best =
    { $points ->
        [one] { $points } point, your best
       *[other] { $points } points, your best
    }
arcade-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
arcade-wave-cleared = Wave { $wave } cleared!

## arcade: turns

arcade-run-with-hint = A run with a hint or with autoplay enters no high score.
arcade-give-up-score = Give up the score?
arcade-keep-playing = Keep playing
arcade-no-cell-safe-so = No cell is safe, so the safe teleport is kept. Only a risky one is left.
arcade-move-would-get = That move would get you caught.
arcade-last-stand-would = A last stand would get you caught at once.
arcade-arcade-has-no = Arcade has no way back.
arcade-score-row = Replay number { $place }, with a score of { $points }
