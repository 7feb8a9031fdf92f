//! No output takes the place of an input, or is left half written.
#![cfg(unix)]

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;
use std::time::SystemTime;

use crate::{Desk, LEVEL};

const TAKEN: &[&str] = &["already reads or writes this file"];

#[test]
fn no_spelling_of_an_input_is_taken_as_an_output() {
    let desk = Desk::new();
    fs::create_dir(desk.path("sub")).unwrap();
    symlink("level.tmx", desk.path("link")).unwrap();
    symlink("..", desk.path("sub/up")).unwrap();
    fs::hard_link(desk.path("level.tmx"), desk.path("twin")).unwrap();
    let through_dev = format!("/dev/..{}", desk.path("level.tmx").display());
    for spelling in ["./level.tmx", "sub/../level.tmx", "sub/up/level.tmx", "link", "twin", &through_dev] {
        desk.fails(&format!("run level.tmx --inputs 1:R --trace {spelling}"), 1, TAKEN);
    }
    desk.fails("run LEVEL.TMX --inputs 1:R --trace level.tmx", 1, TAKEN);
    assert_eq!(desk.read("level.tmx"), LEVEL);
}

#[test]
fn every_command_keeps_off_each_of_its_inputs() {
    let desk = Desk::new();
    desk.succeeds("run level.tmx --inputs 5:R --record a.replay --trace t.csv");
    desk.succeeds("export a.replay --out a.bk2");
    symlink("level.tmx", desk.path("link.gif")).unwrap();
    let before = ["level.tmx", "a.replay", "t.csv", "a.bk2"].map(|name| (name, fs::read(desk.path(name)).unwrap()));
    for flag in ["trace", "objects", "screenshot", "audio", "video", "record"] {
        desk.fails(&format!("run --replay a.replay --{flag} link.gif"), 1, TAKEN);
    }
    for line in [
        "run --replay a.replay --record a.replay",
        "run level.tmx --replay a.bk2 --lag t.csv --trace t.csv",
        "run level.tmx --inputs 1:R --trace new.csv --objects ./new.csv",
        "play --replay a.replay --record a.replay",
        "solve --replay a.replay --out a.replay",
        "map --replay a.replay --out level.tmx",
        "export a.replay --into a.bk2 --from 0 --out a.bk2",
    ] {
        desk.fails(line, 1, TAKEN);
    }
    before.iter().for_each(|(name, bytes)| assert_eq!(&fs::read(desk.path(name)).unwrap(), bytes));
}

#[test]
fn a_write_that_fails_or_is_killed_leaves_the_old_file() {
    let desk = Desk::new();
    desk.write("t.csv", "old");
    let names = || fs::read_dir(desk.path("")).unwrap().map(|entry| entry.unwrap().path()).collect::<Vec<_>>();
    // Past the limit on a file's size, a process is killed. If it ignores that signal, its write fails.
    for (trap, code, files) in [("trap '' XFSZ;", Some(1), 2), ("", None, 3)] {
        let line = format!("{trap} ulimit -c 0; ulimit -f 8; exec \"$0\" run level.tmx --inputs 2000:R --trace t.csv");
        let mut shell = Command::new("sh");
        let done = shell.args(["-c", &line, env!("CARGO_BIN_EXE_groundspeed")]).current_dir(desk.path("")).output();
        assert_eq!((done.unwrap().status.code(), &*desk.read("t.csv"), names().len()), (code, "old", files));
    }
    names().iter().for_each(|path| File::open(path).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap());
    desk.succeeds("run level.tmx --inputs 1:R --trace t.csv");
    assert_eq!(names().len(), 2, "an old draft is cleared away");
}

#[test]
fn a_replaced_file_keeps_its_links_and_permissions() {
    let desk = Desk::new();
    desk.write("t.csv", "old");
    symlink("t.csv", desk.path("link")).unwrap();
    fs::set_permissions(desk.path("t.csv"), Permissions::from_mode(0o600)).unwrap();
    desk.succeeds("run level.tmx --inputs 1:R --trace link");
    assert!(desk.path("link").is_symlink() && desk.read("t.csv").starts_with("frame,"));
    assert_eq!(desk.path("t.csv").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    fs::set_permissions(desk.path("t.csv"), Permissions::from_mode(0o400)).unwrap();
    desk.fails("run level.tmx --inputs 2:R --trace t.csv", 1, &["t.csv", "permission denied"]);
}

#[test]
fn nothing_is_written_unless_every_output_can_be() {
    let desk = Desk::new();
    fs::create_dir(desk.path("folder")).unwrap();
    for (name, words) in [("absent/a.replay", "its folder does not exist"), ("folder", "this is a folder")] {
        desk.fails(&format!("run level.tmx --inputs 1:R --trace t.csv --record {name}"), 1, &[name, words]);
    }
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 2);
}

#[test]
fn a_trace_on_the_standard_output_has_it_to_itself() {
    let desk = Desk::new();
    let summary = desk.succeeds("run level.tmx --inputs 3:R --trace t.csv");
    let outcome = desk.run("run level.tmx --inputs 3:R --trace /dev/stdout");
    assert_eq!((outcome.code, outcome.out, outcome.errors), (0, desk.read("t.csv"), summary));
}

#[test]
fn a_reader_that_has_gone_is_no_error_and_no_panic() {
    for (line, code) in [("rules", 0), ("run bundled:lab/ring --inputs 9:R --trace /dev/stdout", 0), ("run absent", 1)]
    {
        let (_, pipe) = std::io::pipe().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_groundspeed"));
        command.args(line.split(' ')).stdout(pipe.try_clone().unwrap()).stderr(pipe);
        assert_eq!(command.status().unwrap().code(), Some(code), "{line}");
    }
}
