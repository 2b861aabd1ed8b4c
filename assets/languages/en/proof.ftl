## The editor's page Proof, and the bar below its board

proof-title = Proof
proof-crux = Crux
proof-parts = Parts
proof-solution = Solution
proof-figures = Figures
proof-show = Show
proof-show-label = Show: { $what }
proof-checking = Checking…
proof-too-large = Too large
proof-more-findings = ({ $more } more)
proof-needs-player = A level without a player has only the robot's route, so there is nothing to prove.
proof-unwinnable = No keys win it. Move something, or let Find a level place the pieces.
proof-won-at-start = The level is won before its first turn. Add a crazy Arduino, or a robot and its dock.

## What the audit finds

audit-checking = Checking whether it is fair…
audit-too-large = It has too many positions to tell whether it is fair. Walls make them fewer.
audit-fair = It is fair: it leaves time to think.
audit-unfair = It is not fair.
audit-too-much-pressure = On { $turns } turns you cannot stop to think.
audit-too-much-tightrope = On { $turns } turns only one key keeps the win.
audit-more-events = Crux marks { $more } more.
audit-nothing-in-common = Its wins have no event in common.

## The crux

crux-explanation = Tick the events that your idea is about. If a win gets round one of them, Show plays that win on the board.
crux-in-every-win = In every win
crux-cooked = It can be won without "{ $event }".
crux-holds = Every win has the crux.
crux-checking = Checking the crux…
crux-unknown = It is too large to tell whether every win has the crux.

event-ram = The robot rams a crazy Arduino
event-shield = A crazy Arduino hits the robot's shield
event-collision = Crazy Arduinos collide
event-wreck = A crazy Arduino runs into a wreck
event-crush = A push crushes a crazy Arduino
event-gate = A gate shuts on a crazy Arduino
event-push = You push a crate or a wreck
event-wake = A sleeper wakes
event-block = You stand in the robot's way
event-detour = The robot takes a detour
event-call = The robot is called to the siding
event-prop = A gate is propped open
event-hold-player = You hold a button
event-hold-robot = The robot holds a button
event-hold-crazy = A crazy Arduino holds a button
event-hold-crate = A crate or a wreck holds a button

## Wires and crates

part-explanation = Each wire is tried with its buttons dead, and each crate as if it could not be pushed.
part-none = The level has no wire and no crate.
part-wire-spare = It can be won without wire { $number }.
part-wire-needed = Every win needs wire { $number }.
part-wire-unknown = It is too large to tell whether every win needs wire { $number }.
part-crate-spare = It can be won without pushing the crate at { $cell }.
part-crate-needed = Every win pushes the crate at { $cell }.
part-crate-unknown = It is too large to tell whether every win pushes the crate at { $cell }.
part-buttons-removed = Its buttons are taken away for this replay.

## The solution that the author intends

solution-explanation = Play the win that you intend. It is saved with the level and tried again after every edit. The line that Share copies leaves it out.
solution-record = Record
solution-record-again = Record again
solution-keep-last-win = Keep my last win
solution-forget = Forget it
solution-recording = Win the level, and your moves become its solution.
solution-recorded = Your win is now the level's solution.
solution-wins =
    { $turns ->
        [one] Your solution wins in { $turns } turn.
       *[other] Your solution wins in { $turns } turns.
    }
solution-unfinished = Your solution no longer wins: the game goes on after its last move, number { $turns }.
solution-caught = Your solution no longer wins: you are caught on move { $turns }.
solution-wrecked = Your solution no longer wins: the robot is wrecked on move { $turns }.
solution-refused = Your solution stops at move { $number }. { $why }
solution-lacks-event = Your solution does without "{ $event }".
solution-beaten = Your solution takes { $turns } turns, and another win takes only { $par }.

## What the figures mean

figure-explanation = Par, foresight and waiting say how hard a level is. Pressure and tightrope say whether it is fair.
figure-par = Par
figure-par-meaning = The fewest turns that win.
figure-foresight = Foresight
figure-foresight-meaning = How many turns ahead a player must think to win, from 1 to 9. Up to 3 is easy, and from 7 it is hard.
figure-waiting = Waiting
figure-waiting-meaning = The turns at the end of a shortest win in which the player only waits for the robot. More than 2 is dull.
figure-pressure = Pressure
figure-pressure-meaning = The turns of a shortest win on which the player cannot stop to think, because standing still would lose the win. A fair level has at most { $most }.
figure-tightrope = Tightrope
figure-tightrope-meaning = The turns of a shortest win on which several keys look safe, and only one keeps the win. A fair level has at most { $most }.
