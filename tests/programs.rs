//! What both programs do without a display: flags, and the window's way out to the console.
#![cfg(test)]

use std::process::Output;

use assert_cmd::Command;

const WINDOW: &str = env!("CARGO_BIN_EXE_bridge-crossing");
const CONSOLE: &str = env!("CARGO_BIN_EXE_bridge-crossing-text");

fn run(program: &str, flags: &[&str], input: &str) -> (Option<i32>, String, String) {
    let Output { status, stdout, stderr } =
        Command::new(program).env_clear().args(flags).write_stdin(input).output().unwrap();
    (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

#[test]
fn help_and_version_need_no_display() {
    for (program, name) in [(WINDOW, "bridge-crossing"), (CONSOLE, "bridge-crossing-text")] {
        let version = format!("{name} {}\n", env!("CARGO_PKG_VERSION"));
        assert_eq!(run(program, &["--version"], ""), (Some(0), version, String::new()));
        let (code, help, _) = run(program, &["--help"], "");
        assert!(code == Some(0) && help.contains("--draws") && help.contains("--lang"), "{help}");
    }
}

#[test]
fn a_bad_flag_is_named_with_exit_two_and_no_game() {
    for program in [WINDOW, CONSOLE] {
        for flags in [
            &["--draws", "102"][..],
            &["--draws", ""],
            &["--draws"],
            &["--lang", "fr"],
            &["--nope"],
            &["--code", "3SMN-73DY", "--draws", "1"],
        ] {
            let (code, out, err) = run(program, flags, "3\n");
            assert_eq!((code, out.as_str()), (Some(2), ""), "{flags:?}");
            assert!(err.contains(flags[0]), "{err}");
        }
    }
}

#[test]
fn a_code_skips_the_length_question() {
    let asked = run(CONSOLE, &["--draws", "100"], "3\nD\nR\nU\nD\nD\n").1;
    let expected = asked.replace("다리의 길이를 입력해주세요.\n\n", "");
    for code in ["3SMN-73DY", "- 3SMN-73DY", "--> 3SMN-73DY"] {
        let played = run(CONSOLE, &["--code", code], "D\nR\nU\nD\nD\n");
        assert_eq!(played, (Some(0), expected.clone(), String::new()));
    }
}

#[test]
fn a_bad_code_is_an_error_that_names_the_cause_with_exit_two() {
    for program in [WINDOW, CONSOLE] {
        for (code, cause) in
            [("2BCD", "wrong length"), ("2BCD-EFGU", "illegal"), ("2BCD-EFGH", "mistyped")]
        {
            let (exit, out, err) = run(program, &["--code", code, "--lang", "en"], "");
            assert_eq!((exit, out.as_str()), (Some(2), ""));
            assert!(err.starts_with("[ERROR] ") && err.contains(cause), "{err}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_window_program_says_so_and_plays_the_console_game() {
    for (flags, why) in
        [(["--draws", "100"].as_slice(), "디스플레이"), (&["--draws=100", "--lang=en"], "display")]
    {
        for input in ["3\nU\nU\nR\nU\nD\nD\n", "3\n"] {
            let window = run(WINDOW, flags, input);
            let console = run(CONSOLE, flags, input);
            assert_eq!((window.0, window.1), (console.0, console.1));
            let notice = window.2.strip_suffix(&console.2).unwrap();
            assert!(notice.contains(why) && notice.lines().count() == 2, "{notice}");
        }
    }
}
