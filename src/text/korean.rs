//! Korean, the reference language.

use jiff::civil::Weekday;

use super::{Lesson, Term, WeekdayName, Words};
use crate::play::{Achievement, Fall, LevelChange, Offer, Praise, RecordStatus, StartTab};
use crate::rules::{
    AttemptOutcome, CODE_LABELS, CodeError, Lane, LetterError, MESSAGE_LIMIT, NumberError, Question,
};

pub(super) static WORDS: Words = Words {
    welcome: "다리 건너기 게임을 시작합니다.",
    length_prompt: "다리의 길이를 입력해주세요.",
    lane_prompt: "이동할 칸을 선택해주세요. (위: U, 아래: D)",
    retry_prompt: "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)",
    result: "최종 게임 결과",
    success: "게임 성공 여부: 성공",
    failure: "게임 성공 여부: 실패",
    attempts: |count| format!("총 시도한 횟수: {count}"),

    bad_length: |cause| bad_number(cause, ["다리 길이", "다리 길이가", "다리 길이는"], "3부터 20"),
    bad_letter,
    bad_players: |cause| bad_number(cause, ["인원", "인원이", "인원은"], "2부터 8"),
    teams: "더 많으면 팀을 나눠주세요.",
    bad_code,
    no_length_or_code: "붙여 넣은 글에서 다리 길이나 코드를 찾지 못했습니다. 숫자나 XXXX-XXXX 모양의 코드를 입력해주세요.",
    lane_choices: "U(위) 또는 D(아래)",
    retry_choices: "R(재시도) 또는 Q(종료)",
    not_utf8: "UTF-8이 아닌 입력입니다. 영문이나 숫자로 다시 입력해주세요.",
    long_line: |limit| format!("한 줄이 {limit}바이트를 넘습니다. 답만 짧게 입력해주세요."),
    long_text: |limit| format!("입력이 너무 깁니다. {limit}자 이내로 입력해주세요."),
    too_far: |next| {
        format!("아직 갈 수 없는 칸입니다. {next}번째 위 칸이나 아래 칸을 선택해주세요.")
    },
    arrows_work: "방향키 ↑ ↓도 쓸 수 있습니다.",
    hold_shift: "Shift를 누른 채 입력하면 됩니다.",

    input_ended: "게임이 끝나기 전에 입력이 끝났습니다.",
    input_failed: |cause| format!("입력을 읽을 수 없습니다: {cause}"),
    no_display: "디스플레이에 연결할 수 없습니다. 창 모드로 실행하려면 X11이나 Wayland 데스크톱에서 실행해주세요.",
    no_library: |name, packages| {
        format!(
            "{name} 라이브러리를 불러올 수 없습니다. 창 모드로 실행하려면 설치해주세요. (Debian, Ubuntu: {packages})"
        )
    },
    no_opengl: "OpenGL을 쓸 수 없습니다.",
    linux_driver: "창 모드로 실행하려면 드라이버를 설치해주세요. (Debian, Ubuntu: libgl1 libegl1 libgl1-mesa-dri)",
    windows_driver: "창 모드로 실행하려면 그래픽 드라이버를 업데이트하거나, 가상 머신이나 원격 데스크톱에서는 \
                     3D 가속을 켜주세요. bridge-crossing-text.exe는 OpenGL 없이 실행됩니다.",
    macos_driver: "창 모드로 실행하려면 macOS를 업데이트하거나, 가상 머신에서는 3D 가속을 켜주세요. \
                   bridge-crossing-text는 OpenGL 없이 실행됩니다.",
    no_window: |cause| format!("창을 열 수 없습니다: {cause}"),
    console_instead: "창 모드 대신 터미널에서 게임을 진행합니다.",
    window_lost: |cause| format!("창이 예기치 않게 닫혔습니다: {cause}"),

    language_name: "한국어",
    title: "다리 건너기",
    tab_name: |tab| match tab {
        StartTab::Classic => "기본",
        StartTab::Daily => "오늘의 다리",
        StartTab::Magpie => "까치 따라가기",
        StartTab::Relay => "함께하기",
        StartTab::Code => "다리 코드 입력",
    },
    magpie_heading: "까치가 길을 보여줍니다.",
    relay_heading: "떨어질 때마다 차례가 바뀝니다.",
    code_heading: "친구가 보낸 다리에 도전합니다.",
    tab_rule: |tab| match tab {
        StartTab::Classic => {
            "위아래 두 칸 중 하나만 안전합니다. 떨어지면 길을 기억해 처음부터 다시 건너세요."
        }
        StartTab::Daily => {
            "하루에 하나씩, 모두가 같은 다리에 도전합니다. 날마다 건너 연속 기록을 쌓아보세요."
        }
        StartTab::Magpie => "까치가 앉는 칸을 잘 보고 그대로 따라 건너세요.",
        StartTab::Relay => "각자 몇 번 플레이어인지 정하세요. 먼저 건너는 사람이 이깁니다.",
        StartTab::Code => {
            "친구에게 받은 코드를 입력하세요. 받은 메시지를 통째로 붙여 넣어도 됩니다."
        }
    },
    start: "시작",
    change_length: ["길이 줄이기", "길이 늘리기"],
    change_players: ["인원 줄이기", "인원 늘리기"],

    bridge: |length| format!("{length}칸 다리"),
    tile: |column, lane| match lane {
        Lane::Upper => format!("{column}번째 위 칸"),
        Lane::Lower => format!("{column}번째 아래 칸"),
    },
    attempt: |number| format!("{number}차 시도"),
    controls: "방향키 ↑ ↓를 누르거나 칸을 클릭해주세요.",
    unlucky_heading: "운이 나빴습니다",
    slip_heading: "기억 실수입니다",
    retry_hides_marks: "안전한 칸을 기억해 두세요. 재시도하면 O, X가 사라집니다.",
    next_turn_hides_marks: "안전한 칸을 기억해 두세요. 다음 차례에는 O, X가 사라집니다.",
    prompt_without_letters: |question| match question {
        Question::Lane => "이동할 칸을 선택해주세요.",
        Question::Retry => "게임을 다시 시도할지 선택해주세요.",
    },
    retry: "재시도",
    quit: "종료",
    ask_abandon: "하던 게임을 그만두고 새로 시작할까요?",
    abandon: "새로 시작",
    cancel: "취소",

    settings: "설정",
    theme: "테마",
    theme_system: "시스템",
    theme_light: "밝게",
    theme_dark: "어둡게",
    sound: "소리",
    volume: "음량",
    reduced_motion: "움직임 줄이기",
    letter_keys: "Shift+U, D, R, Q로 조작",
    zoom: "화면 배율",
    zoom_out: "축소",
    zoom_in: "확대",

    attempt_outcome: |outcome| match outcome {
        AttemptOutcome::Unlucky => "불운",
        AttemptOutcome::Slip => "기억 실수",
        AttemptOutcome::Crossed => "성공",
    },
    slips: |falls| format!("기억 실수: {falls}"),
    accuracy: "기억 정확도",
    praise: |praise| match praise {
        Praise::Lucky => "행운",
        Praise::Perfect => "완벽한 기억",
        Praise::PerfectTwenty => "20칸 완벽한 기억",
    },
    perfect_run: |days| format!("{days}일 연속 완벽"),
    crossed_with_slips: |slips| format!("성공 · 실수 {slips}번"),
    furthest: "가장 멀리",
    column: |number| format!("{number}번째"),
    safe: "안전",
    whole_path: "안전한 길",
    new_record: "신기록",
    offer: |offer| match offer {
        Offer::Longer(_) => "한 칸 더 길게",
        Offer::Shorter(_) => "한 칸 더 짧게",
        Offer::Again(_) => "한 판 더",
        Offer::NewGame => "새 게임",
        Offer::Practise => "다시 연습",
        Offer::CopyResult => "결과 복사",
        Offer::Calendar(_) => WORDS.calendar,
    },

    has_copied: "✓ 복사 완료",

    code_label: CODE_LABELS[0],
    code_prompt: "다리 코드를 입력해주세요.",
    paste: "붙여넣기",
    ask_replace: "하던 게임을 그만두고 코드로 받은 다리를 건널까요?",
    day: |date| format!("{}월 {}일", date.month(), date.day()),
    day_with_year: |date| format!("{}년 {}월 {}일", date.year(), date.month(), date.day()),
    todays_bridge: |date| format!("오늘의 다리 {date}"),
    days_bridge: |date| format!("{date}의 다리"),
    done: "완료",
    carry_on: "이어서 하기",
    see_result: "결과 보기",
    practice: "연습",
    later: "나중에",
    give_up: "포기",
    give_up_choices: "R(재시도) 또는 Q(포기)",
    later_keeps_game: "‘나중에’를 누르면 언제든 이어서 할 수 있습니다.",
    later_keeps_until_closing: "‘나중에’를 눌러도 창을 닫으면 게임이 사라집니다.",
    ask_give_up: "이 다리를 포기할까요?",
    giving_up_is_final: "포기하면 안전한 길이 공개되고, 되돌릴 수 없습니다.",
    giving_up_misses_streak: |days| format!("{days}일 연속 기록을 세울 기회를 놓칩니다."),
    streak: |days| format!("{days}일 연속 성공"),

    today_is_waiting: "오늘의 다리가 기다리고 있습니다.",
    extend_streak: |streak| format!("오늘의 다리를 건너면 {streak}일 연속이 됩니다!"),
    make_up_day: |date, streak| format!("{date}의 다리를 건너면 {streak}일 연속!"),
    make_up_days: |days, streak| format!("놓친 다리 {days}개를 건너면 {streak}일 연속!"),
    today_is_done: "오늘은 끝났습니다. 내일 새 다리가 놓입니다.",
    make_up_rule: "놓친 날도 늦게나마 건너면 인정됩니다.",
    to_play_today_first: "오늘부터 하려면 아래에서 오늘을 고르세요.",
    if_caught_up: "다 건너면 연속",
    cross_day: |date| format!("{date} 건너기"),
    continue_day: |date| format!("{date} 계속"),
    go_to_todays_bridge: "오늘의 다리",
    today_is_next: "오늘의 다리를 건널 차례입니다.",
    today_and_then_make_up: |days| {
        format!("오늘의 다리를 건널 차례입니다. 그다음에는 놓친 다리 {days}개도 건널 수 있습니다.")
    },
    day_is_next: |date| format!("{date}의 다리를 건널 차례입니다."),
    no_day_is_next: "오늘의 게임은 끝났습니다. 날짜를 고르면 그날의 다리가 열립니다.",
    catch_up_for: |streak| format!("놓친 날을 건너면 {streak}일 연속"),
    today_is_open: "오늘의 다리가 남았습니다",

    calendar: "달력",
    month: |date| format!("{}년 {}월", date.year(), date.month()),
    previous_month: "이전 달",
    next_month: "다음 달",
    go_to_today: "오늘",
    is_today: "오늘",
    weekday,
    days: |count| format!("{count}일"),
    current_streak: "연속 성공",
    longest_streak: "최장 연속",
    crossed_days: "성공한 날",
    perfect_days: "완벽한 날",
    days_by_slips: "기억 실수 분포",
    slip_count: |slips| format!("기억 실수 {slips}번"),
    slips_or_more: |slips| format!("기억 실수 {slips}번 이상"),
    empty_calendar: "오늘의 다리부터 건너보세요.",
    finish_today: "오늘의 다리를 마저 건너보세요.",
    month_progress: |crossed, days| format!("{days}일 중 {crossed}일 성공"),
    full_month: "하루도 빠짐없이 건넜습니다!",
    ask_open_day: |date| format!("하던 게임을 그만두고 {date}의 다리를 열까요?"),
    open_day: "그만두고 열기",

    magpie: "까치 따라가기",
    magpie_record: "한 번에 건넌 최고 기록",
    your_level: |level| format!("지금 {level}단계입니다."),
    level_change: |change| match change {
        LevelChange::Up(level) => format!("{level}단계로 올라갔습니다"),
        LevelChange::Down(level) => format!("{level}단계로 내려갔습니다"),
    },
    watch_magpie: "까치가 앉는 칸을 잘 봐두세요.",
    wait_for_magpie: "마지막 칸에 앉을 때까지 기다려주세요.",
    step_ends_showing: "준비되었으면 바로 출발해도 됩니다.",
    magpie_shows_rest: "까치가 남은 길을 보여줍니다.",
    step_came_too_soon: "너무 일러서 까치가 다시 보여줍니다. 마지막 칸에 앉을 때까지 기다려주세요.",
    leaving_lowers_level: |level| format!("그만두면 {level}단계로 내려갑니다."),
    follow_magpie: "이제 까치가 간 길을 그대로 따라가세요.",
    magpie_longer: "한 번에 건넜으니 한 칸 늘려보세요",
    magpie_shorter: "떨어졌으니 한 칸 줄여보세요",
    magpie_at_longest: "이보다 긴 다리는 없습니다",
    magpie_at_shortest: "이보다 짧은 다리는 없습니다",
    lane: |lane| if lane == Lane::Upper { "위" } else { "아래" },

    players: "인원",
    order: |list| format!("순서: {list}"),
    turn: |player| format!("{player}번 플레이어 차례입니다"),
    next_turn: |player| format!("다음은 {player}번 플레이어 차례입니다"),
    pass_turn: "다음 차례",
    winner: |player| format!("승자: {player}번 플레이어"),
    no_winner: "승자 없음",

    records: "기록",
    record_status: |status| match status {
        RecordStatus::Unplayed => "기록 없음",
        RecordStatus::InProgress => "진행 중",
        RecordStatus::GivenUp => "포기",
        RecordStatus::Played => "실패",
        RecordStatus::Crossed => "성공",
        RecordStatus::Perfect => "완벽",
    },
    classic_includes: "오늘의 다리와 코드로 건넌 다리도 포함합니다.",
    longest_perfect: "별을 받은 가장 긴 다리",
    columns: |length| format!("{length}칸"),
    none_yet: "아직 없음",
    games_played: "게임 수",
    games_crossed: "성공 횟수",
    games_perfect: "완벽한 성공",
    stars: |earned, all| format!("길이마다 모은 별: {earned} / {all}"),
    chart: "그날 한 번에 건넌 가장 긴 다리",
    chart_miss: "한 번에 건너지 못한 날",
    no_classic_records: "아직 기록이 없습니다. 기억 실수 없이 다리를 건너면 길이마다 별을 하나씩 받습니다.",
    no_magpie_records: "까치를 따라 한 번에 건너면 그날의 최고 기록이 그래프로 남습니다.",
    close: "닫기",
    reset_records: "기록 초기화",
    ask_reset: "기록과 달력을 모두 지울까요?\n되돌릴 수 없습니다. 하던 게임은 남습니다.",
    reset_loses: |losses| format!("{}도 사라집니다.", losses.join(", ")),
    your_crossed_days: |days| format!("성공한 날 {days}일"),
    magpie_level: |level| format!("까치 따라가기 {level}단계"),
    reset: "초기화",

    help: "도움말",
    how_to_play: "게임 방법",
    modes: "게임 종류",
    marks: "표시",
    keys: "단축키",

    lesson,
    what_a_slip_is: "재시도하면 O, X가 사라집니다. 이미 가본 칸에서 떨어지면 기억 실수입니다.",
    aim: "기억 실수 없이 건너면 별을 받습니다. 단, 한 번도 안 떨어지면 운이라 별이 없습니다.",
    tab_help,
    practice_help: "결과 화면에서 같은 다리를 다시 건넙니다. 연습은 기록에 남지 않습니다.",
    in_a_game: "게임에서",
    in_the_calendar: "달력에서",
    term,

    step_up: "위 칸",
    step_down: "아래 칸",
    quit_after_fall: "떨어진 뒤 종료",
    press_button: "버튼 누르기",
    move_focus: "버튼 고르기",
    paste_code: "코드 붙여넣기",
    change_tab: "탭 바꾸기",
    change_day: "날짜 고르기",
    change_month: "달 넘기기",
    back_to_today: "오늘로 가기",
    scroll: "스크롤",
    full_screen: "전체 화면",
    minimise: "최소화",
    exit: "창 닫기",
    licences: "MIT 라이선스. 글꼴: Pretendard(길형진), SIL Open Font License 1.1.",
    save_folder: "저장 폴더",

    save_missing: "save.json이 없습니다.",
    save_damaged: |place| format!("save.json의 {place}에 오류가 있습니다."),
    line: |number| format!("{number}번째 줄"),
    wrong_settings: |paths| format!("저장 파일의 잘못된 설정을 기본값으로 되돌렸습니다: {paths}"),
    damaged_copy_kept: |names| format!("손상된 파일은 {names}으로 보관했습니다."),
    loaded_from: |files| format!("{files}에서 기록을 불러왔습니다."),
    new_save: "새 저장 파일로 시작합니다.",
    file_and_others: |name, others| format!("{name} 외 {others}개 파일"),
    added_from: |list, files| format!("{files}에서 가져왔습니다: {list}"),
    daily_bridges: |count| format!("오늘의 다리 {count}일 치"),
    records_of: |tab| format!("{tab} 기록"),
    game_in_progress: "하던 게임",
    not_loaded: |list| format!("불러오지 못한 파일: {list}."),
    copy_damaged: "손상됨",
    copy_newer: "더 새로운 버전",
    copy_too_large: "너무 큼",
    copy_unreadable: "읽을 수 없음",

    saving_to_spare: |cause, spare| format!("{cause} 지금은 {spare}에 저장합니다."),
    file_changed: |name| format!("다른 프로그램이 {name}을 바꿔서"),
    file_unreadable: |name| format!("{name}을 읽을 수 없어서"),
    file_over_limit: |name, limit| format!("{name}이 {limit} MiB 제한을 넘어서"),
    file_is_folder: |name| format!("{name}이 파일이 아니라 폴더여서"),
    file_unwritable: |name| format!("{name}에 쓸 수 없어서"),

    not_saved: "저장 안 됨",
    save_newer: "더 새로운 버전의 저장 파일이라 그대로 두었습니다. 저장하려면 게임을 업데이트해주세요.",
    save_locked: "다른 창이 먼저 열려서 이 창은 저장하지 않습니다. 먼저 열린 창에서 해주세요.",
    ask_unsaved: "게임이 이미 다른 창에 열려 있습니다.\n이 창에서 하는 게임은 저장되지 않습니다.",
    play_unsaved: "저장 없이 계속",
    ask_close: "끝낸 게임이 저장되지 않았습니다. 창을 닫을까요?",
    close_anyway: "그래도 닫기",
    records_too_large: |limit| format!("저장할 내용이 {limit} MiB 제한을 넘어 저장하지 못합니다."),
    folder_unwritable: "데이터 폴더에 쓸 수 없어 저장하지 못합니다. 드라이브와 권한을 확인해주세요.",
    disk_full: "디스크가 가득 차서 저장하지 못합니다. 공간을 비워주세요.",
    writer_died: "내부 오류로 게임을 다시 시작할 때까지 저장하지 못합니다.",

    choose_length: "3칸부터 20칸까지 길이를 정하고 Enter를 눌러주세요.",
    choose_players: "인원과 길이를 정한 뒤 Enter를 눌러주세요. 다리가 길수록 차례가 많이 돌아옵니다.",
    type_code: "여덟 글자 코드를 입력하고 Enter를 눌러주세요.",
    code_is_good: "올바른 코드입니다. Enter를 누르면 다리가 열립니다.",
    started: "다리 앞에 섰습니다.",
    untried_next: "다음은 처음 가는 칸입니다.",
    fell: |fall| match fall {
        Fall::Unlucky => "처음 가는 칸이라 기억 실수로 치지 않습니다.".into(),
        Fall::Slip => "앞선 시도에서 와본 칸입니다.".into(),
        Fall::PracticeSlip => "전에 길을 본 적이 있는 다리입니다.".into(),
        Fall::MagpieSlip => "까치가 앉았던 칸이 아닙니다.".into(),
        Fall::EndOfTurn { fell, .. } => format!("{fell}번 플레이어가 떨어졌습니다"),
    },
    retried: |attempt| format!("{attempt}차 시도를 시작합니다."),
    gold_line: "금색 선까지는 이미 가본 길입니다.",
    crossed: |achievement| match achievement {
        Achievement::Crossing => "다리를 건넜습니다.",
        Achievement::Record => "다리를 건넜습니다. 실수 없이 건넌 길이로는 신기록입니다!",
        Achievement::MagpieRecord => "다리를 건넜습니다. 까치 따라가기 최고 기록입니다!",
        Achievement::PerfectTwenty => {
            "20칸을 실수 없이 건넜습니다. 까치들이 축하하러 날아왔습니다!"
        }
    },
    gave_up: "게임이 끝났습니다. 남은 길은 발자국으로 표시했습니다.",
    practising: "이미 도전한 다리입니다. 연습이라 기록에는 남지 않습니다.",
    copied: "결과를 복사했습니다. 메시지에 붙여 넣어 친구에게 보내보세요.",
    pasting: "붙여 넣을 내용이 없다면 코드를 먼저 복사해주세요.",
    resumed: "하던 게임을 이어서 합니다.",
    resumed_day: |date| format!("{date}의 다리를 이어서 합니다."),
    kept_for_later: "하던 게임은 나중에 이어서 할 수 있습니다.",
    kept_until_closing: "지금은 저장되지 않아서 창을 닫으면 하던 게임이 사라집니다.",
    calendar_keys: "날짜를 고르면 그날의 다리가 열립니다.",
    escape_goes_back: "Esc를 누르면 돌아갑니다.",
    back_at_result: "결과 화면으로 돌아왔습니다.",
    records_were_reset: "기록을 초기화했습니다.",
    reset_incomplete: |name| {
        format!(
            "초기화를 끝내지 못했습니다. {name} 파일을 바꾸지도 옮기지도 못해서 기록이 되살아날 수 있습니다."
        )
    },
    saving_again: "이제 다시 save.json에 저장합니다.",
    sound_on: "소리를 켰습니다.",
    sound_off: "소리를 껐습니다.",
    zoomed_fully: "창을 키우기 전에는 더 확대할 수 없습니다.",
};

const fn weekday(weekday: Weekday) -> WeekdayName {
    let (short, long) = match weekday {
        Weekday::Monday => ("월", "월요일"),
        Weekday::Tuesday => ("화", "화요일"),
        Weekday::Wednesday => ("수", "수요일"),
        Weekday::Thursday => ("목", "목요일"),
        Weekday::Friday => ("금", "금요일"),
        Weekday::Saturday => ("토", "토요일"),
        Weekday::Sunday => ("일", "일요일"),
    };
    WeekdayName { short, long }
}

const fn lesson(lesson: Lesson) -> (&'static str, &'static str) {
    match lesson {
        Lesson::Guess => (
            "안전한 칸에 서서, 물음표가 있는 두 칸을 앞에 두고 있습니다.",
            "둘 중 한 칸만 안전합니다.",
        ),
        Lesson::Fall => {
            ("깨진 칸에 X가 표시되고, 출발점으로 돌아와 있습니다.", "떨어지면 O, X를 봐두세요.")
        }
        Lesson::Cross => {
            ("별이 뜬 하늘 아래, 건너편에서 만세를 부르고 있습니다.", "길을 기억해서 건너세요.")
        }
    }
}

const fn tab_help(tab: StartTab) -> &'static str {
    match tab {
        StartTab::Classic => {
            "3칸부터 20칸까지 길이를 정해 새 다리를 건넙니다. 위 칸은 높은 음, 아래 칸은 낮은 음이 \
             나니 길을 멜로디로 기억해도 좋습니다."
        }
        StartTab::Daily => {
            "날마다 모두가 같은 다리를 건너고, 거르지 않으면 연속 기록이 쌓입니다. 놓친 날은 \
             나중에 건너면 기록이 이어지지만, 포기한 날은 되돌릴 수 없습니다."
        }
        StartTab::Magpie => {
            "까치가 먼저 안전한 길을 보여줍니다. 4단계는 4칸짜리 다리입니다. 내 단계 이상을 한 번에 \
             건너면 단계가 올라가고, 내 단계 이하에서 떨어지면 하나 내려갑니다."
        }
        StartTab::Relay => {
            "2명부터 8명까지 무작위 순서로 한 다리에 도전합니다. 떨어지면 차례가 넘어가고, 먼저 \
             건너는 사람이 이깁니다."
        }
        StartTab::Code => {
            "결과를 복사해 친구에게 보내세요. 친구가 시작 화면에 붙여 넣으면 같은 다리가 열립니다."
        }
    }
}

const fn term(term: Term) -> (&'static str, &'static str) {
    match term {
        Term::Untried => ("처음 가는 칸", "어느 쪽이 안전한지 아직 모릅니다."),
        Term::GoldLine => ("금색 선", "선이 그어진 곳까지는 가본 칸입니다."),
        Term::ColumnGroups => ("번호 배경색", "세기 쉽도록 네 칸씩 묶었습니다."),
        Term::Footprints => ("발자국", "중간에 끝내면 남은 길을 보여줍니다."),
        Term::BadLuck => ("불운", "처음 가는 칸에서 떨어졌습니다."),
        Term::Slip => ("기억 실수", "이미 알던 칸에서 떨어졌습니다."),
        Term::Perfect => ("완벽", "길을 기억해서 실수 없이 건넜습니다."),
        Term::Crossed => ("성공", "실수가 있었거나 운으로만 건넜습니다."),
        Term::InProgress => ("진행 중", "하다 만 날입니다. 이어서 할 수 있습니다."),
        Term::GivenUp => ("포기", "이 날은 되돌릴 수 없습니다."),
        Term::Streak => ("연속 성공", "거르지 않고 건넌 날을 띠로 잇습니다."),
        Term::ToMakeUp => ("놓친 날", "지금 건너면 연속 기록이 이어집니다."),
    }
}

/// The name comes alone, then with its subject particle, then with its topic particle.
fn bad_number(cause: NumberError, [name, subject, topic]: [&str; 3], range: &str) -> String {
    let (fault, wanted) = match cause {
        NumberError::Empty => (format!("{subject} 비어 있습니다."), "숫자"),
        NumberError::NotANumber => (format!("{subject} 숫자가 아닙니다."), "숫자"),
        NumberError::NotWhole => (format!("{name}에 소수점을 쓸 수 없습니다."), "정수"),
        NumberError::LeadingZero => (format!("{topic} 0으로 시작할 수 없습니다."), "숫자"),
        NumberError::FullWidth => ("전각 숫자는 쓸 수 없습니다.".to_owned(), "반각 숫자"),
        NumberError::OutOfRange => return format!("{topic} {range} 사이의 숫자여야 합니다."),
    };
    format!("{fault} {range} 사이의 {wanted}를 입력해주세요.")
}

fn bad_letter(cause: LetterError, choices: &str) -> String {
    match cause {
        LetterError::Empty => format!("입력이 비어 있습니다. {choices}를 입력해주세요."),
        LetterError::LowerCase => {
            format!("소문자는 쓸 수 없습니다. 대문자 {choices}를 입력해주세요.")
        }
        LetterError::Hangul => {
            format!("한글이 입력되었습니다. 한/영 키를 누르고 {choices}를 입력해주세요.")
        }
        LetterError::Several => {
            format!("두 글자 이상입니다. 공백 없이 {choices} 한 글자만 입력해주세요.")
        }
        LetterError::Other => format!("선택할 수 없는 문자입니다. {choices}를 입력해주세요."),
    }
}

fn bad_code(cause: CodeError) -> String {
    String::from(match cause {
        CodeError::LongText => return (WORDS.long_text)(MESSAGE_LIMIT),
        CodeError::NotFound => {
            "글에서 다리 코드를 찾지 못했습니다. XXXX-XXXX 모양의 코드를 입력해주세요."
        }
        CodeError::Empty => "다리 코드가 비어 있습니다. 여덟 글자 코드를 입력해주세요.",
        CodeError::IllegalCharacter => {
            "다리 코드에 쓸 수 없는 문자가 있습니다. 숫자와 영문자(U 제외)만 입력해주세요."
        }
        CodeError::WrongLength => {
            "다리 코드의 길이가 맞지 않습니다. XXXX-XXXX처럼 여덟 글자를 입력해주세요."
        }
        CodeError::Mistyped => "다리 코드에 오타가 있습니다. 한 글자씩 확인하고 다시 입력해주세요.",
        CodeError::Newer => "더 새로운 버전에서 만든 다리 코드입니다. 게임을 업데이트해주세요.",
    })
}
