## Errors in a pack's file

error-pack-too-large = 팩이 한도(레벨 { $most }개, 2 MiB)를 넘습니다
expected-pack-keys = 첫 `[[level]]` 위에 쓴 `format`과 `pack`(`author`와 `id`는 선택)
error-not-a-level-line = 레벨을 시작하는 줄이 아닙니다
error-empty-pack = 팩에 레벨이 없습니다
error-pack-needs-case = 팩에 레벨이 { $held }개 있습니다. --case N으로 하나를 고르세요
error-pack-among-codes = 텍스트에 팩 코드와 다른 코드가 함께 있습니다. 팩 코드만 따로 여세요
