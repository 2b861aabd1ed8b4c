## The timeline of the autopilot and of replays

timeline-label = 타임라인
timeline-start = 처음
timeline-faster = 빠르게
timeline-skip = 생략
timeline-end = 끝
timeline-back = 이전
timeline-play = 재생
timeline-pause = 정지
timeline-step = 다음
timeline-back-ten = −10
timeline-slower = 느리게
timeline-forward-ten = +10
timeline-speed = 속도
timeline-steps-per-second = { $speed } / 초
timeline-speed-instant = 즉시

## The autopilot's panel

autopilot-title = 자동 주행
autopilot-tour-title = 자동 주행 투어
autopilot-counter-depth = 거리
autopilot-counter-sum = 합
autopilot-counter-states = 상태
autopilot-planning = 로봇이 경로를 계획합니다.
autopilot-about-from-dock = 탐색이 도크에서 퍼져 나갑니다. 화살촉 하나가 칸과 방향 한 쌍입니다.
autopilot-about-from-robot = 대회 풀이처럼 탐색이 로봇에서 퍼져 나갑니다.
autopilot-about-a-star = A*는 가까워 보이는 곳부터 찾습니다. 비교용이며, 로봇은 너비 우선 탐색으로 주행합니다.
autopilot-drawing-tip = 벽을 그리거나 지워 보세요. 로봇과 도크는 끌면 옮겨지고 클릭하면 회전합니다.
autopilot-docked = 명령 { $commands }개로 도착했습니다. 이것이 최소입니다.
autopilot-no-route = 경로가 없습니다. 로봇은 빗금 친 칸에만 갈 수 있습니다. 벽을 클릭해 길을 여세요.
autopilot-tooltip-from-robot = 방향별 누적 명령 수
autopilot-tooltip-to-dock = 방향별 남은 명령 수

## What the autopilot is doing, in the window's title

autopilot-status-searching = 탐색 중
autopilot-status-wave = 탐색 거리 { $wave }
autopilot-status-driving = 명령 { $number } / { $commands }
autopilot-status-docked = 명령 { $commands }개로 도착
autopilot-status-no-route = 경로 없음

## The autopilot's buttons

autopilot-search-method = 탐색
search-from-dock = 도크에서
search-from-robot = 로봇에서
search-a-star = A*
autopilot-one-state = 한 상태씩
autopilot-numbers = 숫자
autopilot-fewest-cells = 최소 칸
autopilot-empty-board = 빈 보드
autopilot-clear-walls = 지우기
autopilot-save-picture = 이미지
watch-explain = 설명
watch-as-show = 감상하기
watch-hide-panel = 패널 접기
watch-show-panel = 패널 열기
autopilot-new-maze = 새 미로
autopilot-start-tour = 투어
autopilot-end-tour = 투어 종료

## What those buttons answer

autopilot-board-too-large = 512 x 512칸 이하의 보드에서만 쓸 수 있습니다.
autopilot-zoom-for-numbers = 숫자를 보려면 확대하세요.
autopilot-about-examples = 요점을 하나씩 보여 주는 작은 미로입니다.
autopilot-size-prompt = 빈 보드: 행과 열
autopilot-picture-failed = { $path } 파일을 저장하지 못했습니다: { $error }

## A maze that the player has drawn on

autopilot-drawn-maze-name = 내 미로
autopilot-keep-maze-title = 미로를 보관할까요?
autopilot-keep-maze-text = 이 미로를 수정했습니다. 보관하면 더 보기 > 진행 중에서 다시 열 수 있습니다.
autopilot-keep-maze = 보관

## The strip that shows the search a state at a time

lesson-queue = 큐
lesson-queue-empty = 비었음
lesson-queue-more = 외 { $more }개
lesson-taken = 꺼냄
lesson-state-new = 첫 방문
lesson-state-shorter = 단축
lesson-state-seen = 이미 방문
lesson-state-blocked = 막힘
lesson-dock-reached = 도크이므로 탐색이 끝납니다.
lesson-backwards-note = 명령을 거꾸로 실행합니다.
lesson-state-legend = 상태는 행, 열, 방향이고 그 뒤의 숫자는 거리입니다.
lesson-a-star-legend = 상태 뒤의 숫자는 비용 + 추정값 = 합입니다. 합이 가장 작은 것부터 꺼냅니다.

## The colours of the search

legend-title = 색
legend-queued = 큐에 있음
legend-near = 가까운 곳
legend-far = 먼 곳
legend-taken = 꺼냄
legend-mistake = 틀린 탐색

## What the robot says in the show

show-searching = 도크에서부터 퍼져 나가며 길을 찾고 있어요.
show-driving = 찾았어요! 명령 { $commands }개면 집에 가요.
show-docked = 명령 { $commands }개로 도착했어요. 더 짧은 길은 없어요.
show-no-route = 벽에 갇혔어요. 벽을 클릭해 길을 열어 주세요.

## The end of a race

race-par = 최소 명령
race-routes = 파란색은 내 경로, 구리색은 최단 경로입니다.

## The names of inputs that have no file

name-standard-input = 표준 입력
name-level-code = 레벨 코드

## The strip that compares routes and searches

lesson-route = 경로
lesson-fewest-commands = 최소 명령
lesson-route-length = 명령 { $length }개, { $cells }칸
lesson-visits = 방문
lesson-visits-of-method = { $method }: { $states }

## A replay's panel and buttons

replay-title = 리플레이
replay-status = { $turn }턴, { $outcome }
replay-wave-name = 웨이브 { $wave }
replay-counter-total-turns = 전체
replay-counter-crazies = 적
replay-moves = 이동
replay-go-to-move = { $number ->
        [1] 첫 번째
       *[other] { $number }번째
    } 이동으로 가기
replay-instructions = 6을 누르면 한 수씩 넘기고 5를 누르면 재생합니다. 화살표는 다음 수에 각자 갈 곳입니다.
replay-previous-wave = 이전 웨이브
replay-next-wave = 다음 웨이브
replay-play-level = 이 레벨 플레이
replay-checking-moves = 이동 검사 중: { $done } / { $turns }
replay-refused-title = 리플레이가 일찍 끝납니다
replay-refused-text = { $number ->
        [1] 첫 번째
       *[other] { $number }번째
    } 이동이 불가능하므로 이 입력에는 답이 없습니다.

## Who was destroyed in one turn of a replay

replay-turn-quiet = 이번 턴에는 아무도 파괴되지 않았습니다.
replay-turn-collided = { $who }의 아두이노가 { $cell }에서 충돌했습니다.
replay-turn-rammed = 로봇이 { $who }의 아두이노를 { $cell }에서 들이받았습니다.
replay-turn-hit-shield = { $who }의 아두이노가 { $cell }에서 보호막에 부딪혔습니다.
replay-turn-hit-wreck = { $who }의 아두이노가 { $cell }에서 잔해에 부딪혔습니다.
replay-turn-crushed = 플레이어가 { $who }의 아두이노를 { $cell }에서 깔아뭉갰습니다.
replay-turn-gate-shut = { $who }의 아두이노가 { $cell }에서 게이트에 끼었습니다.
replay-turn-more-places = 그 밖의 { $places }곳은 보드에 표시됩니다.

## How a replay ends. "kraj" is what problem 8972 prints, and is not translated.

replay-end-won = { $turns }번 이동해 이겼습니다.
replay-end-not-docked = 도크에 닿기 전에 명령이 끝납니다.
replay-end-answer-is-map = 미친 아두이노 { $left }개가 남은 채 이동이 끝나므로, 답은 이 맵입니다.
replay-end-crazies-left = 미친 아두이노 { $left }개가 남은 채 이동이 끝납니다.
replay-end-stepped-on-crazy = { $turns ->
        [1] 첫 번째
       *[other] { $turns }번째
    } 이동에서 플레이어가 미친 아두이노가 있는 { $scene }에 들어갔습니다.
replay-end-caught-by-one = { $turns ->
        [1] 첫 번째
       *[other] { $turns }번째
    } 이동에서 { $from }에 있던 미친 아두이노가 { $scene }의 플레이어를 잡았습니다.
replay-end-caught-by-several = { $turns ->
        [1] 첫 번째
       *[other] { $turns }번째
    } 이동에서 미친 아두이노 { $culprits }개가 { $scene }의 플레이어를 잡았습니다. 이 판정이 서로의 충돌보다 먼저입니다.
replay-end-wrecked-by-one = { $turns ->
        [1] 첫 번째
       *[other] { $turns }번째
    } 이동에서 { $from }에 있던 미친 아두이노가 { $scene }의 로봇을 덮쳤습니다.
replay-end-wrecked-by-several = { $turns ->
        [1] 첫 번째
       *[other] { $turns }번째
    } 이동에서 미친 아두이노 { $culprits }개가 { $scene }의 로봇을 덮쳤습니다. 이 판정이 서로의 충돌보다 먼저입니다.
replay-end-answer-is-kraj = 따라서 답은 kraj { $turns }입니다.
