## Errors in a pack's file

error-pack-too-large = the pack is past the limit of { $most } levels and 2 MiB
expected-pack-keys = `format` and `pack`, and perhaps `author` and `id`, above the first `[[level]]`
error-not-a-level-line = this line does not begin a level
error-empty-pack = the pack has no levels
error-pack-needs-case = the pack holds { $held } levels; --case N picks one
error-pack-among-codes = the text holds a pack's code and other codes; open the pack's code alone
error-not-a-pack = it is not a pack

## More > My levels

library-empty = Nothing is here yet. Levels that you save in the editor are listed here, and so are the packs that you open. Paste opens a level or a pack that a friend has sent.
library-par = Par { $par }
library-best = Best { $turns }
library-damaged = Damaged. Choose it to see why.
library-duplicate = Duplicate
library-name-of-copy = { $name } (copy)
library-rename = Rename
library-name-prompt = A new name
library-name-needed = The name cannot be empty.
library-old-file-kept = The file held more than the level, so the old one is under Deleted.
library-delete = Delete
library-deleted = Deleted "{ $name }".
library-deleted-title = Deleted
library-nothing-deleted = Nothing is deleted. Whatever you delete from My levels is kept here.
library-restored = It is back under My levels.
library-keep = Keep
library-keep-level = Keep in My levels
library-kept = "{ $name }" is kept under More > My levels.
library-already-kept = This level is under My levels already, as "{ $name }".

## Making a pack

pack-new = New pack
pack-name-prompt = The name of the pack
pack-default-name = My pack
pack-size =
    { $levels ->
        [one] Pack of { $levels } level
       *[other] Pack of { $levels } levels
    }
pack-unnamed-level = Level { $number }
pack-has-no-levels = This pack has no levels yet.
pack-author = Author
pack-play = Play
pack-move-up = Move up
pack-move-down = Move down
pack-remove = Remove
pack-removed = Removed "{ $name }".
pack-add-levels = Add levels
pack-add-title = Add levels to "{ $name }"
pack-add-advice = Choose them in the order of play. If you change one in the editor later, it changes in the pack too.
pack-nothing-to-add = You have no levels yet. Save one in the editor, or keep one that you have pasted.
pack-add = Add
pack-place = Number { $number }
pack-add-all = Add all
pack-done = Done
pack-followed-changes = "{ $name }" now has your changes to its levels.

## Sharing a pack

pack-share-title = Share "{ $name }"
pack-share-text =
    Its code is one line of { $characters } characters, which a friend pastes into the game. If that is too long for a message, send its file:
    { $path }
pack-copy-code = Copy code
pack-copied-code = Copied the pack as one line. A friend can paste it into the game.
pack-without-file-dialog = Meanwhile you can copy the pack's code, or send the file that Share names.

## A pack that is opened, dropped or pasted

pack-already-kept = "{ $name }" is under My levels already.
pack-replace-title = Replace your copy of this pack?
pack-replace-text =
    You have another copy of "{ $name }".

    Levels with the same board, which keep their records: { $same }
    Levels with a new or changed board: { $new }
    Boards that only your copy has: { $gone }

    Your copy would go to My levels > Deleted.
pack-replace = Replace
pack-keep-both = Keep both
pack-replaced = "{ $name }" is replaced by this copy.
pack-damaged-title = Part of this pack is damaged
pack-damaged-text =
    { $damaged ->
        [one] One level cannot be read. The others can be played.
       *[other] { $damaged } levels cannot be read, and the pack's Edit under My levels shows each error. The others can be played.
    }
pack-level-error = Level { $number }: { $error }
pack-codes-title = { $levels } level codes
pack-keep-codes = Keep them as a pack
pack-keep-whole-codes = Keep the { $levels } undamaged ones as a pack
pack-code-choice = { $number }. { $name }
pack-code-damaged = A damaged code

## A solution as one line

solution-copy = Copy solution
solution-line =
    { $turns ->
        [one] Solved in { $turns } turn: { $code }
       *[other] Solved in { $turns } turns: { $code }
    }
solution-copied = Copied your solution as one line. Pasting it into the game replays it.
