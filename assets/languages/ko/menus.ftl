## The title screen

title-tagline = 로봇을 겨누어 컴퓨터를 깨우세요.
title-about-worlds = 깨워야 할 장치 여덟 개
title-about-daily = 날마다 새 퍼즐 하나
title-about-arcade = 무르기 없는 끝없는 웨이브
title-about-watch = 탐색이 최단 경로를 찾는 모습
title-play = 시작
title-continue = 이어 하기
title-continue-arcade = 진행 중인 아케이드
title-star-count = { $stars } / { $levels }
title-daily-level = 오늘의 레벨
title-watch-robot = 로봇 관전
title-quit = 종료
more-about-new-level = 새로 생성하는 퍼즐
more-about-editor = 나만의 레벨 그리기
more-about-my-levels = 보관한 레벨과 팩
more-about-open = 파일에 든 레벨, 팩, 리플레이
more-about-unfinished = 그만둔 곳에서 이어 하기
more-about-help = 그림으로 보는 규칙
more-about-archive = 이전 캠페인의 레벨

## The pause menu

pause-title = 일시 정지
pause-resume = 계속
pause-help = 도움
pause-actions = 모든 동작
pause-share = 공유와 편집
pause-copy-level = 레벨 복사
pause-copy-replay = 리플레이로 복사
pause-copy-id = 레벨 ID 복사
pause-back-to-editor = 편집기로 돌아가기
pause-open-in-editor = 편집기에서 열기

## The map of the worlds

map-total-stars = 전체 { $stars } / { $levels }
map-world-wins = { $levels }개 중 { $won }개 클리어.
map-optional = 샛길에 있습니다.
map-level-par = 최소 턴은 { $par }입니다.
map-record-and-par = 최고 기록은 { $turns }턴, 최소 턴은 { $par }입니다.
map-stars-to-unlock = 별을 { $stars }개 더 모으면 열립니다. 최소 턴으로 이기면 별을 얻습니다.
map-click-mode = 모드
map-click-plays = 플레이
map-click-replays = 내 기록 보기
map-wins-to-unlock = { $before }에서 { $wins }개를 더 클리어하면 { $world } 월드가 열립니다.
map-unlock-in-settings = 설정에서 모두 열 수도 있습니다.
map-no-record-to-replay = 먼저 클리어하세요.
map-record-without-moves = 이동을 저장하기 전에 세운 기록입니다. 같은 기록을 내면 리플레이를 볼 수 있습니다.

## Medals

medal-won = 클리어
medal-par = 최소 턴
medal-never-helped = 도움 없이

## The end of a world, and of the campaign

ending-tally = { $levels }개 중 { $won }개 클리어, 최소 턴 달성 { $stars }개.
ending-levels-left = 지도에 레벨이 { $left }개 더 남아 있습니다.
ending-no-levels-left = 이곳에는 남은 레벨이 없습니다.
ending-next-world = 다음: { $world }
ending-device-awake = { $device } 작동!
ending-machine-boots = 컴퓨터가 켜집니다
ending-device-ok = 정상
ending-device-asleep = 아직 잠듦
ending-greeting = 안녕, 핍.

## The credits: each heading, then its text

credits-problems-heading = 원작 문제
credits-problems = 백준 8972번과 1726번
credits-thanks-heading = 감사의 말
credits-thanks = BSD robots, GNOME Robots, DROD
credits-content-heading = 레벨, 그림, 음악
credits-content = 이 게임을 위해 AI 모델이 제작
credits-engine-heading = 엔진
credits-engine = Bevy
credits-fonts-heading = 글꼴
credits-fonts = Inter, 나눔고딕코딩
credits-title = 플레이해 주셔서 고맙습니다

## The daily level

daily-date = { $year }년 { $month }월 { $day }일
daily-explanation = 오늘은 모두가 같은 레벨에 도전합니다. 월요일에는 쉽고, 일요일로 갈수록 어려워집니다.
daily-play = 오늘의 레벨 플레이 ({ $difficulty })
daily-won = 클리어: 오늘의 레벨 ({ $difficulty })
daily-streak = { $days }일 연속
daily-copy-result = 결과 복사

## A daily result, which the player pastes to friends

daily-share-without-help = 미친 아두이노, { $day } 오늘의 레벨: 도움 없이 { $turns }턴 만에 클리어. { $days }일 연속.
daily-share-with-help = 미친 아두이노, { $day } 오늘의 레벨: 도움을 받아 { $turns }턴 만에 클리어. { $days }일 연속.

## More > New level

new-level-mode = 모드
new-level-difficulty = 난이도
new-level-about-classic = 8972번 문제처럼 탁 트인 보드입니다. 모두 충돌시키세요.
new-level-about-escort = 벽과 미친 아두이노 사이로 로봇을 도크까지 데려가세요.
new-level-about-maze = 1726번 문제입니다. 최소 명령으로 로봇을 도크에 넣으세요.
new-level-about-puzzle = 차분히 생각해서 로봇이 적을 들이받도록 길을 바꾸세요.
new-level-about-circuit = 게이트와 상자로 보드를 바꾸면 로봇이 길을 다시 찾습니다.
new-level-copy-id = ID 복사
new-level-type-id = ID 입력
new-level-id-prompt = 레벨 ID(예: escort-easy-42)
new-level-play = 시작

## Settings

settings-language = 언어
settings-language-system = 시스템
settings-text-size = 글자 크기
settings-sounds = 효과음
settings-music = 음악
settings-mute = 음소거
settings-full-screen = 전체 화면
settings-high-contrast = 고대비
settings-reduced-motion = 움직임 줄이기
settings-show-keypad = 키패드 항상 표시
settings-mark-losing-moves = 지는 수 표시
settings-show-next-steps = 적의 다음 이동 표시
settings-preview-on-point = 가리킨 수 미리보기
settings-warn-unwinnable = 승산이 없으면 알림
settings-open-every-world = 모든 월드 열기
settings-arcade-guard = 아케이드: 지는 수 막기
settings-group-display = 화면
settings-group-aids = 도움 기능
settings-group-sound = 소리
settings-group-playing = 플레이
archive-title = 보관함
archive-page = 보관함 { $number }
