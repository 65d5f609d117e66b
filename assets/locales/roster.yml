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
