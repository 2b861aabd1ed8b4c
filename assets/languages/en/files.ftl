## The clipboard

clipboard-copied-replay = Copied the game as a level file.
clipboard-copied-level-code = Copied the level as one line. A friend can paste it into the game.
clipboard-copied-level-id = Copied the level ID.
clipboard-copied-result = Copied your result.
clipboard-empty = The clipboard holds no text.
clipboard-unavailable = The clipboard cannot be reached.
clipboard-needs-xwayland = Copy and paste need XWayland here, because this Wayland desktop lacks the data-control protocol. Opening and saving files work.

## The system's file dialog

file-dialog-title = Choose a file
file-dialog-already-open = A file dialog is open already.
file-dialog-missing-title = This system has no file dialog
file-dialog-missing-install = Install xdg-desktop-portal or zenity.
file-dialog-missing-workaround = Meanwhile you can name the file on the command line, or copy its text and paste it here.

## Opening a file, pasted text or a level ID

open-pasted-text-name = Pasted text
open-failed-title = This cannot be opened
open-choose-input-title = Which of the { $inputs } inputs?
open-input-choice = Input { $number }, from line { $line }
open-bad-id-title = This is not a level ID
open-bad-id-text = An ID is MODE-DIFFICULTY-SEED, as in escort-easy-42. The mode is classic, escort, maze, circuit or puzzle, the difficulty easy, medium or hard, and the seed any text.

## Writing a file that the player asked for

file-saved = Saved { $path }
file-replaced-copy-kept = A copy of the old file is in { $path }
file-not-saved-title = Nothing was saved
record-would-overwrite = --record would overwrite this file, which is not a recording of this level; name another file

## More > Unfinished

unfinished-draft = Draft: { $name }
unfinished-run = Arcade: { $game }, turn { $turn }
unfinished-attempt = { $name }, turn { $turn }
unfinished-empty = Nothing is unfinished. Levels, runs and drafts that you leave are kept here.
unfinished-discarded-title = Discarded
unfinished-nothing-discarded = Nothing is discarded. Whatever you discard is kept here.
unfinished-restore = Bring back
unfinished-discarded-notice = Discarded. You can bring it back under More > Unfinished > Discarded.
unfinished-restored-notice = It is back under Unfinished.

## The title screen's offer to go on with a draft

draft-offer-title = Go on with your level?
draft-offer-text = "{ $name }" was not saved. It is kept under More > Unfinished until you save or discard it.
draft-offer-open = Open it
draft-offer-later = Later

## Quitting while a save fails

quit-unsaved-title = Not everything is saved
quit-try-again = Try again
quit-anyway = Quit anyway

## Problems with the game's own saved files

saves-problems-title = About your saved files
saves-problem-shown-on-title = There is a problem with your saved files. The main menu has the details.
saves-write-failed = Could not save { $path }: { $error }
saves-folder-failed = Could not save in { $folder }: { $error }
saves-read-failed = Could not read { $path }: { $error }
saves-from-newer-version = { $path } is from a newer version of the game, so it is neither used nor changed.
saves-could-not-set-aside = { $path } is damaged and could not be set aside: { $error }
saves-damaged-file-set-aside = { $file } was damaged ({ $damage }). It is set aside as { $aside }.
saves-bad-level = its level cannot be read
saves-bad-moves = its moves cannot be read
saves-bad-run = its run cannot be read
saves-bad-volume = a volume is not from 0 to 10
