_version: 2

start.question: {en: "What did you come for?", ko: "무엇을 하러 오셨나요?"}
start.watch: {en: "Watch a solve", ko: "풀이 구경하기"}
start.watch_note:
  en: "See a cube solved step by step, with the reason for each move."
  ko: "큐브가 한 단계씩 맞춰지는 것을 이유와 함께 봅니다."
start.learn: {en: "Learn to solve", ko: "맞추는 법 배우기"}
start.learn_note:
  en: "From your first solve to full CFOP. You do the turning."
  ko: "처음 맞추기부터 CFOP 전체까지, 직접 돌리며 배웁니다."
start.practise: {en: "Practise", ko: "연습하기"}
start.practise_note:
  en: "Drill cases and time yourself, on screen or on your own cube."
  ko: "화면이나 내 큐브로 케이스를 연습하고 시간을 잽니다."
start.explore: {en: "Explore the solvers", ko: "솔버 살펴보기"}
start.explore_note:
  en: "See how a computer finds ever shorter solutions."
  ko: "컴퓨터가 점점 더 짧은 풀이를 찾는 과정을 봅니다."
start.or:
  en: "Or just play with the cube: drag a layer to turn it."
  ko: "그냥 가지고 놀아도 됩니다. 층을 끌면 돌아갑니다."

course.progress:
  en: "Next up · %{done} of %{total} units done"
  ko: "다음 단원 · %{total}개 중 %{done}개 완료"
course.begin: {en: "Start the course", ko: "수업 시작하기"}
course.continue: {en: "Continue", ko: "이어서 하기"}
course.test_out: {en: "Test out", ko: "시험으로 건너뛰기"}
course.test_out_note:
  en: "Pass one whole solve to skip the units before it. You can also open any unit and go straight to its test."
  ko: "큐브 하나를 끝까지 맞추면 그 앞 단원을 건너뜁니다. 어느 단원이든 열어서 바로 시험을 봐도 돼요."
course.first_solve_note:
  en: "Have a mixed-up cube in your hand? We solve it together first, one turn at a time."
  ko: "섞인 큐브가 손에 있나요? 먼저 한 번에 하나씩 돌리며 함께 맞춰 봅니다."
course.standing.next: {en: "next", ko: "다음 차례"}
course.standing.begun: {en: "begun", ko: "배우는 중"}
course.standing.passed: {en: "passed", ko: "통과"}
course.standing.tested_out: {en: "tested out", ko: "시험으로 건너뜀"}

course.map: {en: "Map", ko: "지도"}
course.goal: {en: "1. Goal", ko: "1. 목표"}
course.example: {en: "2. Example", ko: "2. 예제"}
course.try: {en: "3. You try", ko: "3. 해 보기"}
course.test: {en: "4. Test", ko: "4. 시험"}
course.new_words: {en: "New words", ko: "새 낱말"}
course.idea: {en: "The idea", ko: "핵심"}
course.try_the_pad:
  en: "Press the buttons under the cube to see each letter."
  ko: "큐브 아래 버튼을 눌러 글자마다 어떻게 도는지 보세요."
course.task.letters: {en: "Read each move, and make it.", ko: "기호를 읽고 그대로 돌리세요."}
course.task.daisy: {en: "Make a daisy on top.", ko: "윗면에 꽃을 만드세요."}
course.task.cross:
  en: "Make the white cross on the bottom, matching the side centres."
  ko: "바닥에 흰색 십자를 만드세요. 옆면 센터와도 맞아야 해요."
course.task.first-layer: {en: "Finish the bottom layer.", ko: "1층을 완성하세요."}
course.task.two-layers: {en: "Finish the middle layer.", ko: "2층을 완성하세요."}
course.task.pair: {en: "Put the last pair into its slot.", ko: "마지막 페어를 슬롯에 넣으세요."}
course.task.pairs: {en: "Put all four pairs into their slots.", ko: "페어 넷을 모두 슬롯에 넣으세요."}
course.task.top-cross: {en: "Make a yellow cross on top.", ko: "윗면에 노랑 십자를 만드세요."}
course.task.top-face: {en: "Make the whole top yellow.", ko: "윗면 전체를 노랑으로 만드세요."}
course.task.top-corners:
  en: "Make the two top corners match on every side."
  ko: "모든 옆면에서 위층 두 코너의 색을 맞추세요."
course.task.solved: {en: "Solve the cube.", ko: "큐브를 끝까지 맞추세요."}

course.to_example: {en: "Show me an example", ko: "예제 보기"}
course.step: {en: "Step %{number} of %{total}", ko: "%{total}단계 중 %{number}단계"}
course.play_step: {en: "Play this step", ko: "이 단계 재생"}
course.example_over: {en: "That is the goal.", ko: "목표 완성!"}
course.example_over_note:
  en: "Now it is your turn, on a new cube. You get help at first, and less each time."
  ko: "이제 새 큐브로 직접 해 볼 차례예요. 처음에는 도와주고, 할수록 도움을 줄입니다."
course.to_try: {en: "Now you try", ko: "직접 해 보기"}

course.how_to_turn:
  en: "Turn with these buttons, or drag the cube. Press twice for a half turn."
  ko: "버튼을 누르거나 큐브를 끌어서 돌리세요. 반 바퀴는 두 번 누릅니다."
course.on_your_own:
  en: "No help this time. Drag beside the cube to look round it."
  ko: "이번에는 도움 없이 해 보세요. 큐브 바깥을 끌면 둘러볼 수 있어요."
course.ask_piece: {en: "Help: where do I look?", ko: "도움: 어디를 볼까요?"}
course.ask_rule: {en: "Help: which rule?", ko: "도움: 어느 규칙일까요?"}
course.ask_moves: {en: "Help: which moves?", ko: "도움: 어떻게 돌릴까요?"}
course.take_back: {en: "That turn was wrong. Go back first: %{turn}", ko: "잘못 돌렸어요. 먼저 되돌리기: %{turn}"}
course.wrong_turn:
  en: "That was %{turn}. Undo it, and look at the letter again."
  ko: "방금 돌린 것은 %{turn}입니다. 실행 취소를 누르고 글자를 다시 보세요."
course.next_cube: {en: "Next cube", ko: "다음 큐브"}
course.less_help: {en: "The next cube comes with less help.", ko: "다음 큐브에서는 도움을 조금 줄일게요."}
course.ready:
  en: "You needed no help. You are ready for the test."
  ko: "도움 없이 해냈어요. 시험을 볼 준비가 됐습니다."
course.to_test: {en: "Take the test", ko: "시험 보기"}

course.step_done: {en: "I did this step", ko: "이 단계 했어요"}
course.done: {en: "Mine matches the goal", ko: "목표대로 됐어요"}
course.real.from_solved:
  en: "Start from a solved cube, with %{hold}. Then mix it with these moves:"
  ko: "맞춰진 큐브를 준비하세요. %{hold}에 오게 잡고 이렇게 섞습니다."
course.real.from_goal:
  en: "Start from a cube that is solved at least this far, with %{hold}. Then mix it with these moves:"
  ko: "적어도 그림만큼 맞춘 큐브를 준비하세요. %{hold}에 오게 잡고 이렇게 섞습니다."
course.real.mix: {en: "With %{hold}, mix your cube:", ko: "%{hold}에 오게 잡고 섞으세요."}
course.real.mixed: {en: "I have mixed it", ko: "다 섞었어요"}
course.real.differs: {en: "Mine is different", ko: "내 큐브는 달라요"}
course.real.whole_step: {en: "The moves of this step", ko: "이번 단계의 회전"}
course.real.rest_of_step:
  en: "You are back, in the middle of a step. Finish it with these moves:"
  ko: "단계 중간으로 돌아왔어요. 이 회전으로 마저 끝내세요."
course.real.mixed_up:
  en: "My cube is mixed up: help me solve it first"
  ko: "큐브가 섞여 있어요: 먼저 같이 맞춰 주세요"
course.real.check:
  en: "Let us check. Hold your cube with %{hold}, and make these three moves."
  ko: "확인해 볼게요. %{hold}에 오게 잡고 아래처럼 세 번 돌리세요."
course.real.match_corners:
  en: "Before you do, turn the top until its corners match the centres."
  ko: "그 전에 코너가 센터와 맞도록 윗면을 돌려 두세요."
course.real.which_colour:
  en: "Look at the front. What colour is the outlined square?"
  ko: "앞면을 보세요. 테두리가 있는 칸은 무슨 색인가요?"
course.real.take_back: {en: "These moves put your cube back:", ko: "이렇게 돌리면 큐브가 원래대로 돌아옵니다."}

course.mark.one: {en: "To pass: solve one cube with no help.", ko: "통과 기준: 도움 없이 큐브 하나 맞추기"}
course.mark.several:
  en: "To pass: %{needed} of %{of} cubes with no help."
  ko: "통과 기준: 도움 없이 큐브 %{of}개 중 %{needed}개"
course.mark.letters:
  en: "Each cube has three moves to read. One wrong turn ends it."
  ko: "큐브마다 기호 세 개가 나옵니다. 한 번이라도 틀리게 돌리면 그 큐브는 실패예요."
course.mark.turns:
  en: "You may take %{spare} more than the coach does. Each cube shows its limit. A turn counts even if you undo it, so think first."
  ko: "모범 풀이보다 %{spare}까지 더 써도 됩니다. 큐브마다 한도가 나와요. 실행 취소한 회전도 세니 먼저 생각하세요."
course.mark.tests_out:
  en: "Passing also counts for every unit before this one."
  ko: "통과하면 앞의 모든 단원도 끝낸 것으로 칩니다."
course.mark.real_cube:
  en: "After each cube you make three moves and name three colours, to show that it is done."
  ko: "큐브마다 끝난 뒤 세 번 돌리고 세 칸의 색을 답해서 맞췄는지 확인합니다."
course.mark.on_screen:
  en: "This test is taken on screen, where each turn can be seen."
  ko: "이 시험은 회전을 하나하나 볼 수 있도록 화면에서 봅니다."
course.passed_before:
  en: "You have passed this test. Taking it again cannot undo that."
  ko: "이미 통과한 시험입니다. 다시 봐도 통과는 그대로예요."
course.start_test: {en: "Start the test", ko: "시험 시작"}
course.score:
  en: "Cube %{number} of %{of} · %{needed} to pass"
  ko: "%{of}개 중 %{number}번째 · %{needed}개면 통과"
course.turns: {en: "Moves: %{made} of at most %{most}", ko: "회전: %{made}수 (최대 %{most}수)"}
course.give_up: {en: "I cannot do this one", ko: "이건 못 하겠어요"}
course.missed.turns: {en: "That took too many moves.", ko: "회전이 너무 많았어요."}
course.missed.wrong_turn: {en: "That was another move.", ko: "다른 회전이었어요."}
course.missed.colours: {en: "Those are not the colours of a finished cube.", ko: "다 맞춘 큐브의 색이 아니에요."}
course.missed.gave_up: {en: "This one does not count.", ko: "이번 큐브는 넘어갑니다."}
course.model: {en: "The coach's moves:", ko: "모범 풀이:"}
course.passed: {en: "You passed!", ko: "통과했어요!"}
course.next_is: {en: "Next: %{unit}", ko: "다음: %{unit}"}
course.all_passed:
  en: "You have finished the whole course. Keep your cases fresh in Practice."
  ko: "모든 단원을 마쳤습니다. 연습 탭에서 공식을 꾸준히 다듬으세요."
course.next_unit: {en: "Next unit", ko: "다음 단원"}
course.not_yet: {en: "Not passed yet", ko: "아직은 통과가 아니에요"}
course.not_yet_note:
  en: "Try a few more cubes, and ask for help whenever you stop. The test will wait."
  ko: "몇 개 더 연습해 보세요. 막히면 언제든 도움을 눌러요. 시험은 언제든 다시 볼 수 있습니다."
course.practise_more: {en: "Practise some more", ko: "조금 더 연습하기"}
course.test_again: {en: "Take the test again", ko: "시험 다시 보기"}
course.real.back_letter:
  en: "B is the back layer. Turn it clockwise as seen from behind: its top goes to your left."
  ko: "B는 뒷면입니다. 뒤에서 볼 때 시계 방향, 곧 윗부분이 내 왼쪽으로 가게 돌리세요."
