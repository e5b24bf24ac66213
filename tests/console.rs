//! The console program, end to end. The bridge is `UDD` unless a test says otherwise.
#![cfg(test)]

use std::io::{BufRead, BufReader, Write};
use std::process::{self, Stdio};

use assert_cmd::Command;

const PROGRAM: &str = env!("CARGO_BIN_EXE_bridge-crossing-text");
const WELCOME: &str = "다리 건너기 게임을 시작합니다.\n\n";
const LENGTH: &str = "다리의 길이를 입력해주세요.\n";
const MOVE: &str = "이동할 칸을 선택해주세요. (위: U, 아래: D)\n";
const RETRY: &str = "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)\n";
const FULL_MAP: &str = "[ O |   |   ]\n[   | O | O ]\n\n";

#[derive(Debug, PartialEq)]
struct Run {
    out: String,
    err: String,
    code: i32,
}

fn run(flags: &[&str], input: impl Into<Vec<u8>>) -> Run {
    let mut command = Command::new(PROGRAM);
    let output =
        command.args(flags).env("LC_ALL", "en_US.UTF-8").write_stdin(input).output().unwrap();
    Run {
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
        code: output.status.code().unwrap(),
    }
}

fn feed(input: impl Into<Vec<u8>>) -> Run {
    run(&["--draws", "100"], input)
}

/// Plays answers that are separated by spaces.
fn play(answers: &str) -> Run {
    feed(answers.replace(' ', "\n") + "\n")
}

fn result(map: &str, outcome: &str, attempts: usize) -> String {
    format!("최종 게임 결과\n{map}게임 성공 여부: {outcome}\n총 시도한 횟수: {attempts}\n")
}

#[track_caller]
fn assert_ends(run: &Run, ending: &str, code: i32) {
    assert!(run.out.ends_with(ending), "{}", run.out);
    assert_eq!(run.code, code);
}

#[test]
fn a_game_with_a_retry_is_exact_to_the_byte() {
    let first = "[ O ]\n[   ]\n\n";
    let out = [
        format!("{WELCOME}{LENGTH}\n{MOVE}{first}{MOVE}[ O | X ]\n[   |   ]\n\n{RETRY}"),
        format!("{MOVE}{first}{MOVE}[ O |   ]\n[   | O ]\n\n{MOVE}{FULL_MAP}"),
        result(FULL_MAP, "성공", 2),
    ];
    assert_eq!(play("3 U U R U D D"), Run { out: out.concat(), err: String::new(), code: 0 });
}

#[test]
fn a_clean_crossing_is_one_attempt_and_shows_the_full_map_twice() {
    let run = play("3 U D D");
    assert_ends(&run, &format!("{FULL_MAP}{}", result(FULL_MAP, "성공", 1)), 0);
    assert!(!run.out.contains(RETRY));
}

#[test]
fn a_retry_is_counted_and_nothing_is_asked_after_the_result() {
    assert_ends(&play("3 D R U D D U"), &result(FULL_MAP, "성공", 2), 0);
}

#[test]
fn quitting_adds_no_attempt() {
    assert_ends(&play("3 D Q"), &format!("{RETRY}{}", result("[   ]\n[ X ]\n\n", "실패", 1)), 0);
}

#[test]
fn a_retry_clears_the_marks_and_keeps_the_bridge() {
    assert_ends(&play("3 D R U"), &format!("{RETRY}{MOVE}[ O ]\n[   ]\n\n{MOVE}"), 1);

    // Fixed draws would give the same bridge again, so only a random one can show a redraw.
    let out = run(&[], format!("20\n{}", "U\nR\n".repeat(500))).out;
    let held = out.contains("\n[ O ]\n");
    let broke = out.contains("\n[ X ]\n");
    assert_ne!(held, broke, "the first tile must always hold or always break");
}

#[test]
fn the_x_is_on_the_lane_that_was_picked() {
    assert_ends(&play("3 D"), &format!("[   ]\n[ X ]\n\n{RETRY}"), 1);
}

#[test]
fn a_fall_in_the_last_column_is_a_fall() {
    assert_ends(&play("3 U D U"), &format!("[ O |   | X ]\n[   | O |   ]\n\n{RETRY}"), 1);
    assert_ends(&play("3 U D U R U"), &format!("[ O ]\n[   ]\n\n{MOVE}"), 1);
}

#[test]
fn a_refused_length_gets_a_blank_line_one_error_and_the_prompt() {
    let error = "[ERROR] 다리 길이는 3부터 20 사이의 숫자여야 합니다.\n";
    assert_eq!(play("21 3").out, format!("{WELCOME}{LENGTH}\n{error}{LENGTH}\n{MOVE}"));
}

#[test]
fn a_refused_answer_changes_nothing() {
    let clean = play("3 D R U D D").out;
    for (answers, repeated) in [
        ("a 3 D R U D D", format!("{LENGTH}\n")),
        ("3.5 3 D R U D D", format!("{LENGTH}\n")),
        ("12345678901234567890 3 D R U D D", format!("{LENGTH}\n")),
        ("3 | D R U D D", MOVE.into()),
        ("3 D R R U D D", MOVE.into()),
        ("3 D U R U D D", RETRY.into()),
    ] {
        let out = play(answers).out;
        let error = out.lines().find(|line| line.starts_with("[ERROR] ")).unwrap();
        assert_eq!(out.replacen(&format!("{repeated}{error}\n"), "", 1), clean, "{answers}");
    }
}

#[test]
fn twenty_thousand_bad_lines_keep_it_asking() {
    let run = feed("x\n".repeat(20_000) + "3\nU\nD\nD\n");
    assert_eq!(run.out.matches("[ERROR] ").count(), 20_000);
    assert_ends(&run, &result(FULL_MAP, "성공", 1), 0);
}

#[test]
fn line_endings_and_a_byte_order_mark_make_no_difference() {
    for input in ["3\r\nU\r\nD\r\nD\r\n", "\u{feff}3\nU\nD\nD\n", "3\nU\nD\nD"] {
        assert_eq!(feed(input), play("3 U D D"), "{input:?}");
    }
}

#[test]
fn an_unreadable_line_gets_one_error_that_names_the_cause() {
    for (line, cause) in [(vec![0xC0, 0xA7], "UTF-8"), (vec![b'U'; 100_000], "1024")] {
        let run = feed([b"3\n".as_slice(), &line, b"\nU\nD\nD\n"].concat());
        let errors: Vec<_> = run.out.lines().filter(|line| line.starts_with("[ERROR] ")).collect();
        assert!(matches!(errors[..], [error] if error.contains(cause)), "{errors:?}");
        assert_ends(&run, &result(FULL_MAP, "성공", 1), 0);
    }
}

#[test]
fn input_that_ends_early_is_one_error_and_exit_one() {
    for input in ["", "3\n", "3\nD\n"] {
        let run = feed(input);
        assert!(run.err.starts_with("[ERROR] ") && !run.out.contains("[ERROR]"));
        assert_eq!((run.err.lines().count(), run.code), (1, 1));
    }
}

#[test]
fn it_prompts_before_reading_and_stops_quietly_when_the_output_closes() {
    let mut command = process::Command::new(PROGRAM);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let prompt = BufReader::new(child.stdout.take().unwrap()).lines().nth(2).unwrap().unwrap();
    assert_eq!(prompt, LENGTH.trim_end());

    // More than a pipe holds, so that the output fails long before the input ends.
    assert!(child.stdin.take().unwrap().write_all(&b"x\n".repeat(1 << 20)).is_err());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(1), vec![]));
}

#[test]
fn it_speaks_english_when_asked() {
    let run = run(&["--draws", "100", "--lang", "en"], "x\n3\nu\nD\nQ\n");
    assert!(run.out.is_ascii());
    assert_ends(&run, "Final result\n[   ]\n[ X ]\n\nOutcome: failure\nTotal attempts: 1\n", 0);
}
