## A student's answer beside the right one

pupil-yours = 내 답
pupil-correct = 정답
pupil-fewest = 최소 명령
pupil-program = 내 프로그램
pupil-a-map = 맵
pupil-cells-differ = { $cells }칸이 다릅니다. 마지막 이동 뒤에 표시됩니다.

## A wrong search beside the correct one

pupil-wrong-search = 오답
pupil-adds = 넣음
pupil-adds-nothing = 아무것도 넣지 않음
parting-ahead = 재생하면 두 탐색을 함께 실행하고, 처음으로 갈라지는 상태에서 멈춥니다.
parting-none = 이 입력에서는 이 실수가 드러나지 않습니다.
parting-cost = { $pose }에서 갈라집니다. 틀린 탐색이 센 거리: { $wrong }, 올바른 거리: { $correct }.
parting-unreachable = { $pose }에서 갈라집니다. 틀린 탐색은 이곳에 닿지만 로봇은 갈 수 없습니다.
parting-left-out = { $pose }에서 갈라집니다. 이 상태의 거리는 { $correct }인데 틀린 탐색은 여기서 큐에 넣지 않습니다.
parting-answer = 끝에서 갈라집니다. 틀린 탐색의 답: { $wrong }, 정답: { $correct }.
parting-bubble-cost = { $wrong } (정답 { $correct })
parting-bubble-left-out = 빠뜨림

## A program that drives the robot

drive-about = 내 프로그램의 명령이 로봇을 움직입니다. 파란색은 그 경로이고 구리색은 최단 경로입니다.
drive-status-ended = 명령 { $commands }개로 끝남
drive-too-long = 명령 { $commands }개로 도착했지만 { $fewest }개면 충분합니다.
drive-no-commands = 프로그램이 명령을 하나도 출력하지 않았습니다.
drive-short = 도크에 닿기 전에 { $pose }에서 명령이 끝납니다.
drive-wrong-facing = { $pose }에서 명령이 끝나지만 도크는 { $dock }입니다.
drive-into-wall = { $pose }에서 내린 { $number ->
        [1] 첫 번째
       *[other] { $number }번째
    } 명령(`{ $command }`)이 벽이나 가장자리에 부딪힙니다.
drive-no-command = { $line ->
        [1] 첫 번째
       *[other] { $line }번째
    } 줄에 명령이 아닌 말이 있습니다: `{ $word }`.
drive-words = 명령은 go 1, go 2, go 3, left, right입니다.
drive-print-commands = 명령의 개수가 아니라 go 3이나 left 같은 명령을 출력하세요.
drive-rightly-unwinnable = 프로그램이 경로가 없다고 답했고, 맞는 답입니다.
drive-wrongly-unwinnable = 프로그램은 경로가 없다고 하지만 명령 { $fewest }개짜리 경로가 있습니다.
drive-crashed = 프로그램이 비정상 종료했습니다({ $status }). 오류 내용은 터미널에 있습니다.
drive-flooded = 출력이 끝나지 않아 프로그램을 중단했습니다.
drive-too-slow = { $seconds }초 뒤에 프로그램을 중단했습니다.
drive-bubble-wall = { $command }: 막힘
drive-bubble-word = `{ $word }`?
drive-bubble-facing = 방향이 다름
drive-bubble-short = 여기서 멈춤
