## The clipboard

clipboard-copied-replay = 게임을 레벨 파일 형식으로 복사했습니다.
clipboard-copied-level-code = 레벨을 한 줄로 복사했습니다. 친구가 게임에 붙여 넣을 수 있습니다.
clipboard-copied-level-id = 레벨 ID를 복사했습니다.
clipboard-copied-result = 결과를 복사했습니다.
clipboard-empty = 클립보드에 텍스트가 없습니다.
clipboard-unavailable = 클립보드에 접근할 수 없습니다.
clipboard-needs-xwayland = 이 Wayland 데스크톱에는 data-control 프로토콜이 없어 복사와 붙여넣기에 XWayland가 필요합니다. 파일 열기와 저장은 가능합니다.

## The system's file dialog

file-dialog-title = 파일 선택
file-dialog-already-open = 파일 선택 창이 이미 열려 있습니다.
file-dialog-missing-title = 파일 선택 창이 없는 시스템입니다
file-dialog-missing-install = xdg-desktop-portal이나 zenity를 설치하세요.
file-dialog-missing-workaround = 대신 명령줄에서 파일을 지정하거나, 내용을 복사해 여기에 붙여 넣을 수 있습니다.

## Opening a file, pasted text or a level ID

open-pasted-text-name = 붙여 넣은 텍스트
open-failed-title = 열 수 없습니다
open-choose-input-title = 입력 { $inputs }개 중 무엇을 열까요?
open-input-choice = 입력 { $number }, { $line ->
        [1] 첫 번째
       *[other] { $line }번째
    } 줄부터
open-bad-id-title = 레벨 ID가 아닙니다
open-bad-id-text = ID는 escort-easy-42처럼 모드-난이도-시드 형식입니다. 모드는 classic, escort, maze, circuit, puzzle 중 하나, 난이도는 easy, medium, hard 중 하나이고, 시드는 아무 텍스트나 됩니다.

## Writing a file that the player asked for

file-saved = 저장했습니다: { $path }
file-replaced-copy-kept = 이전 파일의 사본은 { $path }에 있습니다
file-not-saved-title = 저장하지 못했습니다
record-would-overwrite = 이 파일은 이 레벨의 기록이 아니어서 --record로 덮어쓸 수 없습니다. 다른 파일을 지정하세요

## More > Unfinished

unfinished-draft = 초안: { $name }
unfinished-run = 아케이드: { $game }, { $turn }턴
unfinished-attempt = { $name }, { $turn }턴
unfinished-empty = 진행 중인 항목이 없습니다. 도중에 그만둔 레벨, 게임, 초안이 여기에 보관됩니다.
unfinished-discarded-title = 버린 것
unfinished-nothing-discarded = 버린 것이 없습니다. 버린 것은 모두 여기에 보관됩니다.
unfinished-restore = 되살리기
unfinished-discarded-notice = 버렸습니다. 더 보기 > 진행 중 > 버린 것에서 되살릴 수 있습니다.
unfinished-restored-notice = 되살렸습니다.

## The title screen's offer to go on with a draft

draft-offer-title = 이어서 만들까요?
draft-offer-text = "{ $name }" 레벨을 저장하지 않았습니다. 저장하거나 버릴 때까지 더 보기 > 진행 중에 보관됩니다.
draft-offer-open = 열기
draft-offer-later = 나중에

## Quitting while a save fails

quit-unsaved-title = 저장되지 않은 것이 있습니다
quit-try-again = 다시 시도
quit-anyway = 그래도 종료

## Problems with the game's own saved files

saves-problems-title = 저장 파일 안내
saves-problem-shown-on-title = 저장된 파일에 문제가 있습니다. 자세한 내용은 메인 메뉴에 표시됩니다.
saves-write-failed = { $path } 파일을 저장하지 못했습니다: { $error }
saves-folder-failed = { $folder }에 저장하지 못했습니다: { $error }
saves-read-failed = { $path } 파일을 읽지 못했습니다: { $error }
saves-from-newer-version = { $path } 파일은 더 새로운 버전의 게임에서 만든 것이라 사용하지도 변경하지도 않습니다.
saves-could-not-set-aside = { $path } 파일이 손상되었는데 따로 옮겨 두지 못했습니다: { $error }
saves-damaged-file-set-aside = { $file } 파일이 손상되었습니다({ $damage }). { $aside }에 따로 보관했습니다.
saves-bad-level = 레벨을 읽을 수 없습니다
saves-bad-moves = 이동 기록을 읽을 수 없습니다
saves-bad-run = 게임 기록을 읽을 수 없습니다
saves-bad-volume = 음량이 0부터 10까지의 범위를 벗어납니다
