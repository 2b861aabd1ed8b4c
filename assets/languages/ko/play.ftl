## The window's title during a level

play-window-title = { $name }, { $turn }턴, { $outcome }

## Where the level comes from, above its name

play-origin-world = { $world }, 레벨 { $number }
play-origin-world-optional = { $world }, 레벨 { $number }, 선택
play-origin-daily = 오늘의 레벨, { $difficulty }
play-origin-generated = 생성된 레벨, { $difficulty }
play-origin-editor = 편집기 테스트
play-origin-other = 레벨

## The bar above the board, and the keypad

play-author = 제작: { $author }
play-par = 최소 턴
play-your-commands = 내 명령
play-robot-commands = 로봇 자동 주행

## What is left to do

goal-crazies-left = 남은 미친 아두이노: { $left }
goal-crazies-cleared = 미친 아두이노 모두 파괴
goal-wreck-rule = 충돌하면 잔해가 남습니다
goal-robot-commands-left = 로봇 도착까지 명령 { $left }개
goal-robot-docked = 로봇 도착, 보호막 가동
goal-robot-no-route = 로봇의 경로 없음

## Labels on the board

board-no-route = 경로 없음
tooltip-cell = { $row }행 { $col }열

## Advice in the bubble

advice-every-move-loses = 어떻게 움직여도 집니다.
advice-no-win-left = 이제는 이길 수 없습니다.
advice-unwinnable-level = 클리어할 수 없는 레벨입니다.
advice-still-winnable = 아직 이길 수 있습니다.
advice-win-lost-earlier = 승산은 이미 그 전에 사라졌습니다.
advice-rewind-button = 되감기(도움)
advice-blocking-robot = 제 길을 막고 있습니다. 경로에서 비켜 주세요.
advice-move-to-drive-home = 다 치웠습니다. 아무 수나 두면 제가 도크로 가겠습니다.
advice-bring-robot-home = 다 치웠습니다. 이제 제가 도크로 가게 도와주세요.
advice-repeat-stopped = 멈췄습니다. 한 칸 더 가면 집니다.
advice-autoplay-running = 자동 플레이 중입니다. 직접 하려면 이동 키를 누르세요.

## The steps of a hint

hint-thinking = 생각 중: 현재 국면 { $positions }개
hint-too-large = 경우의 수가 너무 많아 힌트를 줄 수 없습니다.
hint-again-for-place = { $again } 키를 다시 누르면 위치를 보여 줍니다.
hint-again-for-key = 고리가 그 위치입니다. { $again } 키를 다시 누르면 누를 키를 알려 줍니다.
hint-key-and-turns = { $key } 키를 누르세요. { $turns }턴 만에 이깁니다.
hint-key = { $key } 키를 누르세요.

## A hint that says what happens next. "One" is a crazy Arduino.

hint-next-docking = 이제 로봇이 도크로 갈 길만 찾으면 됩니다.
hint-next-push = 다음에는 무언가를 알맞은 자리로 밉니다.
hint-next-waking = 다음에는 잠든 아두이노를 깨웁니다.
hint-next-button = 다음에는 버튼이 눌립니다.
hint-next-ram = 다음에는 로봇이 하나를 들이받습니다.
hint-next-shield = 다음에는 하나가 로봇의 보호막에 부딪힙니다.
hint-next-collision = 다음에는 서로 충돌합니다.
hint-next-wreck = 다음에는 하나가 잔해에 부딪힙니다.
hint-next-crush = 다음에는 하나를 깔아뭉갭니다.
hint-next-gate = 다음에는 하나가 닫히는 게이트에 낍니다.

## The result of a level

result-won-title = 클리어!
result-won-in-par-title = 최소 턴 클리어!
result-cleared = { $turns }턴 만에 모두 파괴했습니다.
result-cleared-and-docked = { $turns }턴 만에 모두 파괴하고 로봇을 도크에 넣었습니다.
result-par = 최소 턴은 { $par }입니다.
result-unbeatable = 이보다 잘할 수는 없습니다.
result-new-best = 신기록입니다. 이전 기록: { $best }.
result-with-help = 도움을 받아 기록으로는 인정되지 않습니다.
result-next-level = 다음: { $name }.
result-side-branch = 샛길: { $name }.
result-side-branch-locked = 이곳의 샛길은 별 { $stars }개가 필요합니다.
result-take-side-branch = 샛길
result-caught-title = 잡혔습니다
result-caught-text = 미친 아두이노에게 따라잡혔습니다.
result-wrecked-title = 로봇이 부서졌습니다
result-wrecked-text = 도크에 들어가기 전에 미친 아두이노가 덮쳤습니다.
result-copy-daily = 결과 복사
result-open-daily = 오늘의 레벨

## A race, in which the player gives the robot its commands

race-instructions = 최소 명령으로 로봇을 화살표 방향에 맞춰 도크에 넣으세요. 1, 2, 3 키는 그만큼 전진, 4와 6 키는 회전입니다.
race-wrong-key = 로봇은 1, 2, 3으로 전진하고 4와 6으로 회전합니다.
race-score = 플레이어: 명령 { $turns }개. 최소 명령: { $par }개.
race-first-mistake = { $cell }에서 내린 { $number ->
        [1] 첫 번째
       *[other] { $number }번째
    } 명령이 첫 낭비였습니다. 내린 명령: { $given }, 더 나은 명령: { $better }.
goal-robot-on-siding = 로봇이 측선에 도착, 보호막 가동
goal-robot-commands-to-siding = 측선까지 명령 { $left }개

## The question before the first help of an attempt

play-confirm-help-title = 도움을 받을까요?
play-confirm-help-text = 도움을 받고 이겨도 클리어로 인정되지만 기록과 별은 얻지 못합니다. 다시 시작하면 기록과 별은 얻을 수 있지만, "도움 없이" 메달은 얻을 수 없습니다.
play-confirm-help-accept = 도움 받기
play-confirm-help-decline = 혼자 해 보기

## What the robot says when a game is over

robot-caught-1 = 핍! 그 수를 무르세요. 못 본 것으로 하겠습니다.
robot-caught-2 = 지는 데에는 가장 짧은 길이었습니다. 더 긴 길로 가 봅시다.
robot-wrecked-1 = 보호막은 주차했을 때만 켜집니다. 저는 주차 중이 아니었습니다.
robot-wrecked-2 = 쫓기던 것은 핍인데, 그 자리에 있던 것은 저였습니다.
robot-in-par-1 = 한 턴도 낭비하지 않았습니다. 두 번 확인했습니다.
robot-in-par-2 = 생각만 났다면 저도 꼭 그렇게 했을 것입니다.
robot-in-par-3 = 가장 짧은 길입니다! 뿌듯해서 바퀴가 윙윙거립니다.
robot-in-par-4 = 저는 도크로 갔을 뿐입니다. 일이 맞아떨어진 것은 핍 덕분입니다.
robot-in-par-5 = 더 빠른 길을 찾아보았습니다. 없습니다.
robot-won-1 = 저는 도착했고 핍은 무사합니다. 그거면 충분합니다.
robot-won-2 = 조금 돌아서 왔습니다. 그래도 전혀 나쁘지 않았습니다.
robot-won-3 = 다 치웠습니다! 원하신다면 더 빠른 길도 있습니다.
