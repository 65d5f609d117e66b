_version: 2

failure.no_adapter:
  en: "Twistfall cannot start, because it found no graphics card that it can use. It needs Vulkan, Metal or DirectX 12. Install or update the graphics driver, and try again."
  ko: "사용할 수 있는 그래픽 카드를 찾지 못해 Twistfall을 시작할 수 없습니다. Vulkan, Metal 또는 DirectX 12가 필요합니다. 그래픽 드라이버를 설치하거나 업데이트한 뒤 다시 실행하세요."
failure.no_device:
  en: "Twistfall cannot start, because the graphics card did not respond as it should. Update the graphics driver, and try again."
  ko: "그래픽 카드가 제대로 응답하지 않아 Twistfall을 시작할 수 없습니다. 그래픽 드라이버를 업데이트한 뒤 다시 실행하세요."
failure.no_window:
  en: "Twistfall could not open its window."
  ko: "Twistfall 창을 열지 못했습니다."
failure.crashed:
  en: "Twistfall had to close because of an error. Start it again: the history and any locked draw are kept."
  ko: "오류가 발생해 Twistfall을 종료했습니다. 다시 실행하세요. 추첨 기록과 확정한 추첨은 남아 있습니다."
failure.bad_start:
  en: "Twistfall cannot start this way:\n\n%{cause}\n\nIt was started in the folder %{folder}. Correct the shortcut, or start Twistfall by itself."
  ko: "이 방법으로는 Twistfall을 시작할 수 없습니다.\n\n%{cause}\n\n실행한 폴더는 %{folder}입니다. 바로 가기를 고치거나 Twistfall만 따로 실행하세요."
failure.unreadable:
  en: "cannot read %{path}: %{cause}"
  ko: "파일을 읽을 수 없습니다(%{path}): %{cause}"
failure.log:
  en: "The details are in this file:"
  ko: "자세한 내용은 다음 파일에 있습니다:"
