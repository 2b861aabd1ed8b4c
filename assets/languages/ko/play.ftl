## catching up

catching-up-catching-up-turn = 따라잡는 중: { $now } / { $turn }턴

## play: footer

play-win-was-gone = 승산은 이미 그 전에 사라졌습니다.
play-rewind-as-help = 되감기(도움)
play-every-move-loses = 어떻게 움직여도 집니다.
play-no-win-left = 이제는 이길 수 없습니다.
play-level-cannot-be = 클리어할 수 없는 레벨입니다.
play-thinking-so-far = 생각 중: 현재 국면 { $positions }개
play-position-too-large = 경우의 수가 너무 많아 힌트를 줄 수 없습니다.
play-again-shows-where = { $again } 키를 다시 누르면 위치를 보여 줍니다.
play-ring-shows-where = 고리가 그 위치입니다. { $again } 키를 다시 누르면 누를 키를 알려 줍니다.
play-press-wins = { $key } 키를 누르세요. { $turns }턴 만에 이깁니다.
play-you-can-still = 아직 이길 수 있습니다.
play-you-are-robot = 로봇의 길을 막고 있습니다. 경로에서 비키세요.
play-all-clear-make = 모두 파괴했습니다. 아무 수나 두면 로봇이 도크로 갑니다.
play-all-clear-now = 모두 파괴했습니다. 이제 로봇을 도크로 보내세요.

## play: help

play-only-robot-way = 이제 로봇이 도크로 갈 길만 찾으면 됩니다.
play-next-something-pushed = 다음에는 무언가를 알맞은 자리로 밉니다.
play-next-sleeper-woken = 다음에는 잠든 아두이노를 깨웁니다.
play-next-button-held = 다음에는 버튼이 눌립니다.
play-next-robot-rams = 다음에는 로봇이 하나를 들이받습니다.
play-next-one-runs = 다음에는 하나가 로봇의 보호막에 부딪힙니다.
play-next-they-collide = 다음에는 서로 충돌합니다.
play-next-one-runs-into = 다음에는 하나가 잔해에 부딪힙니다.
play-next-one-crushed = 다음에는 하나를 깔아뭉갭니다.
play-next-gate-shuts = 다음에는 하나가 닫히는 게이트에 낍니다.

## play: menu

play-copy-level = 레벨 복사
play-copy-as-replay = 리플레이로 복사
play-copy-level-id = 레벨 ID 복사
play-back-editor = 편집기로 돌아가기
play-open-editor = 편집기에서 열기

## play: panel

play-turn = { $name }, { $turn }턴, { $outcome }
play-level-optional = { $world }, 레벨 { $number }, 선택
play-level = { $world }, 레벨 { $number }
play-daily = 오늘의 { $mode }
play-generated-level = 생성된 레벨
play-trial-from-editor = 편집기 테스트
play-by = 제작: { $author }
play-level-too = 레벨
play-par = 최소 턴
play-your-commands = 내 명령
play-robot-docked-shielded = 로봇 도착, 보호막 가동
play-robot-its-dock = 로봇 도착까지 명령 { $left }개
play-robot-has-no = 로봇의 경로 없음
play-robot-autopilot = 로봇 자동 주행

## play: race

play-dock-robot-facing = 최소 명령으로 로봇을 화살표 방향에 맞춰 도크에 넣으세요. 1, 2, 3 키는 그만큼 전진, 4와 6 키는 회전입니다.

## play: result

play-caught = 잡혔습니다
play-crazy-arduino-reached = 미친 아두이노에게 따라잡혔습니다.
play-robot-wrecked = 로봇이 부서졌습니다
play-crazy-arduino-landed = 도크에 들어가기 전에 미친 아두이노가 덮쳤습니다.
play-with-help-so = 도움을 받아 기록으로는 인정되지 않습니다.
play-new-best-was = 신기록입니다. 이전 기록: { $best }.
play-nobody-can-do = 이보다 잘할 수는 없습니다.
play-you-search = 플레이어: 명령 { $turns }개. 탐색: { $par }개.
play-you-first-lost = { $cell }에서 내린 { $number }번째 명령이 첫 낭비였습니다. 내린 명령: { $given }, 더 나은 명령: { $better }.
play-won-par = 최소 턴 클리어!
play-won = 클리어!
play-par-par = 최소 턴은 { $par }입니다.
play-board-cleared-robot = { $turns }턴 만에 모두 파괴하고 로봇을 도크에 넣었습니다.
play-board-cleared = { $turns }턴 만에 모두 파괴했습니다.
play-copy-result = 결과 복사
play-daily-too = 오늘의 레벨

## play: turns

play-stopped-next-step = 멈췄습니다. 한 칸 더 가면 집니다.
play-robot-takes-1 = 로봇은 1, 2, 3으로 전진하고 4와 6으로 회전합니다.

## steering: keypad

keypad-key-shows-its = 키를 누르면 미리 보고, 같은 키를 다시 누르면 움직입니다. 끝내려면 { $end } 키를 누르세요.
keypad-keypad = 키패드

## tools

tools-size-rows-columns = 크기는 9 x 13처럼 행과 열로 쓰며, 각각 1부터 { $most }까지입니다.

## tooltip

tooltip-row-column = { $row }행 { $col }열
tooltip-commands-so-far = 방향별 누적 명령 수
tooltip-commands-left-by = 방향별 남은 명령 수

## view: looks

looks-crazy = 미친
looks-fast = 빠른
looks-sleeper = 잠든
looks-crate = 상자
looks-wreck = 잔해
