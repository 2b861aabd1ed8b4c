## menus: arcade

arcade-resume-your-run = 이어 하기
arcade-earlier-runs = 이전 게임
arcade-today-run = 오늘의 도전
arcade-type-seed = 시드 입력
arcade-seed-any-text = 시드: 아무 텍스트
arcade-watch-autoplay = 자동 플레이 관전
arcade-endless-waves-with = 웨이브가 끝없이 이어집니다. 잔해와 순간이동은 있지만 무르기는 없습니다. 러시에서는 시간을 넘기면 제자리에서 대기하며, 웨이브마다 시간이 줄어듭니다.
arcade-rush = 러시
arcade-game = 게임
arcade-as-bsd-robots = BSD robots처럼 적이 웨이브마다 10개씩, 최대 40개까지 늘어납니다. 버티기로 웨이브를 클리어하면 보너스를 받습니다.
arcade-more-come-with = 적이 웨이브마다 { $plain }개씩 늘어납니다.
arcade-more-plain-ones = 웨이브마다 일반 아두이노가 { $plain }개, 빠른 아두이노가 { $fast }개씩 늘어나며, 잔해를 밀 수 있습니다.
arcade-safe-teleports-at = 안전 순간이동: 처음에 { $first }개, 웨이브를 깰 때마다 { $free }개, 버티기 { $price }포인트마다 1개, 최대 { $most }개.
arcade-waves = { $waves }웨이브
arcade-replay = 리플레이
arcade-table = 부문
arcade-normal = 일반
arcade-no-run-has = 아직 기록이 없습니다.

## menus: daily

daily-copy-result = 결과 복사
daily-won-daily = 클리어: 오늘의 { $mode }
daily-play-daily = 오늘의 { $mode } 플레이
daily-streak = { $days }일 연속
daily-everyone-gets-same = 오늘은 모두가 같은 두 레벨에 도전합니다. 하나만 클리어해도 연속 기록이 이어집니다.

## menus: ending

ending-two-problems = 원작 문제
ending-baekjoon-8972-1726 = 백준 8972번과 1726번
ending-with-thanks = 감사의 말
ending-bsd-robots-gnome = BSD robots, GNOME Robots, DROD
ending-levels-art-music = 레벨, 그림, 음악
ending-made-for-game = 이 게임을 위해 AI 모델이 제작
ending-engine = 엔진
ending-bevy = Bevy
ending-type = 글꼴
ending-inter-nanum-gothic = Inter, 나눔고딕코딩
ending-complete = { $world }: 완료
ending-robot-home = 로봇이 돌아왔습니다
ending-won-par = { $levels }개 중 { $won }개 클리어, 최소 턴 달성 { $stars }개.
ending-map-has-for = 지도에 레벨이 { $left }개 더 남아 있습니다.
ending-nothing-left-here = 이곳에는 남은 레벨이 없습니다.
ending-on = 다음: { $world }

## menus: help

help-make-them-collide = 충돌시키기
help-you-are-blue = 플레이어는 파란 아두이노입니다. 키패드나 { $letters } 키를 누르거나 이웃한 칸을 클릭해 이동하세요. 5는 대기입니다. 플레이어가 움직이기 전에는 아무것도 움직이지 않습니다.
help-after-your-step = 플레이어가 움직이면 모든 미친 아두이노가 곧장 한 칸 다가옵니다. 같은 칸에 모이면 폭발합니다. 모두 파괴하면 이깁니다.
help-if-one-reaches = 하나에게라도 잡히면 집니다. 빗금 친 칸으로 가면 잡힙니다. { $undo } 키로 언제든 무를 수 있고, { $hint } 키로 힌트를 봅니다.
help-bring-robot-home = 로봇 데려가기
help-robot-follows-its = 로봇은 구리색 경로를 따라 턴마다 명령 하나를 실행해 1칸에서 3칸 전진하거나 회전합니다. 플레이어가 길을 막으면 기다립니다. 로봇이 도크에 들어가야 이길 수 있습니다.
help-rams-every-crazy = 로봇은 가는 길에 있는 미친 아두이노를 모두 들이받습니다. 하지만 미친 아두이노가 로봇을 덮치면 로봇이 부서지고 게임에서 집니다.
help-its-dock-robot = 도크에 들어간 로봇은 보호막이 생겨 덮쳐 오는 것을 모두 파괴합니다.
help-chips-wrecks-arcade = 칩, 잔해, 아케이드
help-chip-stops-everyone = 칩은 누구도 지나갈 수 없습니다. 미친 아두이노는 대각선으로 가다 막히면 칩을 따라 미끄러지고, 똑바로 가다 막히면 멈춥니다.
help-arcade-some-levels = 아케이드와 일부 레벨에서는 충돌한 자리에 잔해가 남아, 부딪히는 것을 모두 파괴합니다.
help-arcade-has-no = 아케이드에는 무르기가 없습니다. 궁지에 몰리면 { $teleport } 키로 무작위 칸에 순간이동하세요. { $stand } 키는 버티기입니다. 웨이브가 끝날 때까지 제자리에서 버티고 보너스나 안전 순간이동을 얻습니다.
help-gates-crates = 게이트와 상자
help-anyone-or-anything = 버튼 위에 무엇이든 올라가면 턴이 끝날 때 같은 기호의 게이트가 작동합니다. 열리는 것도 있고 닫히는 것도 있습니다. 닫히는 게이트에 낀 미친 아두이노는 파괴되고, 다른 것이 끼어 있으면 게이트가 닫히지 않습니다.
help-you-push-crate = 상자는 어느 방향으로든 한 칸씩 밀 수 있고, 그 뒤의 미친 아두이노를 깔아뭉갭니다. 플레이어 외에는 모두에게 벽입니다.
help-robot-searches-again = 로봇은 즉시 다시 탐색하므로 게이트와 상자로 로봇을 조준할 수 있습니다. 갈 칸을 가리키거나 { $preview } 키에 이어 이동 키를 누르면 바뀔 경로가 보입니다.
help-fast-ones-sleepers = 빠른 아두이노, 잠든 아두이노
help-fast-one-takes = 빠른 아두이노는 한 턴에 두 걸음 움직이며, 걸음마다 충돌할 수 있습니다. 화살표 두 개가 두 걸음을 보여 줍니다.
help-sleeper-stays-put = 잠든 아두이노는 플레이어가 주변 두 칸의 점선 사각형에 들어오면 칩 너머에서도 깨어납니다. 깨어나면 보통의 미친 아두이노가 되어 바로 움직입니다.
help-broken-robot-marks = 부서진 로봇 표시는 로봇이 부서지는 수, 빗금은 플레이어가 잡히는 수입니다. 경로의 숫자는 로봇이 몇 턴 뒤에 그곳에 도착하는지 나타냅니다.
help-controls = 조작법
help-ctrl-z-undoes = Ctrl+Z는 무르기, Ctrl+O는 파일 열기, Ctrl+V는 레벨이나 입력이나 ID 붙여넣기, Ctrl+C는 게임 복사입니다. 휠로 확대하거나 축소하고, 오른쪽 버튼으로 화면을 옮깁니다.
help-title-page-of = { $title } ({ $page } / { $pages })
help-previous = 이전

## menus: keys

keys-standard-keys = 기본 키
keys-vi-keys = vi 키
keys-key-for-press = { $key } 키는 이미 "{ $owner }"에 쓰고 있습니다. 가져오려면 한 번 더 누르고, 아니면 다른 키를 누르세요.
keys-press-key-add = 추가할 키를 누르세요. 이미 지정된 키를 누르면 해제됩니다.
keys-now = 현재: { $keys }
keys-cancel = 취소 ({ $keys })

## menus: map

map-all = 전체 { $stars } / { $levels }
map-choosing-level = 레벨 선택 시
map-replays = 리플레이
map-plays = 플레이
map-win-open = { $before }에서 { $wins }개를 더 클리어하면 { $world } 월드가 열립니다.
map-won = { $levels }개 중 { $won }개 클리어.
map-par = { $turns }턴, 최소 { $par }
map-optional = 선택 레벨
map-par-par = 최소 { $par }턴
map-record-from-before = 이동을 저장하기 전에 세운 기록입니다. 같은 기록을 내면 리플레이를 볼 수 있습니다.
map-win-first = 먼저 클리어하세요.
map-settings-can-open = 설정에서 모두 열 수도 있습니다.

## menus: my levels

my-levels-reading = 읽는 중
my-levels-cannot-be-shared = 공유할 수 없습니다
my-levels-nothing-here-yet = 아직 아무것도 없습니다. 편집기에서 저장한 레벨이 여기에 표시됩니다. 친구가 보낸 레벨은 붙여넣기로 플레이하세요.

## menus: new level

new-level-open-board-as = 8972번 문제처럼 탁 트인 보드입니다. 모두 충돌시키세요.
new-level-chips-crazy-arduinos = 칩과 미친 아두이노 사이로 로봇을 도크까지 데려가세요.
new-level-gates-crates-change = 게이트와 상자로 보드를 바꾸면 로봇이 길을 다시 찾습니다.
new-level-problem-1726-dock = 1726번 문제입니다. 최소 명령으로 로봇을 도크에 넣으세요.
new-level-another-seed = 다른 시드
new-level-copy-id = ID 복사
new-level-type-id = ID 입력
new-level-level-id-as = 레벨 ID(예: escort-easy-42)
new-level-mode = 모드
new-level-difficulty = 난이도
new-level-play = 시작

## menus: pause

pause-paused = 일시 정지
pause-resume = 계속

## menus: settings

settings-mute = 음소거
settings-full-screen = 전체 화면
settings-high-contrast = 고대비
settings-reduced-motion = 움직임 줄이기
settings-mark-moves-lose = 지는 수 표시
settings-show-their-next = 적의 다음 이동 표시
settings-preview-move-pointed = 가리킨 수 미리보기
settings-say-when-no = 승산이 없으면 알림
settings-open-every-world = 모든 월드 열기
settings-arcade-refuse-moves = 아케이드: 지는 수 막기
settings-system = 시스템
settings-language = 언어
settings-size-text = 글자 크기
settings-sounds = 효과음
settings-music = 음악

## menus: title

title-continue = 이어 하기
title-your-run-arcade = 진행 중인 아케이드
title-play = 시작
title-crazy = 미친
title-arduino = 아두이노
title-make-them-collide = 적은 충돌시키고, 로봇은 도크로.
title-stars-of-levels = { $stars } / { $levels }
title-daily-level = 오늘의 레벨
title-watch-robot = 로봇 관전
title-quit = 종료

## menus: unfinished

unfinished-draft = 초안: { $name }
unfinished-arcade-turn = 아케이드: { $seed }, { $turn }턴
unfinished-turn = { $name }, { $turn }턴
unfinished-nothing-unfinished-levels = 진행 중인 항목이 없습니다. 도중에 그만둔 레벨, 게임, 초안이 여기에 보관됩니다.
keys-screen = 적용 화면
keys-screen-level = 레벨
keys-screen-watch = 자동 주행과 리플레이
keys-bring-back = 내 키 되살리기
