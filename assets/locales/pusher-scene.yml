_version: 2
tab.draw:
  en: "Draw"
  ko: "추첨"
tab.history:
  en: "History"
  ko: "기록"
tab.audit:
  en: "Is it fair?"
  ko: "공정성 검사"
pusher.step_names:
  en: "1. Names"
  ko: "1. 명단"
pusher.open:
  en: "Open file…"
  ko: "파일 열기…"
pusher.names_hint:
  en: "One name a line. Ada*3 gets three coins.\n\nPaste from a spreadsheet or a chat, or drop a text, CSV or spreadsheet file on the window."
  ko: "한 줄에 한 명씩 적으세요. 하늘*3은 코인 세 개입니다.\n\n스프레드시트나 채팅에서 붙여 넣거나, 텍스트, CSV, 스프레드시트 파일을 창에 끌어다 놓아도 됩니다."
pusher.winners:
  en: "Winners"
  ko: "당첨자"
pusher.winner:
  en: "The winner is"
  ko: "당첨"
pusher.lock:
  en: "Lock the list"
  ko: "명단 확정"
pusher.saved_lists:
  en: "Saved lists"
  ko: "저장한 명단"
pusher.list_name:
  en: "a name for this list"
  ko: "이 명단의 이름"
pusher.overwrite:
  en: "Replace"
  ko: "덮어쓰기"
pusher.as_read:
  en: "The list as it was read"
  ko: "읽어 들인 명단"
pusher.as_read_empty:
  en: "Each name becomes a coin. The first one over the edge wins."
  ko: "이름 하나가 코인 하나가 됩니다. 가장 먼저 떨어지는 코인이 당첨입니다."
pusher.count_of_one: {en: "1 entrant", ko: "참가자 1명"}
pusher.count:
  en: "%{entrants} entrants, %{coins} coins"
  ko: "참가자 %{entrants}명, 코인 %{coins}개"
pusher.step_locked:
  en: "1. The list is locked"
  ko: "1. 명단 확정됨"
pusher.unlock:
  en: "Edit"
  ko: "수정"
pusher.lineup:
  en: "%{entrants} entrants, %{winners} to win"
  ko: "참가자 %{entrants}명 중 %{winners}명 당첨"
pusher.fingerprint:
  en: "Fingerprint"
  ko: "명단 지문"
pusher.step_seed:
  en: "2. Seed"
  ko: "2. 시드"
pusher.seed_hint:
  en: "the dice, as in 461"
  ko: "주사위 눈 (예: 461)"
pusher.new_seed:
  en: "Make one up"
  ko: "임의로 만들기"
pusher.seed_advice:
  en: "Roll dice on camera, or take a number from the audience, so that everyone sees you did not choose it. Only digits count."
  ko: "카메라 앞에서 주사위를 굴리거나 관객에게 숫자를 받아, 진행자가 고른 값이 아님을 보여 주세요. 숫자만 입력됩니다."
pusher.start:
  en: "Start"
  ko: "시작"
pusher.invitation:
  en: "Who will fall first?"
  ko: "누가 먼저 떨어질까요?"
pusher.clock:
  en: "%{seconds} s"
  ko: "%{seconds}초"
pusher.leaders:
  en: "Nearest the edge"
  ko: "가장자리에 가까운 순"
pusher.find:
  en: "Find a name"
  ko: "이름 찾기"
pusher.falls:
  en: "%{name} wins!"
  ko: "%{name} 당첨!"
pusher.and_more:
  en: "and %{count} more"
  ko: "외 %{count}명"
pusher.unfair:
  en: "UNFAIR, for study only: %{variant}"
  ko: "불공정한 방식(학습용): %{variant}"
pusher.timed_out:
  en: "Time ran out, so this draw has no result. Draw again with another seed."
  ko: "제한 시간을 넘겨 이번 추첨은 무효입니다. 다른 시드로 다시 추첨하세요."
pusher.busy:
  en: "A draw is under way. Let it finish or abandon it first."
  ko: "추첨이 진행 중입니다. 끝날 때까지 기다리거나 먼저 중단하세요."
pusher.abandon:
  en: "Abandon this draw"
  ko: "추첨 중단"
pusher.abandon_really:
  en: "Yes, record it as abandoned"
  ko: "네, 중단된 추첨으로 기록합니다"
pusher.replay:
  en: "Replay"
  ko: "다시 보기"
pusher.save_receipt:
  en: "Save receipt…"
  ko: "영수증 저장…"
pusher.draw_again:
  en: "Draw again without the winners"
  ko: "당첨자를 빼고 다시 추첨"
pusher.new_draw:
  en: "New draw"
  ko: "새 추첨"
pusher.close_replay:
  en: "Close the replay"
  ko: "다시 보기 닫기"
pusher.name_lists:
  en: "Name lists"
  ko: "명단"
pusher.receipts:
  en: "Receipts"
  ko: "영수증"
pusher.absent:
  en: "Not here"
  ko: "자리에 없음"
pusher.absent_tip:
  en: "The same game plays on, and the next coin to fall takes this place. If several are absent, the best place goes to the earliest coin, so mark them all before you hand out prizes. The receipt records each absence."
  ko: "같은 게임을 이어서 진행하고, 다음에 떨어지는 코인이 이 자리를 대신합니다. 불참자가 여럿이면 먼저 떨어진 코인이 더 높은 등수를 받으니, 경품을 주기 전에 모두 표시하세요. 불참은 영수증에 기록됩니다."
pusher.absent_really:
  en: "Yes, pass this place on"
  ko: "네, 다음 코인에 넘깁니다"
pusher.is_absent:
  en: "%{name} is not here"
  ko: "%{name} 자리에 없음"
pusher.vacant:
  en: "the next coin to fall"
  ko: "다음에 떨어지는 코인"
pusher.gave_up:
  en: "%{name} won place %{place}, but was not here."
  ko: "%{name}: %{place}등이었으나 자리에 없었습니다."
pusher.moves_up:
  en: "%{name} moves up to place %{place}: the earlier coin gets the better of the vacated places."
  ko: "먼저 떨어진 예비 당첨자 %{name} 님이 %{place}등으로 올라갑니다."
pusher.edit_first:
  en: "The list is locked, so the file was not opened. To change the list, press Edit first."
  ko: "명단이 확정되어 있어 파일을 열지 않았습니다. 명단을 바꾸려면 먼저 수정을 누르세요."
pusher.new_draw_first:
  en: "The file was not opened. To use another list, press New draw first."
  ko: "파일을 열지 않았습니다. 다른 명단을 쓰려면 먼저 새 추첨을 누르세요."
pusher.fell:
  en: "fell"
  ko: "떨어짐"
pusher.simulation_died:
  en: "The game stopped on an internal error."
  ko: "내부 오류로 게임이 멈췄습니다."
pusher.receipt_matches:
  en: "Checked: playing the game again gives exactly this receipt."
  ko: "확인했습니다. 게임을 다시 돌린 결과가 영수증과 똑같습니다."
pusher.receipt_differs:
  en: "This receipt does not match the game that its list and seed give:"
  ko: "이 영수증은 명단과 시드로 다시 돌린 게임과 다릅니다:"
event.kick:
  en: "Kick!"
  ko: "킥!"
event.tilt_left:
  en: "← Tilt!"
  ko: "← 기울이기!"
event.tilt_right:
  en: "Tilt! →"
  ko: "기울이기! →"
event.shake:
  en: "Shake!"
  ko: "흔들기!"
event.burst:
  en: "Burst!"
  ko: "폭발!"
history.open_receipt:
  en: "Check a receipt…"
  ko: "영수증 검증…"
history.empty:
  en: "Each draw is kept here: a finished one with its receipt, an abandoned one as that."
  ko: "모든 추첨이 여기에 남습니다. 끝난 추첨은 영수증과 함께, 중단된 추첨은 중단으로 기록됩니다."
history.erase_all:
  en: "Erase all"
  ko: "모두 삭제"
history.abandoned:
  en: "Abandoned"
  ko: "중단됨"
history.teams:
  en: "%{entrants} entrants were put in teams"
  ko: "%{entrants}명 팀 배정"
history.loser:
  en: "%{name} lost"
  ko: "꼴찌: %{name}"
history.receipt:
  en: "Receipt…"
  ko: "영수증…"
variant.fair:
  en: "Fair"
  ko: "공정"
variant.sequential:
  en: "Dropped in order"
  ko: "순서대로 투입"
variant.unshuffled:
  en: "Not shuffled"
  ko: "섞지 않음"
variant_note.fair:
  en: "Shuffled seats and a kick. Every real draw uses this."
  ko: "자리를 섞고 한 번 튕깁니다. 실제 추첨은 늘 이 방식입니다."
variant_note.sequential:
  en: "The first mistake, on the classic machine: coins land one by one, as typed."
  ko: "첫 번째 실수(클래식 기계): 입력한 순서대로 하나씩 떨어뜨립니다."
variant_note.unshuffled:
  en: "The second mistake, on the classic machine: all at once, but seated as typed."
  ko: "두 번째 실수(클래식 기계): 한꺼번에 넣지만 자리는 입력한 순서입니다."
auditing.title:
  en: "Does everyone win their share?"
  ko: "모두가 제 몫만큼 당첨될까요?"
auditing.how:
  en: "Plays many real games, unseen, and counts who wins."
  ko: "실제 게임을 화면 없이 여러 판 돌려 누가 이기는지 셉니다."
auditing.empty:
  en: "An unfair machine looks just as random as a fair one. Press Run to count, and see the fair draw beside two mistakes that were really made."
  ko: "불공정한 기계도 공정한 기계만큼 무작위로 보입니다. 실행을 눌러 공정한 추첨과 실제로 있었던 두 가지 실수를 나란히 비교해 보세요."
auditing.own_list:
  en: "Use my list"
  ko: "내 명단 사용"
auditing.players:
  en: "Players"
  ko: "참가자 수"
auditing.games:
  en: "Games"
  ko: "게임 수"
auditing.first_seed:
  en: "First seed"
  ko: "첫 시드"
auditing.run:
  en: "Run"
  ko: "실행"
auditing.watch:
  en: "Watch one"
  ko: "한 판 보기"
auditing.by_seat:
  en: "Wins by seat"
  ko: "자리별 승수"
auditing.first_quarter:
  en: "First quarter of the list: %{share} (fair: %{fair})"
  ko: "명단 앞 1/4의 승률 %{share} (공정하면 %{fair})"
auditing.duration:
  en: "Games last %{min} to %{max} s, median %{median} s"
  ko: "소요 시간 %{min}~%{max}초, 중앙값 %{median}초"
auditing.faults:
  en: "Coins absent %{absent}, escaped %{escaped}; timeouts %{timeouts}"
  ko: "미투입 %{absent}, 이탈 %{escaped}, 시간 초과 %{timeouts}"
auditing.fresh:
  en: "a fresh one each run"
  ko: "실행할 때마다 새로"
auditing.introduction:
  en: "%{players} players, %{games} games on each machine, with the seeds from %{seed} on. A fair machine gives everyone about the same number of wins for each ticket."
  ko: "참가자 %{players}명, 기계마다 %{games}판, 시드는 %{seed}부터입니다. 공정한 기계에서는 응모권 한 장당 당첨 횟수가 비슷합니다."
auditing.legend:
  en: "Each bar is one player's wins, in the order of the list. Luck alone keeps about 19 bars in 20 between the white lines."
  ko: "막대 하나는 참가자 한 명의 당첨 횟수이며 명단 순서입니다. 운만 작용하면 막대 20개 중 19개쯤은 흰 선 사이에 들어옵니다."
auditing.figures:
  en: "The figures"
  ko: "자세한 수치"
