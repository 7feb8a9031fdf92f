//! The binary, as its users meet it.

#[path = "commands/art.rs"]
mod art;
#[path = "commands/audio.rs"]
mod audio;
#[path = "commands/games.rs"]
mod games;
#[path = "commands/generating.rs"]
mod generating;
#[path = "commands/manual.rs"]
mod manual;
#[path = "commands/maps.rs"]
mod maps;
#[path = "commands/movies.rs"]
mod movies;
#[path = "commands/new.rs"]
mod new;
#[path = "commands/outputs.rs"]
mod outputs;
#[path = "commands/saved_files.rs"]
mod saved_files;
#[path = "commands/solving.rs"]
mod solving;
#[path = "commands/tutorial.rs"]
mod tutorial;
#[path = "commands/videos.rs"]
mod videos;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use groundspeed_render::Image;
use tempfile::TempDir;

const LEVEL: &str = r#"<map orientation="orthogonal" width="100" height="20" tilewidth="16" tileheight="16">
 <objectgroup>
  <object id="1" x="0" y="256" width="1600" height="64"/>
  <object id="2" type="start" x="64" y="236"/>
  <object id="3" type="ring" x="150" y="236"/>
  <object id="4" type="signpost" x="1400" y="232"/>
 </objectgroup>
</map>"#;

struct Outcome {
    code: i32,
    out: String,
    errors: String,
}

/// A folder that holds `level.tmx`, on a computer with no display.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        desk.write("level.tmx", LEVEL);
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Runs a command line whose arguments are separated by spaces. In `--inputs`, commas do for spaces.
    fn run(&self, line: &str) -> Outcome {
        self.run_in("", line)
    }

    fn run_in(&self, folder: &str, line: &str) -> Outcome {
        let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let arguments = line.split_whitespace().map(|word| word.replace("PROJECT", project.to_str().unwrap()));
        let mut command = Command::new(env!("CARGO_BIN_EXE_groundspeed"));
        command.args(arguments).current_dir(self.path(folder)).env("GROUNDSPEED_HOME", self.path("home"));
        let done =
            command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET").output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome { code: done.status.code().unwrap(), out: text(done.stdout), errors: text(done.stderr) }
    }

    #[track_caller]
    fn succeeds(&self, line: &str) -> String {
        let outcome = self.run(line);
        assert_eq!((outcome.code, &*outcome.errors), (0, ""));
        outcome.out
    }

    #[track_caller]
    fn fails(&self, line: &str, code: i32, words: &[&str]) {
        let outcome = self.run(line);
        assert_eq!(outcome.code, code, "{}", outcome.errors);
        words.iter().for_each(|word| assert!(outcome.errors.contains(word), "no {word:?} in {}", outcome.errors));
    }
}

#[test]
fn run_writes_a_row_for_each_frame_and_object() {
    let desk = Desk::new();
    desk.succeeds("run level.tmx --rules s1 --inputs 2:R,1:RJ --trace t.csv --objects o.csv");
    let trace = desk.read("t.csv");
    let rows: Vec<_> = trace.lines().collect();
    assert!(rows[0].starts_with("frame,input,x,y,x_sub,y_sub,x_speed,y_speed,ground_speed,angle,air,rolling,"));
    assert_eq!(rows[1], "0,R,64,236,3072,0,12,0,12,0,0,0,0,normal,0,0,0,96,0,0,0,0,0,walk");
    assert_eq!(rows[3], "2,RJ,64,241,9216,0,24,-1664,24,0,1,1,0,normal,0,0,0,96,0,0,0,0,0,roll");
    assert!(desk.read("o.csv").starts_with("frame,slot,kind,x,y\n0,32,ring,150,236\n"));
}

#[test]
fn a_screenshot_is_of_the_last_frame_in_the_view_asked_for() {
    let desk = Desk::new();
    let shot = |options: &str| {
        desk.succeeds(&format!("run level.tmx --screenshot s.png {options}"));
        Image::decode(&fs::read(desk.path("s.png")).unwrap()).unwrap()
    };
    let (plain, wide) = (shot("--inputs 60:R"), shot("--inputs 60:R --wide"));
    assert_eq!([plain.width(), plain.height(), wide.width(), wide.height()], [320, 224, 400, 224]);
    assert_ne!(plain.pixels(), shot("--inputs 59:R").pixels());
    assert_ne!(plain.pixels(), shot("--inputs 60:R --overlay").pixels());
}

#[test]
fn a_replay_brings_its_level_and_rules_and_notices_a_changed_level() {
    let desk = Desk::new();
    fs::create_dir(desk.path("runs")).unwrap();
    let summary = desk.succeeds("run level.tmx --rules s3 --inputs 500:R --record runs/best.replay");
    assert!(summary.starts_with("500 frames: finished"), "{summary}");
    assert!(desk.read("runs/best.replay").contains("\"level\": \"../level.tmx\",\n  \"rules\": \"s3\""));
    assert_eq!(desk.succeeds("run --replay runs/best.replay"), summary);
    assert_eq!(desk.succeeds("run level.tmx --replay runs/best.replay"), summary);

    desk.write("level.tmx", &LEVEL.replace("x=\"150\" y=\"236\"", "x=\"150\" y=\"36\""));
    desk.fails("run --replay runs/best.replay", 0, &["warning", "with 1 rings when recorded"]);
}

#[test]
fn a_character_goes_by_three_names_and_stays_with_its_replay() {
    let desk = Desk::new();
    let glide = |name: &str| {
        desk.succeeds(&format!("run level.tmx --character {name} --inputs 20:J,1:-,60:J --record a.replay"))
    };
    assert_ne!(glide("pango"), glide("glider"));
    assert_eq!([glide("Sorrel"), glide("knuckles")], [glide("glider"), desk.succeeds("run --replay a.replay")]);
}

#[test]
fn a_follower_and_his_pad_stay_with_a_replay() {
    let desk = Desk::new();
    let summary = desk.succeeds("run level.tmx --follower --inputs 90:-+R --record a.replay");
    assert!(summary.contains("at 64,236; rings 1"), "{summary}");
    assert_eq!(desk.succeeds("run --replay a.replay"), summary);
    assert!(desk.succeeds("run level.tmx --inputs 90:-+R").contains("rings 0"));
}

#[test]
fn a_next_act_that_is_missing_is_an_error_and_a_circle_is_not() {
    let desk = Desk::new();
    let with_next = |next: &str| {
        let property = format!(r#"<properties><property name="next" value="{next}"/></properties><objectgroup>"#);
        desk.write("level.tmx", &LEVEL.replace("<objectgroup>", &property));
    };
    with_next("./level.tmx");
    desk.succeeds("check level.tmx");
    with_next("two.tmx");
    desk.fails("check level.tmx", 1, &["two.tmx", "no such file"]);
}

#[test]
fn a_bad_replay_is_explained() {
    let desk = Desk::new();
    desk.succeeds("run level.tmx --inputs 5:R --record a.replay");
    let good = desk.read("a.replay");
    for (bad, words) in [
        (good.replace("\"format\": 1", "\"format\": 2"), ["format 2", "newer groundspeed"]),
        (good.replace("s2", "s9"), ["field \"rules\"", "s1, s2, cd, s3"]),
        (good.replace("5:R", "5:Q"), ["field \"inputs\"", "5:Q"]),
        (good[..40].to_owned(), ["line 4", "not a whole replay"]),
    ] {
        desk.write("a.replay", &bad);
        desk.fails("run --replay a.replay", 1, &["a.replay", words[0], words[1]]);
    }
}

#[test]
fn bench_ends_in_the_state_that_its_frames_lead_to() {
    let desk = Desk::new();
    let hash = |frames: u32| {
        let said = desk.succeeds(&format!("bench level.tmx --inputs 100:R --frames {frames}"));
        assert!(said.contains(" frames/s "), "{said}");
        said.rsplit(' ').next().unwrap().to_owned()
    };
    assert_eq!(hash(30), hash(530));
    assert_ne!(hash(30), hash(31));
    desk.succeeds("bench PROJECT/tests/cases/s2/terrain-flat/01.json --frames 5000");
    desk.fails("bench level.tmx --frames 5", 1, &["no inputs"]);
}

#[test]
fn check_tells_warnings_from_errors() {
    let desk = Desk::new();
    assert_eq!(desk.succeeds("check level.tmx"), "level.tmx: 1600x320 pixels, 2 objects, no errors, no warnings\n");
    desk.write("level.tmx", &LEVEL.replace("\"ring\"", "\"sprong\""));
    assert!(desk.succeeds("check level.tmx").contains("spring"));
    desk.write("level.tmx", &LEVEL.replace("\"orthogonal\"", "\"isometric\""));
    desk.fails("check level.tmx", 1, &["level.tmx", "orthogonal"]);
    desk.write(
        "level.tmx",
        &LEVEL
            .replace(" <objectgroup>", r#"<properties><property name="format" value="2"/></properties><objectgroup>"#),
    );
    desk.fails("check level.tmx", 1, &["format 2", "newer groundspeed"]);
}

#[test]
fn no_output_overwrites_an_input() {
    let desk = Desk::new();
    desk.fails("run level.tmx --trace ./level.tmx", 1, &["level.tmx", "another name"]);
    desk.fails("play level.tmx --record level.tmx", 1, &["another name"]);
    desk.fails("run level.tmx --trace a.csv --objects a.csv", 1, &["a.csv"]);
    assert_eq!(desk.read("level.tmx"), LEVEL);
}

#[test]
fn mistakes_exit_with_1_or_2() {
    let desk = Desk::new();
    desk.fails("run nowhere.tmx", 1, &["nowhere.tmx", "no such file"]);
    desk.fails("run level.tmx --trace missing/t.csv", 1, &["missing/t.csv", "folder"]);
    desk.fails("run bundled:nothing", 1, &["amber-meadow-1"]);
    desk.fails("run level.tmx --inputs fast", 2, &["COUNT:BUTTONS"]);
    desk.fails("play level.tmx --rules s4", 2, &["s1, s2, cd, s3"]);
    desk.fails("lab sprng", 2, &["spring"]);
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_play_points_to_run() {
    for line in ["", "play level.tmx", "lab spring"] {
        Desk::new().fails(line, 1, &["no display", "groundspeed run"]);
    }
}

#[test]
fn a_map_or_the_command_line_changes_single_rules() {
    let desk = Desk::new();
    let properties = r#"<properties><property name="rules" value="s1"/>
        <property name="roll.spin_dash" type="bool" value="true"/></properties><objectgroup>"#;
    desk.write("dash.tmx", &LEVEL.replace("<objectgroup>", properties));
    let end = |line: &str| desk.succeeds(&format!("run {line} --inputs 9:D,3:DJ,40:-"));
    let (still, dashed) = (end("level.tmx --rules s1"), end("level.tmx --rules s1 --rule roll.spin_dash=true"));
    assert_ne!(still, dashed);
    assert_eq!([end("dash.tmx"), end("dash.tmx --rule Roll.Spin-Dash=false")], [dashed.clone(), still]);

    end("dash.tmx --record dash.replay");
    assert_eq!(desk.succeeds("run level.tmx --replay dash.replay"), dashed);
    desk.fails("run level.tmx --rule roll.spindahs=true", 2, &["did you mean \"roll.spin_dash\"?"]);
    desk.fails("run level.tmx --rule roll.spin_dash", 2, &["NAME=VALUE"]);
    desk.write("typo.tmx", &LEVEL.replace("<objectgroup>", &properties.replace("roll.", "rol.")));
    assert!(desk.succeeds("check typo.tmx").contains("did you mean \"roll.spin_dash\"?"));
}

#[test]
fn rules_prints_the_five_presets_side_by_side() {
    let desk = Desk::new();
    let table = desk.succeeds("rules");
    let words = |start: &str| table.lines().find(|line| line.starts_with(start)).unwrap().split_whitespace().skip(1);
    assert!(words("rule ").eq(["s1", "s2", "cd", "s3", "sk"]));
    assert!(words("stand.object_margin").eq(["4", "2", "4", "2", "2"]));
    assert_eq!(table.lines().count(), groundspeed::Rules::S1.list().len() + 1);
    assert!(desk.succeeds("rules object-margin").contains("edge of an object"));
    desk.fails("rules camra", 1, &["did you mean"]);
}

/// A Sonic CD project, whose formats need no packing: a floor from y = 256 down, and one object that we lack.
fn project_desk() -> Desk {
    let desk = Desk::new();
    let files: [(&str, &[u8]); 8] = [
        ("chunks", &[0x60, 1].repeat(256)),
        ("layout", &[3, 1, 0, 0, 0, 0, 1, 1, 1, 1]),
        ("full", &[16; 256]),
        ("zero", &[0; 256]),
        ("heights", &[16; 4096]),
        ("start", &[0, 64, 0, 236]),
        ("objects", &[0, 200, 0, 200, 0x10, 0, 0x40, 0, 1, 0, 0, 200, 0x7E, 0, 0x40, 0]),
        ("lost.kos", &[]),
    ];
    files.iter().for_each(|(name, bytes)| fs::write(desk.path(name), bytes).unwrap());
    desk.write(
        "hack.ini",
        "version=SCD\ntilecmp=Uncompressed\nblockcmp=Uncompressed\ntiles=ZERO\nblocks=zero\nchunks=chunks\n\
        fglayout=layout\nbglayout=layout\ncolind=full\ncolarr1=heights\ncolarr2=heights\nangles=zero\nstartpos=start\n\
        [Moss Act 1]\nobjects=objects\n[Moss Act 2]\nobjects=lost.bin\n",
    );
    desk
}

#[test]
fn a_project_lists_and_checks_all_its_levels() {
    let desk = project_desk();
    assert_eq!(desk.succeeds("levels hack.ini"), "Moss Act 1\nMoss Act 2\n");
    let report =
        "Moss Act 1: 1024x512 pixels, 1 of 2 objects (50%), up to 2 of 96 slots, no warnings\n  markers: 7E x1\n";
    assert_eq!(desk.succeeds("check hack.ini --level 1"), report);
    assert_eq!(desk.run("check hack.ini").out, report);
    desk.fails("check hack.ini", 1, &["lost.bin (is it now lost.kos?)", "1 of 2 levels cannot be opened"]);
    desk.fails("run hack.ini --level moss", 1, &["fits 2 levels", "Moss Act 2"]);
    desk.fails("run level.tmx --level moss", 1, &["leave out --level"]);
    desk.fails("run hack.ini --level 1 --trace chunks", 1, &["already reads"]);
}

#[test]
fn a_replay_keeps_the_level_of_a_project_and_the_starting_place() {
    let desk = project_desk();
    let ended = desk.succeeds("run hack.ini --level 1 --at 0x200,100 --inputs 60:- --record a.replay");
    assert!(ended.contains("playing at 512,236"), "{ended}");
    assert!(desk.read("a.replay").contains("\"project_level\": \"Moss Act 1\""));
    assert_eq!(desk.succeeds("run --replay a.replay"), ended);
    assert!(desk.succeeds("run --replay a.replay --at 600,100").contains("playing at 600,236"));
    assert!(desk.succeeds("bench --replay a.replay --frames 100").contains("100 frames"));
    desk.fails("run level.tmx --at 12", 2, &["two whole numbers"]);
}
