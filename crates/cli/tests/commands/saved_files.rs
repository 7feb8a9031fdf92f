//! Replays, cases, traces and movies as people save them, and as they get damaged.

use std::fs;
use std::path::Path;

use crate::Desk;

/// It has a file of each sort. The player gets past x = 1,000.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.succeeds("run level.tmx --inputs 250:R --rule air.flight=false --rules s3 --record a.replay --trace t.csv");
    desk.succeeds("export a.replay --out a.bk2");
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/formats/v1");
    ["case.json", "terrain.json.gz"].iter().for_each(|name| _ = fs::copy(stored.join(name), desk.path(name)).unwrap());
    desk
}

#[test]
fn a_trace_that_a_spreadsheet_saved_again_still_agrees() {
    let desk = desk();
    let (trace, clean) = (desk.read("t.csv"), desk.succeeds("verify --replay a.replay --trace t.csv"));
    let grouped = |cell: &str, mark: &str| match cell.parse::<i32>() {
        Ok(number @ 1000..) => format!("{}{mark}{:03}", number / 1000, number % 1000),
        _ => cell.to_owned(),
    };
    let decimal =
        |cell: &str, mark| if cell.parse::<i32>().is_ok() { format!("{cell}{mark}00") } else { cell.to_owned() };
    type Cell<'a> = &'a dyn Fn(&str) -> String;
    let styles: [(&str, &str, &str, Cell); 5] = [
        ("\u{FEFF}", ",", "\r\n", &|cell| format!("\"{}\"", grouped(cell, ","))),
        ("sep=;\n", ";", ";;\n;;;\n", &|cell| decimal(cell, ',')),
        ("My run\t\t\n\n", "\t", "\n", &|cell| grouped(cell, "\u{A0}").to_uppercase().replace('_', " ")),
        ("", ",", "\r", &|cell| decimal(cell, '.')),
        ("", ", ", "\n", &|cell| cell.to_owned()),
    ];
    for (title, separator, end, style) in styles {
        let rows = trace.lines().map(|line| line.split(',').map(style).collect::<Vec<_>>().join(separator) + end);
        desk.write("s.csv", &(title.to_owned() + &rows.collect::<String>()));
        assert_eq!(desk.succeeds("verify --replay a.replay --trace s.csv"), clean, "{title:?} {separator:?}");
    }
}

#[test]
fn a_trace_that_would_have_to_be_guessed_is_refused_with_its_line() {
    let desk = Desk::new();
    for (text, words) in [
        ("frame;x\r\n\r\n0;64\r\n1;1.000\r\n", "line 4: `x` cannot be \"1.000\"; format the column"),
        ("frame,x\n0,64.5", "line 2: `x` cannot be \"64.5\""),
        ("frame,x\n0,1.250", "line 2: `x` cannot be \"1.250\""),
        ("frame,x\n0,64\n2,64", "line 3: frame 2 follows frame 0"),
        ("x,input\n64,#NAME?", "line 2: `input` cannot be"),
        ("x,X\n64,64", "line 1: two columns are called `x`"),
        ("x,g_speed\n1.20E+05,0", "line 2: `x` cannot be \"1.20E+05\"; a spreadsheet took"),
    ] {
        desk.write("t.csv", text);
        desk.fails("verify level.tmx --inputs 9:- --trace t.csv", 1, &["t.csv", words]);
    }
}

#[test]
fn replays_and_cases_as_people_type_them_play_the_same() {
    let desk = desk();
    for (name, line) in [("a.replay", "run --replay a.replay"), ("case.json", "run case.json")] {
        let (clean, mut text) = (desk.succeeds(line), desk.read(name));
        for (old, new) in [
            ("\"format\": 1,", "\"Format\": \"1\", // mine"),
            ("\"inputs\"", "\"INPUTS\""),
            ("\"false\"", "false"),
            ("\"s2\"", "\"S2\""),
            ("\"tails\"", "\"Tails\""),
            ("\"x\": 64", "\"x\": \"64\""),
            ("\n}", ",\n}"),
            ("\n", "\r\n"),
        ] {
            text = text.replace(old, new);
        }
        desk.write(name, &format!("\u{FEFF}{text}"));
        assert_eq!(desk.succeeds(line), clean);
    }
}

#[test]
fn an_empty_cut_off_or_wrong_file_is_refused_by_name() {
    let desk = desk();
    let sorts = [
        ("a.replay", "run --replay"),
        ("case.json", "run"),
        ("t.csv", "verify level.tmx --trace"),
        ("a.bk2", "run level.tmx --replay"),
    ];
    for (name, command) in sorts {
        let whole = fs::read(desk.path(name)).unwrap();
        let others = sorts.iter().filter(|other| other.0 != name).map(|other| fs::read(desk.path(other.0)).unwrap());
        for bytes in others.chain([Vec::new(), whole[..whole.len() - 20].to_vec()]) {
            fs::write(desk.path(&format!("bad-{name}")), bytes).unwrap();
            desk.fails(&format!("{command} bad-{name}"), 1, &[&format!("error: bad-{name}")]);
        }
    }
    desk.fails("run a.replay", 1, &["this is a replay", "--replay"]);
    desk.fails("export a.replay --from 16000000 --out b.bk2", 1, &["b.bk2", "its log has room for"]);
}

#[test]
fn a_replay_of_another_simulation_plays_with_a_warning() {
    let desk = desk();
    let clean = desk.succeeds("run --replay a.replay");
    let version = format!("\"simulation\": {}", groundspeed::SIMULATION_VERSION);
    desk.write("a.replay", &desk.read("a.replay").replace(&version, "\"simulation\": 999, \"new_field\": 1"));
    let outcome = desk.run("run --replay a.replay");
    assert_eq!((outcome.code, outcome.out), (0, clean));
    assert!(outcome.errors.starts_with("warning: a.replay: it was made with simulation version 999"));
}
