//! BizHawk movies and traces, made here.

use std::io::{self, Cursor, Read, Write};
use std::path::Path;

use flate2::write::GzEncoder;
use groundspeed::{Input, Inputs, Layer, Level, Point, Rules, Setup, Terrain, Tile, World};
use groundspeed_formats::{Comparison, Files, Movie, Problem, Stop, Trace};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

const KEYS: &str = "LogKey:#Power|Reset|#P1 Up|P1 Down|P1 Left|P1 Right|P1 A|P1 B|P1 C|P1 Start|P1 X|";

struct Folder(Vec<(&'static str, Vec<u8>)>);

impl Files for Folder {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let found = self.0.iter().find(|(name, _)| Path::new(name) == path);
        found.map(|(_, bytes)| bytes.clone()).ok_or(io::ErrorKind::NotFound.into())
    }
}

fn archive(frames: &[&str]) -> Vec<u8> {
    let log = format!("[Input]\n{KEYS}\n{}\n[/Input]\n", frames.join("\n"));
    let mut out = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in
        [("Header.txt", &b"Author A\n"[..]), ("Input Log.txt", log.as_bytes()), ("Core.bin", &[0, 255])]
    {
        out.start_file(name, SimpleFileOptions::default()).unwrap();
        out.write_all(bytes).unwrap();
    }
    out.finish().unwrap().into_inner()
}

fn members(archive: Vec<u8>) -> Vec<Vec<u8>> {
    let mut archive = ZipArchive::new(Cursor::new(archive)).unwrap();
    let member = |place| {
        let mut bytes = Vec::new();
        archive.by_index(place).unwrap().read_to_end(&mut bytes).unwrap();
        bytes
    };
    (0..3).map(member).collect()
}

fn movie(bytes: Vec<u8>) -> Result<Movie, Problem> {
    Movie::load(&Folder(vec![("a.bk2", bytes)]), Path::new("a.bk2"))
}

fn inputs(text: &str) -> Inputs {
    text.parse().unwrap()
}

#[track_caller]
fn assert_refused<T>(result: Result<T, Problem>, words: &str) {
    let said = result.map(drop).unwrap_err().to_string();
    assert!(said.contains(words), "{said}");
}

#[test]
fn a_movie_plays_from_a_frame_until_the_console_is_reset() {
    let frames = ["|P.|U........|", "|..|...RA...X|", "|..|..L.ABCS.|", "|.r|.........|", "|..|.D.......|"];
    assert_eq!(movie(archive(&frames)).unwrap().inputs(1).unwrap(), inputs("1:RJ 1:LJBCS"));
}

#[test]
fn both_pads_survive_an_export() {
    let (mut blank, played) = (Movie::blank(Path::new("a.bk2"), 3).unwrap(), inputs("2:RJ 1:BC+LB 1:S 1:-+U"));
    blank.splice(3, &played).unwrap();
    let read = movie(blank.to_bytes().unwrap()).unwrap();
    assert_eq!((read.frame_count(), read.inputs(3).unwrap()), (8, played));
}

#[test]
fn a_splice_changes_only_the_pads_of_its_own_frames() {
    let before = ["|P.|U........|", "|..|...RA...X|", "|..|.D.......|"];
    let mut spliced = movie(archive(&before)).unwrap();
    spliced.splice(1, &inputs("1:LC")).unwrap();
    assert_eq!(members(spliced.to_bytes().unwrap()), members(archive(&[before[0], "|..|..L...C.X|", before[2]])));
    spliced.splice(3, &inputs("2:R")).unwrap();
    assert_eq!(spliced.inputs(2).unwrap(), inputs("1:D 2:R"));
}

#[test]
fn a_movie_that_cannot_be_used_says_why() {
    let short = || movie(archive(&["|..|.........|"])).unwrap();
    assert_refused(movie(b"hello".to_vec()), "not a BizHawk movie");
    assert_refused(movie(archive(&["|..|.........|", "|..|...|"])), "Input Log.txt line 4");
    assert_refused(short().inputs(1), "it has 1 frames, so there is no frame 1");
    assert_refused(short().splice(2, &inputs("1:R")), "there is no frame 2");
    assert_refused(short().splice(0, &inputs("1:-+R")), "no second pad");
}

/// Someone who holds right from x = 64, with a lag frame as the third.
const RECORDED: &str = "frame,input,x,x_sub,g_speed,status_byte,gameplay_frame_counter,vblank_counter,mystery\r
0000,0008,0040,0C00,000C,00,0001,0100,7\r
0001,0008,0040,2400,0018,00,0002,0101,7\r
0002,0008,0040,2400,0018,00,0002,0102,7\r
0003,0008,0040,4800,0024,00,0003,0103,7\r
";

fn trace(text: &str) -> Result<Trace, Problem> {
    let mut packed = GzEncoder::new(Vec::new(), Default::default());
    packed.write_all(text.as_bytes()).unwrap();
    let files = vec![("t.gz", packed.finish().unwrap()), ("metadata.json", br#"{"bk2_frame_offset": 840}"#.to_vec())];
    Trace::load(&Folder(files), Path::new("t.gz"))
}

fn compare(text: &str, played: &str) -> Comparison {
    let mut terrain = Terrain::new(40, 14);
    (0..40).for_each(|column| terrain.set(Layer::Front, column, 13, Tile::FULL));
    let level = Level::builder(terrain).start(Point::new(64, 188)).build().unwrap();
    let trace = trace(text).unwrap();
    trace.compare(World::new(level.into(), Rules::S1), &trace.with_lag(&inputs(played)), |_| false)
}

#[test]
fn an_emulators_trace_gives_the_lag_the_counters_and_the_movies_frame() {
    let (read, mut setup) = (trace(RECORDED).unwrap(), Setup::default());
    read.prepare(&mut setup);
    assert_eq!((read.movie_frame, setup.frame, setup.vblank, setup.follower), (Some(840), 0, 255, false));
    let comparison = compare(RECORDED, "9:R");
    assert_eq!((comparison.stop, comparison.frames, comparison.lag_frames), (Stop::EndOfTrace, 4, 1));
    assert_eq!(comparison.left_out, ["mystery"]);
}

#[test]
fn a_pause_is_not_lag() {
    let marked = trace(RECORDED).unwrap().with_lag(&inputs("1:- 1:S 2:-"));
    assert!(!marked.frames().iter().any(|input| input.holds(Input::LAG)));
}

#[test]
fn a_difference_in_any_column_is_found_at_its_frame() {
    for (right, wrong, frame) in
        [("4800", "4801", 3), ("000C,00", "000C,20", 0), ("0018,00,0002,0102", "FFE8,00,0002,0102", 2)]
    {
        let comparison = compare(&RECORDED.replace(right, wrong), "4:R");
        assert_eq!((comparison.stop, comparison.frames, comparison.nearby.len()), (Stop::Difference, frame, 4));
    }
    assert_eq!(compare(RECORDED, "3:R").stop, Stop::EndOfInputs);
}

#[test]
fn a_frame_that_runs_into_lag_is_judged_when_it_ends() {
    assert_eq!(compare(&RECORDED.replacen("2400", "0C00", 1), "4:R").stop, Stop::EndOfTrace);
}

#[test]
fn the_followers_columns_are_found_by_their_names_if_he_is_there() {
    let has_follower = |present: u8| {
        let mut setup = Setup::default();
        let text = format!("sonic_g_speed,tails_present,tails_x,tails_g_speed\n0,{present},20,0");
        trace(&text).unwrap().prepare(&mut setup);
        setup.follower
    };
    assert_eq!([has_follower(1), has_follower(0)], [true, false]);
}

#[test]
fn a_trace_that_cannot_be_used_says_why() {
    assert_refused(trace("a,b\n1,2"), "names none of a trace's columns");
    assert_refused(trace("frame,x\n"), "no frames");
    assert_refused(trace("frame,x\n0,1\n1"), "line 3: it has 1 cells");
    assert_refused(trace(&RECORDED.replace("0C00", "oops")), "line 2: `x_sub` cannot be \"oops\"");
}
