## Arcade's menu

arcade-introduction = 웨이브마다 미친 아두이노를 서로, 또는 잔해에 부딪치게 하세요. 갇히면 순간이동하세요. 버티기는 웨이브가 끝날 때까지 제자리에서 기다립니다.
arcade-variant = 게임
arcade-game-bsd = 클래식
arcade-game-safe = 안전 순간이동
arcade-game-overclocked = 오버클럭
arcade-game-overclocked-easy = 오버클럭(쉬움)
arcade-game-nightmare = 악몽
arcade-rush = 러시
arcade-rush-about = 러시에서는 시간을 넘기면 제자리에서 대기합니다.
arcade-whole-board = 보드 전체 보기
arcade-resume-run = 이어 하기
arcade-earlier-runs = 이전 게임
arcade-daily-run = 오늘의 도전
arcade-type-seed = 시드 입력
arcade-seed-prompt = 시드: 아무 텍스트
arcade-watch-autoplay = 자동 플레이 관전

## What the chosen game is like

arcade-about-bsd = 적이 웨이브마다 10개씩, 최대 40개까지 늘어납니다. 버티기로 웨이브를 클리어하면 보너스를 받습니다.
arcade-about-plain-waves = 적이 웨이브마다 { $plain }개씩 늘어납니다.
arcade-about-mixed-waves = 웨이브마다 일반 아두이노가 { $plain }개, 빠른 아두이노가 { $fast }개씩 늘어나며, 잔해를 밀 수 있습니다.
arcade-about-teleports = 안전 순간이동: 처음에 { $first }개, 웨이브를 깰 때마다 { $free }개, 버티기 { $price }포인트마다 1개, 최대 { $most }개.

## High scores

arcade-scores-table = 부문
arcade-scores-normal = 일반
arcade-scores-waves = { $waves }웨이브
arcade-scores-empty = 아직 기록이 없습니다.
arcade-replay = 리플레이
arcade-scores-row-label = { $place }위 { $points }점 리플레이

## The window's title and the bar during a run

arcade-window-title = 아케이드, 웨이브 { $wave }, { $turn }턴, { $score }점, { $outcome }
arcade-run-caption-rush = { $name }, 러시
arcade-copy-seed = 시드 복사
arcade-seed-copied = 시드를 복사했습니다. 누구에게나 같은 웨이브가 나옵니다.
arcade-counter-score = 점수
arcade-score-to-beat = 최고 기록: { $best }
arcade-wave = 웨이브 { $wave }
arcade-safe-teleports-held = 안전 순간이동: { $held }개
arcade-safe-teleport = 안전 순간이동
arcade-risky-teleport = 위험 순간이동
arcade-paused = 일시 정지
arcade-replay-run = 이번 판 리플레이

## Hints

arcade-hint-thinking = 생각 중입니다.
arcade-hint-last-stand = 버티기로 이 웨이브를 클리어할 수 있습니다.
arcade-hint-teleport = 지금이 순간이동을 쓸 때입니다.
arcade-hint-risky-teleport = 안전한 칸이 없습니다. 지금이 위험 순간이동을 쓸 때입니다.
arcade-only-teleport-left = 남은 방법은 순간이동뿐입니다. { $key } 키를 누르세요.

## The question before the first hint of a run

arcade-confirm-help-title = 기록을 포기할까요?
arcade-confirm-help-text = 힌트나 자동 플레이를 쓴 판은 순위표에 오르지 않습니다.
arcade-confirm-help-decline = 계속하기

## Why a key does nothing

arcade-guard-move = 그렇게 움직이면 잡힙니다.
arcade-guard-last-stand = 지금 버티면 바로 잡힙니다.
arcade-no-safe-cell = 안전한 칸이 없어 안전 순간이동을 쓰지 않았습니다. 남은 방법은 위험 순간이동뿐입니다.
arcade-no-undo = 아케이드에서는 무를 수 없습니다.

## Signs over the board

arcade-sign-wave-cleared = 웨이브 { $wave } 클리어!
arcade-sign-points = { $points }점
arcade-sign-points-best = { $points }점, 최고 기록
arcade-sign-new-best = 최고 기록 경신!

## The result of a run

arcade-result-title = { $points }점에서 잡혔습니다
arcade-result-waves = 웨이브 { $waves }개를 클리어했습니다.
arcade-result-first-place = 최고 점수 경신!
arcade-result-place = 순위표 { $place }위에 올랐습니다.
arcade-result-with-help = 도움을 받은 판은 순위표에 오르지 않습니다.
arcade-result-open-scores = 순위표
