## controls: control

control-with-gamepad-aim = With a gamepad, aim with the stick or the cross, which previews, and press the bottom button to step; without aiming you stay. Left button: undo. Top: hint. Right: preview, teleport in Arcade, or back in a menu. Left bumper: rewind, or last stand. Right bumper: redo. Triggers: zoom. Select: ask, or a risky teleport. Start: menu.
control-up-left = Up left
control-up = Up
control-up-right = Up right
control-left = Left
control-stay = Stay
control-right = Right
control-down-left = Down left
control-down = Down
control-down-right = Down right
control-autoplay = Autoplay
control-rewind = Rewind
control-can-i-still = Can I still win?
control-risky-teleport = Risky teleport
control-zoom = Zoom in
control-zoom-out = Zoom out
control-fit-board = Fit board
control-mute = Mute
control-full-screen = Full screen
control-preview = Preview
