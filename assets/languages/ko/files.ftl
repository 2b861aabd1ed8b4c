## flow: clipboard

clipboard-copied-game-as = 게임을 레벨 파일 형식으로 복사했습니다.
clipboard-copied-level-as = 레벨을 한 줄로 복사했습니다. 친구가 게임에 붙여 넣을 수 있습니다.
clipboard-copied-level-id = 레벨 ID를 복사했습니다.
clipboard-copied-your-result = 결과를 복사했습니다.
clipboard-clipboard-holds-no = 클립보드에 텍스트가 없습니다.
clipboard-copy-paste-need = 이 Wayland 데스크톱에는 data-control 프로토콜이 없어 복사와 붙여넣기에 XWayland가 필요합니다. 파일 열기와 저장은 가능합니다.
clipboard-clipboard-cannot-be = 클립보드에 접근할 수 없습니다.

## flow: file dialog

dialog-meanwhile-you-can = 대신 명령줄에서 파일을 지정하거나, 내용을 복사해 여기에 붙여 넣을 수 있습니다.
dialog-file-dialog-open = 파일 선택 창이 이미 열려 있습니다.
dialog-choose-file = 파일 선택
dialog-install-xdg-desktop = xdg-desktop-portal이나 zenity를 설치하세요.
dialog-system-has-no = 파일 선택 창이 없는 시스템입니다

## flow: files

files-pasted-text = 붙여 넣은 텍스트
files-reading = 읽는 중
files-cannot-be-opened = 열 수 없습니다
files-input-from-line = 입력 { $number }, { $line }번째 줄부터
files-which-inputs = 입력 { $inputs }개 중 무엇을 열까요?
files-making-level = 레벨 생성 중
files-not-level-id = 레벨 ID가 아닙니다
files-id-mode-difficulty = ID는 escort-easy-42처럼 모드-난이도-시드 형식입니다. 모드는 classic, escort, maze, circuit 중 하나, 난이도는 easy, medium, hard 중 하나이고, 시드는 아무 텍스트나 됩니다.

## flow: saves

saves-about-your-saved = 저장 파일 안내

## flow: shelving

shelving-saved = 저장했습니다: { $path }

## flow: unfinished

unfinished-was-not-saved = "{ $name }" 레벨을 저장하지 않았습니다. 저장하거나 버릴 때까지 더 보기 > 진행 중에 보관됩니다.
unfinished-go-on-with = 이어서 만들까요?
unfinished-open = 열기
unfinished-later = 나중에

## Saving, quitting and discarding

saves-problem-shown-on-title = 저장된 파일에 문제가 있습니다. 자세한 내용은 메인 메뉴에 표시됩니다.
unfinished-discarded-notice = 버렸습니다. 더 보기 > 진행 중 > 버린 것에서 되살릴 수 있습니다.
unfinished-restored-notice = 되살렸습니다.
unfinished-discarded-title = 버린 것
unfinished-restore = 되살리기
unfinished-nothing-discarded = 버린 것이 없습니다. 버린 것은 모두 여기에 보관됩니다.
record-would-overwrite = 이 파일은 이 레벨의 기록이 아니어서 --record로 덮어쓸 수 없습니다. 다른 파일을 지정하세요
quit-unsaved-title = 저장되지 않은 것이 있습니다
quit-try-again = 다시 시도
quit-anyway = 그래도 종료
file-replaced-copy-kept = 이전 파일의 사본은 { $path }에 있습니다
draft-saved-beside-original = { $original } 파일에는 처음 연 레벨 외의 내용도 있어서 그대로 두었습니다.
draft-renamed-title = 새 레벨인가요?
draft-renamed-text = "{ $old }" 이름으로 저장된 레벨이 지금은 "{ $new }"입니다.
draft-save-as-new = 둘 다 보관
draft-replace-original = 이전 것 바꾸기
