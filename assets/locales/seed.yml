_version: 2

seed.cleaned:
  en: "Characters that cannot be seen were removed from the seed: %{entered} became \"%{seed}\"."
  ko: "시드에서 보이지 않는 문자를 지웠습니다: %{entered} → \"%{seed}\"."
seed.look_alike:
  en: "The seed has a character that looks like another: %{found}. Viewers could not tell which seed was used. Type it again with plain digits and letters."
  ko: "시드에 다른 글자와 똑같아 보이는 문자가 있습니다: %{found}. 관객이 어느 시드를 썼는지 알 수 없으니 일반 숫자와 글자로 다시 입력해 주세요."
seed.empty:
  en: "The seed is empty, so anyone could have worked out the result beforehand."
  ko: "시드가 비어 있어 누구나 결과를 미리 알 수 있습니다."
seed.made_up:
  en: "made up by Twistfall"
  ko: "Twistfall이 만든 시드"

beacon.no_such_round:
  en: "A beacon round is a whole number from 1 to %{last}."
  ko: "비콘 회차는 1부터 %{last}까지의 정수입니다."
beacon.too_large:
  en: "This is not a beacon round: it is over %{limit} kB."
  ko: "%{limit} kB가 넘어 비콘 회차가 아닙니다."
beacon.malformed:
  en: "This is not drand's JSON for a round, with its \"round\" and \"signature\" (%{cause})."
  ko: "\"round\"와 \"signature\"가 든 drand 회차 JSON이 아닙니다(%{cause})."
beacon.other_round:
  en: "This is round %{given}, but round %{announced} was announced."
  ko: "발표한 것은 %{announced}회차인데 이것은 %{given}회차입니다."
beacon.not_a_signature:
  en: "This is not a quicknet signature, which has %{digits} hexadecimal digits."
  ko: "quicknet 서명(16진수 %{digits}자리)이 아닙니다."
beacon.wrong_signature:
  en: "The signature is not the beacon's for round %{round}."
  ko: "비콘의 %{round}회차 서명이 아닙니다."

relay.bad_url:
  en: "A relay's address starts with http:// or https://, and has no query."
  ko: "중계 서버 주소는 http:// 또는 https://로 시작하고 쿼리가 없어야 합니다."
relay.failed:
  en: "Round %{round} could not be fetched. No other seed is used in its place."
  ko: "%{round}회차를 받아 오지 못했습니다. 다른 시드로 대신하지 않습니다."
relay.unreachable:
  en: "Cannot be reached (%{cause})."
  ko: "연결할 수 없습니다(%{cause})."
relay.timed_out:
  en: "No answer within %{seconds} seconds."
  ko: "%{seconds}초 안에 응답하지 않았습니다."
relay.not_out_yet:
  en: "Does not have the round. Is this computer's clock ahead?"
  ko: "아직 이 회차가 없습니다. 컴퓨터 시계가 빠르지 않은지 확인해 주세요."
relay.status:
  en: "Answered with HTTP status %{status}."
  ko: "HTTP 상태 코드 %{status}(으)로 응답했습니다."
