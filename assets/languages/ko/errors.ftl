## formats: code

error-robot-or-its = 로봇 또는 도크
error-level-can-be = 플레이할 수 있는 레벨
error-level-code-damaged = 레벨 코드가 손상되었습니다
error-whole-line-as = 레벨 복사로 얻은 한 줄 전체
error-level-code-needs = 이 레벨 코드를 열려면 더 새로운 버전의 미친 아두이노가 필요합니다
error-level-code-unpacks = 이 레벨 코드는 압축을 풀면 한도인 4 MiB를 넘습니다
error-smaller-level = 더 작은 레벨

## formats: contest

error-i-or-r = `.`, `I` 또는 `R`
error-0-floor-or = `0`(바닥) 또는 `1`(벽)
error-size-missing = 크기가 없습니다
error-rows-cols = `ROWS COLS`
error-number-columns-missing = 열 개수가 없습니다
error-number-could-be = 이 숫자가 행 개수인지, 제목인지, 케이스 개수인지 알 수 없습니다
error-rows-cols-together = 한 줄에 함께 쓴 `ROWS COLS`(그 앞의 내용은 모두 지우세요)
error-board-has-0 = 보드의 행이 { $rows }개가 아니라 0개입니다
error-row-1 = 1행
error-robot = 로봇
error-dock = 도크
error-there-no-i = 보드에 `I`가 없습니다
error-one-i-player = 플레이어를 나타내는 `I` 하나
error-board-has-more = 보드의 행이 첫 줄에 적힌 것보다 많습니다
error-robot-row-col = 로봇의 `ROW COL FACING`
error-row-col-facing = { $who }의 `ROW COL FACING`
error-line-missing = { $who }의 위치를 적은 줄이 없습니다
error-column-missing = { $who }의 열이 없습니다
error-facing-missing = { $who }의 방향이 없습니다
error-faces-but-facings = { $who }의 방향이 { $facing }인데, 방향은 1부터 4까지입니다
error-1-east-2 = 1(동), 2(서), 3(남) 또는 4(북)

## formats: decode

error-binary-file-not = 텍스트가 아니라 바이너리 파일입니다
error-not-text-utf = UTF-8, UTF-16 또는 CP949 텍스트가 아닙니다

## formats: document

error-step-onto-free = 빈 바닥으로 가는 이동 또는 대기를 뜻하는 5
error-go-over-free = 빈 바닥을 지나는 `go` 또는 회전

## formats: error

error-there-no-case = { $case }번 케이스가 없습니다. 텍스트에 든 입력은 { $held }개입니다
error-text-holds-inputs = 텍스트에 입력이 { $held }개 있습니다(시작 줄: { $lines } 등). --case N으로 하나를 고르세요
error-text-holds-inputs-from = 텍스트에 입력이 { $held }개 있습니다(시작 줄: { $lines }). --case N으로 하나를 고르세요
error-name-cause = { $name }: { $cause }
error-line-column = { $name }, { $line }번째 줄, { $column }번째 글자: { $cause }
error-expected = 필요한 내용: { $expected }.

## formats: grid

error-1-rows = 1개 이상 { $most }개 이하의 행
error-1-columns = 1개 이상 { $most }개 이하의 열
error-board-has-no = 보드에 칸이 없습니다
error-board-past-size = 보드가 크기 한도({ $most } x { $most })를 넘습니다
error-board-has-not = 보드의 행이 { $rows }개가 아니라 { $row }개입니다
error-row = { $row }행
error-part-format-1 = `{ $symbol }` 문자는 부품인데, 형식 1에는 부품이 없습니다
error-format-2-at = 맨 위의 `format = 2` 또는 { $cells }
error-not-cell = `{ $symbol }` 문자는 칸으로 쓸 수 없습니다
error-row-has-not = { $row }행의 칸이 { $width }개가 아니라 { $cells }개입니다
error-every-row = 행마다 { $width }칸
error-past-limit-1 = 미친 아두이노가 한도인 1,000,000개를 넘습니다
error-fewer-r = 더 적은 수의 `R`
error-second-i-first = 두 번째 `I`입니다. 첫 번째는 { $first }에 있습니다
error-one-player = 플레이어 한 명
error-past-limit-1-000 = 게이트, 버튼, 상자가 한도인 1,000개를 넘습니다
error-fewer-them = 더 적은 개수
error-row-from-1 = 1부터 { $limit }까지의 행 번호
error-column = { $column }열
error-column-from-1 = 1부터 { $limit }까지의 열 번호
error-but-rows-columns = { $who }의 위치가 { $place }인데, 행과 열은 1부터 셉니다
error-off-board = { $who }의 위치({ $place })가 보드 밖입니다
error-on-wall-at = { $who }의 위치({ $cell })가 벽입니다
error-floor-cell = 바닥 칸
error-move = { $number }번째 이동이 `{ $symbol }`입니다
error-digit-from-1 = 1부터 9까지의 숫자
error-past-limit-1-000-000 = 이동이 한도인 1,000,000회를 넘습니다
error-end-moves = 이동 목록의 끝

## formats: level file

error-i-r-or = `.`, `#`, `I`, `R` 또는 `*`
error-one-ir-piece = `.#IR*`, 요소 `FSO`, 버튼 `123`, 게이트 `ABCXYZ` 중 한 글자
error-far-more-than = 레벨 파일이라기에는 내용이 너무 많습니다
error-few-keys-map = 키 몇 개와 맵
error-format-needs-newer = 형식 { $format }에는 더 새로운 버전의 미친 아두이노가 필요합니다
error-format-1-or = 형식 1 또는 2
error-there-no-format = 없는 형식({ $format })입니다
error-key-format-missing = `format` 키가 없습니다
error-format-1 = `format = 1`
error-i-on-map = 맵 안의 `I`, 또는 로봇의 명령이라면 `format = 2`
error-there-are-moves = 이동은 있는데 움직일 플레이어가 없습니다
error-move-no-command = { $number }번째 이동은 명령이 아니고, 플레이어도 없습니다
error-1-2-or = 전진은 1, 2, 3, 회전은 4, 6
error-not-key-format = `{ $key }` 키는 형식 1에 없습니다
error-format-2-at-top = 맨 위의 `format = 2`
error-not-key = { $key } 키는 쓸 수 없습니다
error-key-missing = { $key } 키가 없습니다
error-whole-number = 정수
error-key-value-toml = TOML 형식의 `key = value`
error-rows-map = 맵의 행
error-not-facing = `{ $name }` 값은 방향이 아닙니다
error-north-east-south = north, east, south 또는 west
error-both-robot-dock = `robot`과 `dock` 둘 다(또는 둘 다 생략)
error-i-on-map-too = 맵 안의 `I`
error-wrecks-true-no = 로봇 없이 `wrecks = true`, 또는 잔해가 없는 맵
error-wrecks-true-too = `wrecks = true` 추가
error-free-cell = 빈칸
error-floor-or-button = 바닥 또는 버튼
error-smaller-map = 더 작은 맵

## formats: maze

error-one-start-or = `{ $cells }` 중 하나, 출발점 `A`나 `S`, 또는 도착점 `B`, `E`, `G`
error-not-cell-maze = `{ $symbol }` 문자는 미로의 칸으로 쓸 수 없습니다
error-no-blank-line = 중간에 빈 줄이 없는 미로(빈 행은 점으로 채우세요)
error-row-cut-off = 이 행은 미로와 떨어져 있습니다
error-looks-like-input = 첫 줄이 빠진 1726번 입력으로 보입니다
error-second-start-first = 두 번째 출발점입니다. 첫 번째는 { $first }에 있습니다
error-one-start-or-from = 출발점 하나 또는 --from ROW,COL,FACING

## formats: micromouse

error-lines-posts-rooms = 첫 줄에 열을 맞춰 번갈아 나오는 기둥 줄과 방 줄
error-out-line = `{ $symbol }` 문자의 위치가 어긋났습니다

## formats: moving ai

error-g-or-floor = `.`, `G`, `S`(바닥) 또는 `@`, `O`, `T`, `W`(벽)
error-height-n-width = 차례대로 `height N`, `width N`, `map`
error-map-missing = 맵이 없습니다
error-number-missing = 숫자가 없습니다
error-does-not-belong = `{ $other }` 항목은 여기에 올 수 없습니다
error-end-after = { $rows }개 행 뒤에서 입력 끝

## formats: options

error-robot-from = 로봇(--from)
error-dock-too = 도크(--to)
error-map-has-no = 이 맵에는 도크가 없습니다
error-row-col-facing-too = --to ROW,COL,FACING
error-map-has-no-robot = 이 맵에는 로봇이 없습니다
error-from-row-col = --from ROW,COL,FACING
error-map-has-no-robot-or = 이 맵에는 로봇도 도크도 없습니다
error-from-row-col-facing = --from ROW,COL,FACING 및 --to ROW,COL,FACING
error-map-has-no-floor = 맵에 바닥이 없습니다
error-a = `.` 하나

## formats: pasted

error-left-over-so = 이 부분이 남습니다. 보드의 행이 첫 줄에 적힌 것보다 많을 수 있습니다
error-end-after-dock = 도크 줄 뒤에서 입력 끝
error-moves-as-digits = 1부터 9까지의 숫자로 쓴 이동 목록
error-moves-apart = 이동 목록일 수 있지만 보드와의 사이에 다른 내용이 있습니다
error-moves-below-board = 보드 바로 아래의 이동 목록

## formats: read

error-input-8972-or = 8972번이나 1726번의 입력, 레벨 파일, 레벨 코드, Moving AI 맵, 또는 `#`이나 0과 1이나 마이크로마우스 선으로 그린 미로
error-input-larger-than = 입력이 한도인 32 MiB를 넘습니다
error-picture-not-text = 텍스트가 아니라 그림입니다. 입력 내용을 텍스트 파일에 복사하세요
error-from-are-for = --from과 --to는 미로와 Moving AI 맵 전용이라 이 입력에는 쓸 수 없습니다
error-input-empty = 입력이 비어 있습니다
error-none-known-formats = 알 수 없는 형식입니다
error-cannot-be-read = 읽을 수 없습니다: { $error }
error-folder-name-file = 폴더입니다. 그 안의 파일을 지정하세요
error-there-no-such = 파일이 없습니다
error-cannot-be-opened = 열 수 없습니다: { $error }

## formats: scan

error-not-whole-number = `{ $word }` 값은 정수가 아닙니다
error-not-part-input = 입력에 속하지 않는 내용입니다

## formats: write

error-has-no-player = 플레이어가 없습니다
error-has-walls = 벽이 있습니다
error-has-robot-or = 로봇이나 도크가 있습니다
error-has-wrecks = 잔해가 있습니다
error-has-parts = 부품이 있습니다
error-lacks-robot-or = 로봇이나 도크가 없습니다
error-has-player = 플레이어가 있습니다
error-has-crazy-arduinos = 미친 아두이노가 있습니다

## storage: folder

saves-could-not-save = { $path } 파일을 저장하지 못했습니다: { $error }
saves-could-not-save-folder = { $folder }에 저장하지 못했습니다: { $error }
saves-could-not-read = { $path } 파일을 읽지 못했습니다: { $error }
saves-from-newer-version = { $path } 파일은 더 새로운 버전의 게임에서 만든 것이라 사용하지도 변경하지도 않습니다.
saves-damaged-could-not = { $path } 파일이 손상되었는데 따로 옮겨 두지 못했습니다: { $error }
saves-was-damaged-set = { $file } 파일이 손상되었습니다({ $damage }). { $aside }에 따로 보관했습니다.

## storage: games

saves-its-level-cannot = 레벨을 읽을 수 없습니다
saves-its-moves-cannot = 이동 기록을 읽을 수 없습니다
saves-its-run-cannot = 게임 기록을 읽을 수 없습니다

## storage: settings

saves-volume-not-from = 음량이 0부터 10까지의 범위를 벗어납니다
