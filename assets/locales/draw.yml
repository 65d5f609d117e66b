_version: 2

store.set_aside:
  en: "%{path} is damaged (%{cause}). It was set aside as %{kept_at}."
  ko: "%{path} 파일이 손상되었습니다(%{cause}). 원본은 %{kept_at}에 따로 보관했습니다."
store.garbled:
  en: "its text is not %{encoding}"
  ko: "%{encoding} 형식의 글이 아님"
store.newer:
  en: "%{path} was written by a newer Twistfall. It is left as it is, so changes will not be saved."
  ko: "%{path} 파일은 더 새로운 Twistfall에서 만든 것입니다. 그대로 두므로 바뀐 내용은 저장되지 않습니다."
store.unreadable:
  en: "Cannot read %{path} (%{cause}). It is left as it is, so changes will not be saved."
  ko: "%{path} 파일을 읽을 수 없습니다(%{cause}). 그대로 두므로 바뀐 내용은 저장되지 않습니다."
store.not_saved:
  en: "Cannot save %{path} (%{cause}). Changes last until Twistfall is closed."
  ko: "%{path} 파일을 저장할 수 없습니다(%{cause}). 바뀐 내용은 Twistfall을 닫으면 사라집니다."

roster.empty:
  en: "The list has no names."
  ko: "명단에 이름이 없습니다."
roster.one_entrant:
  en: "A draw needs at least two entrants, and the list has one."
  ko: "추첨에는 참가자가 두 명 이상 필요한데 명단에 한 명뿐입니다."
roster.player_count:
  en: "A draw takes from 2 to %{limit} players, not %{players}."
  ko: "참가자는 2명부터 %{limit}명까지 가능합니다(입력: %{players}명)."
roster.too_many_coins:
  en: "Line %{line} takes the list over the limit of %{limit} coins (one for each ticket)."
  ko: "%{line}번째 줄에서 코인 한도 %{limit}개를 넘습니다(응모권 한 장에 코인 하나)."
roster.too_many_rows:
  en: "The list is far over the limit of %{limit} coins."
  ko: "명단이 코인 한도 %{limit}개를 훨씬 넘습니다."
roster.bad_tickets:
  en: "Line %{line}: tickets must be a whole number from 1 up, in plain digits, not \"%{value}\"."
  ko: "%{line}번째 줄: 응모권 수는 1 이상의 정수를 숫자로만 적어야 합니다(입력: \"%{value}\")."
roster.no_name:
  en: "Line %{line} has tickets but no name."
  ko: "%{line}번째 줄에 응모권만 있고 이름이 없습니다."
roster.long_name:
  en: "Line %{line}: a name can have at most %{limit} characters. Put each name on a line of its own."
  ko: "%{line}번째 줄: 이름은 %{limit}자까지 쓸 수 있습니다. 한 줄에 한 명씩 적어 주세요."
roster.unclosed_quote:
  en: "Line %{line} opens a quote (\") that is never closed, which would hide the rows after it."
  ko: "%{line}번째 줄에서 연 큰따옴표(\")가 닫히지 않아 그 아래 줄을 읽을 수 없습니다."
roster.which_column:
  en: "Which column holds the names? The columns are %{columns}. (If this is no table, put one name on each line, in double quotes if it has a comma.)"
  ko: "어느 열에 이름이 있나요? 열 목록: %{columns}. (표가 아니라면 한 줄에 한 명씩 적고, 쉼표가 든 이름은 큰따옴표로 감싸 주세요.)"
roster.no_such_column:
  en: "There is no column \"%{wanted}\". The columns are %{columns}."
  ko: "\"%{wanted}\" 열이 없습니다. 열 목록: %{columns}."
roster.file_too_large:
  en: "The list is over the limit of %{limit} MB."
  ko: "명단이 크기 한도 %{limit} MB를 넘습니다."
roster.workbook_too_large:
  en: "The workbook is over the limit of %{limit} MB unpacked."
  ko: "통합 문서의 압축을 푼 크기가 한도 %{limit} MB를 넘습니다."
roster.not_text:
  en: "This file is not text, CSV or xlsx. Save it as UTF-8 text or CSV, or as xlsx with no password."
  ko: "텍스트, CSV, xlsx 파일이 아닙니다. UTF-8 텍스트나 CSV, 또는 암호 없는 xlsx로 저장해 주세요."
roster.damaged_workbook:
  en: "This file is not an xlsx workbook, or it is damaged (%{cause}). Save it again as xlsx or CSV."
  ko: "xlsx 통합 문서가 아니거나 손상된 파일입니다(%{cause}). xlsx나 CSV로 다시 저장해 주세요."
roster.line:
  en: "line %{line}"
  ko: "%{line}번째 줄"
roster.lines:
  en: "lines %{lines}"
  ko: "%{lines}번째 줄"
roster.and_more:
  en: "%{shown} and %{more} more"
  ko: "%{shown} 외 %{more}개"
roster.guessed_encoding:
  en: "The file is not Unicode and was read as %{encoding}. If names look wrong, save it as UTF-8."
  ko: "유니코드 파일이 아니어서 %{encoding} 인코딩으로 읽었습니다. 이름이 깨져 보이면 UTF-8로 저장해 주세요."
roster.unreadable_characters:
  en: "Some characters could not be read (%{lines})."
  ko: "읽을 수 없는 글자가 있습니다(%{lines})."
roster.control_characters:
  en: "Control characters were removed (%{lines})."
  ko: "제어 문자를 지웠습니다(%{lines})."
roster.other_sheets:
  en: "Only the sheet \"%{read}\" was read, not %{others}."
  ko: "\"%{read}\" 시트만 읽었습니다. 읽지 않은 시트: %{others}."
roster.title:
  en: "Line %{line} was left out as a title: \"%{text}\"."
  ko: "%{line}번째 줄은 제목으로 보고 뺐습니다: \"%{text}\"."
roster.heading:
  en: "The names are those under the heading \"%{heading}\" on line %{line}."
  ko: "%{line}번째 줄의 머리글 \"%{heading}\" 아래를 이름으로 읽었습니다."
roster.no_heading:
  en: "The names are all of column %{column}, starting with \"%{first}\". If that is a heading, choose the column by it."
  ko: "%{column}번째 열 전체를 \"%{first}\"부터 이름으로 읽었습니다. 첫 칸이 머리글이라면 그 머리글로 열을 골라 주세요."
roster.ticket_column:
  en: "The tickets are those under \"%{heading}\"."
  ko: "\"%{heading}\" 열을 응모권 수로 읽었습니다."
roster.repeated_heading:
  en: "Repeated headings were left out (%{lines})."
  ko: "반복된 머리글을 뺐습니다(%{lines})."
roster.total:
  en: "Line %{line} was left out as a total: \"%{text}\"."
  ko: "%{line}번째 줄은 합계로 보고 뺐습니다: \"%{text}\"."
roster.rows_without_name:
  en: "Rows with no name were left out (%{lines})."
  ko: "이름이 없는 줄을 뺐습니다(%{lines})."
roster.rows_without_tickets:
  en: "An empty tickets cell counts as one ticket (%{lines})."
  ko: "응모권 칸이 비어 있어 한 장으로 셌습니다(%{lines})."
roster.extra_cells:
  en: "Cells beyond the last heading were ignored (%{lines}). A name with a comma needs double quotes."
  ko: "머리글이 없는 오른쪽 칸은 읽지 않았습니다(%{lines}). 쉼표가 든 이름은 큰따옴표로 감싸 주세요."
roster.spans_lines:
  en: "A quoted cell runs over several lines, which were read as one row (%{lines})."
  ko: "따옴표 안의 내용이 여러 줄에 걸쳐 있어 한 행으로 읽었습니다(%{lines})."
roster.kept_whole:
  en: "A line in two parts was read as one name (%{lines}). If it is two people, give each a line."
  ko: "두 부분으로 나뉜 줄을 이름 하나로 읽었습니다(%{lines}). 두 사람이라면 줄을 나눠 주세요."
roster.split:
  en: "Several names were read from one line (%{lines}). A name with a comma needs double quotes."
  ko: "한 줄에서 여러 이름을 읽었습니다(%{lines}). 쉼표가 든 이름은 큰따옴표로 감싸 주세요."
roster.markers:
  en: "Bullets or numbering were removed (%{lines})."
  ko: "글머리 기호나 번호를 뗐습니다(%{lines})."
roster.unmarked:
  en: "Read as a name, though it has no bullet or number like the rest (%{lines})."
  ko: "다른 줄과 달리 기호나 번호가 없지만 이름으로 읽었습니다(%{lines})."
roster.repeated:
  en: "Listed more than once, and kept as separate entrants: %{names}."
  ko: "같은 이름이 여러 번 있어 각각 다른 참가자로 두었습니다: %{names}."

draw.winner_count:
  en: "With %{entrants} entrants there can be from 1 to %{entrants} winners, not %{winners}."
  ko: "참가자가 %{entrants}명이므로 당첨자는 1명부터 %{entrants}명까지 뽑을 수 있습니다(입력: %{winners}명)."
draw.unknown_rules:
  en: "This Twistfall has no such rules version. It has: %{known}."
  ko: "이 Twistfall에는 없는 규칙 버전입니다. 쓸 수 있는 버전: %{known}."
draw.timed_out:
  en: "The game did not finish within %{seconds} simulated seconds, so this draw has no result. Draw again with another seed."
  ko: "게임이 %{seconds}초 안에 끝나지 않아 이번 추첨은 결과가 없습니다. 다른 시드로 다시 추첨해 주세요."

audit.no_games:
  en: "No games have been played yet."
  ko: "아직 진행한 게임이 없습니다."
audit.even:
  en: "No sign of bias: a fair draw is at least this uneven in %{percent}% of audits."
  ko: "편향의 징후가 없습니다. 공정한 추첨도 검사의 %{percent}%에서는 이 정도 이상 치우칩니다."
audit.doubtful:
  en: "Somewhat uneven: a fair draw is this uneven in only %{percent}% of audits. That does happen, so run more games on other seeds."
  ko: "다소 치우쳤습니다. 공정한 추첨이 이만큼 치우치는 경우는 검사의 %{percent}%뿐입니다. 우연일 수도 있으니 다른 시드로 더 돌려 보세요."
audit.uneven:
  en: "Very uneven: more than a fair draw should be in one audit of 1,000."
  ko: "크게 치우쳤습니다. 공정한 추첨이라면 검사 1,000번에 한 번도 나오기 어려운 결과입니다."
audit.biased:
  en: "Biased: a fair draw is this uneven in fewer than one audit of 1,000."
  ko: "편향되었습니다. 공정한 추첨이 이만큼 치우치는 경우는 검사 1,000번에 한 번도 안 됩니다."
audit.rough:
  en: "With fewer than %{games} games, the p-value is only rough for this list."
  ko: "이 명단에서는 %{games}판보다 적게 돌리면 p값이 어림값에 그칩니다."
audit.faults:
  en: "Faults that χ² cannot see: coins not yet on the board at the first win, %{absent}; coins through a wall, %{escaped}; games out of time, %{timeouts}."
  ko: "χ²로는 잡히지 않는 문제가 있습니다. 첫 당첨 때까지 판에 오르지 못한 코인 %{absent}개, 벽을 뚫은 코인 %{escaped}개, 시간 초과 %{timeouts}판."
audit.blind:
  en: "So few games could miss any bias."
  ko: "판 수가 너무 적어 어떤 편향이든 놓칠 수 있습니다."
audit.blind_spot:
  en: "%{games} games would notice an entrant who can never win about %{percent}% of the time. To be noticed four times in five, a favoured entrant must win about %{factor} times their share; a smaller bias could be missed."
  ko: "%{games}판으로는 절대 당첨될 수 없는 참가자가 있어도 약 %{percent}%의 확률로 알아챕니다. 유리한 참가자는 제 몫의 약 %{factor}배는 당첨되어야 다섯 번에 네 번 드러나며, 그보다 작은 편향은 놓칠 수 있습니다."

receipt.unreadable:
  en: "Cannot read %{cause}"
  ko: "파일을 읽을 수 없습니다. %{cause}"
receipt.too_large:
  en: "This is not a receipt: it is over %{limit} MB."
  ko: "%{limit} MB가 넘는 파일이라 영수증이 아닙니다."
receipt.malformed:
  en: "This is not a receipt, or it is damaged: %{cause}."
  ko: "영수증이 아니거나 손상된 파일입니다: %{cause}."
receipt.unknown_format:
  en: "The receipt has format version %{version}, which this Twistfall does not know. Try a newer one."
  ko: "이 Twistfall이 모르는 형식(버전 %{version})의 영수증입니다. 최신 버전에서 열어 보세요."
receipt.unknown_rules:
  en: "The draw was played under rules version %{version}, which this Twistfall does not know. Try a newer one."
  ko: "이 Twistfall이 모르는 규칙(버전 %{version})으로 진행한 추첨입니다. 최신 버전에서 열어 보세요."
receipt.impossible:
  en: "No draw could have given this receipt. %{cause}"
  ko: "실제 추첨에서 나올 수 없는 영수증입니다. %{cause}"
receipt.difference:
  en: "%{what} (%{place}): the receipt has %{recorded}, the replay gives %{replayed}."
  ko: "%{what}(%{place}): 영수증에는 %{recorded}, 다시 돌린 결과는 %{replayed}."
receipt.nothing:
  en: "nothing"
  ko: "없음"
receipt.differs.entrants:
  en: "A name is not as a draw would record it"
  ko: "이름 표기가 추첨에서 기록하는 것과 다릅니다"
receipt.differs.fingerprint:
  en: "The fingerprint is not that of this list and number of winners"
  ko: "지문이 이 명단과 당첨자 수에 맞지 않습니다"
receipt.differs.seating:
  en: "The seating differs"
  ko: "자리 배치가 다릅니다"
receipt.differs.winners:
  en: "The winners differ"
  ko: "당첨자가 다릅니다"
receipt.differs.winner_indices:
  en: "The winners' places in the list differ"
  ko: "명단에서 당첨자의 위치가 다릅니다"
receipt.differs.duration:
  en: "The time to the first winner differs"
  ko: "첫 당첨까지 걸린 시간이 다릅니다"
receipt.differs.paths_digest:
  en: "The coins' paths differ"
  ko: "코인의 이동 경로가 다릅니다"
