## Errors in a pack's file

error-pack-too-large = 팩이 한도(레벨 { $most }개, 2 MiB)를 넘습니다
expected-pack-keys = 첫 `[[level]]` 위에 쓴 `format`과 `pack`(`author`와 `id`는 선택)
error-not-a-level-line = 레벨을 시작하는 줄이 아닙니다
error-empty-pack = 팩에 레벨이 없습니다
error-pack-needs-case = 팩에 레벨이 { $held }개 있습니다. --case N으로 하나를 고르세요
error-pack-among-codes = 텍스트에 팩 코드와 다른 코드가 함께 있습니다. 팩 코드만 따로 여세요
error-not-a-pack = 팩이 아닙니다

## More > My levels

library-empty = 아직 아무것도 없습니다. 편집기에서 저장한 레벨과 열어 본 팩이 여기에 표시됩니다. 친구가 보낸 레벨이나 팩은 붙여넣기로 여세요.
library-par = 최소 { $par }턴
library-best = 최고 { $turns }턴
library-damaged = 손상되었습니다. 고르면 이유가 나옵니다.
library-duplicate = 복제
library-name-of-copy = { $name } (사본)
library-rename = 이름 변경
library-name-prompt = 새 이름
library-name-needed = 이름은 비워 둘 수 없습니다.
library-old-file-kept = 파일에 레벨 외의 내용이 있어서 이전 파일을 삭제한 항목에 보관했습니다.
library-delete = 삭제
library-deleted = "{ $name }" 삭제됨
library-deleted-title = 삭제한 항목
library-nothing-deleted = 삭제한 항목이 없습니다. 내 레벨에서 삭제한 것은 모두 여기에 보관됩니다.
library-restored = 내 레벨로 되돌렸습니다.
library-keep = 보관
library-keep-level = 내 레벨에 보관
library-kept = 더 보기 > 내 레벨에 보관했습니다: "{ $name }"
library-already-kept = 이미 내 레벨에 있는 레벨입니다: "{ $name }"

## Making a pack

pack-new = 새 팩
pack-name-prompt = 팩 이름
pack-default-name = 내 팩
pack-size = 레벨 { $levels }개짜리 팩
pack-unnamed-level = 레벨 { $number }
pack-has-no-levels = 이 팩에는 아직 레벨이 없습니다.
pack-author = 제작자
pack-play = 플레이
pack-move-up = 위로 옮기기
pack-move-down = 아래로 옮기기
pack-remove = 빼기
pack-removed = "{ $name }" 제외됨
pack-add-levels = 레벨 추가
pack-add-title = "{ $name }"에 레벨 추가
pack-add-advice = 플레이할 순서대로 고르세요. 나중에 편집기에서 레벨을 고치면 팩에도 반영됩니다.
pack-nothing-to-add = 아직 레벨이 없습니다. 편집기에서 저장하거나 붙여넣은 레벨을 보관하세요.
pack-add = 추가
pack-place = { $number ->
        [1] 첫 번째
       *[other] { $number }번째
    }
pack-add-all = 모두 추가
pack-done = 완료
pack-followed-changes = 고친 레벨을 "{ $name }"에 반영했습니다.

## Sharing a pack

pack-share-title = "{ $name }" 공유
pack-share-text =
    코드는 { $characters }자짜리 한 줄이며, 친구가 게임에 붙여넣으면 됩니다. 메시지로 보내기에 너무 길면 파일을 보내세요:
    { $path }
pack-copy-code = 코드 복사
pack-copied-code = 팩을 한 줄로 복사했습니다. 친구가 게임에 붙여넣으면 됩니다.
pack-without-file-dialog = 그동안에는 팩의 코드를 복사하거나, 공유에 표시된 파일을 보내세요.

## A pack that is opened, dropped or pasted

pack-already-kept = 이미 내 레벨에 있는 팩입니다: "{ $name }"
pack-replace-title = 가지고 있는 팩을 교체할까요?
pack-replace-text =
    "{ $name }"의 다른 사본을 가지고 있습니다.

    보드가 그대로여서 기록이 유지되는 레벨: { $same }개
    새로 생겼거나 보드가 바뀐 레벨: { $new }개
    가지고 있는 사본에만 있는 보드: { $gone }개

    가지고 있던 사본은 내 레벨 > 삭제한 항목으로 옮겨집니다.
pack-replace = 교체
pack-keep-both = 둘 다 보관
pack-replaced = 이 사본으로 교체했습니다: "{ $name }"
pack-damaged-title = 팩의 일부가 손상되었습니다
pack-damaged-text = 레벨 { $damaged }개를 읽을 수 없습니다. 내 레벨에서 팩의 편집을 누르면 오류를 하나씩 볼 수 있습니다. 나머지는 플레이할 수 있습니다.
pack-level-error = 레벨 { $number }: { $error }
pack-codes-title = 레벨 코드 { $levels }개
pack-keep-codes = 팩으로 보관
pack-keep-whole-codes = 손상되지 않은 { $levels }개를 팩으로 보관
pack-code-choice = { $number }. { $name }
pack-code-damaged = 손상된 코드

## A solution as one line

solution-copy = 풀이 복사
solution-line = { $turns }턴 풀이: { $code }
solution-copied = 풀이를 한 줄로 복사했습니다. 게임에 붙여넣으면 재생됩니다.
