## The editor's panel

editor-title-unsaved = 편집기, 저장 안 됨
editor-new = 신규
editor-details = 정보
editor-files = 파일
editor-rows = 행
editor-columns = 열
editor-size-prompt = 행과 열
editor-size-invalid = 크기는 9 x 13처럼 행과 열로 쓰며, 각각 1부터 { $most }까지입니다.
editor-wreck-rule = 잔해 규칙
editor-pushable-wrecks = 밀기 가능
editor-instructions = 무엇이든 끌어서 옮기세요. 로봇은 클릭하면 회전합니다.
editor-cannot-play = 아직 안 됩니다: { $flaw }.
editor-cannot-watch = 아직 안 됩니다: 로봇과 도크가 있어야 관전할 수 있습니다.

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
editor-wire = 배선
editor-wire-number = 배선 { $number }

## What the solver says of the level

analysis-not-a-level = 아직 레벨이 아닙니다: { $flaw }
analysis-checking = 검사 중: 현재 국면 { $states }개
analysis-winnable = { $par }턴에 클리어 가능
analysis-unwinnable = 클리어 불가
analysis-too-large = 알 수 없음: 너무 큽니다
analysis-rating = 수읽기 { $foresight }, 대기 { $waiting }, 최단 풀이 { $wins }개.
analysis-rating-many-wins = 수읽기 { $foresight }, 대기 { $waiting }, 최단 풀이 100만 개 이상.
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
editor-about-tip-and-idea = 팁은 보드 옆에 표시됩니다. 핵심은 첫 번째 힌트입니다. 사실대로 쓰되, 누를 키는 알려 주지 마세요.

## Find a level, which places the pieces by itself

finder-title = 레벨 찾기
finder-explanation = 벽과 게이트는 그대로 두고, 모든 요소가 꼭 필요하면서 선택한 난이도에 맞을 때까지 나머지를 옮겨 봅니다. 무르기를 하면 원래 배치로 돌아옵니다.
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
tool-siding = 측선
