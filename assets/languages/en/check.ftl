## The verdict of the command check

check-passed =
    { $runs ->
        [one] Passed: the right answer to { $runs } input of problem { $problem }.
       *[other] Passed: the right answer to { $runs } inputs of problem { $problem }.
    }
check-wrong-once = But a failure comes and goes: run { $run } gave a wrong answer once, and never again. Look for memory that is read before it is set.
check-crashed-once = But a failure comes and goes: run { $run } crashed once, and never again. Look for an index past the end of an array.
check-wrong-answer = Wrong answer on run { $run }.
check-flooded = Wrong answer on run { $run }: it was stopped for printing without end.
check-crashed = Crashed on run { $run }, with { $status }.
check-too-slow = Too slow on run { $run }: it was stopped after { $seconds } s.
check-shrunk-fully = The input was shrunk until nothing could go.
check-shrunk-partly = A smaller input may fail too.
check-comes-and-goes = The failure comes and goes: the same input also passes at times.

## Its progress and its errors

check-shrinking = failed; shrinking, at { $rows } x { $columns }
check-diagnosing = failed; comparing it with the known mistakes
check-cannot-save = cannot save { $path }: { $error }
check-cannot-start =
    cannot start `{ $program }`: { $error }
    Give the program and its arguments as separate words, as in `-- python3 main.py` or `-- ./main`.

## Its report of a failure

check-input = Input:
check-input-in-file = The input has { $rows } x { $columns } cells. It is in the file { $path }
check-input-not-saved = The input has { $rows } x { $columns } cells, and no file could be made for it. Name one with --save FILE.
check-expected = Expected:
check-got = Got:
check-standard-error = Standard error:
check-no-output = (nothing)
check-more-lines =
    { $lines ->
        [one] (and { $lines } more line)
       *[other] (and { $lines } more lines)
    }
check-first-turn = The first turn that differs is turn { $turn }, with the move { $key }:
check-map-part = The maps are shown from row { $row } and column { $column }, where they begin to differ.
check-map-before = before
check-map-expected = expected
check-map-got = got
check-route =
    { $commands ->
        [one] The shortest route takes { $commands } command:
       *[other] The shortest route takes { $commands } commands:
    }
check-input-unread = The program had read nothing from its standard input.
check-known-mistake = On this input and on many more, the program behaves as this known mistake does:
check-see-it = See it in the window:

## A cell and a facing

pose = { $cell }, facing { $facing }
pose-north = north
pose-east = east
pose-south = south
pose-west = west

## The known mistakes of problem 1726

mistake-half-turn-in-queue = A step that costs more than 1, such as a half turn of cost 2, goes into a plain queue. So the first way to a state may not be the cheapest. Queue only single commands.
mistake-first-arrival = A turn and a drive are one step in a plain queue, and the first way to a cell is taken for the cheapest. Queue only single commands, and mark each cell and facing as seen.
mistake-seen-by-cell = A cell counts as seen whichever way the robot faces. Keep a mark for each cell and facing.
mistake-cost-by-cell = One cost is kept for each cell. A dearer arrival may face a better way, so keep a cost for each cell and facing.
mistake-jumps-walls = `go` jumps over a wall. At a wall, stop trying longer steps.
mistake-stops-at-seen = `go` stops at a state that was seen before. Only a wall stops it: skip that state and try the longer step.
mistake-any-facing = The search ends on the goal's cell. The robot must also face the right way.
mistake-half-turn-costs-one = Turning round counts as one command. It takes two.
mistake-numbers-as-compass = A turn adds or subtracts 1. The facings are east, west, south and north, so 1 and 2 are opposite.
mistake-goes-any-length = `go` goes farther than 3 cells.
mistake-small-infinity = The number that stands for infinity is too small. A route can take more than 12,800 commands.

## The known mistakes of problem 8972

mistake-one-by-one = Crazy Arduinos collide with those that have not moved yet. All move first, and then they collide.
mistake-only-pairs = Crazy Arduinos explode in pairs, so that a third on the cell survives. All on the cell explode.
mistake-one-survives = One crazy Arduino survives a collision. All on the cell explode.
mistake-crowd-spares = Several that reach the player together explode. They catch the player first.
mistake-tramples-crazy = Stepping onto a crazy Arduino does not lose. It does.
mistake-counts-from-zero = Turns are counted from 0. The move that loses counts too.
mistake-stay-skips-chase = The crazy Arduinos rest when the move is 5. They step in every turn.
mistake-stops-when-cleared = The moves stop when no crazy Arduino is left. They run to their end.
mistake-small-least-distance = The search for the nearest step starts from an infinity that is too small. A distance can be 198.

## The known mistake of both

mistake-ignores-input = The program never reads its standard input. If it opens a file, as with freopen or open, take that line out.
