## flow: clipboard

clipboard-copied-game-as = Copied the game as a level file.
clipboard-copied-level-as = Copied the level as one line. A friend can paste it into the game.
clipboard-copied-level-id = Copied the level ID.
clipboard-copied-your-result = Copied your result.
clipboard-clipboard-holds-no = The clipboard holds no text.
clipboard-copy-paste-need = Copy and paste need XWayland here, because this Wayland desktop lacks the data-control protocol. Opening and saving files work.
clipboard-clipboard-cannot-be = The clipboard cannot be reached.

## flow: file dialog

dialog-meanwhile-you-can = Meanwhile you can name the file on the command line, or copy its text and paste it here.
dialog-file-dialog-open = A file dialog is open already.
dialog-choose-file = Choose a file
dialog-install-xdg-desktop = Install xdg-desktop-portal or zenity.
dialog-system-has-no = This system has no file dialog

## flow: files

files-pasted-text = Pasted text
files-reading = Reading
files-cannot-be-opened = This cannot be opened
files-input-from-line = Input { $number }, from line { $line }
files-which-inputs = Which of the { $inputs } inputs?
files-making-level = Making the level
files-not-level-id = This is not a level ID
files-id-mode-difficulty = An ID is MODE-DIFFICULTY-SEED, as in escort-easy-42. The mode is classic, escort, maze or circuit, the difficulty easy, medium or hard, and the seed any text.

## flow: saves

saves-about-your-saved = About your saved files

## flow: shelving

shelving-saved = Saved { $path }

## flow: unfinished

unfinished-was-not-saved = "{ $name }" was not saved. It is kept under More > Unfinished until you save or discard it.
unfinished-go-on-with = Go on with your level?
unfinished-open = Open it
unfinished-later = Later

## Saving, quitting and discarding

saves-problem-shown-on-title = There is a problem with your saved files. The main menu has the details.
unfinished-discarded-notice = Discarded. You can bring it back under More > Unfinished > Discarded.
unfinished-restored-notice = It is back under Unfinished.
unfinished-discarded-title = Discarded
unfinished-restore = Bring back
unfinished-nothing-discarded = Nothing is discarded. Whatever you discard is kept here.
record-would-overwrite = --record would overwrite this file, which is not a recording of this level; name another file
quit-unsaved-title = Not everything is saved
quit-try-again = Try again
quit-anyway = Quit anyway
file-replaced-copy-kept = A copy of the old file is in { $path }
draft-saved-beside-original = { $original } is left as it is, because it holds more than the level that you opened.
draft-renamed-title = Is this a new level?
draft-renamed-text = It was saved as "{ $old }", and is now called "{ $new }".
draft-save-as-new = Keep both
draft-replace-original = Replace the old one
