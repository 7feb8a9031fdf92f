use serde::Deserialize;
use serde_json::json;

use super::*;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Scores {
    lives: u32,
    best: BTreeMap<String, u32>,
}

impl Document for Scores {
    const FOLDER: Folder = Folder::Data;
    const FORMAT: u64 = 2;
}

impl Store {
    pub(crate) fn put(&self, folder: Folder, name: &str, bytes: impl AsRef<[u8]>) {
        self.0.borrow_mut().storage.write(folder, name, bytes.as_ref()).unwrap();
    }
}

fn put(store: &Store, bytes: impl AsRef<[u8]>) {
    store.put(Folder::Data, "scores.json", bytes);
}

fn text(store: &Store, name: &str) -> String {
    String::from_utf8(store.0.borrow().storage.read(Folder::Data, name).unwrap().unwrap()).unwrap()
}

fn saved(store: &Store) -> Value {
    serde_json::from_str(&text(store, "scores.json")).unwrap()
}

#[test]
fn saving_keeps_unknown_fields_and_the_changes_of_another_program() {
    let store = Store::default();
    put(&store, r#"{"format": 1, "lives": 3, "best": {"a": 9, "b": 8}, "hat": [1]}"#);
    let mut scores: Scores = store.load("scores");
    put(&store, r#"{"format": 1, "lives": 4, "best": {"a": 9, "b": 8, "c": 7}, "hat": [1]}"#);
    scores.best = [("a".to_owned(), 5)].into();
    store.save("scores", &scores);
    assert_eq!(saved(&store), json!({"format": 2, "lives": 4, "best": {"a": 5, "c": 7}, "hat": [1]}));
    assert_eq!(store.take_notices(), []);
}

#[test]
fn each_damaged_file_is_set_aside_under_a_name_of_its_own() {
    let store = Store::default();
    let damaged = ["{\"lives\": 3", "", "[]", r#"{"lives": "many"}"#, r#"{"format": "one"}"#];
    for (number, bytes) in (1..).zip(damaged) {
        put(&store, bytes);
        assert_eq!(store.load::<Scores>("scores"), Scores::default());
        assert!(store.take_notices()[0].to_string().contains(&format!("renamed scores.json.damaged-{number}")));
    }
    put(&store, "damaged while we played");
    store.save("scores", &Scores { lives: 1, ..Scores::default() });
    assert_eq!(saved(&store)["lives"], 1);
    for (number, bytes) in (1..).zip(damaged.into_iter().chain(["damaged while we played"])) {
        assert_eq!(text(&store, &format!("scores.json.damaged-{number}")), bytes);
    }
}

#[test]
fn a_newer_file_is_left_as_it_is() {
    let (store, newer) = (Store::default(), r#"{"format": 3, "lives": {"runner": 2}}"#);
    put(&store, newer);
    assert_eq!(store.load::<Scores>("scores"), Scores::default());
    store.save("scores", &Scores { lives: 1, ..Scores::default() });
    assert_eq!((text(&store, "scores.json").as_str(), store.take_notices().len()), (newer, 1));
}

#[test]
fn byte_order_marks_and_windows_line_ends_are_no_damage() {
    let (store, file) = (Store::default(), "\u{FEFF}{\r\n\"lives\": 3\r\n}\r\n");
    for bytes in [file.as_bytes().to_vec(), file.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        put(&store, bytes);
        assert_eq!((store.load::<Scores>("scores").lives, store.take_notices()), (3, vec![]));
    }
}

#[test]
fn a_file_as_people_type_it_is_read_and_its_comments_are_not_lost() {
    let store = Store::default();
    let typed = "// Mine\n{\"Format\": \"2\", /* a\nlot */ \"Lives\": \"3\", \"best\": {\"a//b\": 9.0,},}";
    put(&store, typed);
    let mut scores: Scores = store.load("scores");
    assert_eq!((scores.lives, scores.best["a//b"], store.take_notices()), (3, 9, vec![]));
    for lives in [4, 5] {
        scores.lives = lives;
        store.save("scores", &scores);
    }
    assert_eq!(saved(&store), json!({"format": 2, "lives": 5, "best": {"a//b": 9.0}}));
    assert_eq!((text(&store, "scores.json.commented-1").as_str(), store.take_notices().len()), (typed, 1));
}

#[test]
fn damage_is_told_with_its_line() {
    let store = Store::default();
    put(&store, "/* one\ntwo */ {\n\"lives\": \"many\"}");
    store.load::<Scores>("scores");
    assert!(store.take_notices()[0].to_string().contains("line 3, column "));
}

#[test]
fn no_name_leads_out_of_the_folder() {
    assert_eq!(file_name("../Act 1"), "%2e%2e%2f%41ct%201.json");
}
