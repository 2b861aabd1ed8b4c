## arcade: bar

arcade-last-stand-clears = 버티기로 이 웨이브를 클리어할 수 있습니다.
arcade-no-cell-safe = 안전한 칸이 없습니다. 지금이 위험 순간이동을 쓸 때입니다.
arcade-best-moment-teleport = 지금이 순간이동을 쓸 때입니다.
arcade-thinking = 생각 중입니다.
arcade-no-move-safe = 안전한 수가 없습니다. 남은 방법은 순간이동뿐입니다.
arcade-paused = 일시 정지
arcade-rush-seed = { $name }, 러시. 시드: { $seed }
arcade-seed = { $name }. 시드: { $seed }
arcade-arcade-wave-turn = 아케이드, 웨이브 { $wave }, { $turn }턴, { $score }점, { $outcome }
arcade-score = 점수
arcade-left = 적
arcade-safe = 안전
arcade-safe-teleport = 안전 순간이동
arcade-risky = 위험
arcade-replay-run = 이번 판 리플레이

## arcade: result

arcade-new-high-score = 최고 점수 경신!
arcade-number-high-scores = 순위표 { $place }위에 올랐습니다.
arcade-run-with-help = 도움을 받은 판은 순위표에 오르지 않습니다.
arcade-crazy-arduino-reached = 웨이브 { $waves }개를 클리어하고 미친 아두이노에게 잡혔습니다.
arcade-caught-with = { $points }점에서 잡혔습니다
arcade-scores = 순위표

## arcade: signs

arcade-new-best-score = 최고 기록 경신!
arcade-your-best = { $points }점, 최고 기록
arcade-points = { $points }점
arcade-wave-cleared = 웨이브 { $wave } 클리어!

## arcade: turns

arcade-run-with-hint = 힌트나 자동 플레이를 쓴 판은 순위표에 오르지 않습니다.
arcade-give-up-score = 기록을 포기할까요?
arcade-keep-playing = 계속하기
arcade-no-cell-safe-so = 안전한 칸이 없어 안전 순간이동을 쓰지 않았습니다. 남은 방법은 위험 순간이동뿐입니다.
arcade-move-would-get = 그렇게 움직이면 잡힙니다.
arcade-last-stand-would = 지금 버티면 바로 잡힙니다.
arcade-arcade-has-no = 아케이드에서는 무를 수 없습니다.
arcade-score-row = { $place }위 { $points }점 리플레이
