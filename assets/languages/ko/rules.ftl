## rules: cell

cell-row-column = { $row }행 { $column }열

## rules: level

flaw-robot-needs-dock = 로봇에게 도크가 필요합니다
flaw-dock-needs-robot = 도크에 들어갈 로봇이 필요합니다
flaw-crazy-arduinos-need = 미친 아두이노가 쫓을 플레이어가 필요합니다
flaw-gates-buttons-crates = 게이트, 버튼, 상자가 있으면 플레이어가 필요합니다
flaw-level-needs-player = 플레이어와 로봇 중 적어도 하나는 필요합니다
flaw-level-with-wreck = 잔해 규칙을 쓰는 레벨에는 로봇을 둘 수 없습니다
flaw-wrecks-on-map = 맵에 잔해를 두려면 잔해 규칙이 필요합니다
flaw-pushing-wrecks-needs = 잔해를 밀려면 잔해 규칙이 필요합니다
flaw-robot-starts-on = 로봇의 시작 위치({ $cell })가 다른 캐릭터와 겹칩니다
flaw-robot-starts-on-gate = 로봇의 시작 위치({ $cell })가 게이트와 겹칩니다
flaw-there-are-more = 미친 아두이노가 1,000,000개를 넘습니다
flaw-there-are-more-than = 게이트, 버튼, 상자가 1,000개를 넘습니다
flaw-with-robot-gates = 로봇과 함께 게이트나 상자가 있으면 최대 128 x 128칸입니다

## rules: robot

command-go-3 = 3칸
command-go-2 = 2칸
command-go-1 = 1칸
command-left = 좌회전
command-right = 우회전
command-wait = 대기

## rules: turn

move-playing = 진행 중
move-won = 클리어
move-caught = 잡힘
move-wrecked = 로봇 파괴
move-move-leaves-board = 보드 밖으로는 갈 수 없습니다.
move-move-runs-into = 벽에 막혀 갈 수 없습니다.
move-move-runs-into-wreck = 잔해에 막혀 갈 수 없습니다.
move-move-runs-into-robot = 로봇에 막혀 갈 수 없습니다.
move-move-runs-into-shut = 닫힌 게이트에 막혀 갈 수 없습니다.
move-move-pushes-wreck = 잔해가 그쪽으로는 밀리지 않습니다.
move-move-pushes-crate = 상자가 그쪽으로는 밀리지 않습니다.
move-move-leaves-board-number = { $number }번째 이동이 보드를 벗어납니다
move-move-runs-into-wall = { $number }번째 이동이 벽에 막힙니다
move-move-runs-into-wreck-number = { $number }번째 이동이 잔해에 막힙니다
move-move-runs-into-robot-number = { $number }번째 이동이 로봇에 막힙니다
move-move-runs-into-shut-gate = { $number }번째 이동이 닫힌 게이트에 막힙니다
move-move-pushes-wreck-cannot = { $number }번째 이동이 밀리지 않는 잔해에 막힙니다
move-move-pushes-crate-cannot = { $number }번째 이동이 밀리지 않는 상자에 막힙니다

## search: id

mode-classic = 클래식
mode-escort = 호위
mode-maze = 미로
mode-circuit = 회로
mode-easy = 쉬움
mode-medium = 보통
mode-hard = 어려움

## search: lesson

search-from-dock = 도크에서
search-from-robot = 로봇에서
search-a = A*

## search: rating

need-gates = 게이트
need-crates = 상자
need-fast-ones = 빠른 아두이노
need-sleepers = 잠든 아두이노
