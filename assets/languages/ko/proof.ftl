## The editor's page Proof, and the bar below its board

proof-title = 검증
proof-crux = 급소
proof-parts = 부품
proof-solution = 내 풀이
proof-figures = 수치
proof-show = 보기
proof-show-label = 보기: { $what }
proof-checking = 검사 중…
proof-too-large = 너무 큼
proof-more-findings = (외 { $more }건)
proof-needs-player = 플레이어가 없는 레벨에는 로봇의 경로만 있어서 검증할 것이 없습니다.
proof-unwinnable = 어떻게 움직여도 이길 수 없습니다. 배치를 바꾸거나 레벨 찾기에 맡겨 보세요.
proof-won-at-start = 첫 턴 전에 이미 이긴 레벨입니다. 미친 아두이노를 놓거나 로봇과 도크를 놓으세요.

## What the audit finds

audit-checking = 공정한지 검사 중…
audit-too-large = 국면이 너무 많아 공정한지 알 수 없습니다. 벽을 놓으면 국면이 줄어듭니다.
audit-fair = 공정합니다. 생각할 여유가 있습니다.
audit-unfair = 공정하지 않습니다.
audit-too-much-pressure = 멈춰서 생각할 수 없는 턴이 { $turns }번입니다.
audit-too-much-tightrope = 이기는 키가 하나뿐인 턴이 { $turns }번입니다.
audit-more-events = 그 밖의 { $more }개는 급소에 표시됩니다.
audit-nothing-in-common = 모든 풀이에 공통된 사건은 없습니다.

## The crux

crux-explanation = 이 레벨의 발상에 꼭 필요한 사건을 고르세요. 그 사건을 피해 가는 풀이가 있으면 보기를 눌러 보드에서 볼 수 있습니다.
crux-in-every-win = 모든 풀이에
crux-cooked = "{ $event }" 없이도 이길 수 있습니다.
crux-holds = 모든 풀이가 급소를 거칩니다.
crux-checking = 급소 검사 중…
crux-unknown = 너무 커서 모든 풀이가 급소를 거치는지 알 수 없습니다.

event-ram = 로봇이 미친 아두이노를 들이받음
event-shield = 미친 아두이노가 보호막에 부딪힘
event-collision = 미친 아두이노끼리 충돌함
event-wreck = 미친 아두이노가 잔해에 부딪힘
event-crush = 밀어서 미친 아두이노를 깔아뭉갬
event-gate = 미친 아두이노가 게이트에 끼임
event-push = 상자나 잔해를 밀어 옮김
event-wake = 잠든 아두이노가 깨어남
event-block = 플레이어가 로봇의 길을 막음
event-detour = 로봇이 다른 길로 돌아감
event-call = 로봇을 측선으로 불러냄
event-prop = 게이트가 닫히지 않게 받침
event-hold-player = 플레이어가 버튼을 누름
event-hold-robot = 로봇이 버튼을 누름
event-hold-crazy = 미친 아두이노가 버튼을 누름
event-hold-crate = 상자나 잔해가 버튼을 누름

## Wires and crates

part-explanation = 배선은 버튼이 듣지 않는다고 치고, 상자는 밀 수 없다고 치고 하나씩 풀어 봅니다.
part-none = 이 레벨에는 배선도 상자도 없습니다.
part-wire-spare = { $number }번 배선 없이도 이길 수 있습니다.
part-wire-needed = 모든 풀이에 { $number }번 배선이 필요합니다.
part-wire-unknown = 너무 커서 { $number }번 배선이 꼭 필요한지 알 수 없습니다.
part-crate-spare = { $cell }의 상자를 밀지 않고도 이길 수 있습니다.
part-crate-needed = 모든 풀이에서 { $cell }의 상자를 밉니다.
part-crate-unknown = 너무 커서 { $cell }의 상자를 꼭 밀어야 하는지 알 수 없습니다.
part-buttons-removed = 이 리플레이에서는 그 배선의 버튼을 치웠습니다.

## The solution that the author intends

solution-explanation = 의도한 풀이를 직접 플레이하세요. 레벨과 함께 저장되고, 편집할 때마다 다시 시험합니다. 공유로 복사하는 코드에는 들어가지 않습니다.
solution-record = 기록하기
solution-record-again = 다시 기록하기
solution-keep-last-win = 방금 이긴 풀이로 하기
solution-forget = 지우기
solution-recording = 레벨을 클리어하면 그 이동이 내 풀이로 기록됩니다.
solution-recorded = 내 풀이로 기록했습니다.
solution-wins = 내 풀이는 { $turns }턴에 이깁니다.
solution-unfinished = 내 풀이로는 이제 이길 수 없습니다: 마지막인 { $turns ->
        [1] 첫 번째
       *[other] { $turns }번째
    } 이동 뒤에도 끝나지 않습니다.
solution-caught = 내 풀이로는 이제 이길 수 없습니다: { $turns ->
        [1] 첫 번째
       *[other] { $turns }번째
    } 이동에서 잡힙니다.
solution-wrecked = 내 풀이로는 이제 이길 수 없습니다: { $turns ->
        [1] 첫 번째
       *[other] { $turns }번째
    } 이동에서 로봇이 부서집니다.
solution-refused = 내 풀이가 { $number ->
        [1] 첫 번째
       *[other] { $number }번째
    } 이동에서 막힙니다. { $why }
solution-lacks-event = 내 풀이에는 "{ $event }" 사건이 없습니다.
solution-beaten = 내 풀이는 { $turns }턴인데, { $par }턴 만에 이기는 풀이가 있습니다.

## What the figures mean

figure-explanation = 최소 턴, 수읽기, 대기는 레벨이 얼마나 어려운지를, 압박과 외줄은 공정한지를 나타냅니다.
figure-par = 최소 턴
figure-par-meaning = 이기는 데 필요한 가장 적은 턴 수입니다.
figure-foresight = 수읽기
figure-foresight-meaning = 이기려면 몇 턴 앞을 내다봐야 하는지를 1부터 9까지로 나타냅니다. 3 이하는 쉽고, 7 이상은 어렵습니다.
figure-waiting = 대기
figure-waiting-meaning = 최단 풀이의 끝에서 로봇을 기다리기만 하는 턴 수입니다. 2를 넘으면 지루합니다.
figure-pressure = 압박
figure-pressure-meaning = 최단 풀이에서, 가만히 있으면 이길 수 없게 되어 멈춰 생각할 수 없는 턴 수입니다. 공정한 레벨은 { $most } 이하입니다.
figure-tightrope = 외줄
figure-tightrope-meaning = 최단 풀이에서, 안전해 보이는 키가 여럿인데 이기는 키는 하나뿐인 턴 수입니다. 공정한 레벨은 { $most } 이하입니다.
