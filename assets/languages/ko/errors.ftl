## Errors in general

error-without-place = { $name }: { $cause }
error-with-place = { $name }, { $line ->
        [1] 첫 번째
       *[other] { $line }번째
    } 줄, { $column ->
        [1] 첫 번째
       *[other] { $column }번째
    } 글자: { $cause }
error-expected = 필요한 내용: { $expected }.
error-list-of-formats = 읽을 수 있는 형식은 모두 텍스트입니다: 8972번이나 1726번의 입력, 레벨 파일, 레벨 코드, 팩, Moving AI 맵, 그리고 문자나 0과 1이나 마이크로마우스 선으로 그린 미로.
actor-robot = 로봇
actor-dock = 도크
actor-siding = 측선
actor-button = 버튼
actor-from-flag = 로봇(--from)
actor-to-flag = 도크(--to)
place-row = { $row }행
place-column = { $column }열

## Files and whole texts

error-input-too-large = 입력이 한도인 32 MiB를 넘습니다
error-cannot-read = 읽을 수 없습니다: { $error }
error-cannot-open = 열 수 없습니다: { $error }
error-is-a-folder = 폴더입니다. 그 안의 파일을 지정하세요
error-no-such-file = 파일이 없습니다
error-empty = 입력이 비어 있습니다
error-not-utf-8 = UTF-8 텍스트가 아니고, 그 안에서 입력을 찾지 못했습니다
error-no-known-format = 알 수 없는 형식입니다
error-near-contest-input = 알 수 없는 형식입니다. 8972번이나 1726번의 입력으로 보면 { $cause }
expected-input = 아래 형식 중 하나로 된 입력
error-no-such-case = { $case }번 케이스가 없습니다. 텍스트에 든 입력은 { $held }개입니다
error-many-inputs = 텍스트에 입력이 { $held }개 있습니다(시작 줄: { $lines } 등). --case N으로 하나를 고르세요
error-several-inputs = 텍스트에 입력이 { $held }개 있습니다(시작 줄: { $lines }). --case N으로 하나를 고르세요
error-poses-not-taken = --from과 --to는 미로와 Moving AI 맵 전용이라 이 입력에는 쓸 수 없습니다

## Boards, poses and moves

error-not-a-number = `{ $word }` 값은 정수가 아닙니다
error-number-missing = 숫자가 없습니다
error-no-cells = 보드에 칸이 없습니다
error-board-too-large = 보드가 크기 한도({ $most } x { $most })를 넘습니다
expected-size-in-range = 1개 이상 { $most }개 이하의 행과 열
error-too-few-rows = 보드의 행이 { $rows }개가 아니라 { $row }개입니다
error-too-many-rows = 보드의 행이 적힌 크기보다 많습니다
expected-last-row = 행의 끝
error-not-a-cell = `{ $symbol }` 문자는 칸으로 쓸 수 없습니다
error-uneven-row = { $row }행의 칸이 { $width }개가 아니라 { $cells }개입니다
expected-even-rows = 행마다 { $width }칸
error-second-player = 두 번째 `I`입니다. 첫 번째는 { $first }에 있습니다
expected-one-player = 플레이어를 나타내는 `I` 하나
error-too-many-crazies = 미친 아두이노가 한도인 1,000,000개를 넘습니다
error-too-many-fixtures = 게이트, 버튼, 상자가 한도인 1,000개를 넘습니다
error-too-many-moves = 이동이 한도인 1,000,000회를 넘습니다
expected-fewer = 더 적은 개수
error-counts-from-one = { $who }의 위치가 { $place }인데, 행과 열은 1부터 셉니다
error-off-board = { $who }의 위치({ $place })가 보드 밖입니다
expected-number-up-to = 1부터 { $limit }까지의 숫자
error-on-wall = { $who }의 위치({ $cell })가 벽입니다
expected-floor-cell = 바닥 칸
error-not-a-move = { $number ->
        [1] 첫 번째
       *[other] { $number }번째
    } 이동이 `{ $symbol }`입니다
expected-moves = 1부터 9까지의 숫자로 쓴 이동 목록
expected-free-step = 빈 바닥으로 가는 이동 또는 대기를 뜻하는 5
expected-free-command = 빈 바닥을 지나는 `go` 또는 회전

## Contest inputs

expected-8972-cell = `.`, `I` 또는 `R`
expected-1726-cell = `0`(바닥) 또는 `1`(벽)
expected-size = `ROWS COLS`
error-no-player = 보드에 `I`가 없습니다
expected-pose = { $who }의 `ROW COL FACING`
error-pose-missing = { $who }의 위치를 적은 줄이 없습니다
error-pose-incomplete = { $who }의 위치를 적은 줄에 숫자가 모자랍니다
error-facing-number = { $who }의 방향이 { $facing }인데, 방향은 1부터 4까지입니다
expected-facing-number = 1(동), 2(서), 3(남) 또는 4(북)
doubt-left-over = 이 부분이 남습니다. 보드의 행이 첫 줄에 적힌 것보다 많을 수 있습니다
expected-end-after-dock = 도크 줄 뒤에서 입력 끝
doubt-more-moves = 이 숫자는 이동일 수도 있고, 그렇다면 답이 달라집니다
expected-moves-together = 보드 바로 아래에 숫자만으로 쓴 모든 이동(이 숫자가 이동이 아니라면 지우세요)

## Level files

expected-level-cell = `.#IR*`, 요소 `FSO`, 버튼 `123`, 게이트 `ABCXYZ` 중 한 글자
error-too-much-toml = 레벨 파일이라기에는 내용이 너무 많습니다
expected-keys-and-map = 키 몇 개와 맵
expected-toml = TOML 형식의 `key = value`
error-key-missing = `{ $key }` 키가 없습니다
error-unknown-key = `{ $key }` 키는 쓸 수 없습니다
expected-key = { $keys } 중 하나
error-unknown-format = 없는 형식({ $format })입니다
error-newer-format = 형식 { $format }에는 더 새로운 버전의 미친 아두이노가 필요합니다
error-not-a-command = { $number ->
        [1] 첫 번째
       *[other] { $number }번째
    } 이동은 명령이 아니고, 플레이어도 없습니다
expected-command = 전진은 1, 2, 3, 회전은 4, 6
error-not-a-facing = `{ $name }` 값은 방향이 아닙니다
expected-facing = north, east, south 또는 west
error-no-such-button = { $number }번 버튼은 없습니다
error-button-on-fixture = 그 위치({ $cell })에는 이미 버튼이나 게이트가 있습니다
expected-cell-under-piece = 플레이어, 미친 아두이노, 상자, 잔해가 있는 칸(칸마다 한 번만)
error-not-an-event = `{ $name }` 값은 이벤트가 아닙니다
expected-event = { $events } 중 하나
expected-robot-for-siding = `robot`과 `dock`도 함께 쓰거나 `siding`을 뺀 레벨
expected-cell-off-dock = 도크가 없는 칸
expected-robot-and-dock = `robot`과 `dock` 둘 다(또는 둘 다 생략)
expected-no-robot = 로봇 없이 `wrecks = true`, 또는 잔해가 없는 맵
expected-wreck-rule = `wrecks = true` 추가
expected-free-cell = 빈칸
expected-floor-or-button = 바닥 또는 버튼
expected-smaller-level = 더 작은 레벨
error-level-not-utf-8 = 레벨 파일에 UTF-8이 아닌 바이트가 있습니다
expected-utf-8 = UTF-8로 저장한 파일
doubt-level-key = 이 줄은 레벨 파일의 키일 수도 있지만 파일과 떨어져 있습니다
expected-keys-together = 다른 키와 함께 쓴 `key = value`(키가 아니라면 지우세요)

## Level codes

expected-playable-level = 플레이할 수 있는 레벨
error-code-damaged = 레벨 코드가 손상되었습니다
expected-whole-code = 레벨 복사로 얻은 한 줄 전체
error-newer-code = 이 레벨 코드를 열려면 더 새로운 버전의 미친 아두이노가 필요합니다
error-code-too-large = 이 레벨 코드는 압축을 풀면 한도인 4 MiB를 넘습니다

## Moving AI maps

expected-map-cell = `.`, `G`, `S`(바닥) 또는 `@`, `O`, `T`, `W`(벽)
expected-map-header = 차례대로 `height N`, `width N`, `map`
error-map-missing = 맵이 없습니다
error-word-out-of-place = `{ $other }` 항목은 여기에 올 수 없습니다

## Mazes

error-no-dock = 이 맵에는 도크가 없습니다
expected-to-flag = --to ROW,COL,FACING
error-no-robot = 이 맵에는 로봇이 없습니다
expected-from-flag = --from ROW,COL,FACING
error-no-poses = 이 맵에는 로봇도 도크도 없습니다
expected-pose-flags = --from ROW,COL,FACING 및 --to ROW,COL,FACING
error-no-floor = 맵에 바닥이 없습니다
error-second-start = 두 번째 출발점입니다. 첫 번째는 { $first }에 있습니다
error-second-goal = 두 번째 도착점입니다. 첫 번째는 { $first }에 있습니다
expected-one-of-each-mark = 출발점과 도착점 하나씩, 또는 그 대신 --from과 --to
error-cells-unclear = 이 행의 칸을 어떻게 나누어야 할지 알 수 없습니다
expected-one-character-cells = 칸마다 한 글자(구분 문자는 한 종류만 쓰거나 생략)
error-maze-size = 아래 미로의 크기({ $rows } x { $cols })와 다릅니다
error-size-line-missing = 1726번 입력으로 보이는데, 위에 크기만 적은 줄이 없습니다
error-out-of-line = 이 줄에서 `{ $symbol }` 문자의 위치가 어긋났습니다
error-last-posts-missing = 이 줄 다음에 기둥 줄이 없습니다
expected-micromouse-lines = 첫 줄에 열을 맞춰 번갈아 나오는 기둥 줄과 방 줄
doubt-maze-row = 이 줄은 옆에 있는 미로의 행일 수도 있고, 텍스트가 다른 형식일 수도 있습니다
expected-row-or-nothing = 다른 행에 붙여서 칸만 쓴 행(행이 아니라면 지우세요)
doubt-maze-blanks = 미로 안이나 둘레의 공백이 바닥인지 알 수 없고, 그에 따라 답이 달라집니다
expected-drawn-floor = 바닥 칸마다 점 하나(다른 공백은 지우세요)

## Why a level is not an input of a contest problem

obstacle-no-player = 플레이어가 없습니다
obstacle-walls = 벽이 있습니다
obstacle-robot = 로봇이나 도크가 있습니다
obstacle-wrecks = 잔해가 있습니다
obstacle-parts = 부품이 있습니다
obstacle-no-robot = 로봇이나 도크가 없습니다
obstacle-player = 플레이어가 있습니다
obstacle-crazies = 미친 아두이노가 있습니다
