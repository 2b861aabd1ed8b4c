## The editor's panel

editor-title-unsaved = 편집기, 저장 안 됨
editor-new = 신규
editor-details = 정보
editor-files = 파일
editor-size = 크기 { $rows } x { $cols }
editor-size-at-limit = 보드의 행과 열은 각각 1부터 { $most }까지입니다.
editor-edge-top = 위
editor-edge-bottom = 아래
editor-edge-left = 왼쪽
editor-edge-right = 오른쪽
editor-edge-add = { $edge }: 한 줄 늘리기
editor-edge-cut = { $edge }: 한 줄 줄이기
editor-size-prompt = 행과 열
editor-size-invalid = 크기는 9 x 13처럼 행과 열로 쓰며, 각각 1부터 { $most }까지입니다.
editor-wreck-rule = 잔해 규칙
editor-pushable-wrecks = 밀기 가능
editor-cannot-play = 아직 안 됩니다: { $flaw }.
editor-instructions = 무엇이든 끌어서 옮기세요. 로봇은 클릭하면 회전합니다. 선택 도구로 밀고 뒤집고 돌릴 수 있습니다.
editor-watch-too-soon = 아직 안 됩니다: 레벨을 검사하고 있습니다.
editor-no-win-to-watch = 알려진 풀이가 없어서 보여 줄 수 없습니다.
editor-watching-shortest = 최단 풀이입니다. 편집을 누르면 돌아갑니다.
editor-watch-autopilot = 벽만 남기고 로봇의 탐색 보기

## Tools

editor-tool = 도구
tool-wall = 벽
tool-player = 플레이어
tool-robot = 로봇
tool-dock = 도크
tool-erase = 삭제
tool-button = 버튼
tool-gate = 게이트
tool-open-gate = 열린 게이트
tool-siding = 측선
tool-select = 선택
editor-wire = 배선
editor-wire-number = 배선 { $number }

## Why a tool did not do what it does

tool-irreplaceable = 플레이어, 로봇, 도크, 측선은 덮어쓸 수 없습니다. 먼저 끌어서 옮기거나 삭제하세요.
tool-turned-instead = 클릭하면 회전합니다. 여기에 다른 것을 놓으려면 먼저 끌어서 옮기거나 삭제하세요.
tool-no-room-to-drop = 그 칸은 비어 있지 않습니다. 바꾸려면 도구를 고르고 그 칸을 클릭하세요.
tool-too-many = 버튼, 게이트, 상자는 합쳐서 { $most }개까지 놓을 수 있습니다.

## Shifting, mirroring and turning

arrange-title = 배치
arrange-selection = 선택 영역
arrange-whole-board = 보드 전체
arrange-shift-left = 왼쪽으로 밀기
arrange-shift-up = 위로 밀기
arrange-shift-down = 아래로 밀기
arrange-shift-right = 오른쪽으로 밀기
arrange-turn = 회전
arrange-mirror = 좌우반전
arrange-flip = 상하반전
arrange-copy = 복제
arrange-clear = 비우기
arrange-instructions = 끌어서 선택하고, 선택 영역을 끌어서 옮기세요. { $turn } 회전, { $mirror } 좌우반전, { $flip } 상하반전. 선택 영역이 없으면 보드 전체에 적용됩니다.
arrange-select-first = 먼저 선택 도구로 끌어서 영역을 선택하세요.
arrange-copied = 이제 선택 영역을 옮기면 제자리에 사본이 남습니다.
arrange-at-edge = 선택 영역이 보드 가장자리에 닿았습니다.
arrange-no-room-to-turn = 회전하면 선택 영역이 보드에 들어가지 않습니다.
arrange-too-many-crazies = 미친 아두이노는 { $most }개까지 놓을 수 있습니다.

## What the solver says of the level

analysis-not-a-level = 아직 레벨이 아닙니다: { $flaw }
analysis-checking = 검사 중: 현재 국면 { $states }개
analysis-winnable = { $par }턴에 클리어 가능
analysis-unwinnable = 클리어 불가
analysis-too-large = 알 수 없음: 너무 큽니다
analysis-rating = 수읽기 { $foresight }(내다볼 턴 수), 대기 { $waiting }(끝에 기다리기만 하는 턴 수).
analysis-shortest-wins = 최단 풀이는 { $wins }개입니다.
analysis-many-shortest-wins = 최단 풀이는 100만 개 이상입니다.
analysis-one-shortest-win = 최단 풀이가 하나 이상 있습니다.
analysis-needless-pieces = X 표시: 불필요한 요소 { $needless }개.
analysis-needs = 필수 요소: { $parts }.

## The parts that a level needs, listed in analysis-needs

need-gates = 게이트
need-crates = 상자
need-fast-ones = 빠른 아두이노
need-sleepers = 잠든 아두이노

## Details

editor-name = 이름
editor-author = 제작자
editor-tip = 팁
editor-idea = 핵심
editor-about-tip-and-idea = 팁은 로봇이 말풍선으로 말합니다. 핵심은 첫 번째 힌트입니다. 사실대로 쓰되, 누를 키는 알려 주지 마세요.

## Find a level, which places the pieces by itself

finder-title = 레벨 찾기
finder-explanation = 벽과 게이트는 그대로 두고, 선택한 난이도에 맞을 때까지 나머지를 옮겨 봅니다. 무르기를 하면 원래 배치로 돌아옵니다.
finder-keep-crux = 공정하고, 모든 풀이가 급소를 거치게
finder-choose-crux = 급소 고르기
finder-promise-every-piece = 모든 요소가 꼭 필요한 레벨을 찾습니다. 공정하지 않거나 급소를 피하는 풀이가 있을 수 있습니다.
finder-promise-fair = 공정한 레벨을 찾습니다. 급소로 고른 사건은 아직 없습니다.
finder-promise-crux = 공정하고, 모든 풀이에 다음 사건이 있는 레벨을 찾습니다: { $events }.
finder-lacks-pieces = 아직 안 됩니다: "{ $event }"에 필요한 요소가 없습니다. 요소를 놓거나 이 사건을 급소에서 빼세요.
finder-easy = 쉬움
finder-medium = 보통
finder-hard = 어려움
finder-progress = 레벨 찾는 중: 배치 { $placings }개 시도
finder-stop = 중지
finder-cannot-start = 아직 안 됩니다: { $obstacle }.
finder-needs-player = 플레이어가 필요합니다
finder-board-too-large = 방 크기는 최대 32 x 32입니다

## Saving a level

draft-unsaved-title = 레벨을 저장할까요?
draft-unsaved-text = 편집기의 레벨에 저장하지 않은 변경 사항이 있습니다.
draft-flawed-title = 아직 저장할 수 없습니다
draft-flawed-text = 저장해도 다시 열 수 없습니다: { $flaw }.
draft-without-file-dialog = 대신 저장을 눌러 내 레벨에 보관하거나 Ctrl+C로 텍스트를 복사할 수 있습니다.
draft-saved-beside-original = { $original } 파일에는 처음 연 레벨 외의 내용도 있어서 그대로 두었습니다.
draft-renamed-title = 새 레벨인가요?
draft-renamed-text = "{ $old }" 이름으로 저장된 레벨이 지금은 "{ $new }"입니다.
draft-save-as-new = 둘 다 보관
draft-replace-original = 이전 것 바꾸기

## Exporting a level as the input of a contest problem

export-heading = 대회 문제용
export-8972 = 8972 내보내기
export-1726 = 1726 내보내기
export-title = { $number }번 입력 내보내기
export-fits = 레벨이 문제 조건에 맞습니다.
export-no-moves = 이동은 5 하나만 들어갑니다.
export-all-moves = 이동 { $kept }개가 그대로 들어갑니다.
export-some-moves = 이동은 처음 { $kept }개만 들어갑니다. 그다음 이동은 보드를 벗어납니다.
export-unfit-title = { $number }번 문제의 입력이 아닙니다
export-unfit-text = 레벨이 문제 조건에 맞지 않습니다: { $obstacles }.
export-copy = 복사
export-copied = 입력을 복사했습니다.
export-without-file-dialog = 대신 복사를 눌러 텍스트를 파일에 붙여 넣을 수 있습니다.
export-close = 닫기
