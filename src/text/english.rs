//! English.

use jiff::civil::Weekday;

use super::{Lesson, Term, WeekdayName, Words};
use crate::play::{Achievement, Fall, LevelChange, Offer, Praise, RecordStatus, StartTab};
use crate::rules::{
    AttemptOutcome, CODE_LABELS, CodeError, Lane, LetterError, MESSAGE_LIMIT, NumberError, Question,
};

pub(super) static WORDS: Words = Words {
    welcome: "Welcome to Bridge Crossing.",
    length_prompt: "Enter the length of the bridge.",
    lane_prompt: "Choose a tile to step on. (up: U, down: D)",
    retry_prompt: "Would you like to try again? (retry: R, quit: Q)",
    result: "Final result",
    success: "Outcome: success",
    failure: "Outcome: failure",
    attempts: |count| format!("Total attempts: {count}"),

    bad_length: |cause| bad_number(cause, "length", "3 to 20"),
    bad_letter,
    bad_players: |cause| bad_number(cause, "player count", "2 to 8"),
    teams: "With more, play in teams.",
    bad_code,
    no_length_or_code: "That text is neither a length nor a bridge code. Enter a number, or a code like XXXX-XXXX.",
    lane_choices: "U (up) or D (down)",
    retry_choices: "R (retry) or Q (quit)",
    not_utf8: "The input is not UTF-8. Answer again in plain letters or digits.",
    long_line: |limit| format!("The line is over {limit} bytes long. Enter just the answer."),
    long_text: |limit| format!("That text is too long. Enter at most {limit} characters."),
    too_far: |next| format!("That tile is too far ahead. Choose one in column {next}."),
    arrows_work: "The ↑ and ↓ keys work too.",
    hold_shift: "Hold Shift to type it.",

    input_ended: "The input ended before the game did.",
    input_failed: |cause| format!("The input could not be read: {cause}"),
    no_display: "No display could be reached. For a window, run this on an X11 or Wayland desktop.",
    no_library: |name, packages| {
        format!(
            "{name} could not be loaded. For a window, install it (Debian, Ubuntu: {packages})."
        )
    },
    no_opengl: "OpenGL is not available.",
    linux_driver: "For a window, install a driver (Debian, Ubuntu: libgl1 libegl1 libgl1-mesa-dri).",
    windows_driver: "For a window, update the graphics driver, or turn on 3D acceleration in your \
                     virtual machine or remote desktop. bridge-crossing-text.exe needs no OpenGL.",
    macos_driver: "For a window, update macOS, or turn on 3D acceleration in your virtual machine. \
                   bridge-crossing-text needs no OpenGL.",
    no_window: |cause| format!("The window could not be opened: {cause}"),
    console_instead: "Playing in the terminal instead.",
    window_lost: |cause| format!("The window closed unexpectedly: {cause}"),

    language_name: "English",
    title: "Bridge Crossing",
    tab_name: |tab| match tab {
        StartTab::Classic => "Classic",
        StartTab::Daily => "Daily",
        StartTab::Magpie => "Magpie",
        StartTab::Relay => "Play together",
        StartTab::Code => "Enter a code",
    },
    magpie_heading: "A magpie shows the way.",
    relay_heading: "Take turns. If you fall, the next player goes.",
    code_heading: "Play a friend's bridge.",
    tab_rule: |tab| match tab {
        StartTab::Classic => {
            "In each column, one tile is safe and one breaks. If you fall, retry from memory."
        }
        StartTab::Daily => {
            "Everyone gets the same bridge today. Cross one every day to build a streak."
        }
        StartTab::Magpie => "Watch which tiles the magpie lands on, then cross on the same ones.",
        StartTab::Relay => "Decide who is Player 1, Player 2 and so on. The first to cross wins.",
        StartTab::Code => "Paste the code from a friend's result, or their whole message.",
    },
    start: "Start",
    change_length: ["Shorter bridge", "Longer bridge"],
    change_players: ["Fewer players", "More players"],

    bridge: |length| format!("{length}-column bridge"),
    tile: |column, lane| match lane {
        Lane::Upper => format!("Column {column}, upper tile"),
        Lane::Lower => format!("Column {column}, lower tile"),
    },
    attempt: |number| format!("Attempt {number}"),
    controls: "Press ↑ or ↓, or click a tile.",
    unlucky_heading: "Bad luck",
    slip_heading: "A memory slip",
    retry_hides_marks: "A retry hides the marks, so remember the safe tiles.",
    next_turn_hides_marks: "The next turn hides the marks, so remember the safe tiles.",
    prompt_without_letters: |question| match question {
        Question::Lane => "Choose a tile to step on.",
        Question::Retry => "Would you like to try again?",
    },
    retry: "Retry",
    quit: "Quit",
    ask_abandon: "Leave your current game and start a new one?",
    abandon: "Leave game",
    cancel: "Cancel",

    settings: "Settings",
    theme: "Theme",
    theme_system: "System",
    theme_light: "Light",
    theme_dark: "Dark",
    sound: "Sound",
    volume: "Volume",
    reduced_motion: "Reduce motion",
    letter_keys: "Play with Shift+U, D, R, Q",
    zoom: "Zoom",
    zoom_out: "Zoom out",
    zoom_in: "Zoom in",

    attempt_outcome: |outcome| match outcome {
        AttemptOutcome::Unlucky => "Bad luck",
        AttemptOutcome::Slip => "Memory slip",
        AttemptOutcome::Crossed => "Crossed",
    },
    slips: |falls| format!("Memory slips: {falls}"),
    accuracy: "Memory accuracy",
    praise: |praise| match praise {
        Praise::Lucky => "Lucky",
        Praise::Perfect => "Perfect memory",
        Praise::PerfectTwenty => "Perfect twenty",
    },
    perfect_run: |days| format!("{days} perfect in a row"),
    crossed_with_slips: |slips| match slips {
        1 => "Crossed · 1 slip".to_owned(),
        _ => format!("Crossed · {slips} slips"),
    },
    furthest: "Furthest",
    column: |number| format!("Column {number}"),
    safe: "safe",
    whole_path: "The safe path",
    new_record: "New record",
    offer: |offer| match offer {
        Offer::Longer(_) => "One column longer",
        Offer::Shorter(_) => "One column shorter",
        Offer::Again(_) => "Play again",
        Offer::NewGame => "New game",
        Offer::Practise => "Practice run",
        Offer::CopyResult => "Copy result",
        Offer::Calendar(_) => WORDS.calendar,
    },

    has_copied: "✓ Copied",

    code_label: CODE_LABELS[1],
    code_prompt: "Enter the bridge code.",
    paste: "Paste",
    ask_replace: "Leave your current game and play the bridge from this code?",
    day: |date| date.strftime("%b %-d").to_string(),
    day_with_year: |date| date.strftime("%b %-d, %Y").to_string(),
    todays_bridge: |date| format!("Today's bridge, {date}"),
    days_bridge: |date| format!("Daily bridge, {date}"),
    done: "Done",
    carry_on: "Continue",
    see_result: "See result",
    practice: "Practice",
    later: "Later",
    give_up: "Give up",
    give_up_choices: "R (retry) or Q (give up)",
    later_keeps_game: "Choose Later to take a break and keep your game.",
    later_keeps_until_closing: "Later holds this game only until the window closes.",
    ask_give_up: "Give up this daily bridge?",
    giving_up_is_final: "This shows the safe path and cannot be undone.",
    giving_up_misses_streak: |days| format!("You would miss out on a streak of {days} days."),
    streak: |days| format!("{days}-day streak"),

    today_is_waiting: "Today's bridge is waiting for you.",
    extend_streak: |streak| format!("Cross today's bridge for a streak of {streak} days!"),
    make_up_day: |date, streak| format!("Cross {date} for a streak of {streak} days!"),
    make_up_days: |days, streak| format!("Cross {days} missed days for a streak of {streak} days!"),
    today_is_done: "Today is done. A new bridge tomorrow!",
    make_up_rule: "A missed day counts if you cross it late.",
    to_play_today_first: "To play today first, choose it below.",
    if_caught_up: "if you catch up",
    cross_day: |date| format!("Cross {date}"),
    continue_day: |date| format!("Finish {date}"),
    go_to_todays_bridge: "Today's bridge",
    today_is_next: "Today's bridge is next.",
    today_and_then_make_up: |days| match days {
        1 => "Today's bridge is next. After that you can make up the missed day.".to_owned(),
        _ => format!("Today's bridge is next. After that you can make up {days} missed days."),
    },
    day_is_next: |date| format!("The bridge of {date} is next."),
    no_day_is_next: "Today's game is over. Choose a day to open its bridge.",
    catch_up_for: |streak| format!("Catch up: {streak}-day streak"),
    today_is_open: "Today's bridge is still open",

    calendar: "Calendar",
    month: |date| date.strftime("%B %Y").to_string(),
    previous_month: "Previous month",
    next_month: "Next month",
    go_to_today: "Today",
    is_today: "today",
    weekday,
    days: |count| if count == 1 { "1 day".to_owned() } else { format!("{count} days") },
    current_streak: "Current streak",
    longest_streak: "Longest streak",
    crossed_days: "Days crossed",
    perfect_days: "Perfect days",
    days_by_slips: "Days crossed, by memory slips",
    slip_count: |slips| match slips {
        1 => "1 memory slip".to_owned(),
        _ => format!("{slips} memory slips"),
    },
    slips_or_more: |slips| format!("{slips} or more memory slips"),
    empty_calendar: "Cross today's bridge to start a streak.",
    finish_today: "Finish today's bridge to start a streak.",
    month_progress: |crossed, days| format!("{crossed} of {} crossed", (WORDS.days)(days)),
    full_month: "You crossed every day of the month!",
    ask_open_day: |date| format!("Leave your current game and open {date}?"),
    open_day: "Leave game",

    magpie: "Follow the magpie",
    magpie_record: "Best without a fall",
    your_level: |level| format!("You are at level {level}."),
    level_change: |change| match change {
        LevelChange::Up(level) => format!("You reached level {level}"),
        LevelChange::Down(level) => format!("Down to level {level}"),
    },
    watch_magpie: "Remember where the magpie lands.",
    wait_for_magpie: "Wait until it reaches the last tile.",
    step_ends_showing: "Or set off as soon as you are ready.",
    magpie_shows_rest: "The magpie shows the rest of the way.",
    step_came_too_soon: "Too soon, so the magpie starts again. Wait until it reaches the last tile.",
    leaving_lowers_level: |level| format!("Leaving takes you down to level {level}."),
    follow_magpie: "Your turn. Step on the same tiles.",
    magpie_longer: "No falls, so try a longer one",
    magpie_shorter: "You fell, so try a shorter one",
    magpie_at_longest: "No bridge is longer than this",
    magpie_at_shortest: "No bridge is shorter than this",
    lane: |lane| if lane == Lane::Upper { "up" } else { "down" },

    players: "Players",
    order: |list| format!("Order: {list}"),
    turn: |player| format!("Player {player}'s turn"),
    next_turn: |player| format!("Player {player} is next"),
    pass_turn: "Next turn",
    winner: |player| format!("Winner: Player {player}"),
    no_winner: "No winner",

    records: "Records",
    record_status: |status| match status {
        RecordStatus::Unplayed => "Not played",
        RecordStatus::InProgress => "In progress",
        RecordStatus::GivenUp => "Given up",
        RecordStatus::Played => "Not crossed",
        RecordStatus::Crossed => "Crossed",
        RecordStatus::Perfect => "Perfect",
    },
    classic_includes: "Daily bridges and codes count here too.",
    longest_perfect: "Longest with a star",
    columns: |length| format!("{length} columns"),
    none_yet: "None yet",
    games_played: "Games played",
    games_crossed: "Crossings",
    games_perfect: "Perfect crossings",
    stars: |earned, all| format!("Bridge lengths with a star: {earned} of {all}"),
    chart: "Longest bridge without a fall, by day",
    chart_miss: "No crossing without a fall",
    no_classic_records: "No games yet. Cross a bridge without a memory slip to earn the star for its length.",
    no_magpie_records: "Cross a bridge on the Magpie tab without a fall, and your best for each day will appear here.",
    close: "Close",
    reset_records: "Reset records",
    ask_reset: "Reset all records and empty the calendar?\nThis cannot be undone. Unfinished games stay.",
    reset_loses: |losses| format!("You lose {}.", losses.join(" and ")),
    your_crossed_days: |days| match days {
        1 => "1 crossed day".to_owned(),
        _ => format!("{days} crossed days"),
    },
    magpie_level: |level| format!("level {level} with the magpie"),
    reset: "Reset",

    help: "Help",
    how_to_play: "How to play",
    modes: "Modes",
    marks: "Marks",
    keys: "Keys",

    lesson,
    what_a_slip_is: "A retry hides the marks. A fall in a column you have tried is a memory slip.",
    aim: "Cross with no slip to earn a star. If you never fall, that is luck and earns none.",
    tab_help,
    practice_help: "Replay a classic or daily bridge that you have finished. Practice is not recorded.",
    in_a_game: "In a game",
    in_the_calendar: "In the calendar",
    term,

    step_up: "Upper tile",
    step_down: "Lower tile",
    quit_after_fall: "Quit after a fall",
    press_button: "Press a button",
    move_focus: "Choose a button",
    paste_code: "Paste a code",
    change_tab: "Change tab",
    change_day: "Choose a day",
    change_month: "Change month",
    back_to_today: "Go to today",
    scroll: "Scroll a page",
    full_screen: "Full screen",
    minimise: "Minimise",
    exit: "Close window",
    licences: "MIT licence. The typeface is Pretendard by Kil Hyung-jin, under the SIL Open Font License 1.1.",
    save_folder: "Save folder",

    save_missing: "save.json is missing.",
    save_damaged: |place| format!("save.json is damaged at {place}."),
    line: |number| format!("line {number}"),
    wrong_settings: |paths| format!("These settings were invalid and have been reset: {paths}"),
    damaged_copy_kept: |names| format!("The damaged copy is kept as {names}."),
    loaded_from: |files| format!("Loaded your records from {files}."),
    new_save: "Starting a new save.",
    file_and_others: |name, others| match others {
        1 => format!("{name} and 1 other file"),
        _ => format!("{name} and {others} other files"),
    },
    added_from: |list, files| format!("Added from {files}: {list}."),
    daily_bridges: |count| match count {
        1 => "1 daily bridge".to_owned(),
        _ => format!("{count} daily bridges"),
    },
    records_of: |tab| format!("{tab} records"),
    game_in_progress: "a game in progress",
    not_loaded: |list| format!("Could not load {list}."),
    copy_damaged: "damaged",
    copy_newer: "from a newer version",
    copy_too_large: "too large",
    copy_unreadable: "unreadable",

    saving_to_spare: |cause, spare| format!("{cause}, so your play is saved in {spare} for now."),
    file_changed: |name| format!("Another program changed {name}"),
    file_unreadable: |name| format!("{name} cannot be read"),
    file_over_limit: |name, limit| format!("{name} is over the {limit} MiB limit"),
    file_is_folder: |name| format!("{name} is a folder"),
    file_unwritable: |name| format!("{name} cannot be written"),

    not_saved: "Not saved",
    save_newer: "The save is from a newer version and was left as it is. Update the game to save.",
    save_locked: "Another window was opened first, so this one does not save. Play in that one instead.",
    ask_unsaved: "The game is already open in another window.\nNothing played in this one will be saved.",
    play_unsaved: "Play without saving",
    ask_close: "Close the window and lose a finished game?",
    close_anyway: "Close anyway",
    records_too_large: |limit| format!("The save would be over {limit} MiB, so nothing is saved."),
    folder_unwritable: "The data folder cannot be written, so nothing is saved. Check its drive and its permissions.",
    disk_full: "The disk is full, so nothing is saved. Free some space.",
    writer_died: "An internal error has stopped saving until the game is next started.",

    choose_length: "Choose a length from 3 to 20, then press Enter.",
    choose_players: "Set the players and the length, then press Enter. Longer bridges give more turns.",
    type_code: "Type the eight-character code, then press Enter.",
    code_is_good: "That code is good. Press Enter to open its bridge.",
    started: "You are at the start of the bridge.",
    untried_next: "You have not tried the next column yet.",
    fell: |fall| match fall {
        Fall::Unlucky => "You had to guess, so this is not a memory slip.".into(),
        Fall::Slip => "You had tried this column before.".into(),
        Fall::PracticeSlip => "You had seen this path before.".into(),
        Fall::MagpieSlip => "The magpie took the other tile.".into(),
        Fall::EndOfTurn { fell, .. } => format!("Player {fell} fell"),
    },
    retried: |attempt| format!("Attempt {attempt} begins."),
    gold_line: "The gold line marks the columns that you have tried.",
    crossed: |achievement| match achievement {
        Achievement::Crossing => "You made it across!",
        Achievement::Record => "You made it! That is your longest bridge yet without a slip.",
        Achievement::MagpieRecord => {
            "You made it! That is your longest bridge yet with the magpie."
        }
        Achievement::PerfectTwenty => {
            "Twenty columns and not one slip! The magpies have come to cheer."
        }
    },
    gave_up: "Game over. The footprints show the rest of the safe path.",
    practising: "You have played this bridge before, so this is practice and is not recorded.",
    copied: "Result copied. Paste it into a message to share it.",
    pasting: "Pasting from the clipboard. If nothing appears, copy the code first.",
    resumed: "Continuing your game.",
    resumed_day: |date| format!("Continuing the bridge of {date}."),
    kept_for_later: "Your game is kept for later.",
    kept_until_closing: "Nothing is being saved, so this game will be lost if you close the window.",
    calendar_keys: "Choose a day to open its bridge.",
    escape_goes_back: "Press Esc to go back.",
    back_at_result: "Back at the result.",
    records_were_reset: "The records were reset.",
    reset_incomplete: |name| {
        format!(
            "The reset is not complete: {name} could be neither replaced nor moved, so its records may come back."
        )
    },
    saving_again: "Your play is saved in save.json again.",
    sound_on: "Sound is on.",
    sound_off: "Sound is off.",
    zoomed_fully: "Make the window larger to zoom in further.",
};

const fn weekday(weekday: Weekday) -> WeekdayName {
    let (short, long) = match weekday {
        Weekday::Monday => ("Mon", "Monday"),
        Weekday::Tuesday => ("Tue", "Tuesday"),
        Weekday::Wednesday => ("Wed", "Wednesday"),
        Weekday::Thursday => ("Thu", "Thursday"),
        Weekday::Friday => ("Fri", "Friday"),
        Weekday::Saturday => ("Sat", "Saturday"),
        Weekday::Sunday => ("Sun", "Sunday"),
    };
    WeekdayName { short, long }
}

const fn lesson(lesson: Lesson) -> (&'static str, &'static str) {
    match lesson {
        Lesson::Guess => (
            "The walker stands on a safe tile, before two tiles with question marks.",
            "Guess which tile holds.",
        ),
        Lesson::Fall => (
            "A tile has broken and is marked X. The walker is back at the start.",
            "If you fall, note the marks.",
        ),
        Lesson::Cross => {
            ("The walker cheers on the far bank, under a star.", "Retry, from memory.")
        }
    }
}

const fn tab_help(tab: StartTab) -> &'static str {
    match tab {
        StartTab::Classic => {
            "Cross a new bridge of 3 to 20 columns. An upper tile plays a high note and a lower \
             tile a low one, so you can also remember the path as a tune."
        }
        StartTab::Daily => {
            "Everyone gets the same bridge each day, and days crossed in a row make a streak. If \
             you miss a day, cross it later to mend your streak. A day that you give up stays lost."
        }
        StartTab::Magpie => {
            "The magpie shows the whole path first. Level 4 means 4 columns. Cross at your level or \
             above with no fall to go up. A fall at your level or below takes you down one."
        }
        StartTab::Relay => {
            "Two to eight people take turns on one bridge, in a random order. A fall ends your \
             turn, and the first to cross wins."
        }
        StartTab::Code => {
            "Copy a result and send it to a friend. They paste it on their start screen to play the same bridge."
        }
    }
}

const fn term(term: Term) -> (&'static str, &'static str) {
    match term {
        Term::Untried => ("Untried column", "You can only guess here."),
        Term::GoldLine => ("Gold line", "It underlines the columns that you have tried."),
        Term::ColumnGroups => ("Shaded numbers", "Groups of four, to help you count."),
        Term::Footprints => ("Footprints", "The rest of the safe path, after you quit."),
        Term::BadLuck => ("Bad luck", "A fall in an untried column."),
        Term::Slip => ("Memory slip", "A fall in a column that you already knew."),
        Term::Perfect => ("Perfect", "Crossed from memory, with no slip."),
        Term::Crossed => ("Crossed", "Crossed after a slip, or by luck alone."),
        Term::InProgress => ("In progress", "Left for later. You can continue it."),
        Term::GivenUp => ("Given up", "This day cannot be made up."),
        Term::Streak => ("Streak", "Days crossed in a row."),
        Term::ToMakeUp => ("Missed day", "Cross it now to mend your streak."),
    }
}

fn bad_number(cause: NumberError, name: &str, range: &str) -> String {
    let number = format!("a number from {range}");
    let (fault, wanted) = match cause {
        NumberError::Empty => ("is empty", number),
        NumberError::NotANumber => ("is not a number", number),
        NumberError::NotWhole => ("has a decimal point", format!("a whole number from {range}")),
        NumberError::LeadingZero => ("cannot start with 0", number),
        NumberError::FullWidth => ("has full-width digits", format!("{range} in plain digits")),
        NumberError::OutOfRange => return format!("The {name} must be {number}."),
    };
    format!("The {name} {fault}. Enter {wanted}.")
}

fn bad_letter(cause: LetterError, choices: &str) -> String {
    match cause {
        LetterError::Empty => format!("The answer is empty. Enter {choices}."),
        LetterError::LowerCase => format!("That is lower case. Enter a capital {choices}."),
        LetterError::Hangul => {
            format!("That is Hangul. Press the 한/영 key, then enter {choices}.")
        }
        LetterError::Several => format!("That is more than one character. Enter only {choices}."),
        LetterError::Other => format!("That character is not a choice. Enter {choices}."),
    }
}

fn bad_code(cause: CodeError) -> String {
    String::from(match cause {
        CodeError::LongText => return (WORDS.long_text)(MESSAGE_LIMIT),
        CodeError::NotFound => {
            "There is no bridge code in that text. Enter one that looks like XXXX-XXXX."
        }
        CodeError::Empty => "The code is empty. Enter its eight characters.",
        CodeError::IllegalCharacter => {
            "The code has an illegal character. Enter only digits and letters other than U."
        }
        CodeError::WrongLength => {
            "The code has the wrong length. Enter eight characters, as in XXXX-XXXX."
        }
        CodeError::Mistyped => "The code is mistyped. Check each character and enter it again.",
        CodeError::Newer => "The code is from a newer version. Update the game to play it.",
    })
}
