## Errors in a pack's file

error-pack-too-large = the pack is past the limit of { $most } levels and 2 MiB
expected-pack-keys = `format` and `pack`, and perhaps `author` and `id`, above the first `[[level]]`
error-not-a-level-line = this line does not begin a level
error-empty-pack = the pack has no levels
error-pack-needs-case = the pack holds { $held } levels; --case N picks one
error-pack-among-codes = the text holds a pack's code and other codes; open the pack's code alone
