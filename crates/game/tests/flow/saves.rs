//! Damaged settings and saves: the game starts, and the file is never lost.

#[expect(dead_code, reason = "each save is one file")]
#[path = "../../../formats/tests/fuzz/harness.rs"]
mod harness;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::rc::Rc;

use groundspeed_game::{Folder as Place, Settings, Storage, Store};

use self::harness::fuzz;
use crate::support::{Folder, Player};

#[derive(Clone, Default)]
struct Shelf(Rc<RefCell<BTreeMap<String, Vec<u8>>>>);

impl Storage for Shelf {
    fn read(&self, _: Place, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.borrow().get(name).cloned())
    }

    fn write(&mut self, _: Place, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn rename(&mut self, place: Place, name: &str, new_name: &str) -> io::Result<()> {
        let bytes = self.0.borrow_mut().remove(name).ok_or(io::ErrorKind::NotFound)?;
        self.write(place, new_name, &bytes)
    }
}

fn stored(name: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/formats/v1/saves").join(name);
    std::fs::read_to_string(path).unwrap().replace("levels/act.tmx", "1.tmx").replace("Juniper", "runner")
}

/// Fails with the notice, if `play` gives one for a file called `name`.
fn with_file(name: &str, bytes: &[u8], play: impl Fn(&Store)) -> Result<(), String> {
    let shelf = Shelf(Rc::new(RefCell::new([(name.to_owned(), bytes.to_vec())].into())));
    let store = Store::new(shelf.clone());
    play(&store);
    let Some(notice) = store.take_notices().pop().map(|notice| notice.to_string()) else { return Ok(()) };
    assert!(notice.starts_with(name) && shelf.0.borrow().values().any(|kept| kept == bytes), "{notice}");
    Err(notice)
}

#[test]
fn fuzzed_settings() {
    fuzz("settings", 300, &[stored("settings.json").as_bytes()], |bytes| {
        with_file("settings.json", bytes, |store| {
            let settings = Settings::load(store);
            settings.save(store);
            assert_eq!(Settings::load(store), settings);
        })
    });
}

#[test]
fn fuzzed_progress_and_times() {
    // Continue, and time attack.
    for (sort, taps) in [("progress", "JDJJJ"), ("times", "JDDJJJ")] {
        fuzz(sort, 20, &[stored(&format!("first-{sort}.json")).as_bytes()], |bytes| {
            with_file(&format!("small-game-{sort}.json"), bytes, |store| {
                _ = Player::new(Folder::game(), store).tap(taps)
            })
        });
    }
}
