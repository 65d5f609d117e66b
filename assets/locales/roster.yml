_version: 2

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
roster.no_such_column:
  en: "There is no column \"%{wanted}\". The columns are %{columns}."
  ko: "\"%{wanted}\" 열이 없습니다. 열 목록: %{columns}."
roster.file_too_large:
  en: "The list is over the limit of %{limit} MB."
  ko: "명단이 크기 한도 %{limit} MB를 넘습니다."
roster.line:
  en: "line %{line}"
  ko: "%{line}번째 줄"
roster.and_more:
  en: "%{shown} and %{more} more"
  ko: "%{shown} 외 %{more}개"
roster.guessed_encoding:
  en: "The file is not Unicode and was read as %{encoding}. If names look wrong, it needs another encoding."
  ko: "유니코드 파일이 아니어서 %{encoding} 인코딩으로 읽었습니다. 이름이 깨져 보이면 다른 인코딩을 골라 주세요."
roster.unreadable_characters:
  en: "Some characters could not be read (%{lines})."
  ko: "읽을 수 없는 글자가 있습니다(%{lines})."
roster.title:
  en: "Line %{line} was left out as a title: \"%{text}\"."
  ko: "%{line}번째 줄은 제목으로 보고 뺐습니다: \"%{text}\"."
roster.heading:
  en: "The names are those under the heading \"%{heading}\" on line %{line}."
  ko: "%{line}번째 줄의 머리글 \"%{heading}\" 아래를 이름으로 읽었습니다."
roster.ticket_column:
  en: "The tickets are those under \"%{heading}\"."
  ko: "\"%{heading}\" 열을 응모권 수로 읽었습니다."
roster.repeated_heading:
  en: "Repeated headings were left out (%{lines})."
  ko: "반복된 머리글을 뺐습니다(%{lines})."
roster.rows_without_name:
  en: "Rows with no name were left out (%{lines})."
  ko: "이름이 없는 줄을 뺐습니다(%{lines})."
roster.rows_without_tickets:
  en: "An empty tickets cell counts as one ticket (%{lines})."
  ko: "응모권 칸이 비어 있어 한 장으로 셌습니다(%{lines})."
roster.spans_lines:
  en: "A quoted cell runs over several lines, which were read as one row (%{lines})."
  ko: "따옴표 안의 내용이 여러 줄에 걸쳐 있어 한 행으로 읽었습니다(%{lines})."
roster.markers:
  en: "Bullets or numbering were removed (%{lines})."
  ko: "글머리 기호나 번호를 뗐습니다(%{lines})."
roster.repeated:
  en: "Listed more than once, and kept as separate entrants: %{names}."
  ko: "같은 이름이 여러 번 있어 각각 다른 참가자로 두었습니다: %{names}."
roster.lines:
  en: "%{total} lines: %{lines}"
  ko: "%{lines}번째 줄, 모두 %{total}줄"
roster.blank:
  en: "empty"
  ko: "빈칸"
roster.which_column:
  en: "Which column holds the names? The columns are %{columns}."
  ko: "어느 열에 이름이 있나요? 열 목록: %{columns}."
roster.workbook_too_large:
  en: "The workbook is over the limit of %{limit} MB unpacked, or has far more styles or texts than a list needs. Save the list as CSV."
  ko: "통합 문서의 압축을 푼 크기가 한도 %{limit} MB를 넘거나 서식과 문자열이 지나치게 많습니다. 명단을 CSV로 저장해 주세요."
roster.too_few_left:
  en: "A draw needs at least two entrants, and these choices leave %{left}."
  ko: "추첨에는 참가자가 두 명 이상 필요한데 지금 조건으로는 %{left}명만 남습니다."
roster.chat_too_long:
  en: "The chat is over the limit of %{limit} lines."
  ko: "채팅이 한도 %{limit}줄을 넘습니다."
roster.no_such_block:
  en: "There is no table %{wanted}. The tables are %{tables}."
  ko: "%{wanted}번 표가 없습니다. 표 목록: %{tables}."
roster.no_such_value:
  en: "No row has %{wanted} under \"%{column}\". Its values are %{values}."
  ko: "\"%{column}\" 열에 %{wanted} 값이 있는 행이 없습니다. 값 목록: %{values}."
roster.not_a_chat:
  en: "This does not look like a chat log, so there are no messages to look in. A log has lines such as \"Ada: !join\"."
  ko: "채팅 기록으로 보이지 않아 메시지를 찾을 수 없습니다. 채팅 기록은 \"하늘: !참여\" 같은 줄로 되어 있어야 합니다."
roster.unseen_characters:
  en: "Characters that cannot be seen were removed (%{lines})."
  ko: "보이지 않는 문자를 지웠습니다(%{lines})."
roster.unread_sheets:
  en: "These sheets are too large or damaged, and were not read: %{sheets}."
  ko: "너무 크거나 손상되어 읽지 않은 시트: %{sheets}."
roster.other_tables:
  en: "The file has %{total} tables. Table %{read} was read, not %{others}."
  ko: "파일에 표가 %{total}개 있습니다. 읽은 표: %{read}. 읽지 않은 표: %{others}."
roster.filtered:
  en: "Rows left out by the filter on \"%{column}\": %{rows}."
  ko: "\"%{column}\" 열의 조건으로 뺀 행: %{rows}개."
roster.unused_values:
  en: "No row has %{values} under \"%{column}\"."
  ko: "\"%{column}\" 열에 %{values} 값이 있는 행은 없습니다."
roster.hidden_skipped:
  en: "Rows that are hidden in the sheet were left out (%{lines})."
  ko: "시트에서 숨겨진 행을 뺐습니다(%{lines})."
roster.not_a_person:
  en: "Left out as a total or a label (%{lines}): %{texts}."
  ko: "합계나 설명으로 보고 뺐습니다(%{lines}): %{texts}."
roster.error_cells:
  en: "Cells with an error such as #N/A were left out (%{lines})."
  ko: "#N/A 같은 오류가 든 칸을 뺐습니다(%{lines})."
roster.extra_cells:
  en: "Cells beyond the last heading were ignored (%{lines}). A name with a comma needs double quotes."
  ko: "머리글이 없는 오른쪽 칸은 읽지 않았습니다(%{lines}). 쉼표가 든 이름은 큰따옴표로 감싸 주세요."
roster.addresses:
  en: "E-mail addresses were removed from the names (%{lines})."
  ko: "이름에 붙은 이메일 주소를 뗐습니다(%{lines})."
roster.chat:
  en: "Read as a chat of %{messages} messages. Each of its %{speakers} speakers enters once."
  ko: "메시지 %{messages}개의 채팅으로 읽었습니다. 말한 사람 %{speakers}명이 한 번씩 들어갑니다."
roster.keyword:
  en: "Speakers who said \"%{keyword}\" enter once each: %{entered}. Left out for not saying it: %{left_out}."
  ko: "\"%{keyword}\"을(를) 말한 %{entered}명이 한 번씩 들어갑니다. 말하지 않아 뺀 사람: %{left_out}명."
roster.not_messages:
  en: "Lines that start no message were passed over (%{lines})."
  ko: "메시지의 시작이 아닌 줄은 건너뛰었습니다(%{lines})."
roster.merged:
  en: "Repeats merged: %{repeats} (%{names})."
  ko: "중복 %{repeats}건을 합쳤습니다(%{names})."
roster.look_alike:
  en: "These look alike but are spelled with different letters, and are separate entrants: %{names}."
  ko: "비슷해 보이지만 글자가 달라 서로 다른 참가자로 두었습니다: %{names}."
roster.excluded:
  en: "Left out by name: %{total} (%{names})."
  ko: "제외 명단에 있어 %{total}명을 뺐습니다(%{names})."
roster.unticked:
  en: "Taken off the list: %{total} (%{names})."
  ko: "%{total}명을 명단에서 뺐습니다(%{names})."
roster.bonus:
  en: "Tickets multiplied by %{factor}: %{total} (%{names})."
  ko: "%{total}명의 응모권을 %{factor}배로 늘렸습니다(%{names})."
roster.none_excluded:
  en: "Nobody was left out: the people you chose to leave out are not on this list."
  ko: "제외할 이름 가운데 이 명단에 있는 사람은 없습니다."
roster.no_bonus:
  en: "Nobody got extra tickets: no member is on this list."
  ko: "응모권을 더 줄 이름 가운데 이 명단에 있는 사람은 없습니다."
roster.tickets_in_names:
  en: "A * and a number in a name cell are part of the name, and give no tickets (%{lines})."
  ko: "이름 칸의 *와 숫자는 이름의 일부로 읽었으며 응모권이 되지 않습니다(%{lines})."
roster.not_text:
  en: "This file is not text, CSV or a workbook that can be read. Save it as UTF-8 text or CSV, or as xlsx with no password."
  ko: "텍스트나 CSV, 읽을 수 있는 통합 문서가 아닙니다. UTF-8 텍스트나 CSV, 또는 암호 없는 xlsx로 저장해 주세요."
roster.damaged_workbook:
  en: "This workbook cannot be read (%{cause}). Save it again as xlsx or CSV."
  ko: "통합 문서를 읽을 수 없습니다(%{cause}). xlsx나 CSV로 다시 저장해 주세요."
roster.no_heading:
  en: "The names are all of column %{column}, starting with \"%{first}\"."
  ko: "%{column}번째 열 전체를 \"%{first}\"부터 이름으로 읽었습니다."
roster.nobody_said:
  en: "None of the %{speakers} speakers began a message with the word \"%{keyword}\"."
  ko: "%{speakers}명 가운데 \"%{keyword}\"(이)라는 낱말로 시작하는 메시지를 보낸 사람이 없습니다."
roster.json:
  en: "This is JSON, which cannot be read as a list. Save the names one a line, or as CSV."
  ko: "JSON은 명단으로 읽을 수 없습니다. 한 줄에 한 명씩 적거나 CSV로 저장해 주세요."
roster.archive:
  en: "This is a zip file, not a workbook. Unzip it, and open the list or chat that is inside."
  ko: "통합 문서가 아니라 zip 파일입니다. 압축을 풀고 안에 든 명단이나 채팅 기록을 열어 주세요."
roster.side_by_side:
  en: "The table is in %{parts} parts side by side. They were read one after the other."
  ko: "표가 %{parts}단으로 나뉘어 있어 차례대로 이어 읽었습니다."
roster.namesakes:
  en: "These have the same name but different e-mail addresses, and are separate entrants: %{names}."
  ko: "이름은 같지만 이메일 주소가 달라 서로 다른 참가자로 두었습니다: %{names}."
roster.ask.other_tables:
  en: "Which table holds the entrants? Table %{place} was read, but there are other people in %{what}."
  ko: "참가자는 어느 표에 있나요? 읽은 표는 %{place}인데, 다른 표에도 사람이 있습니다: %{what}."
roster.ask.first_row:
  en: "Is %{what} a heading? It was read as an entrant."
  ko: "%{what}은(는) 머리글인가요? 지금은 참가자로 읽었습니다."
roster.ask.above_heading:
  en: "Is \"%{place}\" a heading? It was left out, and so was what stands above it: %{what}."
  ko: "\"%{place}\"은(는) 머리글인가요? 지금은 그 위의 %{what}까지 함께 뺐습니다."
roster.ask.dropped_cells:
  en: "Is this a table? Only column %{place} was read, so the first name is %{what} and the rest of its line was dropped."
  ko: "표가 맞나요? %{place}번째 열만 읽어서 첫 이름은 %{what}이고, 줄의 나머지는 뺐습니다."
roster.ask.swallowed_rows:
  en: "Is there a stray quotation mark in the row of %{what} (%{place})? The lines below it were read as part of one cell."
  ko: "%{what} 행(%{place})에 따옴표가 잘못 들어갔나요? 지금은 그 아래 줄들을 한 칸의 내용으로 읽었습니다."
roster.ask.emails_as_names:
  en: "Should e-mail addresses be the names? They would be on screen in full: %{what}."
  ko: "이메일 주소를 이름으로 쓸까요? 화면에 주소 전체가 나옵니다: %{what}."
roster.ask.nameless_rows:
  en: "Are the names in another column? These rows have none under \"%{place}\", and were left out: %{what}."
  ko: "이름이 다른 열에 있나요? \"%{place}\" 열이 비어 있어 뺀 행: %{what}."
roster.ask.hidden_rows:
  en: "Are the rows that are hidden in the sheet in the draw? They were entered: %{what}."
  ko: "시트에서 숨겨진 행도 추첨에 넣을까요? 지금은 넣었습니다: %{what}."
roster.ask.status:
  en: "Is everyone in, whatever \"%{place}\" says? It has %{what}."
  ko: "\"%{place}\" 열의 값과 상관없이 모두 넣을까요? 값: %{what}."
roster.ask.counts:
  en: "Are the numbers in column %{what} tickets? Everyone was given one ticket."
  ko: "%{what} 열의 숫자가 응모권 수인가요? 지금은 모두 한 장씩입니다."
roster.ask.ticket_numbers:
  en: "Does \"%{place}\" say how many tickets each person has? It was read that way, but these may be the tickets' own numbers: %{what}."
  ko: "\"%{place}\" 열이 응모권 장수인가요? 그렇게 읽었지만 응모권 번호일 수도 있습니다: %{what}."
roster.ask.counts_in_names:
  en: "Is the number in %{what} a count of tickets, like \"%{place}\"? It was read as part of the name."
  ko: "%{what}의 숫자가 \"%{place}\"처럼 응모권 수인가요? 지금은 이름의 일부로 읽었습니다."
roster.ask.starred_tickets:
  en: "Did you give these tickets yourself: %{what}? The number after the * was read as tickets."
  ko: "직접 준 응모권이 맞나요: %{what}? 지금은 * 뒤의 숫자를 응모권 수로 읽었습니다."
roster.ask.most_coins:
  en: "Did you mean %{what}? That gives one person %{place} of the coins."
  ko: "%{what}이(가) 맞나요? 한 사람이 코인의 %{place}을(를) 갖게 됩니다."
roster.ask.whole_lines:
  en: "Does a comma separate two people here: %{what}? Each was read as one name."
  ko: "쉼표 앞뒤가 서로 다른 사람인가요: %{what}? 지금은 각각 한 사람으로 읽었습니다."
roster.ask.split_lines:
  en: "Are there several people on one line here: %{what}? It was read that way."
  ko: "한 줄에 여러 사람이 있는 것이 맞나요: %{what}? 지금은 나눠서 읽었습니다."
roster.ask.spaced_names:
  en: "Do spaces separate several people here: %{what}? Each line was read as one name."
  ko: "띄어쓰기로 여러 사람을 적은 것인가요: %{what}? 지금은 한 줄을 한 사람으로 읽었습니다."
roster.ask.may_be_chat:
  en: "Is this a chat? Each line was read as a name, starting with %{what}."
  ko: "채팅 기록인가요? 지금은 %{what}부터 각 줄을 이름으로 읽었습니다."
roster.ask.timestamps:
  en: "Are these really names? Many have a time, a date or a long number in them, like %{what}."
  ko: "이름이 맞나요? %{what}처럼 시각이나 날짜, 긴 번호가 든 줄이 많습니다."
roster.ask.names_in_chat:
  en: "Is this really a chat? Only its speakers were entered, which leaves out %{what}."
  ko: "채팅 기록이 맞나요? 말한 사람만 넣어서 %{what}은(는) 빠졌습니다."
roster.ask.long_speakers:
  en: "Is %{what} a name? Every speaker starts the same way, so one person may be in twice. If so, paste just the names."
  ko: "%{what}이(가) 이름인가요? 모두 같은 말로 시작해서 한 사람이 두 번 들어갔을 수 있습니다. 그렇다면 이름만 붙여 넣어 주세요."
roster.ask.keyword:
  en: "Did people have to say %{what} to enter? %{place} of the speakers did, and all the speakers were entered."
  ko: "%{what}을(를) 입력해야 응모되나요? 말한 사람 중 %{place}만 입력했는데, 지금은 모두 넣었습니다."
roster.ask.bots:
  en: "Are these people: %{what}? They look like bots or the group itself, and were entered."
  ko: "사람이 맞나요: %{what}? 봇이나 대화방 이름 같지만 지금은 넣었습니다."
roster.ask.repeats:
  en: "Is a repeated name one person: %{what}? Each repeat was entered separately, with coins of its own."
  ko: "여러 번 나온 이름이 같은 사람인가요: %{what}? 지금은 나올 때마다 따로 코인을 줬습니다."
roster.ask.look_alike:
  en: "Is this someone's second entry: %{what}? It looks like a name above it, but has different letters. Both were entered."
  ko: "같은 사람이 또 응모한 것인가요: %{what}? 위에 있는 이름과 같아 보이지만 글자가 다릅니다. 지금은 둘 다 넣었습니다."
roster.ask.odd_entries:
  en: "Are these entrants: %{what}? They do not look like the other names, but were entered."
  ko: "참가자가 맞나요: %{what}? 다른 이름과 모양이 다르지만 지금은 넣었습니다."
