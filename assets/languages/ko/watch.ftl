## playback: ending

ending-won-after = { $turns }번 이동해 이겼습니다.
ending-commands-end-before = 도크에 닿기 전에 명령이 끝납니다.
ending-moves-end-with = 미친 아두이노 { $left }개가 남은 채 이동이 끝나므로, 답은 이 맵입니다.
ending-moves-end-with-left = 미친 아두이노 { $left }개가 남은 채 이동이 끝납니다.
ending-on-move-player = { $turns }번째 이동에서 플레이어가 미친 아두이노가 있는 { $scene }에 들어갔습니다.
ending-on-move-crazy = { $turns }번째 이동에서 { $from }에 있던 미친 아두이노가 { $scene }의 플레이어를 잡았습니다.
ending-on-move-crazy-arduino = { $turns }번째 이동에서 { $from }에 있던 미친 아두이노가 { $scene }의 로봇을 덮쳤습니다.
ending-on-move-crazy-arduinos = { $turns }번째 이동에서 미친 아두이노 { $culprits }개가 { $scene }의 플레이어를 잡았습니다. 이 판정이 서로의 충돌보다 먼저입니다.
ending-on-move-crazy-arduinos-reached = { $turns }번째 이동에서 미친 아두이노 { $culprits }개가 { $scene }의 로봇을 덮쳤습니다. 이 판정이 서로의 충돌보다 먼저입니다.
ending-so-answer-kraj = 따라서 답은 kraj { $turns }입니다.

## playback: timeline

timeline-checking-moves = 이동 검사 중: { $done } / { $turns }
timeline-move-refused-so = { $number }번째 이동이 불가능하므로 이 입력에는 답이 없습니다.
timeline-replay-ends-early = 리플레이가 일찍 끝납니다

## watch: actions

watch-new-maze = 새 미로
watch-end-tour = 투어 종료
watch-tour = 투어
watch-previous-wave = 이전 웨이브
watch-next-wave = 다음 웨이브
watch-play-level = 이 레벨 플레이
watch-you-have-drawn = 이 미로를 수정했습니다. 보관하면 더 보기 > 진행 중에서 다시 열 수 있습니다.
watch-keep-your-maze = 미로를 보관할까요?
watch-keep = 보관

## watch: drawing

watch-your-maze = 내 미로

## watch: keys

watch-start = 처음
watch-faster = 빠르게
watch-skip = 생략
watch-end = 끝
watch-back = 이전
watch-pause = 정지
watch-play = 재생
watch-step = 다음
watch-10 = −10
watch-slower = 느리게
watch-10-too = +10

## watch: lesson

watch-new = 신규
watch-shorter = 단축
watch-seen = 중복
watch-blocked = 막힘
watch-empty = 비었음
watch-more = 외 { $more }개
watch-queue = 큐
watch-dock-so-search = 도크이므로 탐색이 끝납니다.
watch-taken = 꺼냄
watch-commands-run-backwards = 명령을 거꾸로 실행합니다.
watch-state-row-column = 상태는 행, 열, 방향이고 그 뒤의 숫자는 거리입니다.
watch-commands-cells = 명령 { $length }개, { $cells }칸
watch-route = 경로
watch-fewest-commands = 최소 명령
watch-method-states = { $method }: { $states }
watch-visits = 방문

## watch: mazes

watch-small-mazes-each = 요점을 하나씩 보여 주는 작은 미로입니다.
watch-empty-board-rows = 빈 보드: 행과 열

## watch: mod

watch-wave = 웨이브 { $wave }

## watch: panel

watch-speed-s = { $speed } / 초
watch-instant = 즉시
watch-speed = 속도
watch-search-spreads-out = 탐색이 도크에서 퍼져 나갑니다. 화살촉 하나가 칸과 방향 한 쌍입니다.
watch-search-spreads-out-from = 대회 풀이처럼 탐색이 로봇에서 퍼져 나갑니다.
watch-tries-first-what = A*는 가까워 보이는 곳부터 찾습니다. 비교용이며, 로봇은 너비 우선 탐색으로 주행합니다.
watch-searching = 탐색 중
watch-robot-plans-its = 로봇이 경로를 계획합니다.
watch-search-wave = 탐색 { $wave }단계
watch-docked-after = 명령 { $commands }개로 도착
watch-docked-after-fewest = 명령 { $commands }개로 도착했습니다. 이것이 최소입니다.
watch-no-route = 경로 없음
watch-no-route-robot = 경로가 없습니다. 로봇은 빗금 친 칸에만 갈 수 있습니다. 벽을 클릭해 길을 여세요.
watch-command = 명령 { $number } / { $commands }
watch-draw-erase-walls = 벽을 그리거나 지워 보세요. 로봇과 도크는 끌면 옮겨지고 클릭하면 회전합니다.
watch-autopilot-tour = 자동 주행 투어
watch-autopilot = 자동 주행
watch-states = 상태
watch-6-steps-through = 6을 누르면 한 수씩 넘기고 5를 누르면 재생합니다. 화살표는 다음 수에 각자 갈 곳입니다.
watch-nobody-was-destroyed = 이번 턴에는 아무도 파괴되지 않았습니다.
watch-replay = 리플레이
watch-of = 전체
watch-crazy = 적
watch-moves = 이동
watch-turn = { $turn }턴, { $outcome }

## watch: picture

watch-could-not-save = { $path } 파일을 저장하지 못했습니다: { $error }

## watch: story

watch-collided-at = { $who }의 아두이노가 { $cell }에서 충돌했습니다.
watch-robot-rammed-at = 로봇이 { $who }의 아두이노를 { $cell }에서 들이받았습니다.
watch-hit-shield-at = { $who }의 아두이노가 { $cell }에서 보호막에 부딪혔습니다.
watch-hit-wreck-at = { $who }의 아두이노가 { $cell }에서 잔해에 부딪혔습니다.
watch-player-crushed-at = 플레이어가 { $who }의 아두이노를 { $cell }에서 깔아뭉갰습니다.
watch-gate-shut-on = { $who }의 아두이노가 { $cell }에서 게이트에 끼었습니다.
watch-board-marks = 그 밖의 { $places }곳은 보드에 표시됩니다.

## watch: toolbar

watch-needs-board-at = 512 x 512칸 이하의 보드에서만 쓸 수 있습니다.
watch-one-state = 한 상태씩
watch-numbers = 숫자
watch-zoom-for-numbers = 숫자를 보려면 확대하세요.
watch-empty-too = 빈 보드
watch-clear = 지우기
watch-picture = 이미지
watch-hide-panel = 패널 접기
watch-show-panel = 패널 열기
watch-search = 탐색
watch-timeline = 타임라인
watch-go-to-move = { $number }번째 이동으로 가기
