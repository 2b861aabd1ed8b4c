## editor: actions

editor-not-yet-there = 아직 안 됩니다: 로봇과 도크가 있어야 관전할 수 있습니다.

## editor: details

editor-name = 이름
editor-author = 제작자
editor-tip = 팁
editor-idea = 핵심
editor-tip-shows-beside = 팁은 보드 옆에 표시됩니다. 핵심은 첫 번째 힌트입니다. 사실대로 쓰되, 누를 키는 알려 주지 마세요.
editor-for-contest-problems = 대회 문제용
editor-export-8972 = 8972 내보내기
editor-export-1726 = 1726 내보내기

## editor: finder

editor-needs-player = 플레이어가 필요합니다
editor-room-may-be = 방 크기는 최대 32 x 32입니다
editor-not-yet = 아직 안 됩니다: { $obstacle }.
editor-walls-gates-stay = 벽과 게이트는 그대로 두고, 모든 요소가 꼭 필요하면서 선택한 난이도에 맞을 때까지 나머지를 옮겨 봅니다. 무르기를 하면 원래 배치로 돌아옵니다.
editor-easy = 쉬움
editor-medium = 보통
editor-hard = 어려움
editor-finding-level-tried = 레벨 찾는 중: 배치 { $placings }개 시도

## editor: panel

editor-new = 신규
editor-stop = 중지
editor-wall = 벽
editor-player = 플레이어
editor-robot = 로봇
editor-dock = 도크
editor-erase = 삭제
editor-button = 버튼
editor-gate = 게이트
editor-open-gate = 열린 게이트
editor-rows-columns = 행과 열
editor-pushable = 밀기 가능
editor-rows = 행
editor-columns = 열
editor-wreck-rule = 잔해 규칙
editor-tool = 도구
editor-wire = 배선
editor-foresight-waiting = 수읽기 { $foresight }, 대기 { $waiting }, 최단 풀이 { $wins }개.
editor-foresight-waiting-million = 수읽기 { $foresight }, 대기 { $waiting }, 최단 풀이 100만 개 이상.
editor-needs = 필수 요소: { $parts }.
editor-crossed-out = X 표시: 불필요한 요소 { $needless }개.
editor-wire-number = 배선 { $number }
editor-not-level-yet = 아직 레벨이 아닙니다: { $flaw }
editor-checking-positions-so = 검사 중: 현재 국면 { $states }개
editor-winnable = { $par }턴에 클리어 가능
editor-unwinnable = 클리어 불가
editor-unknown-too-large = 알 수 없음: 너무 큽니다
editor-editor-not-saved = 편집기, 저장 안 됨
editor-use-tool = 도구 사용
editor-next-tool = 다음 도구
editor-drag-anything-move = 무엇이든 끌어서 옮기세요. 로봇은 클릭하면 회전합니다.

## editor: saving

editor-save-your-level = 레벨을 저장할까요?
editor-level-editor-has = 편집기의 레벨에 저장하지 않은 변경 사항이 있습니다.
editor-meanwhile-save-keeps = 대신 저장을 눌러 내 레벨에 보관하거나 Ctrl+C로 텍스트를 복사할 수 있습니다.
editor-would-not-open = 저장해도 다시 열 수 없습니다: { $flaw }.
editor-level-cannot-be = 아직 저장할 수 없습니다
editor-its-moves-are = 이동은 5 하나만 들어갑니다.
editor-keeps-its-first = 이동은 처음 { $kept }개만 들어갑니다. 그다음 이동은 보드를 벗어납니다.
editor-keeps-its = 이동 { $kept }개가 그대로 들어갑니다.
editor-not-input-for = { $number }번 문제의 입력이 아닙니다
editor-level-does-not = 레벨이 문제 조건에 맞지 않습니다: { $obstacles }.
editor-export-as-input = { $number }번 입력 내보내기
editor-level-fits-problem = 레벨이 문제 조건에 맞습니다.
editor-copy = 복사
editor-copied-input = 입력을 복사했습니다.
editor-meanwhile-copy-gives = 대신 복사를 눌러 텍스트를 파일에 붙여 넣을 수 있습니다.
editor-close = 닫기
