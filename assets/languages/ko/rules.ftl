## A cell, inside another sentence

cell-position = { $row }행 { $column }열

## The pieces

piece-crazy = 미친
piece-fast = 빠른
piece-sleeper = 잠든
piece-crate = 상자
piece-wreck = 잔해

## The robot's commands

command-go-1 = 1칸
command-go-2 = 2칸
command-go-3 = 3칸
command-left = 좌회전
command-right = 우회전
command-wait = 대기

## How a game stands, in the window's title

outcome-playing = 진행 중
outcome-won = 클리어
outcome-caught = 잡힘
outcome-wrecked = 로봇 파괴

## Why the player's move is refused

refusal-edge = 보드 밖으로는 갈 수 없습니다.
refusal-wall = 벽에 막혀 갈 수 없습니다.
refusal-wreck = 잔해에 막혀 갈 수 없습니다.
refusal-robot = 로봇에 막혀 갈 수 없습니다.
refusal-gate = 닫힌 게이트에 막혀 갈 수 없습니다.
refusal-stuck-wreck = 잔해가 그쪽으로는 밀리지 않습니다.
refusal-stuck-crate = 상자가 그쪽으로는 밀리지 않습니다.

## Why a move in a file is refused. These follow the file's name.

refusal-numbered-edge = { $number ->
        [1] 첫 번째
       *[other] { $number }번째
    } 이동이 보드를 벗어납니다
refusal-numbered-wall = { $number ->
        [1] 첫 번째
       *[other] { $number }번째
    } 이동이 벽에 막힙니다
refusal-numbered-wreck = { $number ->
        [1] 첫 번째
       *[other] { $number }번째
    } 이동이 잔해에 막힙니다
refusal-numbered-robot = { $number ->
        [1] 첫 번째
       *[other] { $number }번째
    } 이동이 로봇에 막힙니다
refusal-numbered-gate = { $number ->
        [1] 첫 번째
       *[other] { $number }번째
    } 이동이 닫힌 게이트에 막힙니다
refusal-numbered-stuck-wreck = { $number ->
        [1] 첫 번째
       *[other] { $number }번째
    } 이동이 밀리지 않는 잔해에 막힙니다
refusal-numbered-stuck-crate = { $number ->
        [1] 첫 번째
       *[other] { $number }번째
    } 이동이 밀리지 않는 상자에 막힙니다

## Why a board is not a playable level. Each goes inside another sentence, as $flaw.

flaw-robot-needs-dock = 로봇에게 도크가 필요합니다
flaw-dock-needs-robot = 도크에 들어갈 로봇이 필요합니다
flaw-siding-needs-robot = 측선에는 로봇이 필요합니다
flaw-siding-needs-player = 측선에는 플레이어가 필요합니다
flaw-crazies-need-player = 미친 아두이노가 쫓을 플레이어가 필요합니다
flaw-parts-need-player = 게이트, 버튼, 상자가 있으면 플레이어가 필요합니다
flaw-no-player-or-robot = 플레이어와 로봇 중 적어도 하나는 필요합니다
flaw-wreck-rule-with-robot = 잔해 규칙을 쓰는 레벨에는 로봇을 둘 수 없습니다
flaw-wrecks-need-rule = 맵에 잔해를 두려면 잔해 규칙이 필요합니다
flaw-pushing-needs-wreck-rule = 잔해를 밀려면 잔해 규칙이 필요합니다
flaw-robot-on-actor = 로봇의 시작 위치({ $cell })가 다른 캐릭터와 겹칩니다
flaw-robot-on-gate = 로봇의 시작 위치({ $cell })가 게이트와 겹칩니다
flaw-siding-on-dock = 측선의 위치({ $cell })가 도크와 겹칩니다
flaw-siding-on-gate = 측선의 위치({ $cell })가 게이트와 겹칩니다
flaw-too-many-crazies = 미친 아두이노가 1,000,000개를 넘습니다
flaw-too-many-parts = 게이트, 버튼, 상자가 1,000개를 넘습니다
flaw-too-large-for-parts = 로봇과 함께 게이트, 상자, 측선이 있으면 최대 128 x 128칸입니다

## The first hint of a generated level, made of the events that every win has

# Each event is a verb stem, to which the sentence adds an ending that fits any stem.
idea-of-one-event = { $first }지 않고는 이길 수 없습니다.
idea-of-two-events = 이기려면 { $first }기도 하고, { $second }기도 해야 합니다.
idea-of-three-events = 이기려면 { $first }고, { $second }고, { $third }기도 해야 합니다.
idea-call = 로봇을 측선으로 불러내
idea-detour = 로봇이 다른 길로 돌아가게 하
idea-hold-crazy = 미친 아두이노가 버튼을 누르게 하
idea-hold-crate = 상자로 버튼을 누르
idea-hold-robot = 로봇이 버튼을 누르게 하
idea-gate = 게이트를 닫아 미친 아두이노를 부수
idea-crush = 상자로 미친 아두이노를 깔아뭉개
idea-shield = 미친 아두이노가 로봇의 보호막에 부딪히게 하
idea-wreck = 미친 아두이노가 잔해에 부딪히게 하
idea-collision = 미친 아두이노끼리 충돌시키
idea-block = 로봇의 길을 막아서
idea-prop = 게이트가 닫히지 않게 받치
idea-wake = 잠든 아두이노를 깨우
idea-ram = 로봇이 미친 아두이노를 들이받게 하
idea-push = 상자를 밀
idea-hold-player = 직접 버튼을 누르

## The modes and difficulties of generated levels

difficulty-easy = 쉬움
difficulty-medium = 보통
difficulty-hard = 어려움

need-siding = 측선
mode-classic = 빈 보드
mode-escort = 로봇 데려오기
mode-maze = 미로
mode-circuit = 게이트와 상자
mode-puzzle = 퍼즐
