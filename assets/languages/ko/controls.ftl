## The nine moves

control-up-left = 왼쪽 위
control-up = 위
control-up-right = 오른쪽 위
control-left = 왼쪽
control-stay = 대기
control-right = 오른쪽
control-down-left = 왼쪽 아래
control-down = 아래
control-down-right = 오른쪽 아래

## Other controls, as Settings > Keys lists them

control-preview = 미리보기
control-autoplay = 자동 플레이
control-rewind = 되감기
control-ask-winnable = 승산 확인
control-risky-teleport = 위험 순간이동
control-use-tool = 도구 사용
control-next-tool = 다음 도구
control-zoom-in = 확대
control-zoom-out = 축소
control-fit-board = 화면 맞춤
control-mute = 음소거
control-full-screen = 전체 화면

## The keypad on the screen

keypad-label = 키패드
keypad-preview-explanation = 키를 누르면 미리 보고, 같은 키를 다시 누르면 움직입니다. 끝내려면 { $end } 키를 누르세요.

## Settings > Keys

keys-screen = 적용 화면
keys-screen-level = 레벨
keys-screen-watch = 자동 주행과 리플레이
keys-preset-standard = 기본 키
keys-preset-vi = vi 키
keys-undo-preset = 내 키 되살리기
keys-current = 현재: { $keys }
keys-prompt = 추가할 키를 누르세요. 이미 지정된 키를 누르면 해제됩니다.
keys-conflict = { $key } 키는 이미 "{ $owner }"에 쓰고 있습니다. 가져오려면 한 번 더 누르고, 아니면 다른 키를 누르세요.
keys-cancel = 취소 ({ $keys })
