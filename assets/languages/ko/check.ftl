## The verdict of the command check

check-passed = 통과: { $problem }번 문제의 입력 { $runs }개에 모두 맞게 답했습니다.
check-wrong-once = 다만 실패가 나타났다 사라집니다. { $run ->
        [1] 첫 번째
       *[other] { $run }번째
    } 실행에서 한 번 틀렸고 다시는 틀리지 않았습니다. 초기화하지 않은 메모리를 읽는지 살펴보세요.
check-crashed-once = 다만 실패가 나타났다 사라집니다. { $run ->
        [1] 첫 번째
       *[other] { $run }번째
    } 실행에서 한 번 비정상 종료했고 다시는 그러지 않았습니다. 배열의 범위를 벗어나는지 살펴보세요.
check-wrong-answer = { $run ->
        [1] 첫 번째
       *[other] { $run }번째
    } 실행에서 틀렸습니다.
check-flooded = { $run ->
        [1] 첫 번째
       *[other] { $run }번째
    } 실행에서 틀렸습니다. 출력이 끝나지 않아 중단했습니다.
check-crashed = { $run ->
        [1] 첫 번째
       *[other] { $run }번째
    } 실행에서 비정상 종료했습니다({ $status }).
check-too-slow = { $run ->
        [1] 첫 번째
       *[other] { $run }번째
    } 실행에서 시간을 초과했습니다. { $seconds }초 뒤에 중단했습니다.
check-shrunk-fully = 입력은 더 뺄 것이 없을 때까지 줄였습니다.
check-shrunk-partly = 더 작은 입력에서도 실패할 수 있습니다.
check-comes-and-goes = 실패가 나타났다 사라집니다. 같은 입력을 통과할 때도 있습니다.

## Its progress and its errors

check-shrinking = 실패. 입력을 줄이는 중: { $rows } x { $columns }
check-diagnosing = 실패. 알려진 실수와 비교하는 중
check-cannot-save = { $path } 파일을 저장할 수 없습니다: { $error }
check-cannot-start =
    `{ $program }` 프로그램을 시작할 수 없습니다: { $error }
    `-- python3 main.py`나 `-- ./main`처럼 프로그램과 인자를 따로 적으세요.

## Its report of a failure

check-input = 입력:
check-input-in-file = 입력은 { $rows } x { $columns }칸이며 다음 파일에 있습니다: { $path }
check-input-not-saved = 입력은 { $rows } x { $columns }칸인데 파일을 만들지 못했습니다. --save FILE로 파일을 지정하세요.
check-expected = 정답:
check-got = 출력:
check-standard-error = 표준 오류:
check-no-output = (없음)
check-more-lines = (그 밖에 { $lines }줄)
check-first-turn = 처음으로 달라지는 턴은 { $turn }턴이고, 이동은 { $key }입니다:
check-map-part = 맵이 달라지기 시작하는 곳을 { $row }행 { $column }열부터 보여 줍니다.
check-map-before = 이전
check-map-expected = 정답
check-map-got = 출력
check-route = 최단 경로는 명령 { $commands }개입니다:
check-input-unread = 프로그램이 표준 입력을 전혀 읽지 않았습니다.
check-known-mistake = 이 입력과 다른 많은 입력에서 프로그램이 다음의 알려진 실수와 똑같이 동작합니다:
check-see-it = 창에서 보기:

## A cell and a facing

pose = { $cell }({ $facing } 방향)
pose-north = 북쪽
pose-east = 동쪽
pose-south = 남쪽
pose-west = 서쪽

## The known mistakes of problem 1726

mistake-half-turn-in-queue = 비용이 2인 180도 회전처럼 비용이 1보다 큰 이동을 보통 큐에 넣습니다. 그러면 먼저 찾은 길이 최단이 아닐 수 있습니다. 명령을 하나씩만 큐에 넣으세요.
mistake-first-arrival = 회전과 전진을 한 번의 이동으로 보통 큐에 넣고, 칸에 먼저 닿은 길을 최단으로 여깁니다. 명령을 하나씩만 큐에 넣고, 칸과 방향마다 방문 표시를 하세요.
mistake-seen-by-cell = 방향과 상관없이 칸 단위로 방문 표시를 합니다. 칸과 방향마다 따로 표시하세요.
mistake-cost-by-cell = 비용을 칸마다 하나만 저장합니다. 비용이 더 커도 방향이 유리할 수 있으니 칸과 방향마다 저장하세요.
mistake-jumps-walls = `go`가 벽을 뛰어넘습니다. 벽을 만나면 더 먼 칸은 시도하지 마세요.
mistake-stops-at-seen = `go`가 이미 방문한 상태에서 멈춥니다. 멈추는 것은 벽뿐입니다. 그 상태는 건너뛰고 더 먼 칸을 시도하세요.
mistake-any-facing = 도착 칸에 닿으면 탐색을 끝냅니다. 로봇의 방향도 맞아야 합니다.
mistake-half-turn-costs-one = 180도 회전을 명령 하나로 셉니다. 명령 두 개가 필요합니다.
mistake-numbers-as-compass = 회전할 때 방향 번호에 1을 더하거나 뺍니다. 번호는 동, 서, 남, 북 순서이므로 1과 2는 서로 반대입니다.
mistake-goes-any-length = `go`가 3칸보다 멀리 갑니다.
mistake-small-infinity = 무한대로 쓰는 수가 너무 작습니다. 경로는 명령 12,800개를 넘을 수 있습니다.

## The known mistakes of problem 8972

mistake-one-by-one = 미친 아두이노가 아직 움직이지 않은 아두이노와 충돌합니다. 모두 움직인 뒤에 충돌을 판정하세요.
mistake-only-pairs = 미친 아두이노가 둘씩 폭발해서 같은 칸의 세 번째가 살아남습니다. 그 칸에 있는 것은 모두 폭발합니다.
mistake-one-survives = 충돌에서 미친 아두이노 하나가 살아남습니다. 그 칸에 있는 것은 모두 폭발합니다.
mistake-crowd-spares = 여럿이 함께 플레이어에게 닿으면 폭발로 처리합니다. 플레이어를 잡는 것이 먼저입니다.
mistake-tramples-crazy = 미친 아두이노가 있는 칸에 들어가도 지지 않습니다. 들어가면 집니다.
mistake-counts-from-zero = 턴을 0부터 셉니다. 지는 이동도 횟수에 들어갑니다.
mistake-stay-skips-chase = 이동이 5이면 미친 아두이노가 쉽니다. 미친 아두이노는 매 턴 움직입니다.
mistake-stops-when-cleared = 미친 아두이노가 모두 사라지면 이동을 멈춥니다. 이동은 끝까지 실행합니다.
mistake-small-least-distance = 가장 가까워지는 칸을 찾을 때 쓰는 무한대가 너무 작습니다. 거리는 198까지 될 수 있습니다.

## The known mistake of both

mistake-ignores-input = 프로그램이 표준 입력을 읽지 않습니다. freopen이나 open으로 파일을 연다면 그 줄을 지우세요.
