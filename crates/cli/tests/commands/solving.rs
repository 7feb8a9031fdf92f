//! `solve` and `check --solve`.

use crate::{Desk, LEVEL};

/// Progress is written to the errors on a slow computer, so they need not be empty.
#[track_caller]
fn solved(desk: &Desk, line: &str) -> String {
    let outcome = desk.run(line);
    assert_eq!(outcome.code, 0, "{}", outcome.errors);
    outcome.out
}

#[test]
fn a_route_is_a_replay_that_finishes() {
    let desk = Desk::new();
    assert!(solved(&desk, "solve level.tmx --first --character glider --rules s3 --out a.replay").contains("the goal"));
    assert!(desk.read("a.replay").contains("glider"));
    assert!(desk.succeeds("run --replay a.replay").contains("finished"));
    assert!(solved(&desk, "check level.tmx --solve").contains("the runner can finish it"));
}

#[test]
fn a_branch_keeps_the_opening_and_beats_the_rest() {
    let desk = Desk::new();
    desk.succeeds("run level.tmx --inputs 9:U,200:-,600:R --record slow.replay");
    let said = solved(&desk, "solve --replay slow.replay --branch 9 --to 700,236 --first --out fast.replay");
    assert!(said.contains("reaches 700,236") && said.contains("fewer than given"), "{said}");
    assert!(desk.read("fast.replay").contains("\"9:U "));
}

#[cfg(unix)]
#[test]
fn progress_is_shown_and_ctrl_c_keeps_the_best_route() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let desk = Desk::new();
    let mut command = Command::new(env!("CARGO_BIN_EXE_groundspeed"));
    command.args("solve level.tmx --inputs 900:R --seconds 86400 --threads 1 --out a.replay".split(' '));
    let mut search = command.current_dir(desk.path("")).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(search.stderr.take().unwrap()).lines();
    let progress = lines.next().unwrap().unwrap();
    assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", search.id())]).status().unwrap().success());
    assert!(search.wait().unwrap().success() && progress.contains("million frames: best"), "{progress}");
    assert!(desk.succeeds("run --replay a.replay").contains("finished"));
}

#[test]
fn without_a_route_nothing_is_written() {
    let desk = Desk::new();
    let wall = r#"<object x="400" y="-400" width="64" height="700"/></objectgroup>"#;
    desk.write("walled.tmx", &LEVEL.replace("</objectgroup>", wall));
    desk.fails("solve walled.tmx --seconds 1 --threads 1 --out a.replay", 1, &["no route found", "furthest place"]);
    assert!(!desk.path("a.replay").exists());
}

#[test]
fn mistakes_are_explained_before_the_search() {
    let desk = Desk::new();
    desk.write("endless.tmx", &LEVEL.replace("signpost", "ring"));
    desk.fails("solve endless.tmx --out a.replay", 1, &["no goal", "--to"]);
    desk.fails("solve level.tmx --to 9000,0 --out a.replay", 1, &["outside the level"]);
    desk.fails("solve level.tmx --inputs 5:R --branch 6 --out a.replay", 1, &["5 frames", "--branch"]);
    desk.fails("solve level.tmx --out level.tmx", 1, &["already reads"]);
    desk.fails("solve level.tmx --out missing/a.replay", 1, &["folder"]);
    desk.fails("solve bundled:special-1 --out a.replay", 1, &["special stage"]);
    desk.fails("solve level.tmx --threads 0 --out a.replay", 2, &["--threads"]);
}
