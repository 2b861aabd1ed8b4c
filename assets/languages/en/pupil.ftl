## A student's answer beside the right one

pupil-yours = Yours
pupil-correct = Correct
pupil-fewest = Fewest
pupil-program = Your program
pupil-a-map = a map
pupil-cells-differ =
    { $cells ->
        [one] { $cells } cell differs. It is marked after the last move.
       *[other] { $cells } cells differ. They are marked after the last move.
    }

## A wrong search beside the correct one

pupil-wrong-search = Wrong
pupil-adds = adds
pupil-adds-nothing = adds nothing
parting-ahead = Play runs both searches, and stops at the first state where they part.
parting-none = On this input the mistake does no harm.
parting-cost = They part at { $pose }. The wrong search gives it the distance { $wrong }, and the correct one { $correct }.
parting-unreachable = They part at { $pose }. The wrong search reaches it, but the robot cannot.
parting-left-out = They part at { $pose }. Its distance is { $correct }, but the wrong search does not queue it here.
parting-answer = They part at the end. The wrong search answers { $wrong }, and the correct one { $correct }.
parting-bubble-cost = { $wrong }, not { $correct }
parting-bubble-left-out = Left out

## A program that drives the robot

drive-about = Your program's commands drive the robot. Blue is its route, and copper is a shortest one.
drive-status-ended =
    { $commands ->
        [one] ended after { $commands } command
       *[other] ended after { $commands } commands
    }
drive-too-long = Docked after { $commands } commands, but { $fewest } are enough.
drive-no-commands = The program printed no command.
drive-short = The commands end short of the dock, at { $pose }.
drive-wrong-facing = The commands end at { $pose }, but the dock is { $dock }.
drive-into-wall = Command { $number }, `{ $command }`, hits a wall or the edge from { $pose }.
drive-no-command = `{ $word }` on line { $line } is no command.
drive-words = The commands are go 1, go 2, go 3, left and right.
drive-print-commands = Print the commands, such as go 3 or left, and not their number.
drive-rightly-unwinnable = The program says that there is no route, which is right.
drive-wrongly-unwinnable = The program says that there is no route, but there is a route of { $fewest }.
drive-crashed = The program crashed, with { $status }. Its errors are in the terminal.
drive-flooded = The program was stopped for printing without end.
drive-too-slow = The program was stopped after { $seconds } s.
drive-bubble-wall = { $command }: blocked
drive-bubble-word = `{ $word }`?
drive-bubble-facing = Wrong facing
drive-bubble-short = Stopped short
