## The nine moves

control-up-left = Up left
control-up = Up
control-up-right = Up right
control-left = Left
control-stay = Stay
control-right = Right
control-down-left = Down left
control-down = Down
control-down-right = Down right

## Other controls, as Settings > Keys lists them

control-preview = Preview
control-autoplay = Autoplay
control-rewind = Rewind
control-ask-winnable = Can I still win?
control-risky-teleport = Risky teleport
control-use-tool = Use the tool
control-next-tool = Next tool
control-zoom-in = Zoom in
control-zoom-out = Zoom out
control-fit-board = Fit board
control-mute = Mute
control-full-screen = Full screen

## The keypad on the screen

keypad-label = Keypad
keypad-preview-explanation = A key shows its move, and the same key again makes it. { $end } ends this.

## Settings > Keys

keys-screen = Keys for
keys-screen-level = Levels
keys-screen-watch = Autopilot and replays
keys-preset-standard = Standard keys
keys-preset-vi = vi keys
keys-undo-preset = Your keys again
keys-current = Now: { $keys }
keys-prompt = Press a key to add it, or one of its keys to remove that.
keys-conflict = { $key } is the key for { $owner }. Press it again to take it, or press another.
keys-cancel = Cancel ({ $keys })
