_version: 2
common.cancel:
  en: "Cancel"
  ko: "취소"
common.click_to_copy:
  en: "Click to copy"
  ko: "클릭하면 복사됩니다"
common.close:
  en: "Close"
  ko: "닫기"
common.copied:
  en: "Copied to the clipboard."
  ko: "클립보드에 복사했습니다."
common.copy:
  en: "Copy"
  ko: "복사"
common.erase:
  en: "Erase"
  ko: "삭제"
common.erase_for_good:
  en: "Yes, erase for good"
  ko: "네, 완전히 삭제합니다"
common.export_csv:
  en: "Export CSV…"
  ko: "CSV 내보내기…"
common.pause:
  en: "Pause"
  ko: "일시 정지"
common.play:
  en: "Play"
  ko: "재생"
common.seed:
  en: "Seed"
  ko: "시드"
common.speed:
  en: "Speed"
  ko: "속도"
shell.cube:
  en: "Cube"
  ko: "큐브"
shell.pusher:
  en: "Coin pusher"
  ko: "코인 밀기"
shell.present:
  en: "Present"
  ko: "발표"
shell.present_tip:
  en: "Hides the panels and shows large captions. Its key brings them back."
  ko: "패널을 숨기고 큰 자막을 보여 줍니다. 단축키를 누르면 돌아옵니다."
shell.export:
  en: "Export"
  ko: "내보내기"
shell.settings:
  en: "Settings"
  ko: "설정"
shell.keys:
  en: "Keys"
  ko: "단축키"
keys.everywhere:
  en: "Everywhere"
  ko: "공통"
keys.scenes:
  en: "Cube, coin pusher"
  ko: "큐브, 코인 밀기"
keys.present:
  en: "Present"
  ko: "발표 모드"
keys.full_screen:
  en: "Full screen"
  ko: "전체 화면"
keys.leave:
  en: "Leave either"
  ko: "발표나 전체 화면 끝내기"
keys.play:
  en: "Play or pause"
  ko: "재생, 일시 정지"
keys.help:
  en: "This list"
  ko: "이 목록"
keys.start:
  en: "Lock the list, then start; skip the heats"
  ko: "명단 확정, 이어서 시작, 예선 건너뛰기"
keys.replay:
  en: "Replay, and leave the replay"
  ko: "다시 보기, 다시 보기 끝내기"
keys.copy:
  en: "Copy the code or the result for a chat"
  ko: "코드나 결과를 채팅용으로 복사"
keys.absent:
  en: "That place's winner is not here"
  ko: "그 등수의 당첨자가 자리에 없음"
keys.new_draw:
  en: "New draw"
  ko: "새 추첨"
keys.mute:
  en: "Mute"
  ko: "소리 끄기"
keys.scramble:
  en: "Scramble"
  ko: "섞기"
keys.solve:
  en: "Solve"
  ko: "풀기"
keys.move:
  en: "One move back or on"
  ko: "한 수 뒤로, 앞으로"
keys.stage:
  en: "One step back, or play the next"
  ko: "이전 단계로, 다음 단계 재생"
keys.ends:
  en: "To the start or the end"
  ko: "처음으로, 끝으로"
keys.faces:
  en: "Turn (Shift: back, %{alt}: wide)"
  ko: "면 돌리기 (Shift: 반대, %{alt}: 두 층)"
keys.slices:
  en: "Turn a middle layer"
  ko: "가운데 층 돌리기"
keys.rotations:
  en: "Rotate the whole cube"
  ko: "큐브 전체 회전"
keys.undo:
  en: "Undo"
  ko: "실행 취소"
keys.redo:
  en: "Redo"
  ko: "다시 실행"
keys.tooltip:
  en: "Key: %{keys}"
  ko: "단축키: %{keys}"
keys.x_ray:
  en: "X-ray"
  ko: "투시"
keys.hint:
  en: "Hint, in practice"
  ko: "연습 중 힌트"
keys.demo:
  en: "Scramble and solve in a loop"
  ko: "자동으로 섞고 풀기 반복"
keys.mouse:
  en: "Drag a sticker to turn its layer. Drag the background to look around, scroll to zoom, and double-click to reset the view."
  ko: "스티커를 끌면 그 층이 돌아갑니다. 배경을 끌어 둘러보고, 스크롤로 확대하고, 두 번 클릭해 시점을 되돌립니다."
settings.language:
  en: "Language"
  ko: "언어"
settings.system:
  en: "As the system"
  ko: "시스템 설정"
settings.scale:
  en: "Interface size"
  ko: "화면 배율"
settings.upright:
  en: "Upright window"
  ko: "세로 창"
settings.light:
  en: "Light graphics"
  ko: "가벼운 그래픽"
settings.light_tip:
  en: "For a weak graphics adapter: no smoothed edges, shadows, glass or room."
  ko: "그래픽 성능이 낮을 때: 가장자리 다듬기, 그림자, 유리, 배경을 끕니다."
settings.sound:
  en: "Sound"
  ko: "소리"
settings.background:
  en: "Background"
  ko: "배경"
settings.dark:
  en: "Dark"
  ko: "어둡게"
settings.keying:
  en: "Magenta, for keying"
  ko: "크로마키용 마젠타"
settings.stickers:
  en: "Sticker colours"
  ko: "스티커 색"
settings.classic:
  en: "Classic"
  ko: "기본"
settings.colour_blind:
  en: "Colour-blind"
  ko: "색각 보정"
files.open:
  en: "Open"
  ko: "열기"
files.save:
  en: "Save"
  ko: "저장"
files.saved:
  en: "Saved %{path}"
  ko: "저장했습니다: %{path}"
files.exists:
  en: "%{path} already exists."
  ko: "같은 이름의 파일이 이미 있습니다: %{path}"
files.replace_title:
  en: "Replace the file?"
  ko: "파일을 덮어쓸까요?"
files.replace:
  en: "Replace"
  ko: "덮어쓰기"
files.other_name:
  en: "Choose another name"
  ko: "다른 이름으로 저장"
files.path:
  en: "The file's path"
  ko: "파일 경로"
files.all:
  en: "All files"
  ko: "모든 파일"
files.is_folder:
  en: "This is a folder. Add the file's name."
  ko: "폴더입니다. 파일 이름까지 입력하세요."
files.type_path:
  en: "This system offers no file dialog, so type the file's path."
  ko: "파일 선택 창을 열 수 없습니다. 파일 경로를 입력하세요."
files.one_at_a_time:
  en: "Drop one file at a time."
  ko: "파일은 한 번에 하나씩 놓아 주세요."
files.unreadable:
  en: "Cannot read %{path}: %{cause}"
  ko: "파일을 읽을 수 없습니다(%{path}): %{cause}"
files.unwritable:
  en: "Cannot write %{path}: %{cause}"
  ko: "파일을 쓸 수 없습니다(%{path}): %{cause}"
export.title:
  en: "Export a picture or a film"
  ko: "그림이나 영상 내보내기"
export.format:
  en: "Format"
  ko: "형식"
export.png:
  en: "PNG picture"
  ko: "PNG 그림"
export.gif:
  en: "GIF"
  ko: "GIF"
export.mp4:
  en: "MP4 video"
  ko: "MP4 영상"
export.size:
  en: "Size"
  ko: "크기"
export.upright:
  en: "Upright"
  ko: "세로"
export.square:
  en: "Square"
  ko: "정사각"
export.part:
  en: "Part"
  ko: "범위"
export.whole:
  en: "Whole solve"
  ko: "풀이 전체"
export.stage:
  en: "This stage"
  ko: "현재 단계"
export.png_note:
  en: "The scene as it is now, with its captions."
  ko: "지금 보이는 장면을 자막과 함께 저장합니다."
export.film_note:
  en: "With captions, at the playback speed that is set. It is as smooth on a slow machine, and only takes longer."
  ko: "설정한 재생 속도로 자막과 함께 만듭니다. 느린 컴퓨터에서는 시간만 더 걸릴 뿐 똑같이 부드럽습니다."
export.go:
  en: "Save as…"
  ko: "저장…"
export.working:
  en: "Exporting frames"
  ko: "프레임 내보내는 중"
export.closing_title: {en: "The export is not finished", ko: "내보내기가 끝나지 않았습니다"}
export.closing:
  en: "If you quit Twistfall now, nothing of it is saved."
  ko: "지금 Twistfall을 종료하면 저장되지 않습니다."
export.go_on: {en: "Keep exporting", ko: "계속 내보내기"}
export.close_anyway: {en: "Quit anyway", ko: "그래도 종료"}
export.busy:
  en: "Another export is still running."
  ko: "다른 내보내기가 진행 중입니다."
export.needs_draw:
  en: "Start a draw or replay one first."
  ko: "먼저 추첨을 시작하거나 지난 추첨을 재생하세요."
export.needs_solve:
  en: "Solve the cube first."
  ko: "먼저 큐브를 푸세요."
export.cancelled:
  en: "The export was cancelled, and no file was written."
  ko: "내보내기를 취소했습니다. 파일은 만들지 않았습니다."
export.unknown_format:
  en: "%{path}: the name must end in .png, .gif or .mp4."
  ko: "%{path}: 파일 이름은 .png, .gif, .mp4 중 하나로 끝나야 합니다."
export.bad_size:
  en: "The width and the height must each be from %{least} to %{most} pixels."
  ko: "너비와 높이는 각각 %{least}~%{most}픽셀이어야 합니다."
export.bad_fps:
  en: "This format takes from 1 to %{most} frames a second."
  ko: "이 형식은 초당 1~%{most}프레임만 지원합니다."
export.past_the_end:
  en: "That moment is outside the film, which runs from 0 to %{seconds} seconds."
  ko: "영상 길이(0~%{seconds}초)를 벗어난 시점입니다."
export.no_ffmpeg:
  en: "MP4 needs a program called ffmpeg. Install it with \"winget install ffmpeg\" on Windows, \"brew install ffmpeg\" on macOS or \"apt install ffmpeg\" on Debian and Ubuntu, and then start Twistfall again. PNG and GIF need nothing."
  ko: "MP4를 만들려면 ffmpeg라는 프로그램이 필요합니다. Windows는 \"winget install ffmpeg\", macOS는 \"brew install ffmpeg\", Debian과 Ubuntu는 \"apt install ffmpeg\"로 설치한 뒤 Twistfall을 다시 실행하세요. PNG와 GIF는 그냥 만들 수 있습니다."
export.graphics:
  en: "The graphics adapter failed: %{cause}"
  ko: "그래픽 장치 오류: %{cause}"
export.no_h264:
  en: "This ffmpeg has no libx264, so it cannot write the H.264 video that browsers play. Install a full build of ffmpeg. PNG and GIF need nothing."
  ko: "설치된 ffmpeg에 libx264가 없어 브라우저에서 재생되는 H.264 영상을 만들 수 없습니다. libx264가 포함된 ffmpeg를 설치하세요. PNG와 GIF는 그냥 만들 수 있습니다."
export.cut_off:
  en: "ffmpeg left the video unfinished; the disk may be full."
  ko: "ffmpeg가 영상을 끝까지 쓰지 못했습니다. 디스크가 가득 찼을 수 있습니다."
export.no_sound:
  en: "the film has no sound, as %{cause}"
  ko: "영상에 소리를 넣지 못했습니다(%{cause})"
job.died:
  en: "Work in the background stopped with an internal error: %{cause}"
  ko: "내부 오류로 백그라운드 작업이 중단되었습니다: %{cause}"
export.asking:
  en: "Close the file dialog first."
  ko: "먼저 파일 선택 창을 닫으세요."
