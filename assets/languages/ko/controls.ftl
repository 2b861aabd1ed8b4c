## controls: control

control-with-gamepad-aim = 게임패드에서는 스틱이나 십자 키로 방향을 잡아 미리 보고, 아래 버튼을 눌러 이동하세요. 방향을 잡지 않으면 제자리에서 대기합니다. 왼쪽 버튼: 무르기. 위: 힌트. 오른쪽: 미리 보기, 아케이드에서는 순간이동, 메뉴에서는 뒤로. 왼쪽 범퍼: 되감기 또는 버티기. 오른쪽 범퍼: 복원. 트리거: 확대와 축소. Select: 승산 확인 또는 위험 순간이동. Start: 메뉴.
control-up-left = 왼쪽 위
control-up = 위
control-up-right = 오른쪽 위
control-left = 왼쪽
control-stay = 대기
control-right = 오른쪽
control-down-left = 왼쪽 아래
control-down = 아래
control-down-right = 오른쪽 아래
control-autoplay = 자동 플레이
control-rewind = 되감기
control-can-i-still = 승산 확인
control-risky-teleport = 위험 순간이동
control-zoom = 확대
control-zoom-out = 축소
control-fit-board = 화면 맞춤
control-mute = 음소거
control-full-screen = 전체 화면
control-preview = 미리보기
