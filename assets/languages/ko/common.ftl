## The name of this language, in this language

language-name = 한국어

## Buttons and titles that several screens share

common-ok = 확인
common-cancel = 취소
common-back = 뒤로
common-next = 다음
common-menu = 메뉴
common-main-menu = 메인 메뉴
common-more = 더 보기
common-undo = 무르기
common-redo = 다시 실행
common-hint = 힌트
common-restart = 재시작
common-teleport = 순간이동
common-last-stand = 버티기
common-open = 열기…
common-save = 저장
common-save-as = 새로 저장…
common-discard = 버리기
common-edit = 편집
common-share = 공유
common-paste = 붙여넣기
common-try-level = 플레이
common-watch = 관전
common-race-robot = 로봇과 대결
common-arcade = 아케이드
common-new-run = 새 게임
common-high-scores = 순위표
common-my-levels = 내 레벨
common-new-level = 새 레벨
common-editor = 편집기
common-unfinished = 진행 중
common-examples = 예제
common-settings = 설정
common-keys = 키
common-how-to-play = 게임 방법

## The name of a level that has none

common-untitled = 제목 없음

## Captions of counters beside the board

counter-turn = 턴
counter-commands = 명령
counter-best = 최고

## Work that goes on in the background

busy-robot-searching = 로봇이 탐색 중입니다
busy-tries = { $label }: { $tries }회 시도
busy-catching-up = 따라잡는 중: { $now } / { $turn }턴
busy-reading-file = 읽는 중
busy-generating-level = 레벨 생성 중

## Switches, choosers and lists with several pages. Screen readers speak some of these.

switch-on = 켬
switch-off = 끔
chooser-previous = 이전 값
chooser-next = 다음 값
pager-label = 쪽
pager-position = { $page } / { $pages }
common-worlds = 지도

## The characters, and the devices of the machine

character-robot = 리벳
device-mainboard = 메인보드
device-power = 전원 장치
device-keyboard = 키보드
device-memory = 메모리
device-clock = 시계
device-disk = 디스크
device-speaker = 스피커
device-fan = 팬
device-screen = 화면
