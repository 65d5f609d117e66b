_version: 2

follow.never: {en: "I have never solved a cube", ko: "큐브를 처음 맞춰요"}
follow.start: {en: "Follow along with a real cube", ko: "내 큐브로 따라 하기"}
follow.title: {en: "Follow along", ko: "따라 하기"}
follow.leave: {en: "Leave", ko: "나가기"}
follow.back: {en: "Back", ko: "이전"}
follow.solving: {en: "Finding the moves…", ko: "풀이를 찾는 중…"}
follow.count: {en: "Step %{number} of %{total}", ko: "%{total}단계 중 %{number}단계"}
follow.on_top: {en: "%{colour} on top", ko: "%{colour}이 위"}
follow.facing_you: {en: "%{colour} facing you", ko: "%{colour}이 앞"}
follow.then: {en: "Then:", ko: "돌린 뒤:"}
follow.hold: {en: "Hold your cube like this", ko: "큐브를 이렇게 잡으세요"}
follow.hold_note:
  en: "Keep it that way until you are told to turn the whole cube. You should see these three sides."
  ko: "큐브 전체를 돌리라고 할 때까지 그대로 잡고 있으세요. 세 면이 이렇게 보여야 합니다."
follow.keys:
  en: "Space or → goes on, and ← goes back."
  ko: "스페이스나 → 키는 다음, ← 키는 이전입니다."
follow.ready: {en: "I am ready", ko: "준비됐어요"}
follow.whole_cube: {en: "Turn the whole cube", ko: "큐브 전체를 돌려 잡기"}
follow.outlined: {en: "Watch the outlined piece: %{pieces}", ko: "테두리가 있는 조각을 보세요: %{pieces}"}
follow.done: {en: "I did it", ko: "돌렸어요"}
follow.show_me: {en: "Show me", ko: "보여 주세요"}
follow.lost: {en: "I am lost", ko: "헷갈렸어요"}
follow.check: {en: "Your cube should look like this", ko: "큐브가 이렇게 되었나요?"}
follow.check_note:
  en: "Compare these three sides with your cube."
  ko: "이 세 면을 내 큐브와 비교해 보세요."
follow.matches: {en: "Yes, it does", ko: "네, 똑같아요"}
follow.differs: {en: "Mine does not look like this", ko: "내 큐브는 달라요"}
follow.solved: {en: "You solved it!", ko: "다 맞췄어요!"}
follow.solved_note:
  en: "Mix it up and go again. This time, try to guess each move before you read it."
  ko: "다시 섞어서 또 해 보세요. 이번에는 읽기 전에 어떻게 돌릴지 먼저 생각해 보세요."
follow.mix_it:
  en: "Mix it up with twenty turns or so, and enter it again."
  ko: "스무 번쯤 돌려서 섞은 뒤 다시 입력하세요."
follow.another: {en: "Solve another cube", ko: "한 번 더 맞추기"}
follow.finish_as_beginner: {en: "Finish with the beginner's method", ko: "초보 해법으로 마저 맞추기"}

welcome.title: {en: "Your first solve", ko: "처음 맞추는 큐브"}
welcome.plan:
  en: "Take your mixed-up cube. You copy its colours, and then we solve it together, one turn at a time. A slip is no problem. There are just three words to know."
  ko: "섞인 큐브를 준비하세요. 먼저 큐브의 색을 입력하고, 한 번에 하나씩 돌리며 함께 맞춥니다. 틀려도 괜찮아요. 세 가지 이름만 알아 두세요."
welcome.centre: {en: "Centre", ko: "센터"}
welcome.centre_is:
  en: "The middle square. It tells the colour of its side: “yellow on top” means the yellow centre is on top."
  ko: "한가운데 칸입니다. 센터 색이 그 면의 색이에요. “노랑이 위”는 노랑 센터가 위에 있다는 뜻입니다."
welcome.edge: {en: "Edge", ko: "엣지"}
welcome.edge_is:
  en: "A piece with two colours, between two centres."
  ko: "두 센터 사이에 있는, 색이 두 개인 조각입니다."
welcome.corner: {en: "Corner", ko: "코너"}
welcome.corner_is: {en: "A piece with three colours.", ko: "꼭짓점에 있는, 색이 세 개인 조각입니다."}
welcome.begin: {en: "I have my cube", ko: "큐브를 준비했어요"}
welcome.no_cube: {en: "I have no cube here: use one on screen", ko: "큐브가 없어요: 화면으로만 해 보기"}

entry.title: {en: "Copy your cube's colours", ko: "큐브의 색 입력하기"}
entry.count: {en: "Side %{number} of %{total}", ko: "%{total}면 중 %{number}번째"}
entry.first_hold:
  en: "Find these two centres, and hold your cube so:"
  ko: "이 두 센터를 찾아 이렇게 잡으세요."
entry.again:
  en: "No problem: we go on from where your cube is now. Do not twist it. Hold it so:"
  ko: "괜찮아요. 지금 상태에서 이어서 맞춥니다. 더 돌리지 말고 이렇게 잡으세요."
entry.side: {en: "The %{colour} side", ko: "%{colour} 면"}
entry.square: {en: "Row %{row}, square %{column}", ko: "%{row}번째 줄 %{column}번째 칸"}
entry.pick:
  en: "Look at the side facing you. What colour is the outlined square?"
  ko: "나를 보는 앞면을 보세요. 테두리가 있는 칸은 무슨 색인가요?"
entry.change: {en: "To change a square, click it.", ko: "색을 바꾸려면 그 칸을 누르세요."}
entry.next: {en: "Next side", ko: "다음 면"}
entry.finish: {en: "Start solving", ko: "맞추기 시작"}
entry.next_suspect: {en: "This side is right: next", ko: "이 면은 맞아요: 다음"}
entry.check_again: {en: "Check again", ko: "다시 확인"}
entry.mended: {en: "That was it. Now this cube can be solved.", ko: "찾았어요. 이제 맞출 수 있는 큐브입니다."}
entry.show_turn: {en: "Show the turn again", ko: "돌리는 법 다시 보기"}
entry.clear: {en: "Clear this side", ko: "이 면 지우기"}
entry.on_net: {en: "Paint all sides at once…", ko: "전개도에 한꺼번에 칠하기…"}

direction.once: {en: "Turn %{part} %{way}", ko: "%{part}을 %{way} 돌리세요"}
direction.twice: {en: "Turn %{part} %{way} twice", ko: "%{part}을 %{way} 두 번 돌리세요"}
direction.quarter: {en: "One quarter turn.", ko: "4분의 1바퀴만 돌립니다."}
direction.half: {en: "Half a turn in all.", ko: "모두 반 바퀴입니다."}
direction.up: {en: "up", ko: "위로"}
direction.down: {en: "down", ko: "아래로"}
direction.left: {en: "to the left", ko: "왼쪽으로"}
direction.right: {en: "to the right", ko: "오른쪽으로"}
direction.clockwise: {en: "clockwise", ko: "시계 방향으로"}
direction.anticlockwise: {en: "anticlockwise", ko: "반시계 방향으로"}
direction.layer.U: {en: "the top", ko: "윗면"}
direction.layer.D: {en: "the bottom", ko: "아랫면"}
direction.layer.R: {en: "the right side", ko: "오른쪽 면"}
direction.layer.L: {en: "the left side", ko: "왼쪽 면"}
direction.layer.F: {en: "the front", ko: "앞면"}
direction.layer.B: {en: "the back", ko: "뒷면"}
direction.two_layers.U: {en: "the top two layers", ko: "위쪽 두 층"}
direction.two_layers.D: {en: "the bottom two layers", ko: "아래쪽 두 층"}
direction.two_layers.R: {en: "the right two layers", ko: "오른쪽 두 층"}
direction.two_layers.L: {en: "the left two layers", ko: "왼쪽 두 층"}
direction.two_layers.F: {en: "the front two layers", ko: "앞쪽 두 층"}
direction.two_layers.B: {en: "the back two layers", ko: "뒤쪽 두 층"}
direction.slice.L: {en: "the middle column", ko: "가운데 세로줄"}
direction.slice.D: {en: "the middle row", ko: "가운데 가로줄"}
direction.slice.F: {en: "the layer behind the front", ko: "앞면 바로 뒤 층"}
direction.to_front.R:
  en: "Bring the right side round to face you."
  ko: "오른쪽 면이 앞에 오게 돌려 잡으세요."
direction.to_front.L:
  en: "Bring the left side round to face you."
  ko: "왼쪽 면이 앞에 오게 돌려 잡으세요."
direction.to_front.B:
  en: "Bring the back round to face you."
  ko: "뒷면이 앞에 오게 돌려 잡으세요."
direction.to_front.U:
  en: "Tip the cube so that the top faces you."
  ko: "윗면이 앞에 오게 눕혀 잡으세요."
direction.to_front.D:
  en: "Tip the cube so that the bottom faces you."
  ko: "아랫면이 앞에 오게 눕혀 잡으세요."
direction.to_front.F:
  en: "Keep the same side facing you, and turn it like a wheel."
  ko: "앞면은 그대로 두고 핸들처럼 돌려 잡으세요."
