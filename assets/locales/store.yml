_version: 2

store.damaged:
  en: "%{path} is damaged. %{damage} The file was not changed."
  ko: "%{path} 파일이 손상되었습니다. %{damage} 파일은 바꾸지 않았습니다."
store.copy_kept:
  en: "%{path} was damaged. %{damage} The whole file as it was is kept as %{kept_at}."
  ko: "%{path} 파일이 손상되었습니다. %{damage} 원본 전체는 %{kept_at}에 따로 보관했습니다."
store.nothing_read:
  en: "Nothing in it could be read (%{cause})."
  ko: "읽을 수 있는 내용이 없습니다(%{cause})."
store.some_read:
  en: "What could be read of it is in use (%{cause})."
  ko: "읽을 수 있는 내용은 그대로 사용합니다(%{cause})."
store.rest_read:
  en: "Entries that could not be read: %{count} (%{parts}; %{cause}). Everything else is in use."
  ko: "읽지 못한 항목: %{count}개(%{parts}; %{cause}). 나머지는 그대로 사용합니다."
store.own_file:
  en: "Twistfall keeps its own data in %{path}, so nothing was saved there. Choose another name or folder."
  ko: "%{path} 파일은 Twistfall이 데이터를 보관하는 곳이라 저장하지 않았습니다. 다른 이름이나 폴더를 고르세요."
store.is_folder: {en: "it is a folder, not a file", ko: "파일이 아니라 폴더입니다"}
store.in_use:
  en: "another program has it open"
  ko: "다른 프로그램에서 열려 있습니다"
store.kept_beside:
  en: "%{cause}. It was saved as \"%{name}\" in the same folder instead."
  ko: "%{cause}. 대신 같은 폴더에 \"%{name}\" 이름으로 저장했습니다."
