_version: 2

store.set_aside:
  en: "%{path} is damaged (%{cause}). It was set aside as %{kept_at}."
  ko: "%{path} 파일이 손상되었습니다(%{cause}). 원본은 %{kept_at}에 따로 보관했습니다."
store.newer:
  en: "%{path} was written by a newer Twistfall. It is left as it is, so changes will not be saved."
  ko: "%{path} 파일은 더 새로운 Twistfall에서 만든 것입니다. 그대로 두므로 바뀐 내용은 저장되지 않습니다."
store.unreadable:
  en: "Cannot read %{path} (%{cause}). It is left as it is, so changes will not be saved."
  ko: "%{path} 파일을 읽을 수 없습니다(%{cause}). 그대로 두므로 바뀐 내용은 저장되지 않습니다."
store.not_saved:
  en: "Cannot save %{path} (%{cause}). Changes last until Twistfall is closed."
  ko: "%{path} 파일을 저장할 수 없습니다(%{cause}). 바뀐 내용은 Twistfall을 닫으면 사라집니다."
