## The controls

control-look = 둘러보기
control-next-piece = 다음 말
control-next-stop = 로봇의 경로
control-describe = 보드 읽기

## Places, inside other sentences

spoken-up = 위쪽
spoken-right = 오른쪽
spoken-down = 아래쪽
spoken-left = 왼쪽
spoken-cells-away = { $direction } { $cells }칸
spoken-place = { $cell }, { $offset }
spoken-span = { $first }에서 { $last }

## The names of things

spoken-you = 나
spoken-crazy = 미친 아두이노
spoken-fast = 빠른 아두이노
spoken-sleeper = 잠든 아두이노
spoken-robot = { $facing }을 보는 로봇
spoken-dock = { $facing } 방향 도크
spoken-siding = { $wire }번 버튼의 { $facing } 방향 측선
spoken-button = { $wire }번 버튼
spoken-held-button = 눌린 { $wire }번 버튼
spoken-shut-gate = 닫힌 { $wire }번 게이트
spoken-open-gate = 열린 { $wire }번 게이트
spoken-thing = { $name }: { $place }.

## The description of a level

spoken-title = { $title }.
spoken-size = 보드는 세로 { $rows }칸, 가로 { $columns }칸입니다.
spoken-goal-destroy = 미친 아두이노 { $crazies }대를 파괴하세요.
spoken-goal-destroy-and-dock = 미친 아두이노 { $crazies }대를 파괴하고 로봇을 도크로 보내세요.
spoken-goal-dock = 로봇을 도크로 보내세요.
spoken-goal-race = 로봇을 도크까지 운전하세요.
spoken-wreck-rule = 충돌하면 잔해가 남습니다.
spoken-loose-wrecks = 잔해를 밀 수 있습니다.
spoken-more-things = 더 멀리에 { $count }개가 더 있습니다.
spoken-no-walls = 벽은 없습니다.
spoken-many-walls = 벽이 너무 많아 모두 읽을 수 없습니다.
spoken-walls = 벽의 위치입니다. { $rows }
spoken-floor = 다음 바닥 외에는 모두 벽입니다. { $rows }
spoken-band = { $rows }행: { $columns }열.
spoken-keys = { $describe } 키는 보드 다시 읽기, { $look } 키는 둘러보기, { $preview } 키는 미리보기입니다.
spoken-no-reader = 화면 낭독기로 보드를 읽는 키입니다. 실행 중인 낭독기가 없습니다.

## The robot's route. Each command takes one turn.

spoken-command-turn = { $direction }으로 회전
spoken-command-to-row = { $direction }으로 { $row }행까지
spoken-command-to-column = { $direction }으로 { $column }열까지
spoken-and-so-on = 이하 생략
spoken-route-to-dock = 로봇은 { $turns }턴 뒤 도크에 도착합니다: { $steps }.
spoken-route-to-siding = 로봇은 { $turns }턴 뒤 측선에 도착합니다: { $steps }.
spoken-no-route = 로봇은 경로가 없어 기다립니다.
spoken-robot-docked = 로봇은 도크에서 보호막을 켜고 있습니다.
spoken-robot-on-siding = 로봇은 측선에서 보호막을 켜고 있습니다.

## Warnings of keys, as clauses of one sentence. $keys is a list of digits.

spoken-losing-keys = 지는 키 { $count }개: { $keys }
spoken-wrecking-keys = 로봇이 부서지는 키 { $count }개: { $keys }
spoken-safe-keys = 안전한 키는 { $count }개뿐: { $keys }
spoken-no-safe-key = 안전한 키가 없습니다
spoken-waking-keys = 잠을 깨우는 키 { $count }개: { $keys }

## A turn

spoken-won = 이겼습니다.
spoken-caught = { $from }에 있던 아두이노에게 { $cell }에서 잡혔습니다.
spoken-wrecked = { $from }에 있던 아두이노가 { $cell }에서 로봇을 부쉈습니다.
spoken-back-at-turn = { $turn }턴.
spoken-nothing-new = 새 소식 없음.

## What changed in a turn. These are clauses of one sentence, so they have no full stop.

spoken-teleported = { $cell }에 도착
spoken-collided = { $cell }에서 { $count }대 충돌
spoken-rammed = { $cell }에서 로봇이 { $count }대 파괴
spoken-hit-shield = { $cell }에서 { $count }대 보호막에 충돌
spoken-hit-wreck = { $cell }에서 { $count }대 잔해에 충돌
spoken-crushed = { $cell }에서 { $count }대 깔림
spoken-shut-in = { $cell }에서 { $count }대 게이트에 끼임
spoken-more-places = 다른 곳에서도 파괴
spoken-crazies-left = { $count }대 남음
spoken-pushed-crate = 상자 밀림
spoken-pushed-wreck = 잔해 밀림
spoken-woke = { $count }대 깨어남
spoken-button-pressed = { $wire }번 버튼 눌림
spoken-button-released = { $wire }번 버튼 풀림
spoken-gate-shut = { $wire }번 게이트 닫힘
spoken-gate-opened = { $wire }번 게이트 열림
spoken-chaser-crazy = 미친 아두이노
spoken-chaser-fast = 빠른 아두이노
spoken-chaser-another = 또 한 대
spoken-chaser = { $name } { $offset }
spoken-stuck = { $name } { $cell }에서 막힘
spoken-more-chasers = 멀리에 더 있음
spoken-robot-at = 로봇 { $cell }, { $facing } 방향
spoken-robot-blocked = 로봇이 나에게 막혀 { $cell }에서 대기
spoken-at-edge = 가장자리 { $cell }에 도착
spoken-route-lost = 로봇 경로 없음
spoken-now-docked = 로봇 도크 도착
spoken-now-on-siding = 로봇 측선 도착
spoken-now-to-dock = 로봇 도크까지 { $turns }턴
spoken-now-to-siding = 로봇 측선까지 { $turns }턴
# Two rows or columns on which the robot stops, one turn apart.
spoken-then = { $first }, { $next }

## Previews, the bubble and the rest

spoken-previews-on = 미리보기를 켰습니다.
spoken-previews-off = 미리보기를 껐습니다.
spoken-preview = { $key } 키를 누른다면: { $outcome }
spoken-speech = { $speaker }: { $words }
spoken-offer = { $name }: { $key } 키.
spoken-ring = 고리는 { $cell }에 있습니다.
spoken-medal = 메달: { $name }
spoken-log = 최근 안내

## The look mode

look-begun = 둘러보기.
look-ended = 게임으로 돌아왔습니다.
look-keys = 이동 키로 커서를 옮깁니다. { $piece } 키는 다음 말, { $route } 키는 로봇의 경로, { $end } 키는 끝내기입니다.
look-done = 끝내기
look-floor = 바닥
look-edge = 보드의 끝입니다.
look-wakes = 여기로 가면 잠든 아두이노가 깨어납니다.
look-robot-stops = 로봇이 { $turns }턴 뒤 여기에 섭니다.
look-robot-passes = 로봇이 { $turns }턴 뒤 여기를 지나갑니다.
look-command = { $number }번째 명령: { $command }.
look-no-route = 여기에는 따라갈 경로가 없습니다.

## What a thing does

look-rule-player = 모든 미친 아두이노가 나에게 다가옵니다.
look-rule-robot = 가는 길에 있는 아두이노를 들이받습니다. 보호막이 없을 때 아두이노가 덮치면 부서집니다.
look-rule-crazy = 턴마다 곧장 한 칸 다가옵니다. 둘이 같은 칸에 모이면 폭발합니다.
look-rule-fast = 턴마다 두 걸음 다가옵니다.
look-rule-sleeper = 주변 두 칸 안에서 이동을 마치기 전에는 움직이지 않습니다.
look-rule-crate = 밀 수 있습니다. 플레이어 외에는 모두에게 벽입니다.
look-rule-wreck = 길을 막고, 부딪히는 아두이노를 파괴합니다.
look-rule-loose-wreck = 밀 수 있고, 부딪히는 아두이노를 파괴합니다.
look-rule-dock = 로봇이 그 방향으로 여기에 서야 합니다. 그러면 보호막이 생깁니다.
look-rule-siding = { $wire }번 버튼이 눌린 동안 로봇이 여기로 오며, 여기서도 보호막이 생깁니다.
look-rule-button = 무엇이든 올라가 있는 동안 연결된 게이트나 측선을 작동시킵니다.
look-rule-gate = { $wire }번 버튼이 눌린 동안 열립니다.
look-rule-inverted-gate = { $wire }번 버튼이 눌린 동안 닫힙니다.

## The editor

spoken-tool = 도구: { $name }.
spoken-wired = { $wire }번 { $name }
spoken-facing = { $facing } 방향 { $name }
spoken-selection = { $first }부터 { $last }까지 선택했습니다.
spoken-no-selection = 선택한 것이 없습니다.
