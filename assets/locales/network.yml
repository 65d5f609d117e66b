_version: 2

relay.empty:
  en: "Sent an empty reply."
  ko: "빈 응답을 보냈습니다."
round_check.asking:
  en: "Checking that the round is not public yet…"
  ko: "회차가 아직 공개되지 않았는지 확인하는 중…"
round_check.exists:
  en: "This computer's clock is slow: round %{round} is already public. The list was not locked. Set the clock right, then lock again."
  ko: "이 컴퓨터의 시계가 느립니다. %{round}회차는 이미 공개되어 명단을 확정하지 않았습니다. 시계를 맞춘 뒤 다시 확정하세요."
round_check.no_answer:
  en: "No relay answered, so Twistfall could not check that round %{round} is still to come. The list is locked. Before you announce the code, make sure that it is not yet %{time}."
  ko: "응답하는 릴레이가 없어 %{round}회차가 아직 공개되지 않았는지 확인하지 못했습니다. 명단은 확정했습니다. 코드를 알리기 전에 아직 %{time} 전인지 확인하세요."
round_check.changed:
  en: "The draw changed while the round was being checked, so it was not locked. Lock it again."
  ko: "회차를 확인하는 동안 추첨 내용이 바뀌어 확정하지 않았습니다. 다시 확정하세요."
round_check.too_late:
  en: "Round %{round} came due while it was being checked, so the list was not locked. Lock it again."
  ko: "확인하는 동안 %{round}회차의 공개 시각이 지나 명단을 확정하지 않았습니다. 다시 확정하세요."
twitch.banned:
  en: "Taken out after a ban from the chat: %{count}."
  ko: "채팅에서 차단되어 빠진 사람: %{count}명."
