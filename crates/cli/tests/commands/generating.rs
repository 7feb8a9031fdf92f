//! Generated levels.

use super::Desk;

#[test]
fn a_generated_level_runs_alike_by_name_from_a_replay_and_as_a_saved_map() {
    let desk = Desk::new();
    desk.succeeds("run generated:test/5@2 --inputs 200:R --record run.replay --trace named.csv");
    assert!(desk.read("run.replay").contains(r#""level": "generated:test/5@2""#));
    desk.succeeds("run --replay run.replay --trace replayed.csv");
    desk.succeeds("generate generated:test/5@2 --out saved.tmx");
    desk.succeeds("run saved.tmx --inputs 200:R --trace saved.csv");
    assert_eq!(desk.read("replayed.csv"), desk.read("named.csv"));
    assert_eq!(desk.read("saved.csv"), desk.read("named.csv"));
    desk.fails("generate generated:test/6 --out saved.tmx", 1, &["exists"]);
    desk.fails("run generated:test/5@9", 1, &["from 1 to 5"]);
}
