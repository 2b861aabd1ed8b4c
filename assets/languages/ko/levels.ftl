# The worlds, and the texts of their levels and of the example mazes. A test holds the levels' to their files.

## The Basics

world-1-basics = 기초
world-1-basics-farewell = 전원이 들어왔습니다, 핍! 기록을 보니 이 컴퓨터는 누가 끈 것이 아니라, 무언가 하던 도중에 죽었습니다.

level-first-steps = 첫걸음
level-first-steps-tip = 핍, 저는 리벳이고 이 컴퓨터는 죽어 있습니다. 저는 구리색 경로 위의 적을 들이받으니 미친 아두이노를 그리로 유인하세요.
level-first-steps-idea = 직접 경로 위에 올라서세요. 미친 아두이노가 뒤따라 로봇 바로 앞으로 들어옵니다.

level-two-birds = 일석이조
level-two-birds-tip = 여기는 리벳, 미친 아두이노 곧 추격자를 모두 없애야 이깁니다. 같은 칸에 모인 추격자는 폭발하고, 빗금 친 칸을 밟으면 집니다.
level-two-birds-idea = 둘이 있는 행 사이를 따라 오른쪽으로 물러나세요. 위아래에서 좁혀 오다가 등 뒤에서 만납니다.

level-wait-for-it = 아직이야
level-wait-for-it-tip = 저도 도크에 들어가야 이기지만 너무 이르면 안 됩니다. 제 경로에 서서 저를 붙잡고, 제자리에 있으려면 5를 누르세요.
level-wait-for-it-idea = 그냥 두면 로봇이 너무 일찍 지나갑니다. 샛길 앞에서 붙잡아 두었다가, 추격자가 로봇 앞에 나오면 비키세요.

level-railway-points = 선로 전환기
level-railway-points-tip = 버튼 위에 서 있는 동안 이 게이트가 닫히고, 저는 다른 길을 찾습니다. 도크에 들어가면 나오지 않으니 서두르세요.
level-railway-points-idea = 로봇은 열린 길 중 가장 짧은 길로 갑니다. 갈림길에서 게이트가 닫혀 있으면 추격자가 있는 길을 고릅니다.

level-come-back = 돌아와
level-come-back-tip = 이 게이트는 버튼 위에 서 있는 동안 열립니다. 저는 되돌아가야 하더라도 늘 열린 길 중 가장 빠른 길로 갑니다.
level-come-back-idea = 추격자가 나오기 전에 로봇이 지나가 버립니다. 먼저 추격자를 로봇 뒤의 길로 끌어낸 다음 지름길을 여세요.

level-forgot-something = 아차, 깜빡
level-forgot-something-tip = 저는 달리는 길 위의 적만 들이받습니다. 도크에 들어가기 전에 추격자가 저를 덮치면 지는데, 그건 사양하고 싶습니다.
level-forgot-something-idea = 도크에 들어간 로봇은 다시 나오지 않습니다. 먼저 되돌려 뒤쪽 추격자를 잡고, 그다음에 다른 하나를 치며 가게 하세요.

level-cornering = 코너링
level-cornering-tip = 대각선이 벽에 막힌 추격자는 핍과의 가로 거리가 세로보다 멀면 옆으로 갑니다. 아니면 위나 아래로 갑니다.
level-cornering-idea = 벽이 한 적을 붙잡아 두는 동안 다른 적이 따라옵니다. 벽의 먼 끝을 돌면 둘이 같은 칸을 밟습니다.

level-trident = 삼지창
level-trident-tip = 셋이 한 칸에 모여도 둘일 때처럼 모두 폭발합니다. 거기에는 저도 없고 달리 없앨 방법도 없으니 하나만 남기지 마세요.
level-trident-idea = 둘이 먼저 만나면 하나가 남습니다. 자루 한가운데에 서면 셋이 창날 쪽에서 나란히 나옵니다.

level-quick-getaway = 누르고 달아나기
level-quick-getaway-tip = 추격자는 핍에게서 멀어지는 쪽으로는 가지 않아서, 벽이 사이를 정면으로 막는 동안은 꼼짝 못 합니다. 저라면 돌아서 갑니다.
level-quick-getaway-idea = 로봇이 게이트에서 방향을 돌리면 버튼에서 내려와도 됩니다. 벽 뒤로 숨으면 추격자는 아랫길에 발이 묶입니다.

level-stop-and-go = 가다 서다
level-stop-and-go-story = 저도 핍도 배터리로 움직입니다. 이 컴퓨터의 나머지는 전원 장치가 있어야 합니다.
level-stop-and-go-idea = 게이트가 닫히면 로봇은 경로가 없어 멈춥니다. 추격자가 닿을 거리에 들어왔을 때만 한 번씩 달리게 하세요.

level-pitfall = 함정
level-pitfall-tip = 핍이 아래쪽에 있는 동안 추격자는 구덩이에서 못 나옵니다. 그 안의 적은 다른 추격자로만 없앨 수 있어서 저는 빠졌습니다.
level-pitfall-idea = 추격자는 처음 지나는 구덩이에 빠집니다. 다른 추격자가 든 구덩이를 먼저 만나는 쪽으로 내려오게 하세요.

level-pachinko = 핀볼
level-pachinko-tip = 대각선이 막힌 추격자는 핍과의 가로 거리가 세로보다 멀면 옆으로 먼저 갑니다. 거리가 같으면 위나 아래가 먼저입니다.
level-pachinko-idea = 적은 내게 닿지 못하지만 떨어질 곳은 내가 정합니다. 구덩이에 빠지면 못 나오니, 한 구덩이에 둘씩 넣어야 합니다.

level-two-brakes = 브레이크 둘
level-two-brakes-story = 핍은 말이 없는 편이군요. 두 몫의 말을 제가 준비해 두었으니 괜찮습니다.
level-two-brakes-idea = 가까운 추격자는 게이트로 로봇을 세워 두고 기다립니다. 게이트를 지난 뒤에는 몸으로 막아야 먼 추격자를 기다릴 수 있습니다.

level-point-of-no-return = 돌아올 수 없는 길
level-point-of-no-return-story = 저는 필요 이상으로 먼 길을 간 적이 한 번도 없습니다. 혹시 궁금하실까 봐 말씀드립니다.
level-point-of-no-return-idea = 로봇을 먼 길로 보내세요. 되돌아가는 쪽이 더 멀어지면, 버튼에서 내려와 도크 너머의 추격자를 데려올 수 있습니다.

level-three-is-a-crowd = 셋은 너무 많아
level-three-is-a-crowd-tip = 추격자는 벽을 따라 핍이 있는 열 쪽으로 미끄러지다가, 핍 쪽으로 난 첫 틈에 대각선으로 들어갑니다. 제가 재 봤습니다.
level-three-is-a-crowd-idea = 로봇은 구덩이 속까지 닿지 못합니다. 윗길로 보내 하나를 들이받게 하고, 나머지 둘은 한 구덩이에서 만나게 하세요.

## The Robot

world-2-robot = 로봇
world-2-robot-farewell = 키보드가 깨어났고, 마지막으로 입력된 줄의 한 토막이 남아 있습니다. "핍에게 가서"인데, 가서 어쩌라는지는 모르겠습니다.

level-lightning-rod = 피뢰침
level-lightning-rod-tip = 도크에서 화살표 방향으로 서면 제게 보호막이 생겨, 덮치는 적은 파괴됩니다. 핍과 추격자 사이에 저를 두세요.
level-lightning-rod-idea = 추격자는 바깥쪽으로 가야 구석에서 나옵니다. 그런 다음 나를 따라 돌아오는 길에 보호막이 있습니다.

level-double-hit = 한 번에 둘
level-double-hit-tip = 저는 한 번에 한 칸에서 세 칸까지 달립니다. 핍이 막으면 도착이 늦어지지 않는 한 짧게 끊어 가고, 아니면 기다립니다.
level-double-hit-idea = 둘 다 길 위에 있으면 한 번 달려서 모두 들이받습니다. 둘이 한 줄로 설 때까지 로봇을 앞에서 세워 두세요.

level-diversion = 우회로
level-diversion-tip = 제 바로 다음 움직임을 막으면, 똑같이 짧은 다른 경로가 있을 때 그리로 갑니다. 갈림길 바로 다음 칸에 서세요.
level-diversion-idea = 두 길은 똑같이 짧습니다. 갈림길 바로 다음에서 윗길을 막으면, 로봇이 추격자들이 있는 길로 갑니다.

level-overtaking = 앞지르기
level-overtaking-tip = 저는 모퉁이마다 세 칸을 달리는 만큼 시간이 들어 굽은 길에서 느립니다. 핍은 대각선으로 가로지를 수 있더군요.
level-overtaking-idea = 그냥 두면 추격자가 나오기 전에 로봇이 지나갑니다. 굽은 길에서는 로봇이 느리니, 가로질러 앞을 막으세요.

level-cross-street = 골목길
level-cross-street-tip = 저는 모퉁이에 멈춰야만 옆길로 꺾을 수 있습니다. 제가 달려가 멈출 자리에 핍이 서면 그 앞에서 짧게 멈추기도 합니다.
level-cross-street-idea = 그냥 두면 로봇은 가운데 길을 지나쳐 버립니다. 모퉁이 바로 너머에 서면 거기서 멈춰 꺾어 들어갑니다.

level-ladder = 사다리 타기
level-ladder-story = 머리 위의 키가 다 닳았는데, 백스페이스가 제일 심합니다. 누군가 여기서 뭔가 배우고 있었습니다.
level-ladder-idea = 어느 발판으로 가든 거리는 같습니다. 로봇은 하나만 지나가니, 다른 추격자는 나를 따라 로봇 앞으로 나오게 하세요.

level-me-first = 내가 먼저
level-me-first-story = 이 컴퓨터는 저 혼자서도 고칠 수 있습니다. 아주 오랫동안 안 고쳤을 뿐입니다.
level-me-first-idea = 도크에 선 로봇이 통로를 막으니, 로봇을 늦추고 먼저 지나가세요. 그 너머의 구석에서만 적을 끌어낼 수 있습니다.

level-fetch-and-carry = 데려오기
level-fetch-and-carry-idea = 로봇은 윗길로 돌려보내 하나를 잡게 하세요. 그동안 다른 추격자를 막다른 길에서 경로 위로 끌어내세요.

level-two-errands = 심부름 둘
level-two-errands-idea = 추격자 하나가 로봇의 길로 돌아 나올 때까지 붙잡아 두세요. 그다음 갈림길을 막아 다른 하나가 있는 길로 보내세요.

level-one-each = 하나씩 맡기
level-one-each-story = 미친 아두이노는 모두 핍만 쫓고 저는 아무도 안 쫓습니다. 서운하지는 않지만 이유는 알고 싶습니다.
level-one-each-idea = 가운데 길을 막으면 로봇이 위쪽 추격자를 들이받습니다. 아래쪽은 내 몫이니, 도크를 사이에 두고 마주 서세요.

level-short-stride = 종종걸음
level-short-stride-idea = 세 칸씩 달리면 로봇은 첫 번째 샛길을 지나칩니다. 맨 처음 한 번만 짧게 끊어 주면 그 샛길이 더 빠른 길이 됩니다.

level-bottle-stopper = 병마개
level-bottle-stopper-idea = 첫 추격자가 닿을 거리에 올 때까지 로봇을 붙잡으세요. 문간의 적은 도크에 들어가며 치고, 마지막은 보호막이 맡습니다.

level-back-door = 뒷문
level-back-door-idea = 로봇이 아랫길로 접어들 때까지 게이트를 닫으세요. 그다음 위쪽 추격자를 열린 게이트 너머 보호막으로 끌어들이세요.

level-let-it-pass = 보냈다 부르기
level-let-it-pass-idea = 로봇은 뒤에 있는 적을 칠 수 없습니다. 샛길로 들여보냈다가, 추격자가 갈림길까지 오면 되돌아오게 하세요.

level-last-one-in = 로봇은 맨 나중에
level-last-one-in-story = 키보드는 마지막에 눌린 키를 간직합니다. 깨우면 누군가 입력하던 글을 읽을 수 있습니다.
level-last-one-in-idea = 구덩이 속 적은 다른 추격자로만 없앨 수 있는데, 보호막은 아무도 못 지납니다. 로봇이 들어오기 전에 하나를 건너보내세요.

level-grand-tour = 한 바퀴 대장정
level-grand-tour-tip = 버튼 하나가 여러 게이트를 한꺼번에 움직이기도 합니다. 여기만 지나면 키보드인데, 거기는 온통 버튼입니다.
level-grand-tour-idea = 처음 두 길은 똑같이 빠르니 몸으로 고릅니다. 다음 길은 버튼으로 고르고, 남은 추격자는 보호막에 맡기세요.

## Gates

world-3-gates = 게이트
world-3-gates-farewell = 메모리에 따르면 아두이노들은 모두 "핍에게 가서"라는 반쪽 명령을 받았습니다. 못된 것이 아니라 끝을 듣지 못했을 뿐입니다.

level-hired-help = 일손 빌리기
level-hired-help-tip = 버튼은 누구나, 추격자도 누를 수 있습니다. 추격자는 대각선이 벽에 막히면 벽을 따라 제가 아닌 핍 쪽으로 미끄러집니다.
level-hired-help-idea = 나는 버튼에 못 가도 벽을 따라 쫓아오는 추격자는 갈 수 있습니다. 로봇이 들이받을 때까지 거기 두세요.

level-mousetrap = 쥐덫
level-mousetrap-tip = 닫힌 게이트는 추격자를 막고, 닫히는 게이트는 안에 있는 추격자를 파괴합니다. 게이트는 우리 모두가 움직인 뒤, 턴의 맨 끝에 움직입니다.
level-mousetrap-idea = 로봇을 보내는 버튼은 추격자도 들여보냅니다. 추격자가 게이트에 들어서는 턴에 내려오면 게이트가 닫히며 파괴합니다.

level-heavy-foot = 묵직한 발
level-heavy-foot-tip = 저는 버튼 위에 멈춰야 버튼을 누릅니다. 앞을 막으면 일찍 멈추고, 짧게 가도 득이 없으면 그냥 기다립니다.
level-heavy-foot-idea = 버튼 위에서는 추격자를 게이트까지 끌어올 수 없습니다. 내가 앞을 막는 동안은 로봇이 대신 버튼을 눌러 줍니다.

level-seesaw = 시소
level-seesaw-tip = 버튼 하나가 닫힌 게이트는 열고 열린 게이트는 닫는 일을 한꺼번에 하기도 합니다. 잘 따라가 보겠습니다.
level-seesaw-idea = 어느 한 길로는 두 추격자를 다 잡지 못합니다. 로봇이 한 길에 들어선 뒤 게이트가 뒤바뀌면 다른 길로 건너갑니다.

level-jack-of-all-trades = 만능 일꾼
level-jack-of-all-trades-tip = 게이트는 자기 버튼에만 반응하고, 버튼 하나가 멀리 떨어진 여러 게이트를 움직이기도 합니다. 배선은 제가 확인했습니다.
level-jack-of-all-trades-idea = 버튼 옆의 추격자는 로봇을 제 쪽으로 불러들여야 합니다. 다른 추격자를 잡을 게이트도 그 추격자만 닫으니, 그 일이 먼저입니다.

level-hold-the-door = 문 좀 잡아 줘요
level-hold-the-door-tip = 핍이나 제가 안에 서서 버티면 게이트는 닫히지 않습니다. 나오면 닫히고, 뒤따라 들어온 추격자는 파괴됩니다.
level-hold-the-door-idea = 버튼으로는 두 게이트를 함께 열 수 없지만, 내가 버티는 게이트는 열려 있습니다. 추격자는 내가 데리러 가야 나옵니다.

level-pendulum = 시계추
level-pendulum-story = 핍이 자꾸 제 경로를 바꾸는데, 자꾸 이깁니다. 우연으로 처리하고 있습니다.
level-pendulum-idea = 어느 길이든 끝은 도크입니다. 그러니 로봇은 추격자 하나를 들이받고, 그 길의 게이트를 지나기 전에 되돌아서야 합니다.

level-second-signature = 공동 서명
level-second-signature-tip = 저는 경로 전체가 한꺼번에 열려야 출발합니다. 절반짜리 경로는 경로가 아닙니다.
level-second-signature-idea = 나와 추격자가 버튼을 하나씩 눌러야 합니다. 추격자는 오목한 곳의 초록 버튼에만, 내가 아래쪽에 있는 동안 머뭅니다.

level-short-notice = 해고 통보
level-short-notice-idea = 로봇은 게이트를 열어 주는 추격자를 들이받으니, 그 전에 내가 게이트에서 버텨야 합니다. 남은 하나는 보호막 몫입니다.

level-closing-time = 문 닫을 시간
level-closing-time-story = 이 컴퓨터에 마지막으로 입력된 줄은 "핍에게 가서"에서 끊깁니다. 저는 도크에 닿지 않는 문장이 싫습니다.
level-closing-time-idea = 로봇이 도크에 들어가면 추격자가 풀리고, 그를 잡을 유일한 게이트가 닫힙니다. 거기서 버틸 수 있을 때까지 로봇을 늦추세요.

level-airlock = 에어록
level-airlock-idea = 두 게이트가 함께 열려야 로봇이 갑니다. 추격자 둘은 충돌시키고, 셋째는 내가 게이트에서 버틸 때 버튼을 누르게 하세요.

level-three-birds = 일석삼조
level-three-birds-idea = 두 보라색 게이트는 로봇이 그 버튼을 떠날 때 딱 한 번 닫힙니다. 그때 추격자가 하나씩 들어설 자리에 서세요.

level-valet-parking = 발레파킹
level-valet-parking-story = 컴퓨터가 하던 생각이 전부 이 메모리에 남아 있습니다. 핀을 닦고 들어오세요.
level-valet-parking-idea = 경로가 없는 로봇은 멈춰 있습니다. 모퉁이 버튼에 세워 두면, 추격자를 로봇의 길로 데려올 동안 내 게이트를 열어 줍니다.

level-stuck-on-purpose = 일부러 발 묶기
level-stuck-on-purpose-idea = 보라색 버튼에 멈춘 로봇은 제 길을 닫고 내 게이트를 엽니다. 그 게이트 너머에서 윗길을 열 수 있습니다.

level-gatehouse = 성문
level-gatehouse-story = 이 게이트들 너머의 메모리는 아두이노들에게 무슨 일이 있었는지 압니다. 핍과 함께 가서 묻고 싶습니다.
level-gatehouse-idea = 한 번에 한 게이트에서만 버틸 수 있으니 아래 추격자가 살아서 버튼을 눌러야 합니다. 로봇이 도크에 들면 마지막 덫이 닫힙니다.

## Sleepers

world-4-sleepers = 잠든 아두이노
world-4-sleepers-farewell = 시계가 새벽 3시 12분부터 다시 갑니다. 핍이 처음 연결된 때가 3시 11분이니, 이제 막 태어난 지 2분이 되었습니다.

level-alarm-clock = 자명종
level-alarm-clock-tip = 잠든 아두이노는 핍이 두 칸 안에서 이동을 마치면 깨어나 바로 쫓아옵니다. 대각선도, 벽 너머도 마찬가지입니다.
level-alarm-clock-idea = 로봇은 잠든 아두이노가 있는 곳까지 가지 않습니다. 깨워서 로봇의 길로 끌어낸 뒤 게이트를 여세요.

level-clear-the-way = 길 좀 터 줘
level-clear-the-way-tip = 저는 아주 조용히 달리기 때문에 잠든 아두이노를 깨우지 않습니다. 누워 있는 그 자리에서 들이받습니다.
level-clear-the-way-idea = 꼭 필요한 초록 버튼으로 가는 길을 잠든 아두이노가 지킵니다. 로봇을 그 파수꾼을 들이받을 만큼만 보내세요.

level-do-not-disturb = 방해 금지
level-do-not-disturb-tip = 버튼 위에서 잠든 아두이노는 깨어나 자리를 뜰 때까지 버튼을 누릅니다. 저는 그걸 일로 치지 않습니다.
level-do-not-disturb-idea = 로봇이 지나갈 때까지는 잠든 아두이노가 버튼을 눌러야 합니다. 그 뒤에 깨워 제 게이트로 들어가게 하세요.

level-cue-ball = 당구공
level-cue-ball-tip = 잠든 아두이노는 깨우지 않고도 없앨 수 있습니다. 미친 아두이노가 와서 부딪치면 제가 나서지 않아도 둘 다 사라집니다.
level-cue-ball-idea = 지름길을 열어 둔 잠든 아두이노는 깨울 수 없습니다. 옆의 적이 와서 부딪치면 로봇은 먼 길로 돌아갑니다.

level-next-please = 다음 손님
level-next-please-idea = 게이트는 한 번에 하나만 잡습니다. 뒤에 있는 적은 깨지 않도록 잠든 아두이노를 하나씩 깨우세요.

level-five-in-a-bed = 한 침대에 다섯
level-five-in-a-bed-idea = 다섯은 홀수이니 한 번은 셋이 함께 부딪쳐야 합니다. 잠든 둘 곁으로 추격자를 데려간 뒤에 깨우세요.

level-night-shift = 야간 근무
level-night-shift-idea = 두 게이트가 함께 열려야 로봇이 갑니다. 둘 다 깨워 버튼에 하나씩 올리고, 그 뒤에 서로 만나게 하세요.

level-lap-of-honour = 한 바퀴 돌기
level-lap-of-honour-idea = 깨울 수 있는 적은 옆의 적과 부딪치기 전에 버튼부터 눌러야 합니다. 옆의 적을 피해 가는 길은 위쪽뿐입니다.

level-change-of-beds = 잠자리 옮기기
level-change-of-beds-story = 어떤 아두이노는 명령의 나머지를 기다리다 잠들었습니다. 시계가 멈춰서 얼마나 늦었는지도 모릅니다.
level-change-of-beds-idea = 잠든 아두이노를 지금 자리에서 들이받으면 게이트가 너무 일찍 닫힙니다. 그 게이트는 건너편 버튼으로도 열어 둘 수 있습니다.

level-lights-out = 소등 시간
level-lights-out-idea = 잠든 아두이노마다 내가 쓸 게이트의 버튼을 누르고 있습니다. 가장 가까운 적은 그 게이트를 지나 돌아올 길을 연 뒤에 깨우세요.

level-out-of-step = 엇박자
level-out-of-step-idea = 로봇이 잠든 아두이노의 버튼 위에 딱 멈추면 스스로 게이트를 열어 둡니다. 앞을 막아 보폭을 줄이세요.

level-spare-the-sleeper = 잠꾸러기 구하기
level-spare-the-sleeper-story = 아두이노들은 명령 하나를 받았고, 그것밖에는 할 줄 모릅니다. 그게 왜 마음에 걸리는지 모르겠습니다.
level-spare-the-sleeper-idea = 로봇을 먼 쪽 적에게 보낼 버튼에는 가까운 적만 갈 수 있습니다. 살려 두었다가 나중에 게이트로 잡으세요.

level-head-start = 한발 앞서
level-head-start-idea = 적이 한 칸 뒤에서 따라와야 두 버튼이 함께 눌립니다. 앞쪽에서 깨우고, 따라잡을 틈을 주지 마세요.

level-crosshairs = 십자선
level-crosshairs-story = 컴퓨터가 죽어 있는 동안 저는 자지 않았습니다. 모든 곳으로 가는 가장 짧은 길을 구했는데, 말할 상대가 없었습니다.
level-crosshairs-idea = 로봇이 버튼 위의 적을 들이받으면 두 보라색 게이트가 닫힙니다. 나머지 둘을 그 게이트들로 끌어들이는 칸이 하나 있습니다.

level-lock-keeper = 갑문지기
level-lock-keeper-idea = 로봇이 처음 들이받을 때 두 보라색 게이트가 뒤바뀌니, 그때 추격자가 뒤따라 들어와야 합니다. 그 너머에서 로봇의 길을 바꾸세요.

level-graveyard-shift = 새벽 근무
level-graveyard-shift-story = 바로 앞의 시계는 모든 것이 멈춘 그 시각을 아직 가리키고 있습니다. 살살 걸으세요, 핍.
level-graveyard-shift-idea = 왼쪽 아래의 잠든 아두이노가 오른쪽 게이트를 열어 두고 있습니다. 그 게이트 위쪽의 적이 지나갈 때까지 깨우지 마세요.

## The Siding

world-5-siding = 측선
world-5-siding-farewell = 디스크에 누군가 마흔 번째로 고쳐 쓴 첫 프로그램이 있습니다. 명령이 조금 더 나왔는데, "핍에게 가서 이렇게 말해"입니다.

level-call-out = 출동 호출
level-call-out-tip = 측선의 버튼이 눌려 있는 동안 저는 측선으로 갑니다. 버튼에서 내려오면 도크로 돌아갑니다.
level-call-out-idea = 잠든 아두이노에는 로봇만 닿습니다. 끝까지 불러내면 고리의 나머지 반이 도크로 가는 가장 빠른 길이 됩니다.

level-change-of-plan = 계획 변경
level-change-of-plan-tip = 저는 버튼에 한 턴 늦게 반응해서, 핍이 내려온 뒤에도 명령을 하나 더 실행합니다. 그다음에는 물론 가장 짧은 길로 돌아갑니다.
level-change-of-plan-idea = 측선까지 간 로봇은 갔던 길로 돌아옵니다. 먼 쪽 샛길에 닿는 순간 호출이 끝나면 그 샛길이 더 빠릅니다.

level-one-way-door = 한쪽에서만 열리는 문
level-one-way-door-story = 디스크는 빙빙 돌기만 하고 어디에도 도착하지 않습니다. 그래도 쓸모는 있다고 합니다.
level-one-way-door-idea = 적은 내가 문 건너편에 있어야 보호막에 부딪칩니다. 로봇을 불러 비키게 하는 것은 왼쪽에서만 되니, 마지막에 건너세요.

level-one-step-too-far = 한 걸음만 더
level-one-step-too-far-tip = 미친 아두이노가 버튼을 눌러도 저는 똑같이 불려 갑니다. 측선에서도 방향까지 맞추면 보호막이 생깁니다.
level-one-step-too-far-idea = 추격자가 버튼을 떠나면 호출이 끝납니다. 다음 걸음이 보호막에 닿게 될 때까지 버튼 위에 붙잡아 두세요.

level-hard-shoulder = 갓길
level-hard-shoulder-idea = 가까운 적이 로봇을 먼 적에게 불러 줘야 하니 마지막에 잡습니다. 내가 끌어낼 때까지는 오목한 곳에서 안전합니다.

level-snooze-button = 5분만 더
level-snooze-button-tip = 처음부터 버튼 위에서 잠든 아두이노는 첫 턴부터, 그 자리에 있는 내내 저를 부릅니다. 저는 호출을 가려 받지 않습니다.
level-snooze-button-idea = 로봇은 한 번만 돌아오는데 두 길에 적이 하나씩 있습니다. 게이트로 로봇을 한 길에 들여보냈다가 되돌아서게 할 수 있습니다.

level-locked-out = 문이 잠겼네
level-locked-out-tip = 버튼 하나가 저도 부르고 게이트도 움직일 수 있습니다. 목적지까지 열린 길이 없으면 저는 제자리에서 기다립니다.
level-locked-out-idea = 먼저 게이트로 추격자를 잡으세요. 로봇이 돌아오려면 버튼은 비고 게이트는 열려야 하니, 게이트 안에서 버티세요.

level-catch-22 = 진퇴양난
level-catch-22-idea = 호출하면 하나뿐인 길이 닫히니, 추격자가 버튼을 누를 때 그 게이트에서 버티세요. 추격자는 그 뒤에 다른 게이트로 잡습니다.

level-marooned = 오도 가도 못하고
level-marooned-story = 이제 도크가 아닌 곳에도 여러 군데 가 봤습니다. 몇 군데는 꽤 괜찮았습니다.
level-marooned-idea = 돌아갈 길이 없는 로봇은 제자리에 섭니다. 내 게이트의 버튼 위에 세워 두고, 가서 다른 길을 열어 주세요.

level-track-inspection = 선로 점검
level-track-inspection-idea = 끝까지 다녀오면 두 길의 적을 들이받습니다. 남은 길은 그 갈림길 바로 앞에서 호출이 끝나야 가장 빠른 길이 됩니다.

level-broken-record = 고장 난 레코드
level-broken-record-tip = 제가 측선의 버튼 위에 멈추면 저를 스스로 불러 끝없이 오갈 수 있습니다. 지나가기만 하면 버튼은 눌리지 않습니다.
level-broken-record-idea = 끝없이 오가는 로봇으로 적을 들이받을 수 있습니다. 앞을 막으면 박자가 바뀌고, 보폭을 줄이면 버튼을 지나칩니다.

level-clockwork = 시계 장치
level-clockwork-idea = 로봇이 오가며 박자에 맞춰 게이트를 여닫습니다. 초록 버튼으로 그 박자를 끊기 전에 게이트로 추격자를 잡아야 합니다.

level-two-stroke = 2행정 기관
level-two-stroke-idea = 로봇이 길의 한쪽 끝을 떠날 때마다 그쪽 게이트가 닫힙니다. 추격자가 들어서는 턴에 떠나도록 맞추세요.

level-egg-timer = 모래시계
level-egg-timer-story = 여기 파일 이름은 "첫 번째 시도", "두 번째 시도" 하는 식으로 마흔 개입니다. 누군가 가장 짧은 길로 가지 않았군요.
level-egg-timer-idea = 로봇을 멀리 보내야 길을 바꿀 시간이 생깁니다. 로봇이 도크에 닿으면 내 게이트가 닫히니, 그때 가까운 적이 그 안에 있어야 합니다.

level-grand-central = 중앙역
level-grand-central-story = 아두이노들이 받다 만 명령의 뒷부분이 디스크에 있을지 모릅니다. 핍을 어쩌라고 적혀 있든 저는 핍 편입니다.
level-grand-central-idea = 갇힌 적이 로봇을 불러 주니 마지막에 잡습니다. 짧게 부르면 샛길의 적을 들이받고, 길게 부르면 보호막을 쓸 수 있습니다.

## Crates

world-6-crates = 상자
world-6-crates-farewell = 스피커가 품고 있던 소리를 냈는데, 짧은 낱말 같은 두 음입니다. 경보음이라면 제가 다 아는데 이건 아닙니다.

level-roadblock = 바리케이드
level-roadblock-tip = 상자 쪽으로 움직이면 여덟 방향 어디로든 밀 수 있습니다. 저는 밀지 못하니, 제게 상자는 벽입니다.
level-roadblock-idea = 로봇은 잠든 아두이노가 없는 길로 가려 합니다. 그 길을 먼저 막으면 다른 길로 갈 수밖에 없습니다.

level-pile-driver = 말뚝 박기
level-pile-driver-tip = 상자를 추격자에게 밀면 깔아뭉갭니다. 추격자는 상자 바로 뒤에 일직선으로 있을 때만 멈추고 아니면 비껴 오니 조심하세요, 핍.
level-pile-driver-idea = 로봇은 자기 길에 있는 적만 들이받습니다. 다른 하나는 상자를 치울 때 상자 바로 뒤에 있어야 합니다.

level-dead-weight = 무게 추
level-dead-weight-tip = 상자는 버튼 위에 있는 동안 계속 버튼을 누릅니다. 우리 둘 다 당기지는 못하니 구석에 넣은 상자는 꺼낼 수 없습니다.
level-dead-weight-idea = 잠든 아두이노는 로봇이 돌아오는 길에 있습니다. 호출은 끝나야 하고 게이트는 열려 있어야 하니, 상자에 맞는 버튼은 하나뿐입니다.

level-second-thoughts = 변심
level-second-thoughts-story = 아두이노들은 핍에게 무슨 말을 전하려 했습니다. 스피커가 깨어나면 들을 수 있을지 모릅니다.
level-second-thoughts-idea = 두 길에 적이 하나씩 있으니, 로봇은 한 길로 가다가 다른 길로 바꿔야 합니다. 버튼에서 내려오면 로봇은 멈춥니다.

level-scrap-value = 고철의 쓸모
level-scrap-value-tip = 여기는 리벳, 그 방에서는 충돌하면 잔해가 남습니다. 잔해는 핍의 길을 막고, 밟은 적을 파괴하며, 상자처럼 버튼을 누릅니다.
level-scrap-value-idea = 버튼 위의 잔해는 게이트를 열어 두고 셋째 적도 파괴할 수 있습니다. 그러니 둘은 버튼 위에서 충돌해야 합니다.

level-three-in-a-row = 셋이 나란히
level-three-in-a-row-idea = 버튼 셋을 누르려면 셋이 필요합니다. 상자가 나와의 사이를 똑바로 막으면 추격자는 멈춰 있으니, 마지막에 깔아뭉개세요.

level-doorstop = 문 받침
level-doorstop-tip = 상자가 낀 게이트는 닫히지 않고, 핍은 상자를 밀며 지나갈 수 있습니다. 버튼에서 내려오는 턴에는 게이트가 아직 열려 있습니다.
level-doorstop-idea = 추격자는 상자로만 잡지만, 게이트 안의 상자는 로봇을 막습니다. 상자는 버튼에서 내려오면서 밀어 넣을 수 있습니다.

level-emergency-stop = 비상 정지
level-emergency-stop-tip = 제 도크 위에 상자가 있으면 저는 돌아가지 못하고 그 자리에서 기다립니다. 상자를 밀어내면 다시 출발합니다.
level-emergency-stop-idea = 도크를 덮으면 로봇을 버튼 위에 세워 둘 수 있습니다. 상자를 밀어 넣을 때까지 로봇이 게이트를 열어 둡니다.

level-change-of-shift = 근무 교대
level-change-of-shift-story = 제가 벽이라고 보는 것을 핍은 아직 안 옮긴 물건으로 봅니다. 핍이 할 수 있는 일을 목록으로 적기 시작했습니다.
level-change-of-shift-idea = 버튼으로는 두 게이트를 함께 열 수 없고, 게이트 안의 상자는 로봇을 막습니다. 게이트에서는 내가 버티고 버튼은 상자에 맡기세요.

level-buffer-stop = 차막이
level-buffer-stop-idea = 추격자들은 통로가 끝나는 곳에서 충돌하니, 통로가 버튼에서 끝나게 하세요. 그 잔해 덕에 마지막 적을 깨우러 갈 수 있습니다.

level-off-the-hook = 끊지 않은 전화
level-off-the-hook-story = 핍의 스피커를 찾아봤는데 작은 불빛 하나뿐이더군요. 그런데도 제법 잘 알아듣겠습니다.
level-off-the-hook-idea = 한 적이 부르는 동안 로봇은 다른 적을 들이받습니다. 그 버튼에 상자가 놓이면 호출이 끝나지 않으니, 끌어낸 뒤 깔아뭉개세요.

level-no-vacancy = 빈자리 없음
level-no-vacancy-idea = 게이트를 여는 상자는 측선을 덮어 두지 않으면 로봇을 영영 불러냅니다. 하지만 덮기 전에 로봇이 한 번 다녀와야 합니다.

level-guard-dog = 경비견
level-guard-dog-idea = 로봇이 상자 옆의 적을 들이받아야 상자로 게이트를 열어 둘 수 있습니다. 멀리 있는 적은 보호막으로 잡으세요.

level-last-delivery = 마지막 배달
level-last-delivery-idea = 안쪽 방에는 상자가 필요하고, 들어가면 게이트가 닫힙니다. 로봇이 아랫길로 돌아오도록 먼저 내보내 두세요.

level-wheel-clamp = 바퀴 족쇄
level-wheel-clamp-tip = 도크 위에 상자가 있으면 저는 돌아가지 못합니다. 그래도 호출을 받으면 측선으로는 갑니다.
level-wheel-clamp-idea = 도크를 덮으면 로봇이 초록 버튼 위에 머뭅니다. 로봇은 바라보는 쪽으로 떠나는데, 호출로 방향을 돌릴 수 있습니다.

level-wedge-and-weight = 쐐기와 누름돌
level-wedge-and-weight-story = 스피커 안에 끝내 나오지 못한 소리 하나가 남아 있습니다. 소리가 크면 제 뒤에 서도 됩니다.
level-wedge-and-weight-idea = 로봇은 돌아오는 길에만 추격자를 만납니다. 상자 하나는 내 게이트에 끼워 두고, 다른 하나로 두 버튼을 차례로 눌러야 합니다.

## Fast Ones

world-7-fast = 빠른 아두이노
world-7-fast-farewell = 팬이 돌자, 끼어서 팬을 세웠던 쪽지가 나왔습니다. "거의 다 됨, 내일 마저"라고 적혀 있으니 오늘을 내일로 하겠습니다.

level-double-time = 2배속
level-double-time-tip = 여기는 리벳, 빠른 아두이노는 핍의 한 걸음에 두 걸음을 갑니다. 걸음마다 충돌을 따지므로 누구도 뛰어넘지 못합니다.
level-double-time-idea = 물러나면서 빠른 아두이노가 느린 추격자에게 뒤에서 부딪칠 시간을 주세요.

level-down-the-hatch = 바닥 문
level-down-the-hatch-tip = 게이트는 빠른 아두이노가 두 걸음을 다 간 뒤에 움직여서, 추격자라면 끼일 게이트도 빠져나갈 수 있습니다. 저는 못마땅합니다.
level-down-the-hatch-idea = 살아서 아래층 버튼까지 가는 것은 빠른 아두이노뿐입니다. 느린 추격자가 게이트에 끼일 때까지 떨어뜨려 두세요.

level-first-responder = 긴급 출동
level-first-responder-idea = 게이트는 빠른 아두이노만 움직이고, 한 번에 추격자 하나만 잡습니다. 그러니 로봇에 받히기 전에 두 번 눌러야 합니다.

level-wallflower = 담장 너머 그림자
level-wallflower-story = 여기는 덥고, 그 열 때문에 몇몇이 빨라졌습니다. 팬이 무엇보다 먼저 멈춘 모양입니다.
level-wallflower-idea = 빠른 아두이노는 벽 건너편에서 나를 따라 미끄러집니다. 거기서 보라색 버튼을 누른 뒤, 잠든 아두이노와 부딪칠 수 있습니다.

level-long-jump = 멀리뛰기
level-long-jump-tip = 빠른 아두이노도 저처럼 턴이 끝날 때 서 있는 버튼만 누릅니다. 핍이 충분히 앞서 있으면 버튼을 그냥 지나칠 수 있습니다.
level-long-jump-idea = 빠른 아두이노는 바짝 따라올 때 한 칸씩 걸어 제 앞길을 막습니다. 내가 멀리 앞서갈 때까지 가둬 두세요.

level-change-step = 발 바꾸기
level-change-step-idea = 빠른 아두이노는 단숨에 달리면 보라색 버튼을 밟습니다. 두 번째 게이트에서 한 번 멈추면 딛는 칸이 바뀝니다.

level-matador = 투우사
level-matador-idea = 로봇을 부르는 동안 빠른 아두이노는 구석에 걸려 있습니다. 길에는 잠깐만 머무니, 로봇이 돌아올 때에 맞춰 끌어내세요.

level-after-you = 먼저 가세요
level-after-you-idea = 느린 추격자가 문지기입니다. 먼저 앞서 달려간 빠른 아두이노에게, 다음에는 로봇에게 게이트를 열어 줘야 합니다.

level-split-second = 찰나의 틈
level-split-second-story = 빠른 아두이노는 아무 생각 없이 목표로만 곧장 달려갑니다. 저를 그런 눈으로 보지 마세요.
level-split-second-idea = 로봇은 오갈 때마다 한 턴씩 게이트를 엽니다. 내가 게이트 너머에서 빠른 아두이노를 끌어올 수 있는 것은 돌아올 때뿐입니다.

level-ring-and-run = 벨 누르고 도망
level-ring-and-run-idea = 빠른 아두이노는 살아서 잠든 적 하나와 부딪쳐야 하니 먼 버튼만 안전합니다. 호출을 일찍 끊으면 로봇이 나머지를 들이받습니다.

level-riot-shield = 상자 방패
level-riot-shield-story = 기록을 검토했는데 우연이 아니었습니다. 저는 핍이 길을 막아 줄 때 더 잘합니다.
level-riot-shield-idea = 버튼 셋을 누르려면 셋이 필요하니, 빠른 아두이노도 깔아뭉개기 전에 써야 합니다. 그것을 세워 둘 수 있는 것은 상자뿐입니다.

level-flying-start = 도움닫기
level-flying-start-idea = 로봇이 도크에 닿을 때 내가 앞서 있어야 빠른 아두이노가 보라색 버튼을 건너뜁니다. 상자를 마지막에 어느 쪽에서 미는지가 중요합니다.

level-double-act = 환상의 콤비
level-double-act-idea = 위쪽 빠른 아두이노는 왼쪽 게이트 뒤에서 도움닫기를 해야 합니다. 들어갈 때와 나올 때 모두 아래쪽 적이 열어 줘야 합니다.

level-wait-here = 여기서 기다려
level-wait-here-story = 예전에는 기다리는 시간을 "고장"으로 분류했습니다. 지금은 "핍"으로 분류합니다.
level-wait-here-idea = 빠른 아두이노는 잠든 적 위로 떨어지기 전에 로봇을 불러야 합니다. 다른 적을 데려올 동안 상자로 가둬 둘 수 있습니다.

level-return-ticket = 왕복표
level-return-ticket-idea = 빠른 아두이노는 도움닫기를 하면 보라색 버튼을 건너뛰어 흰 버튼에 닿습니다. 돌아올 때는 보라색 게이트 사이에 갇힙니다.

level-slingshot = 새총
level-slingshot-story = 팬에 글씨가 적힌 종이가 끼어 있습니다. 컴퓨터를 멈춘 것이 저것 같습니다.
level-slingshot-idea = 빠른 아두이노가 버튼을 누르면 로봇이 잠든 적 하나를 들이받습니다. 나머지와 부딪치려면 왼쪽 끝에서 도움닫기를 해야 합니다.

## All Together

world-8-together = 모두 함께
world-8-together-farewell = 부팅이 끝났고, 아두이노들이 그토록 하려던 말이 화면에 떴습니다. 먼 길로 와서 읽길 잘했습니다: "안녕, 핍."

level-backstop = 백네트
level-backstop-story = 이제 화면만 꺼져 있습니다. 아두이노들이 핍에게 하려던 말은 거기에 나올 겁니다.
level-backstop-idea = 게이트 바로 뒤에 상자가 없으면 빠른 아두이노는 그대로 지나칩니다. 그 길은 로봇도 써야 합니다.

level-x-marks-the-spot = 보물 지도
level-x-marks-the-spot-idea = 빠른 아두이노는 내 열을, 잠든 적은 내 행을 따르니 둘 다 버튼에 오르는 칸이 있습니다. 로봇이 돌아갈 길은 내가 엽니다.

level-skeleton-crew = 최소 인원
level-skeleton-crew-idea = 로봇은 두 게이트가 다 열려야 가니 잠든 둘이 버튼을 하나씩 눌러야 합니다. 하나는 로봇이, 하나는 게이트가 잡습니다.

level-remote-control = 리모컨
level-remote-control-idea = 풀려 있는 둘은 충돌시키세요. 갇힌 빠른 아두이노는 나와 나란히 움직이니, 내가 한 게이트에서 버틸 때 다른 게이트를 열어 줍니다.

level-working-late = 야근
level-working-late-story = 누군가 거의 다 된 프로그램을 붙들고 여기서 밤을 새웠습니다. 우리가 대신 끝내 주고 싶습니다.
level-working-late-idea = 로봇은 빠른 아두이노만 부를 수 있으니 맨 나중에 깔아뭉개세요. 내가 위로 가면 그 적이 빠져나오고, 깨운 적도 측선으로 올라옵니다.

level-revolving-door = 회전문
level-revolving-door-idea = 두 적 모두 보호막으로 잡아야 하는데 로봇이 내 길을 막고 있습니다. 로봇을 불러내야 상자를 초록 버튼으로 밀 수 있습니다.

level-welcome-mat = 현관 매트
level-welcome-mat-idea = 빠른 아두이노는 잔해로만 잡을 수 있으니, 게이트를 열기 전에 그 길목에서 잠든 둘을 충돌시켜야 합니다.

level-musical-chairs = 의자 뺏기
level-musical-chairs-story = 컴퓨터가 부팅되면 아두이노들은 모두 멀쩡하고 차분하게 다시 시작합니다. 들이받은 일은 사과문을 써 두었습니다.
level-musical-chairs-idea = 잠든 아두이노는 처음 만나는 오목한 곳에 빠지니 빠른 아두이노는 다른 곳에 있어야 합니다. 둘은 로봇이 지나간 뒤에 만나게 하세요.

level-flypaper = 끈끈이
level-flypaper-idea = 보라색 버튼 위의 잔해는 게이트를 계속 열어 두고, 나머지도 모두 그 잔해로 유인할 수 있습니다.

level-slow-fuse = 긴 도화선
level-slow-fuse-idea = 로봇이 도크에 닿으면 먼 게이트가 닫히니, 그때 그 열에 서 있어야 합니다. 돌아오는 길이 길어지면 시간을 벌 수 있습니다.

level-two-hats = 겸직
level-two-hats-idea = 버튼은 한 게이트를 열고 다른 게이트를 닫습니다. 닫힐 게이트로 들어서며 상자를 버튼에 밀면 둘 다 열려 있습니다.

level-wedge-issue = 쐐기
level-wedge-issue-idea = 게이트는 잠깐만 열리니 상자부터 맞춰 두세요. 내가 아래쪽에 있으면 빠른 아두이노는 못 나옵니다. 둘 다 상자로 깔아뭉갭니다.

level-chain-reaction = 연쇄 반응
level-chain-reaction-story = 거의 다 왔는데, 길이 좀 더 길었으면 하는 생각이 듭니다. 저는 먼 길로 못 가니 그것도 핍이 있어야 합니다.
level-chain-reaction-idea = 잠든 적이 빠른 아두이노를 풀어 주되, 그것이 지나갈 때는 세로 통로를 닫아야 합니다. 상자를 먼저 놓고 맨 끝에 깔아뭉개세요.

level-freeze-frame = 정지 화면
level-freeze-frame-idea = 로봇은 돌아올 때만 초록 버튼에 섭니다. 그 순간 로봇의 길을 닫으면 잠든 아두이노를 데려올 수 있습니다.

level-power-on = 전원 켜기
level-power-on-story = 이 방만 지나면 컴퓨터가 부팅됩니다. 가장 짧은 길은 제가 알지만, 핍의 길로 갑시다.
level-power-on-idea = 잠든 적의 호출로 상자 쪽 길이 열리고, 상자가 풀어 준 빠른 아두이노가 호출을 끝냅니다. 그러면 맨 아래 게이트가 닫힙니다.

## The archive

level-hold-still = 그대로 멈춰라
level-hold-still-tip = 가운데 키 5를 누르면 제자리에 머뭅니다. 이때도 한 턴이 지나므로 미친 아두이노는 움직입니다.
level-hold-still-idea = 첫 턴은 제자리에서 보내세요. 가까운 한 쌍은 저절로 만나고, 먼 한 쌍은 잡을 만한 거리로 들어옵니다.

level-behind-the-chip = 벽 뒤에 숨어라
level-behind-the-chip-tip = 벽을 향해 똑바로 달려온 미친 아두이노는 막혀서 멈춥니다. 거기에 다른 하나가 부딪치게 하세요.
level-behind-the-chip-idea = 벽을 사이에 두고 첫 번째와 일직선을 유지하면, 두 번째가 올 때까지 그 자리에 묶어 둘 수 있습니다.

level-diamond = 다이아몬드
level-diamond-idea = 양옆의 추격자는 다가올수록 서로 가까워집니다. 아래로 마중 나갔다가, 둘씩 부딪치는 동안 꼭짓점으로 물러나세요.

level-tight-squeeze = 비좁은 틈
level-tight-squeeze-tip = 도착하는 칸만 따집니다. 나도 적도 두 벽 사이를 대각선으로 빠져나갈 수 있습니다.
level-tight-squeeze-idea = 우리의 틈을 이용하세요. 한 쌍은 위쪽으로 따라 나오다가 만나고, 다른 쌍은 오른쪽 구석 안에서 만납니다.

level-two-rooms = 방 두 칸
level-two-rooms-idea = 오른쪽 끝까지 달린 뒤 비스듬히 맨 위로 올라가세요. 옆방에 남은 둘이 벽에 막힌 채 만납니다.

level-maypole = 강강술래
level-maypole-tip = 여기서는 충돌하면 잔해가 남습니다. 나는 잔해를 밟을 수 없고, 미친 아두이노는 밟으면 파괴됩니다.
level-maypole-idea = 잔해 하나면 나머지를 모두 잡을 수 있습니다. 곧바로 잔해를 만들고 그 둘레를 빙빙 도세요.

level-scrapyard = 고물상
level-scrapyard-idea = 둘씩 충돌하게 한 뒤, 남은 적과 나 사이에 잔해를 두세요.

level-open-field = 허허벌판
level-open-field-idea = 한 행에 둘만 남을 때까지 무리를 오른쪽으로 끌고 간 뒤, 비스듬히 맨 위로 올라가 둘이 모이게 하세요.

level-odd-one-out = 깍두기
level-odd-one-out-idea = 오른쪽의 셋은 한 칸에 동시에 모여야 합니다. 나머지 둘은 가운데를 따라 아래로 이끌면 만납니다.

level-solder-blobs = 땜납 방울
level-solder-blobs-idea = 무리가 올 때마다 나와의 사이에 잔해를 두세요. 왼쪽 위가 먼저고, 아래쪽이 그다음입니다.

level-swarm = 벌 떼
level-swarm-idea = 비스듬히 내려가 오른쪽 끝에 닿은 뒤, 되꺾어 아래쪽 끝으로 가세요. 등 뒤에서 무리가 저희끼리 겹칩니다.

level-brackets = 괄호 열고 닫고
level-brackets-idea = 왼쪽 두 괄호의 바깥을 도세요. 위 괄호로 셋을 한꺼번에, 아래 괄호로 나머지 둘을 잡아야 합니다.

level-homeward = 집으로
level-homeward-tip = 로봇이 도크에 들어가고 미친 아두이노가 모두 없어지면 이깁니다. 가는 도중에 적이 로봇을 덮치면 집니다.
level-homeward-idea = 로봇은 돕지 않아도 됩니다. 두 추격자를 벽을 따라 이끌고 그 끝을 돌면 거기서 둘이 만납니다.

level-hold-it-there = 거기 잠깐
level-hold-it-there-tip = 로봇은 절대 나를 치고 가지 않습니다. 경로 위에 서서 알맞은 때까지 기다리게 하세요.
level-hold-it-there-idea = 로봇이 처음 들이받은 뒤 도크에 서세요. 로봇이 기다리는 사이 두 번째 추격자가 그 앞으로 들어옵니다.

level-safe-harbour = 안전한 항구
level-safe-harbour-tip = 도크에 들어간 로봇에는 보호막이 생겨, 덮치는 적이 모두 파괴됩니다. 나와 적 사이에 로봇을 두세요.
level-safe-harbour-idea = 도크와 같은 행에서 적의 반대편에 서세요. 그러면 내게 오는 길이 보호막을 지나게 됩니다.

level-pin-header = 핀 헤더
level-pin-header-tip = 로봇은 앞으로만 달립니다. 모퉁이에서는 회전에 한 턴을 다 쓰고, 아무것도 들이받지 않습니다.
level-pin-header-idea = 핀 사이로 내려가세요. 추격자들은 좁은 길로 몰려 서로 부딪치고, 맨 아래 행은 로봇이 쓸어 줍니다.

level-ramming-speed = 전속력 돌진
level-ramming-speed-tip = 로봇은 한 턴에 최대 세 칸을 달리며 그 위의 미친 아두이노를 모두 들이받습니다. 로봇 바로 앞 경로로 유인하세요.
level-ramming-speed-idea = 적을 벽 너머 위쪽으로 끌어 올려, 로봇의 마지막 질주 직전에 경로를 밟게 하세요.

level-bodyguard = 보디가드
level-bodyguard-tip = 도크 밖의 로봇을 미친 아두이노가 덮치면 집니다. 적은 오직 나만 따라오니 멀리 유인하세요.
level-bodyguard-idea = 먼저 옆에 있는 벽 뒤로 숨으세요. 그러면 로봇이 출발할 때 아래쪽 추격자가 경로에 들어오지 않습니다.

level-roundabout = 회전 교차로
level-roundabout-idea = 오른쪽으로 올라가 꼭대기를 넘어가세요. 거기까지 따라온 추격자가 로봇과 정면으로 마주칩니다.

level-hourglass = 모래시계
level-hourglass-idea = 맨 아래까지 물러나세요. 적들은 한 열로 좁은 목을 지나고, 로봇도 같은 열로 내려옵니다.

level-cork = 코르크 마개
level-cork-idea = 로봇이 가장 가까운 추격자를 들이받고 입구를 막게 하세요. 그런 다음 남은 둘을 양쪽에서 하나씩 보호막으로 유인하세요.

level-heartbeat = 두근두근
level-heartbeat-idea = 가운데를 가르는 벽 아래의 틈 가까이에 머무세요. 두 쌍은 그 틈에서 만나고, 나머지는 로봇이 들이받습니다.

level-inside-lane = 안쪽 차선
level-inside-lane-idea = 직접 바깥 차선으로 위쪽을 넘어가세요. 그러면 로봇은 추격자들이 있는 안쪽 차선으로 갈 수밖에 없습니다.

level-traffic-light = 신호등
level-traffic-light-idea = 가장 가까운 추격자가 로봇 앞에 올 때까지 로봇을 출발점에 붙잡아 둔 뒤, 왼쪽 아래 벽 뒤에 숨으세요.

level-lighthouse = 등대
level-lighthouse-idea = 로봇 아래쪽에 머무세요. 첫 번째는 보호막에 맡기고, 무리가 충돌하는 동안 물러났다가, 돌아와 마지막을 잡으세요.

level-rush-hour = 출근길
level-rush-hour-idea = 도크가 있는 구석을 벗어나지 마세요. 그러면 무리는 로봇의 경로를 건너야만 내게 올 수 있습니다.

level-the-other-bank = 강 건너편
level-the-other-bank-idea = 처음부터 로봇의 앞을 막아, 벽의 오른쪽이 아닌 왼쪽 기슭으로 나를 따라 내려오게 하세요.

level-crossroads = 네거리
level-crossroads-idea = 도크로 달려가 그 안에 서세요. 마지막 추격자가 나와 로봇 사이에 올 때까지 로봇이 기다립니다.

level-data-bus = 데이터 버스
level-data-bus-idea = 로봇이 지나가기 전에 등 뒤의 적을 로봇의 길로 데려오세요. 멀리 있는 한 쌍은 나중에 잡아도 됩니다.

level-switchback = 꼬부랑길
level-switchback-idea = 맨 윗길에 머물면서, 먼 쪽 끝에서 온 추격자가 경로에 오를 때까지 로봇을 붙잡아 두세요.

level-heat-sink = 방열판
level-heat-sink-idea = 오른쪽 통로에서 둘을 충돌시킨 뒤, 위로 빠져나가 마지막 둘을 내가 있던 통로로 끌어들이세요.

level-gridlock = 교통 체증
level-gridlock-idea = 로봇이 왼쪽 가장자리로 내려가게 하고 거기 잠깐 붙잡아 둔 뒤, 대각선을 따라 도크까지 로봇과 경주하세요.

level-doorman = 문지기
level-doorman-tip = 게이트는 버튼이 눌려 있는 동안만 열립니다. 버튼 위에 서서 로봇이 지나갈 때까지 머무세요.
level-doorman-idea = 로봇은 경로가 없으면 출발하지 않습니다. 다 지나갈 때까지 게이트를 열어 두세요.

level-guillotine = 단두대
level-guillotine-tip = 게이트가 닫힐 때 그 안에 있는 미친 아두이노는 파괴됩니다. 게이트는 모두가 움직인 뒤, 턴의 맨 끝에 움직입니다.
level-guillotine-idea = 버튼 옆에서 기다리다가 추격자가 게이트에 들어서는 바로 그 턴에 버튼을 밟으세요. 하나에 한 번씩입니다.

level-foot-in-the-door = 문틈에 발 넣기
level-foot-in-the-door-tip = 나나 로봇이 안에 서서 버티는 동안 게이트는 닫히지 않습니다. 버튼에서 곧장 그 게이트로 들어가세요.
level-foot-in-the-door-idea = 버튼을 누르고 선 그 자리를 로봇이 지나야 합니다. 로봇이 버튼을 넘겨받을 때까지 게이트 안에서 버티세요.

level-friendly-fire = 자중지란
level-friendly-fire-idea = 버튼은 추격자에게 맡기세요. 하나가 게이트에 들어서는 바로 그때 다른 하나가 버튼을 밟도록 유인하세요.

level-two-keys = 열쇠 두 개
level-two-keys-tip = 게이트는 저마다 자기 버튼에만 반응합니다. 로봇은 경로 전체가 한꺼번에 열려야 출발합니다.
level-two-keys-idea = 두 게이트가 같은 턴에 열려 있어야 합니다. 추격자가 한 버튼을 지나는 바로 그때 다른 버튼을 밟으세요.

level-road-closed = 통행금지
level-road-closed-idea = 로봇이 첫 게이트를 지나가게 한 뒤 두 번째를 닫으세요. 멀리 돌아가는 길에 추격자들이 있습니다.

level-relay = 이어달리기
level-relay-idea = 다른 이들이 버튼을 눌러 로봇이 우회를 시작하지만, 로봇이 되돌아서기 전에 내가 버튼을 넘겨받아야 합니다.

level-slam-the-door = 문전 박대
level-slam-the-door-idea = 도크가 곧 버튼입니다. 로봇을 늦춰서 주차할 때 내가 게이트에서 버티고, 그 자리를 마지막 추격자에게 넘기세요.

level-own-goal = 자책골
level-own-goal-idea = 로봇의 질주를 중간에 끊어, 버튼 위에 멈춰서 제 길을 스스로 닫게 하세요.

level-slalom = 회전 활강
level-slalom-idea = 추격자가 버튼을 누르고 있게 두세요. 로봇이 길을 잘못 든 사이에 로봇을 앞지를 수 있습니다.

level-heave-ho = 영차영차
level-heave-ho-tip = 상자 쪽으로 움직이면 여덟 방향 어디로든 밀 수 있습니다. 로봇은 밀지 못합니다. 로봇에게 상자는 벽입니다.
level-heave-ho-idea = 입구의 상자를 비스듬히 밀어내, 로봇의 길에서 단번에 치우세요.

level-flat-pack = 납작 포장
level-flat-pack-tip = 미친 아두이노는 상자를 밀지도 넘지도 못합니다. 상자를 적에게 밀어 깔아뭉개세요.
level-flat-pack-idea = 나와 미친 아두이노 사이에 상자를 두고, 적이 반대편에 딱 붙었을 때 미세요.

level-dumped-load = 낙하물 주의
level-dumped-load-tip = 상자를 밀 때마다 로봇은 경로를 다시 짭니다. 상자로 길을 막으면 다른 길로 갑니다.
level-dumped-load-idea = 두 추격자 모두 로봇이 가지 않으려는 길에 있습니다. 그러니 다른 쪽 길을 막으세요.

level-reserved-parking = 주차 금지
level-reserved-parking-tip = 도크에 상자가 있는 동안 로봇은 기다립니다. 상자를 밀어내면 출발합니다.
level-reserved-parking-idea = 로봇은 딱 한 번만 달립니다. 추격자가 들이받힐 자리에 올 때까지 상자를 도크에 두세요.

level-paperweight = 누름돌
level-paperweight-tip = 상자는 버튼 위에 놓여 있는 동안 계속 버튼을 누릅니다.
level-paperweight-idea = 버튼은 상자에 맡기세요. 나는 게이트 옆에서 추격자를 로봇의 길로 유인해야 합니다.

level-second-helping = 한 그릇 더
level-second-helping-idea = 알맞은 곳에서 기다리면 한 쌍은 충돌합니다. 나머지 둘은 같은 상자로 깔아뭉개야 합니다.

level-well-placed = 명당자리
level-well-placed-idea = 한 번만 밀면 로봇은 윗길로 가고, 상자는 다른 추격자를 깔아뭉개기 딱 좋은 자리에 놓입니다.

level-job-share = 일자리 나누기
level-job-share-idea = 상자는 먼 버튼에 놓아야 합니다. 나는 가까운 버튼에서 추격자를 로봇 앞으로 끌어낼 수 있습니다.

level-handbrake = 주차 브레이크
level-handbrake-idea = 로봇이 버튼 위에 있을 때 도크를 덮으세요. 그러면 로봇이 원하는 만큼 오래 게이트를 잡아 줍니다.

level-hold-your-horses = 워워, 천천히
level-hold-your-horses-idea = 추격자 둘은 충돌시킬 수 있지만, 풀려난 로봇은 너무 빨라서 두 번 막아서지 않으면 세 번째를 놓칩니다.

level-trading-places = 자리 바꾸기
level-trading-places-idea = 버튼 하나로는 두 게이트를 함께 열 수 없습니다. 열린 쪽에 상자를 끼우고, 상자가 있던 자리를 대신하세요.

level-odd-jobs = 만능 일꾼
level-odd-jobs-idea = 상자가 할 일은 셋입니다. 추격자 하나를 깔아뭉개고, 버튼을 눌러 마지막 적을 내보내고, 그 적도 깔아뭉갭니다.

level-tour-guide = 여행 가이드
level-tour-guide-idea = 상자로는 하나만 깔아뭉갭니다. 나머지 둘은 로봇을 건너편으로 이끈 뒤, 둘이 일렬로 설 때까지 로봇을 붙잡아 두세요.

level-four-leaf-clover = 네잎클로버
level-four-leaf-clover-idea = 한 쌍을 충돌시킨 뒤 아래쪽 상자를 좁은 길로 밀어 올리세요. 그 상자로 나머지 둘을 다 깔아뭉갤 수 있습니다.

level-speed-bump = 과속 방지턱
level-speed-bump-tip = 빠른 아두이노는 두 걸음 모두 충돌을 따집니다. 다른 추격자나 잔해, 로봇을 뛰어넘지 못합니다.
level-speed-bump-idea = 도크에 들어간 로봇 바로 옆에 숨으세요. 빠른 아두이노가 올 때마다 처음에는 한쪽, 다음에는 반대쪽입니다.

level-light-feet = 가벼운 발걸음
level-light-feet-tip = 게이트는 빠른 아두이노가 두 걸음을 다 간 뒤에야 움직입니다. 버튼은 지나가기만 해서는 소용없고, 그 위에 멈춰야 합니다.
level-light-feet-idea = 빠른 아두이노는 나와 나란해지면 멈춥니다. 어디에 멈추게 할지 고르세요.

level-mind-the-doors = 출입문 닫습니다
level-mind-the-doors-tip = 닫히는 게이트는 빠른 아두이노가 두 걸음을 다 간 뒤 그 안에 있을 때만 파괴합니다.
level-mind-the-doors-idea = 게이트 하나를 두 번 씁니다. 로봇을 위해 열린 채로 버텨 주고, 나중에는 남은 빠른 아두이노가 들어왔을 때 닫으세요.

level-pit-stop = 피트 스톱
level-pit-stop-idea = 빠른 아두이노마다 느린 짝이 필요합니다. 멀리 있는 느린 적이 걸어올 때까지 위쪽의 빠른 아두이노는 세워 두세요.

level-relief-shift = 근무 교대
level-relief-shift-idea = 빠른 아두이노는 로봇에 들이받히기 전까지만 버튼을 눌러 줍니다. 그때까지는 내가 먼 게이트 안에 서 있어야 합니다.

level-special-delivery = 특급 배송
level-special-delivery-tip = 여기서는 잔해를 밀 수 있습니다. 빠른 아두이노는 두 걸음 중 어느 때든 잔해에 부딪치면 파괴됩니다.
level-special-delivery-idea = 위층에서 잔해를 만든 뒤, 마지막 빠른 아두이노가 부딪칠 자리까지 쭉 밀고 내려가세요.

level-pace-car = 페이스 카
level-pace-car-idea = 상자 치우기는 절반일 뿐입니다. 끝에서 로봇을 붙잡아, 마지막 빠른 아두이노가 로봇 바로 앞에 멈추게 하세요.

level-inside-track = 인코스
level-inside-track-idea = 짝은 느린 적들입니다. 하나는 아래에서 안쪽의 빠른 아두이노에게 데려가고, 다른 하나에게는 바깥의 빠른 쪽을 데려오세요.

level-stopper = 틀어막기
level-stopper-idea = 상자 하나로 둘 다 깔아뭉개야 합니다. 첫 번째를 잡은 뒤 상자를 세로 통로 꼭대기에 두고, 두 번째를 그 밑으로 유인하세요.

level-ratchet = 톱니바퀴
level-ratchet-idea = 왼쪽 가장자리를 거의 벗어날 필요가 없습니다. 위아래로 오가면 빠른 아두이노들이 벽에서 벽으로 건너옵니다.

level-long-way-round = 멀리 돌아서
level-long-way-round-idea = 잔해가 마지막 빠른 아두이노를 잡기에는 엉뚱한 곳에 생깁니다. 위에서 잔해에 다가가 좁은 틈의 입구 쪽으로 미세요.

level-division-of-labour = 분업
level-division-of-labour-idea = 로봇을 막아서서 반대쪽으로 돌며 빠른 아두이노 하나를 들이받게 하세요. 다른 하나는 상자의 몫입니다.

level-u-turn = 유턴
level-u-turn-idea = 로봇이 되돌아가 하나를 들이받을 때까지 코앞에서 게이트를 닫아 두세요. 그런 다음 결국 짧은 길로 보내 주세요.

level-occupational-hazard = 산업 재해
level-occupational-hazard-idea = 빠른 아두이노를 버튼 위에 묶어 두세요. 가운데 길이 닫히고, 로봇의 우회로가 바로 그 버튼 위를 지납니다.

level-wake-up-call = 모닝콜
level-wake-up-call-tip = 잠든 아두이노는 내가 대각선 포함 두 칸 안에 들어올 때까지 가만히 있습니다. 깨면 바로 그 턴부터 쫓아옵니다.
level-wake-up-call-idea = 잠든 아두이노 둘을 한꺼번에 깨우는 자리를 찾은 뒤, 둘을 한곳으로 모으세요.

level-bump-in-the-night = 아닌 밤중에
level-bump-in-the-night-tip = 잠든 아두이노는 깨우지 않고도 없앨 수 있습니다. 미친 아두이노가 와서 부딪치면 둘 다 사라집니다.
level-bump-in-the-night-idea = 아무도 깨울 필요가 없습니다. 추격자마다 나와의 사이에 잠든 아두이노를 두세요.

level-thin-walls = 벽간 소음
level-thin-walls-tip = 벽은 소음을 막지 못합니다. 두 칸 안의 잠든 아두이노는 사이에 무엇이 있든 깨어납니다.
level-thin-walls-idea = 네모난 방의 바깥을 돌면서, 잠든 아두이노들이 둘씩 만나도록 깨우세요.

level-rude-awakening = 자다가 날벼락
level-rude-awakening-tip = 로봇은 잠든 아두이노를 그 자리에서 들이받을 뿐, 깨우지는 않습니다. 깨우는 것은 나뿐입니다.
level-rude-awakening-idea = 로봇을 막아서면 로봇이 다른 길, 곧 잠든 아두이노가 있는 길로 갑니다.

level-tucked-in = 이불 덮어 주기
level-tucked-in-idea = 로봇이 먼 쪽의 잠든 아두이노를 향할 때까지 붙잡아 두고, 가까운 쪽은 상자 뒤의 막다른 곳으로 유인하세요.

level-dormitory = 기숙사
level-dormitory-idea = 추격자를 잠든 아두이노에 부딪치게 하세요. 그 잔해 하나면 나머지 셋도 잡을 수 있습니다.

level-short-stop = 급정거
level-short-stop-idea = 로봇의 첫 질주를 중간에 끊으세요. 버튼 위에 선 로봇은 제 게이트를 닫고 빠른 아두이노에게 달려듭니다.

level-tiptoe = 살금살금
level-tiptoe-idea = 잠든 아두이노 둘 다 이미 로봇의 길에 있습니다. 어느 쪽도 깨우지 말고 버튼까지 가세요.

level-sleepwalker = 몽유병
level-sleepwalker-idea = 잠든 아두이노 하나만 깨워 버튼 위에 묶어 두세요. 거기서 게이트를 잡아 주고, 상자와도 일직선이 됩니다.

level-twin-beds = 트윈 침대
level-twin-beds-idea = 왼쪽 구석의 잠든 아두이노부터 깨워 가운데 것에게 데려가세요. 나머지 둘은 서로가 짝입니다.

level-breakfast-in-bed = 아침 룸서비스
level-breakfast-in-bed-idea = 셋 모두 깨어 있을 때 로봇이 들이받아야 합니다. 저마다 로봇 앞으로 나올 때까지 계속 로봇을 막아서세요.

level-watchdog = 워치독
level-watchdog-idea = 로봇을 내보내기 전에 상자 옆의 잠든 아두이노부터 들이받게 하세요. 그러면 상자가 나 대신 게이트를 잡아 줄 수 있습니다.

level-left-luggage = 두고 간 짐
level-left-luggage-idea = 상자를 로봇의 길에서 밀어낸 뒤, 잠에서 깬 아두이노마다 로봇이 지나가기 직전까지 벽 뒤에 묶어 두세요.

level-snowplough = 제설차
level-snowplough-idea = 빠른 아두이노 하나는 잠든 아두이노에 부딪치게 하고, 다른 하나는 상자 뒤에서 피한 뒤, 마지막 적까지 밀고 나가세요.

level-tripwire = 인계 철선
level-tripwire-idea = 로봇을 버튼 위에 세워 돌아가게 하세요. 로봇이 버튼을 다시 밟을 때 빠른 아두이노가 게이트 안에 있게 하세요.

level-coil = 코일
level-coil-idea = 바깥쪽 추격자들을 로봇보다 앞서 코일을 따라 돌게 하고, 로봇이 뒤에서 들이받게 하세요.

level-understudy = 대역 배우
level-understudy-idea = 상자로 버튼을 눌러 로봇을 보낸 뒤 상자를 밀어내세요. 잠든 아두이노가 그 자리를 대신했다가 게이트로 걸어 들어갑니다.

level-four-quarters = 사분면
level-four-quarters-idea = 대부분은 칸막이 벽을 따라 서로 만나게 하고, 짝 없는 하나는 도크에 들어간 로봇에게 맡기세요.

level-memory-banks = 메모리 뱅크
level-memory-banks-idea = 적은 일곱이고 로봇은 하나도 잡지 않습니다. 셋이 한꺼번에 만날 때까지 긴 벽을 따라 모으세요.

level-staircase = 층층대
level-staircase-idea = 계단은 추격자를 걸려 멈추게 합니다. 거기에 모아서 셋이 한곳에서 만나게 하세요.

level-last-to-leave = 마지막 퇴근
level-last-to-leave-idea = 상자 뒤에 막힌 빠른 아두이노가 나 대신 버튼을 눌러 줍니다. 그 일이 끝난 뒤에야 깔아뭉개세요.

level-ball-grid = 볼 그리드
level-ball-grid-idea = 벽 사이의 통로가 적을 한데 모읍니다. 둘씩만 없애면 하나가 남으니, 한 번은 셋이 만나야 합니다.

level-outrider = 선도 차량
level-outrider-idea = 건너편의 빠른 아두이노가 게이트를 여닫아 잠든 아두이노를 잡는 동안, 로봇을 내 뒤에 붙잡아 두세요.

level-signal-box = 철도 신호소
level-signal-box-idea = 빠른 아두이노를 버튼에 올렸다가 다시 내려오게 하세요. 그러면 로봇이 되돌아서 바깥 선로 둘을 모두 쓸어 냅니다.

level-double-duty = 일인이역
level-double-duty-idea = 상자를 먼 게이트에 세워 뒀다가 그 너머 버튼으로 미세요. 내가 그 게이트에서 버티는 순간 상자가 다른 게이트를 엽니다.

level-motherboard = 마더보드
level-motherboard-idea = 하나는 로봇이 가는 길에 들이받도록 남기고, 나머지는 벽 모퉁이를 돌게 유인해 둘씩 충돌시키세요.

## Example mazes

level-long-way = 급할수록 돌아가라
level-long-way-tip = 계단 길은 지나는 칸이 적지만, 꺾일 때마다 회전과 전진 명령이 하나씩 듭니다. 최소 칸을 켜서 비교해 보세요.

level-last-turn = 마지막 회전까지
level-last-turn-tip = 상태는 칸과 방향의 쌍입니다. 도크를 클릭해 돌리고, 최적 경로가 반대편으로 바뀌는 것을 확인하세요.

level-enter-again = 같은 칸에 또 한 번
level-enter-again-tip = 두 길은 도크 칸에 서로 반대 방향으로 동시에 닿습니다. 상태가 아닌 칸에 방문 표시를 하면 6 대신 8이 나옵니다.
