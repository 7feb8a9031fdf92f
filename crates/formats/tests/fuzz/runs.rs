//! Inputs, cases, replays, traces and movies. Whatever is accepted is also used.

use std::io::{Cursor, Write};
use std::path::Path;

use groundspeed::{Inputs, World};
use groundspeed_formats::{Bundle, Case, Disk, Files, Movie, Problem, Replay, Trace, load_case};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::harness::{fuzz, fuzz_files};

const RECORDED: &str =
    "frame,input,sonic_x,sonic_g_speed,sonic_routine,tails_present,tails_g_speed,gameplay_frame_counter
0000,0008,0040,000C,02,1,0000,0001\n0001,0018,0040,FFE8,04,1,0084,0001\n0002,0008,0041,0018,02,1,0090,0002\n";
const LOG: &str = "[Input]\nLogKey:#Power|#P1 Up|P1 Down|P1 Left|P1 Right|P1 A|P1 B|P1 C|P1 Start|
|.|U.......|\n|.|...RA...|\n|P|........|\n[/Input]\n";

fn sample(name: &str) -> Vec<u8> {
    Disk.read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/formats/v1").join(name)).unwrap()
}

fn alone(name: &str, bytes: &[u8]) -> Bundle {
    let mut files = Bundle::default();
    files.insert(name, bytes);
    files
}

fn case_files() -> Bundle {
    let mut files = alone("case.json", &sample("case.json"));
    files.insert("terrain.json.gz", sample("terrain.json.gz"));
    files
}

fn world_of(case: &Case) -> World {
    World::with_setup(case.level.clone(), case.rules, &case.setup)
}

fn play_case(files: &Bundle) -> Result<(), Problem> {
    let case = load_case(files, Path::new("case.json"))?;
    let mut world = world_of(&case);
    case.inputs.frames().iter().take(100).for_each(|&input| _ = world.step(input));
    Ok(())
}

#[test]
fn inputs() {
    fuzz("inputs", 300, &[b"30:R 8:RJ,2:-+DL\n1:WS 60:-"], |bytes| {
        let inputs: Inputs = String::from_utf8_lossy(bytes).parse()?;
        assert!(inputs.frames().len() > 100_000 || inputs.to_string().parse().as_ref() == Ok(&inputs));
        Ok::<_, groundspeed::Error>(())
    });
}

#[test]
fn cases_and_terrain() {
    let (mut files, mut terrain) = (case_files(), Vec::new());
    fuzz_files("case", 150, &files, play_case);
    std::io::copy(&mut flate2::read::GzDecoder::new(&sample("terrain.json.gz")[..]), &mut terrain).unwrap();
    files.insert("terrain.json.gz", terrain);
    fuzz_files("terrain", 150, &files, play_case);
}

/// Each game's table of objects, with any subtype.
#[test]
fn layouts() {
    let object = |id: u8| format!(r#"{{"x": 90, "y": 160, "id": {id}, "subtype": 0, "flip_x": true}}"#);
    let case = |(game, zone, ids): (&str, &str, &[u8])| {
        let objects: Vec<_> = ids.iter().copied().map(object).collect();
        let text = String::from_utf8(sample("case.json")).unwrap();
        let old = text.lines().find(|line| line.contains("\"objects\"")).unwrap();
        let new = format!("\"objects\": [{}],", objects.join(",\n"));
        text.replace(old, &new).replace("s2", game).replace("emerald_hill", zone).into_bytes()
    };
    let cases = [
        ("s1", "green_hill", &[0x18, 0x36, 0x41][..]),
        ("s2", "emerald_hill", &[0x03, 0x18, 0x36, 0x41]),
        ("s3", "angel_island", &[0x02, 0x07, 0x08]),
        ("cd", "palmtree_panic", &[0x0A, 0x10, 0x19]),
    ]
    .map(case);
    fuzz("layout", 200, &cases.each_ref().map(Vec::as_slice), |bytes| {
        let mut files = case_files();
        files.insert("case.json", bytes);
        play_case(&files)
    });
}

#[test]
fn replays() {
    let case = load_case(&case_files(), Path::new("case.json")).unwrap();
    fuzz("replay", 200, &[&sample("act.replay"), &sample("stage.replay")], |bytes| {
        let replay = Replay::load(&alone("a", bytes), Path::new("a"))?;
        let mut setup = case.setup;
        (setup.start, setup.character, setup.follower) = (replay.start, replay.character, replay.follower);
        (setup.frame, setup.vblank) = (replay.frame.unwrap_or(0), replay.vblank.unwrap_or(0));
        let mut world = World::with_setup(case.level.clone(), replay.rules, &setup);
        replay.inputs.frames().iter().take(100).for_each(|&input| _ = world.step(input));
        drop(replay.drift(Path::new("a"), &world));
        Ok::<_, Problem>(())
    });
}

#[test]
fn traces() {
    let ours: String = String::from_utf8(sample("act.csv")).unwrap().split_inclusive('\n').take(6).collect();
    let sheet =
        format!("\"{}\"", ours.trim().replace(',', "\";\"").replace('\n', "\"\r\n\"")).replace("\"236\"", "1.236,0");
    let mut files = alone("metadata.json", br#"{"bk2_frame_offset": 840, "main_character": "tails"}"#);
    let case = load_case(&case_files(), Path::new("case.json")).unwrap();
    let compare = |files: &Bundle| {
        let trace = Trace::load(files, Path::new("t.csv"))?;
        drop(trace.compare(world_of(&case), &trace.with_lag(trace.inputs().unwrap_or(&case.inputs)), |_| false));
        Ok::<_, Problem>(())
    };
    fuzz("trace", 300, &[ours.as_bytes(), sheet.as_bytes()], |bytes| compare(&alone("t.csv", bytes)));
    files.insert("t.csv", RECORDED);
    fuzz_files("recorded", 300, &files, compare);
}

#[test]
fn movies() {
    let archive = |log: &[u8]| {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file("Input Log.txt", SimpleFileOptions::default().compression_method(CompressionMethod::Stored))
            .unwrap();
        zip.write_all(log).unwrap();
        zip.finish().unwrap().into_inner()
    };
    let edit = |bytes: &[u8]| {
        let mut movie = Movie::load(&alone("a.bk2", bytes), Path::new("a.bk2"))?;
        movie.splice(1, &movie.inputs(0)?)?;
        movie.to_bytes().map(drop)
    };
    let blank = Movie::blank(Path::new("a.bk2"), 3).unwrap().to_bytes().unwrap();
    fuzz("movie", 300, &[&blank, &archive(LOG.as_bytes())], edit);
    fuzz("movie-log", 300, &[LOG.as_bytes()], |log| edit(&archive(log)));
}
