//! Every bundled act can be finished by every character. docs/solver.md says how to make the replays again.

use std::path::Path;

use groundspeed::{Character, Event, Progress};
use groundspeed_formats::{Disk, Replay};
use groundspeed_game::{Act, BUNDLED_PREFIX, Choices};
use groundspeed_render::bundled_paths;

const BOSSES: [&str; 3] = ["wrecker", "angler", "pendulum"];

fn bundled_acts() -> Vec<&'static str> {
    let levels = bundled_paths().filter_map(|path| path.strip_prefix("levels/")?.strip_suffix(".tmx"));
    levels.filter(|name| !name.starts_with("special") && (name.ends_with("-1") || name.ends_with("-2"))).collect()
}

#[test]
fn each_character_finishes_each_act_without_losing_a_life() {
    assert!(bundled_acts().contains(&"amber-meadow-1"));
    for name in bundled_acts() {
        let level = format!("{BUNDLED_PREFIX}{name}");
        let mut act = Act::open(&Disk, Path::new(&level)).unwrap();
        let has_boss = act.level.placements().iter().any(|placed| BOSSES.contains(&placed.kind().name()));
        for &character in Character::all() {
            let file = format!("{name}-{}.replay", character.name());
            let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/replays").join(&file);
            let replay = Replay::load(&Disk, &path).unwrap();
            assert!((&replay.level, replay.rules, replay.character) == (&level, act.rules, character), "{file}");

            let mut choices = Choices::default();
            choices.character = Some(character);
            act = act.with(choices);
            let mut world = act.world();
            let events: Vec<_> = replay.inputs.frames().iter().flat_map(|&input| world.step(input).iter()).collect();
            assert_eq!((replay.drift(&path, &world), world.progress()), (None, Progress::Finished), "{file}");
            for unwanted in [Event::Death, Event::Drown, Event::Respawn, Event::GiantRing] {
                assert!(!events.contains(&unwanted), "{file}: {unwanted:?}");
            }
            assert_eq!(events.contains(&Event::BossBeaten), has_boss, "{file}");
        }
    }
}
