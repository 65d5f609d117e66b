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
follow.turn_by_turn: {en: "Turn by turn", ko: "하나씩 보기"}
follow.repetition: {en: "%{number} of %{total} times", ko: "%{total}번 중 %{number}번째"}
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
follow.course_note:
  en: "This time you were told each move. The course teaches you to find them yourself, one part of the cube at a time."
  ko: "이번에는 알려 주는 대로 돌렸지요. 이제 한 부분씩 배우면서 혼자 맞춰 보세요."
follow.to_course: {en: "Learn to solve it by yourself", ko: "혼자 맞추는 법 배우기"}
follow.guide_note:
  en: "The guide has every rule that you used, with pictures, to keep beside your cube."
  ko: "방금 쓴 규칙을 그림과 함께 모은 안내서입니다. 큐브 옆에 두고 보세요."
follow.guide: {en: "Save the guide to print…", ko: "인쇄할 안내서 저장…"}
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
  en: "Find these two centres, and hold your cube like this:"
  ko: "이 두 센터를 찾아 이렇게 잡으세요."
entry.again:
  en: "No problem: copy the colours, and we go on from there. Do not twist your cube. Hold it like this:"
  ko: "괜찮아요. 색을 입력하면 지금 상태에서 이어서 맞춥니다. 더 돌리지 말고 이렇게 잡으세요."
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

slip.title: {en: "Let's find the slip", ko: "어디서 틀렸는지 찾아봐요"}
slip.count: {en: "Question %{number}", ko: "질문 %{number}"}
slip.hold: {en: "Do not twist your cube. Just hold it like this:", ko: "큐브를 더 돌리지 말고 이렇게 잡기만 하세요."}
slip.question: {en: "Which picture is yours?", ko: "내 큐브는 어느 그림인가요?"}
slip.question_note:
  en: "Look at the side facing you. Grey squares can be any colour."
  ko: "나를 보는 앞면을 보세요. 회색 칸은 무슨 색이든 괜찮아요."
slip.none: {en: "None of these", ko: "여기에 없어요"}
slip.enter: {en: "Copy all the colours instead", ko: "색을 모두 입력하기"}
slip.guess: {en: "Does your cube look like this?", ko: "내 큐브가 이 모양인가요?"}
slip.guess_note:
  en: "Hold it like this, and compare these three sides."
  ko: "이렇게 잡고 세 면을 비교해 보세요."
slip.grey_note: {en: "Grey squares can be any colour.", ko: "회색 칸은 무슨 색이든 괜찮아요."}
slip.any: {en: "any", ko: "아무 색"}
slip.in_scramble: {en: "%{slip} That was in the scramble.", ko: "섞을 때 %{slip}"}
slip.wrong_way: {en: "It looks as if %{turn} was turned the wrong way.", ko: "%{turn} 회전을 반대로 돌린 것 같아요."}
slip.wrong_layer:
  en: "It looks as if another layer was turned in place of %{turn}."
  ko: "%{turn} 대신 다른 층을 돌린 것 같아요."
slip.missed: {en: "It looks as if %{turn} was left out.", ko: "%{turn} 회전을 빠뜨린 것 같아요."}
slip.doubled: {en: "It looks as if %{turn} was turned twice.", ko: "%{turn} 회전을 두 번 돌린 것 같아요."}
slip.half_done:
  en: "It looks as if %{turn} was only a quarter turn."
  ko: "%{turn} 회전을 4분의 1바퀴만 돌린 것 같아요."
slip.swapped:
  en: "It looks as if %{second} was turned before %{first}."
  ko: "%{first}보다 %{second} 회전을 먼저 돌린 것 같아요."
slip.extra_turn: {en: "It looks as if one turn too many slipped in.", ko: "필요 없는 회전이 하나 들어간 것 같아요."}
slip.wrong_hold: {en: "It looks as if the cube was held another way.", ko: "큐브를 다른 방향으로 잡고 돌린 것 같아요."}
slip.algorithm_missed: {en: "It looks as if an algorithm was left out.", ko: "공식을 한 번 빠뜨린 것 같아요."}
slip.algorithm_repeated:
  en: "It looks as if an algorithm was done once too often."
  ko: "공식을 한 번 더 돌린 것 같아요."
slip.no_turn: {en: "There is nothing to turn back. We go on from here.", ko: "되돌릴 것은 없어요. 여기서 이어서 맞춥니다."}
slip.one_turn: {en: "One turn puts it right.", ko: "한 번만 돌리면 돌아갈 수 있어요."}
slip.turns: {en: "%{count} turns put it right.", ko: "%{count}번만 돌리면 돌아갈 수 있어요."}
slip.way_back: {en: "The way back", ko: "돌아가는 길"}
slip.turns_left: {en: "Turns to go: %{count}", ko: "남은 회전: %{count}번"}
slip.back_note:
  en: "If these three sides match, you are back on track, and the solve goes on."
  ko: "이 세 면이 같으면 제자리로 돌아온 거예요. 이어서 맞춥니다."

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
direction.layer.B: {en: "the back, seen from the front,", ko: "앞에서 볼 때 뒷면"}
direction.two_layers.U: {en: "the top two layers", ko: "위쪽 두 층"}
direction.two_layers.D: {en: "the bottom two layers", ko: "아래쪽 두 층"}
direction.two_layers.R: {en: "the right two layers", ko: "오른쪽 두 층"}
direction.two_layers.L: {en: "the left two layers", ko: "왼쪽 두 층"}
direction.two_layers.F: {en: "the front two layers", ko: "앞쪽 두 층"}
direction.two_layers.B: {en: "the back two layers, seen from the front,", ko: "앞에서 볼 때 뒤쪽 두 층"}
direction.slice.L: {en: "the middle column", ko: "가운데 세로줄"}
direction.slice.D: {en: "the middle row", ko: "가운데 가로줄"}
direction.slice.F: {en: "the layer behind the front face, seen from the front,", ko: "앞에서 볼 때 앞면 바로 뒤 층"}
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
