language-name = 한국어
common-untitled = 제목 없음
common-undo = 무르기
common-redo = 복원
common-hint = 힌트
common-restart = 재시작
common-teleport = 순간이동
common-last-stand = 버티기
common-menu = 메뉴
common-nothing-was-saved = 저장하지 못했습니다
common-discard = 버리기
common-high-scores = 순위표
common-arcade = 아케이드
common-new-run = 새 게임
common-worlds = 월드
common-main-menu = 메인 메뉴
common-next = 다음
common-keys = 키
common-edit = 편집
common-share = 공유
common-my-levels = 내 레벨
common-paste = 붙여넣기
common-new-level = 새 레벨
common-settings = 설정
common-how-play = 게임 방법
common-more = 더 보기
common-editor = 편집기
common-open = 열기…
common-unfinished = 진행 중
common-autoplay-any-move = 자동 플레이 중입니다. 직접 하려면 이동 키를 누르세요.
common-press = { $key } 키를 누르세요.
common-wave = 웨이브
common-best = 최고
common-robot-searching = 로봇이 탐색 중입니다
common-not-yet = 아직 안 됩니다: { $flaw }.
common-details = 정보
common-files = 파일
common-save-as = 새로 저장…
common-find-level = 레벨 찾기
common-cancel = 취소
common-play = 플레이
common-watch = 관전
common-save = 저장
common-race-robot = 로봇과 대결
common-commands = 명령
common-turn = 턴
common-no-route = 경로 없음
common-fewest-cells = 최소 칸
common-examples = 예제
common-ok = 확인

## base: daily

daily-crazy-arduino-daily = 미친 아두이노, { $day } 오늘의 { $mode }: 도움 없이 { $turns }턴 만에 클리어. { $days }일 연속.
daily-crazy-arduino-daily-won = 미친 아두이노, { $day } 오늘의 { $mode }: 도움을 받아 { $turns }턴 만에 클리어. { $days }일 연속.
daily-date = { $year }년 { $month }월 { $day }일

## base: jobs

jobs-tried = { $label }: { $tries }회 시도

## ui: cards

cards-back = 뒤로
cards-page = 쪽
cards-page-of-pages = { $page } / { $pages }

## ui: medals

medals-won = 클리어
medals-par = 최소 턴
medals-never-helped = 도움 없이

## ui: parts

panel-no-crazy-arduino = 미친 아두이노 모두 파괴
panel-crazy-arduinos-destroy = 남은 미친 아두이노: { $left }
panel-on = 켬
panel-off = 끔
chooser-previous = 이전 값
chooser-next = 다음 값
