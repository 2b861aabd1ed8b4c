# The worlds, and the texts of their levels and of the example mazes. A test holds the levels' to their files.

## The Basics

world-1-basics = The Basics
world-1-basics-farewell = They only ever step at you, so where you stand is where they go.

level-first-steps = First Steps
level-first-steps-tip = Move with the keypad, or the keys shown on it. The robot rams what stands on its copper trace: lead the crazy Arduino there.
level-first-steps-idea = Step onto the trace yourself: the crazy Arduino follows you there, just ahead of the robot.

level-two-birds = Two Birds
level-two-birds-tip = Crazy Arduinos that land on one cell explode. Keep off the striped cells: a step onto one loses.
level-two-birds-idea = Walk away to the right, between their rows: they close in from above and below, and meet behind you.

level-hold-still = Hold Still
level-hold-still-tip = The middle key, 5, stays where you are. It takes a turn, so the crazy Arduinos still step.
level-hold-still-idea = Spend the first turn where you are: the near pair meets by itself, and the far pair comes within reach.

level-cornering = Cornering
level-cornering-tip = When a chip blocks its diagonal step, a chaser slides along it: the way its gap to you is larger, up or down on a tie.
level-cornering-idea = Lead both along the top of the chip and turn its far corner, where the second catches up with the first.

level-behind-the-chip = Behind the Chip
level-behind-the-chip-tip = A chip stops a crazy Arduino that runs straight at it. Let a second one run into the first.
level-behind-the-chip-idea = Keep the chip squarely between you and the first one, and it stays put until the second arrives.

level-diamond = Diamond
level-diamond-idea = Chasers on either side of you close in as they come: go down to meet them, then back away to the tip while they pair off.

level-tight-squeeze = Tight Squeeze
level-tight-squeeze-tip = Only the cell you step onto matters: you and they can squeeze diagonally between two chips.
level-tight-squeeze-idea = Use the gaps in the cage: one pair meets as it follows you out at the top, the other inside the right corner.

level-two-rooms = Two Rooms
level-two-rooms-idea = Run to the right edge, then slant up to the top: the two left in the other room meet against the chips.

level-maypole = Maypole
level-maypole-tip = Here a collision leaves a wreck. You cannot step on it, and a crazy Arduino that does is destroyed.
level-maypole-idea = One wreck is enough for all the rest: make it at once, then dance round it.

level-scrapyard = Scrapyard
level-scrapyard-idea = Let the pairs collide, then put a wreck between you and whoever is left.

level-open-field = Open Field
level-open-field-idea = Draw the crowd to the right until two are left in one row, then slant up to the top so that they close in.

level-trident = Trident
level-trident-tip = Three on one cell all explode, just as two do. Never leave one over: here nothing else could destroy it.
level-trident-idea = No two may meet early: get to the middle of the handle, so that all three leave the prongs abreast.

level-odd-one-out = Odd One Out
level-odd-one-out-idea = The three on the right must land on one cell together; the other two meet as you lead them down the middle.

level-solder-blobs = Solder Blobs
level-solder-blobs-idea = Keep a wreck between you and each group as it comes: first the one at the top left, then those at the bottom.

level-swarm = Swarm
level-swarm-idea = Slant down to the right edge, then back to the bottom edge: the swarm folds in on itself behind you.

level-brackets = Brackets
level-brackets-idea = Go round the outside of the two left brackets: the upper must catch three at once, and the lower the other two.

level-pachinko = Pachinko
level-pachinko-idea = They cannot reach you, but you steer their fall: fill an outer pit and the middle one, and drop a second into each.

## The Robot

world-2-robot = The Robot
world-2-robot-farewell = Its search never errs. It only needs someone to stand in the right place.

level-homeward = Homeward
level-homeward-tip = You win when the robot has docked and no crazy Arduino is left. If one lands on the robot on its way there, you lose.
level-homeward-idea = The robot needs no help: lead both chasers along a chip and round its end, where they meet.

level-hold-it-there = Hold It There
level-hold-it-there-tip = The robot never drives over you. Stand on its trace to make it wait for the right moment.
level-hold-it-there-idea = After the first ram, stand in the dock: the robot waits while the second chaser steps in front of it.

level-safe-harbour = Safe Harbour
level-safe-harbour-tip = In its dock the robot is shielded: whatever lands on it is destroyed. Put it between you and them.
level-safe-harbour-idea = Get into the dock's row, on the side away from them, so that their way to you leads through the shield.

level-pin-header = Pin Header
level-pin-header-tip = The robot only drives straight ahead. At a corner it spends a whole turn on turning, and rams nothing.
level-pin-header-idea = Head down between the pins: the lanes funnel the chasers into each other, and the robot sweeps the bottom row.

level-ramming-speed = Ramming Speed
level-ramming-speed-tip = The robot drives up to three cells a turn, and rams every crazy Arduino on them. Lure one onto the trace just ahead of it.
level-ramming-speed-idea = Draw it up past the chip, so that it steps onto the trace just before the robot's last dash.

level-bodyguard = Bodyguard
level-bodyguard-tip = A crazy Arduino that lands on the robot outside its dock loses you the level. They only ever follow you, so lead them away.
level-bodyguard-idea = Duck behind the chip beside you first: that keeps the lower chaser off the trace as the robot sets out.

level-roundabout = Roundabout
level-roundabout-idea = Go up the right side and over the top: the chaser that follows you there meets the robot head on.

level-hourglass = Hourglass
level-hourglass-idea = Back down to the very bottom: they file through the neck in one column, and the robot comes down the same one.

level-diversion = Diversion
level-diversion-tip = Stand in the robot's way, and it takes another route if one is just as short. Watch its trace change.
level-diversion-idea = Close the top road just past the fork, and the robot takes the lane where the chasers are.

level-cork = Cork
level-cork-idea = Let the robot ram your nearest pursuer and plug the doorway; then draw the other two into its shield, one from each side.

level-heartbeat = Heartbeat
level-heartbeat-idea = Stay close to the gap under the dividing chip: two pairs meet in it, and the robot rams the rest.

level-inside-lane = Inside Lane
level-inside-lane-idea = Take the outer lane over the top yourself, and the robot has to take the inner one, where your pursuers are.

level-traffic-light = Traffic Light
level-traffic-light-idea = Hold the robot at the start until the nearest chaser is in front of it, then hide behind the bottom left chip.

level-lighthouse = Lighthouse
level-lighthouse-idea = Stay below the robot: let its shield take the first, back away while the crowd collides, and return for the last.

level-rush-hour = Rush Hour
level-rush-hour-idea = Keep to the dock's corner, so that the crowd has to cross the robot's trace to reach you.

level-the-other-bank = The Other Bank
level-the-other-bank-idea = Head the robot off at the start, so that it follows you down the left bank of the chips instead of the right.

level-crossroads = Crossroads
level-crossroads-idea = Run for the dock and stand in it: the robot waits until the last chaser is between the two of you.

level-data-bus = Data Bus
level-data-bus-idea = Bring the one behind you into the robot's lane before the robot has gone by; the far pair can wait.

level-switchback = Switchback
level-switchback-idea = Stay in the top lane, and hold the robot up until the chaser from the far end is on its trace.

level-heat-sink = Heat Sink
level-heat-sink-idea = Pair off two in the lane to your right, then climb out and draw the last two back into your own lane.

level-gridlock = Gridlock
level-gridlock-idea = Turn the robot down the left edge and hold it there a moment, then race it to the dock along the diagonal.

level-ladder = Ladder
level-ladder-idea = Send the robot down the first rung, take the middle one yourself, and bring your pursuer out in front of it.

## Gates

world-3-gates = Gates
world-3-gates-farewell = Change the board, and the search answers.

level-doorman = Doorman
level-doorman-tip = A gate is open only while its button is held. Stand on the button, and stay there until the robot is through.
level-doorman-idea = The robot will not set off without a route, so keep the gate open until it is through.

level-railway-points = Railway Points
level-railway-points-tip = This kind of gate is open, but shuts while its button is held. The robot then looks for another route.
level-railway-points-idea = Shut the gate by the time the robot reaches the fork, and it takes the road with the chaser on it.

level-hired-help = Hired Help
level-hired-help-tip = Anyone can hold a button: you, the robot or a crazy Arduino.
level-hired-help-idea = You cannot reach the button, but the crazy Arduino that follows you along the chips can.

level-guillotine = Guillotine
level-guillotine-tip = A gate that shuts on a crazy Arduino destroys it. Gates move last in a turn, after everyone has stepped.
level-guillotine-idea = Wait beside the button, and step on it just as a chaser steps into the gate, once for each.

level-foot-in-the-door = Foot in the Door
level-foot-in-the-door-tip = You or the robot can prop a gate: it cannot shut while one of you stands in it. Step off a button straight into its gate.
level-foot-in-the-door-idea = The robot needs the spot where you hold the button, so prop the gate until it can take the button over.

level-friendly-fire = Friendly Fire
level-friendly-fire-idea = Leave the button to the chasers: lead one over it just as another steps into the gate.

level-two-keys = Two Keys
level-two-keys-tip = Each gate obeys only its own buttons. The robot does not set off until a whole route is open at once.
level-two-keys-idea = Both gates must be open on the same turn, so reach one button just as the chaser crosses the other.

level-road-closed = Road Closed
level-road-closed-idea = Let the robot through the first gate, then shut the second: its long way round is where the chasers are.

level-relay = Relay
level-relay-idea = Others start the robot's detour by holding the button, but you must take it over before the robot turns back.

level-forgot-something = Forgot Something
level-forgot-something-idea = Turn the robot back for the chaser behind it, and only then let it drive home over the other.

level-slam-the-door = Slam the Door
level-slam-the-door-idea = The dock is a button. Delay the robot so that you can prop the gate as it parks, then let the last chaser take your place.

level-own-goal = Own Goal
level-own-goal-idea = Cut the robot's run short so that it stops on the button and shuts its own road.

level-pendulum = Pendulum
level-pendulum-idea = Make the robot change its mind again and again: it must clear the upper road before it takes the lower one.

level-slalom = Slalom
level-slalom-idea = Leave the chaser holding the button: the robot's wrong turn gives you time to get ahead of it.

level-airlock = Airlock
level-airlock-tip = A shut gate stops a crazy Arduino as a chip does: it slides along the gate, or stays stuck behind it.
level-airlock-idea = The robot needs both gates open at once: save one chaser to tread on the button while you prop the far gate.

## Crates

world-4-crates = Crates
world-4-crates-farewell = A wall that you can move is a route that you can choose.

level-heave-ho = Heave Ho
level-heave-ho-tip = Step into a crate to push it, in any of the eight directions. The robot cannot push: to it, a crate is a wall.
level-heave-ho-idea = Shove the crate out of the doorway at a slant, so that it leaves the robot's lane at once.

level-flat-pack = Flat Pack
level-flat-pack-tip = Crazy Arduinos cannot push crates or cross them. Push a crate onto one to crush it.
level-flat-pack-idea = Get the crate between you and the crazy Arduino, and push when it is right up against the far side.

level-dumped-load = Dumped Load
level-dumped-load-tip = The robot plans again after every push. Block its road with a crate and it takes another.
level-dumped-load-idea = Both chasers are on the road that the robot does not mean to take, so close the other one.

level-reserved-parking = Reserved Parking
level-reserved-parking-tip = While a crate stands on its dock, the robot waits. Push the crate off and it sets out.
level-reserved-parking-idea = The robot makes only one run, so leave the crate on the dock until the chaser is ready to be rammed.

level-paperweight = Paperweight
level-paperweight-tip = A crate holds a button down for as long as it stands there.
level-paperweight-idea = Leave the button to the crate: you are needed by the gate, to lead the chaser into the robot's lane.

level-second-helping = Second Helping
level-second-helping-idea = One pair will collide if you wait in the right place; the same crate must crush both of the others.

level-well-placed = Well Placed
level-well-placed-idea = One push sends the robot over the top road, and leaves the crate just where it can crush the other chaser.

level-doorstop = Doorstop
level-doorstop-tip = A crate in a gate props it open. It is still a wall to the others, but you can push it on through.
level-doorstop-idea = Hold the button until the robot is through, then wedge the crate into the gate as you step off.

level-job-share = Job Share
level-job-share-idea = The crate belongs on the far button; from the near one you can draw the chaser out ahead of the robot.

level-handbrake = Handbrake
level-handbrake-idea = Cover the dock while the robot is on the button, and it will hold the gate for as long as you like.

level-hold-your-horses = Hold Your Horses
level-hold-your-horses-idea = Two chasers can collide, but the freed robot is too quick for the third unless you stand in its way twice.

level-trading-places = Trading Places
level-trading-places-idea = One button never opens both gates, so wedge the open one with the crate and then take the crate's place.

level-odd-jobs = Odd Jobs
level-odd-jobs-idea = The crate has three jobs: crush one chaser, hold the button to let the last one out, and crush that one too.

level-tour-guide = Tour Guide
level-tour-guide-idea = The crate crushes just one; for the other two, lead the robot across and hold it up until they are in line.

level-four-leaf-clover = Four-Leaf Clover
level-four-leaf-clover-idea = Let one pair collide, then drive the lower crate up the narrow pass: it can crush both of the others.

## Fast Ones

world-5-fast = Fast Ones
world-5-fast-farewell = Twice the speed, and no more sense.

level-double-time = Double Time
level-double-time-tip = A fast one takes two steps for each of yours, so you cannot outrun it. Nor can a plain crazy Arduino in its way.
level-double-time-idea = Back away and give the fast one time to run into the slow one from behind.

level-speed-bump = Speed Bump
level-speed-bump-tip = Collisions count after each of a fast one's two steps. It cannot jump over another chaser, a wreck or the robot.
level-speed-bump-idea = Shelter right beside the docked robot, first on one side and then on the other, as each fast one comes.

level-light-feet = Light Feet
level-light-feet-tip = Gates move only after a fast one has taken both steps. Running over a button does nothing: it has to stop there.
level-light-feet-idea = The fast one stops when it is level with you, so choose where it stops.

level-mind-the-doors = Mind the Doors
level-mind-the-doors-tip = A gate that shuts destroys a fast one only if it stands in the gate after both of its steps.
level-mind-the-doors-idea = One gate, two jobs: prop it open for the robot, and later shut it on the fast one that is left.

level-pit-stop = Pit Stop
level-pit-stop-idea = Each fast one needs a slow partner. Leave the upper one parked until the far slow one has walked over.

level-relief-shift = Relief Shift
level-relief-shift-idea = A fast one can hold the button only until the robot rams it. By then you must be standing in the far gate.

level-special-delivery = Special Delivery
level-special-delivery-tip = Here you can push wrecks. A fast one that runs into a wreck is destroyed, on either of its steps.
level-special-delivery-idea = Make a wreck upstairs, and push it all the way down to where the last fast one will run into it.

level-pace-car = Pace Car
level-pace-car-idea = Clearing the crate away is half the job: hold the robot up at the end, so the last fast one stops just ahead of it.

level-inside-track = Inside Track
level-inside-track-idea = Slow ones make the partners: bring one in from below for the fast one inside, then fetch the outer fast one for the other.

level-stopper = Stopper
level-stopper-idea = One crate must crush both. After the first, leave it at the top of a shaft and lure the second up beneath it.

level-ratchet = Ratchet
level-ratchet-idea = You need hardly leave the left edge: walk up and down it, and the fast ones work their way over from chip to chip.

level-long-way-round = Long Way Round
level-long-way-round-idea = The wreck lands in the wrong place for the last fast one. Come at it from above and push it towards the mouth of the slot.

level-division-of-labour = Division of Labour
level-division-of-labour-idea = Stand in the robot's way to send it round the other side, over one fast one. The crate is for the other.

level-u-turn = U-Turn
level-u-turn-idea = Shut the gate in the robot's face until it turns back and rams one, then let it take the short way after all.

level-occupational-hazard = Occupational Hazard
level-occupational-hazard-idea = Keep a fast one on the button: that shuts the middle lane, and the robot's way round runs right over the button.

## Sleepers

world-6-sleepers = Sleepers
world-6-sleepers-farewell = The last one is quiet. Let it sleep.

level-wake-up-call = Wake-Up Call
level-wake-up-call-tip = A sleeper stays put until you come within two cells, diagonals included. Then it gives chase, and takes its first step that same turn.
level-wake-up-call-idea = Find the spot that wakes both sleepers at once, then draw them together.

level-bump-in-the-night = Bump in the Night
level-bump-in-the-night-tip = A sleeper need not wake to be destroyed. If a crazy Arduino runs into it, both are gone.
level-bump-in-the-night-idea = Nobody has to wake up: put a sleeper between you and each chaser.

level-thin-walls = Thin Walls
level-thin-walls-tip = Chips do not keep the noise out. A sleeper within two cells of you wakes, whatever lies between.
level-thin-walls-idea = Walk round the outside of the box, and wake the sleepers so that they meet two at a time.

level-rude-awakening = Rude Awakening
level-rude-awakening-tip = The robot rams a sleeper where it lies, and never wakes one. Only you do that.
level-rude-awakening-idea = Stand in the robot's way, and it takes the other road, the one with the sleeper on it.

level-tucked-in = Tucked In
level-tucked-in-idea = Hold the robot up until it heads for the far sleeper, and draw the near one into the dead end behind the crate.

level-night-shift = Night Shift
level-night-shift-idea = Lead a sleeper onto each button from outside, and let the two meet only when the robot is through.

level-next-please = Next, Please
level-next-please-idea = The gate takes one at a time, so wake each sleeper without disturbing the one behind it.

level-dormitory = Dormitory
level-dormitory-idea = Run the chaser into a sleeper, and that one wreck will do for the other three.

level-short-stop = Short Stop
level-short-stop-idea = Cut the robot's first run short: on the button it shuts its own gate, and turns on the fast one.

level-tiptoe = Tiptoe
level-tiptoe-idea = Both sleepers already lie in the robot's way, so reach the button without waking either.

level-sleepwalker = Sleepwalker
level-sleepwalker-idea = Wake just one sleeper and strand it on the button, where it holds the gate and lies in line with the crate.

level-twin-beds = Twin Beds
level-twin-beds-idea = Start with the sleeper in the left corner and take it to the middle one; the other two are for each other.

level-breakfast-in-bed = Breakfast in Bed
level-breakfast-in-bed-idea = The robot must ram all three awake, so keep standing in its way until each has stepped out in front of it.

level-watchdog = Watchdog
level-watchdog-idea = Use the robot on the sleeper beside the crate before you let it leave; then the crate can hold the gate for you.

level-spare-the-sleeper = Spare the Sleeper
level-spare-the-sleeper-idea = Save the near sleeper from the robot: only it can reach the button that sends the robot over the far one.

## Mainboard

world-7-together = Mainboard
world-7-together-farewell = Every crazy Arduino is gone, and the robot is home. Thank you for playing.

level-left-luggage = Left Luggage
level-left-luggage-idea = Shove the crate out of the robot's road, then keep each woken sleeper stuck behind a chip until the robot is about to pass.

level-snowplough = Snowplough
level-snowplough-idea = Let one fast one run into a sleeper, shelter from the other behind the crate, then plough on to the last.

level-tripwire = Tripwire
level-tripwire-idea = Stop the robot on the button so that it goes round; when it treads there again, have the fast one in the gate.

level-coil = Coil
level-coil-idea = Lead the outer chasers round the coil ahead of the robot, and let it run them down from behind.

level-understudy = Understudy
level-understudy-idea = The crate holds the button for the robot; then knock it off, so that the sleeper takes its place and walks into the gate.

level-remote-control = Remote Control
level-remote-control-idea = The caged fast one keeps level with you: stand in one gate while it opens the other for the robot.

level-four-quarters = Four Quarters
level-four-quarters-idea = Make most of them meet along the dividing chips, and save the odd one out for the docked robot.

level-backstop = Backstop
level-backstop-idea = The fast one would run straight through the gate, unless the crate stands just behind it.

level-memory-banks = Memory Banks
level-memory-banks-idea = There are seven and the robot takes none, so bunch them along the long chips until three meet at once.

level-skeleton-crew = Skeleton Crew
level-skeleton-crew-idea = The robot will not start until both gates are open: wake both sleepers and lead each to a button.

level-staircase = Staircase
level-staircase-idea = The steps catch chasers and hold them: gather them there, and make three meet in one place.

level-last-to-leave = Last to Leave
level-last-to-leave-idea = Stuck behind the crate, the fast one holds the button for you, so crush it only when its work is done.

level-flypaper = Flypaper
level-flypaper-tip = A wreck holds a button down, as a crate does. Here you cannot push wrecks, so it stays there for good.
level-flypaper-idea = Make your wreck on the button: it holds the gate open, and all the others can be led back onto it.

level-ball-grid = Ball Grid
level-ball-grid-idea = The lanes between the chips squeeze them together; pairs alone will leave one over, so three must meet once.

level-outrider = Outrider
level-outrider-idea = Keep the robot behind you while the fast one, on the far side, opens and shuts the gate on the sleeper.

level-signal-box = Signal Box
level-signal-box-idea = Steer the fast one onto the button and off again, so that the robot turns back and sweeps both outer tracks.

level-double-duty = Double Duty
level-double-duty-idea = Park the crate in the far gate, then push it through onto the button: you prop the one gate just as it opens the other.

level-motherboard = Motherboard
level-motherboard-idea = Leave the robot one to ram on its way, and pair off the rest by drawing them round the corners of the chips.

level-chain-reaction = Chain Reaction
level-chain-reaction-idea = Start a chain: the crate opens one gate, the sleeper frees the fast one, and the fast one lets the robot out.

## Example mazes

level-long-way = The Long Way Is Quicker
level-long-way-tip = The stairs cross fewer cells, but each bend costs a turn and a go. Switch on Fewest cells to compare.

level-last-turn = The Last Turn Counts
level-last-turn-tip = A state is a cell and a facing. Click the dock to turn it, and see the best route change sides.

level-enter-again = Enter It Again
level-enter-again-tip = Both ways round reach the dock's cell at once, facing opposite ways. Marking cells as seen, not states, gives 8 for 6.
