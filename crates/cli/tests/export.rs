//! `export --web` and `--desktop`, with a stand-in for the web runtime. `tests/web` plays the real one.

#[path = "../build/sources.rs"]
#[expect(dead_code, reason = "only the fingerprint is wanted")]
mod sources;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use groundspeed_formats::Bundle;
use tempfile::TempDir;

const GAME: &str = r#"{"format": 1, "title": "Hill & Dale", "zones": [{"name": "Flat", "acts": ["levels/act.tmx"]}]}"#;
const ACT: &str = r#"<map orientation="orthogonal" width="50" height="14" tilewidth="16" tileheight="16"><objectgroup>
 <object x="0" y="192" width="800" height="32"/><object type="start" x="64" y="172"/>
 <object type="signpost" x="500" y="168"/></objectgroup></map>"#;

/// A folder with a game in `game`, and a runtime.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        for (name, text) in [("game/game.json", GAME), ("game/levels/act.tmx", ACT), ("game/diary.txt", "private")] {
            desk.write(name, text);
        }
        let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        desk.make_runtime(&sources::fingerprint(&checkout).unwrap_or_default());
        desk
    }

    fn make_runtime(&self, fingerprint: &str) {
        let mut runtime = Bundle::default();
        runtime.insert("made-from", format!("{} {fingerprint}", env!("CARGO_PKG_VERSION")));
        runtime.insert("site/index.html", "<title>{{title}}</title>");
        self.write("runtime", runtime.to_bytes());
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).with_file_name("")).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    fn names_in(&self, folder: &str) -> String {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names.join(" ").replace(".exe", "")
    }

    /// What `program` complains of, if it fails.
    fn run(&self, program: &Path, line: &str) -> Result<(), String> {
        let mut command = Command::new(program);
        command.args(line.split_whitespace()).current_dir(self.0.path()).env("GROUNDSPEED_WEB_RUNTIME", "runtime");
        let done = command.output().unwrap();
        if done.status.success() { Ok(()) } else { Err(String::from_utf8(done.stderr).unwrap()) }
    }

    fn export(&self, line: &str) -> Result<(), String> {
        self.run(Path::new(env!("CARGO_BIN_EXE_groundspeed")), &format!("export {line}"))
    }

    #[track_caller]
    fn refuses(&self, line: &str, words: &str) {
        let before = self.names_in("");
        let complaint = self.export(line).unwrap_err();
        assert!(complaint.contains(words), "{complaint}");
        assert_eq!(self.names_in(""), before);
    }
}

#[test]
fn a_site_replaces_its_own_files_and_keeps_what_was_added() {
    let desk = Desk::new();
    desk.export("game --web deep/site").unwrap();
    assert_eq!(desk.names_in("deep/site"), "game-data.js groundspeed-export.txt index.html");
    assert_eq!(fs::read_to_string(desk.path("deep/site/index.html")).unwrap(), "<title>Hill &amp; Dale</title>");

    let list = fs::read_to_string(desk.path("deep/site/groundspeed-export.txt")).unwrap();
    desk.write("deep/site/groundspeed-export.txt", list + "old.js\n../../game/diary.txt\n");
    ["deep/site/old.js", "deep/site/CNAME"].iter().for_each(|name| desk.write(name, ""));
    desk.write("game/game.json", GAME.replace("Hill &", "New"));
    desk.export("game/game.json --web deep/site/").unwrap();
    assert_eq!(desk.names_in("deep/site"), "CNAME game-data.js groundspeed-export.txt index.html");
    assert_eq!(fs::read_to_string(desk.path("deep/site/index.html")).unwrap(), "<title>New Dale</title>");
    assert_eq!(desk.names_in("game"), "diary.txt game.json levels");
}

#[test]
fn a_desktop_folder_has_only_what_the_game_reads_and_its_program_looks_there() {
    let desk = Desk::new();
    desk.export("game --desktop out").unwrap();
    assert_eq!(desk.names_in("out"), "game.groundspeed groundspeed-export.txt hill-dale");
    let files = Bundle::from_bytes(Path::new(""), &fs::read(desk.path("out/game.groundspeed")).unwrap()).unwrap();
    assert!(files.iter().eq([("game.json", GAME.as_bytes()), ("levels/act.tmx", ACT.as_bytes())]));

    let program = desk.path(&format!("out/hill-dale{}", std::env::consts::EXE_SUFFIX));
    assert!(desk.run(&program, "export game --desktop out").unwrap_err().contains("this command reads this file"));
    desk.write("out/index.html", "mine");
    desk.refuses("game --web out", "no export wrote this");
    desk.write("out/game.groundspeed", "cut short");
    assert!(desk.run(&program, "").unwrap_err().contains("game.groundspeed: this bundle of files is damaged"));
}

#[test]
fn nothing_is_written_over_other_things() {
    let desk = Desk::new();
    for folder in ["game", "game/levels", ".", "game/levels/.."] {
        desk.refuses(&format!("game --web {folder}"), "holds other things");
    }
    desk.refuses("game --web game/game.json", "this is a file");
    desk.refuses("game --web game/sound", "the game reads this folder");
    desk.refuses("game --web site --desktop game", "holds other things");
    desk.refuses("game --web site --desktop ./site/in", "share this folder");
    assert_eq!(desk.names_in("game"), "diary.txt game.json levels");
}

#[test]
fn only_a_sound_game_that_keeps_to_its_folder_is_exported() {
    let desk = Desk::new();
    desk.refuses("game/levels/act.tmx --web site", "this is not a game");
    desk.refuses("gaem --web site", "no such game");
    desk.write("act.tmx", ACT);
    for (map, complaint) in [
        ("absent.tmx", "no such file"),
        ("../act.tmx", "outside the game's folder"),
        ("../game/levels/act.tmx", "away from its folder"),
    ] {
        desk.write("game/game.json", GAME.replace("levels/act.tmx", map));
        desk.refuses("game --web site", complaint);
    }
}

#[test]
fn a_missing_or_stale_runtime_names_the_command_that_builds_it() {
    let desk = Desk::new();
    desk.make_runtime("0123");
    desk.refuses("game --web site", "stale: it is from other sources than this groundspeed; run `cargo xtask web`");
    fs::remove_file(desk.path("runtime")).unwrap();
    desk.refuses("game --web site", "missing; run `cargo xtask web`");
}
