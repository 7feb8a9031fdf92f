//! Clockwork Coast, played through its times.

use std::path::Path;

use groundspeed::{Era, Event, Progress, WarpStage, World};
use groundspeed_formats::{Disk, Replay};
use groundspeed_game::Act;
use groundspeed_render::{Frame, Renderer, View};

/// Plays a committed replay to the goal. It gives the times visited, and those in which a generator broke.
fn play(act: &Act, name: &str, mut watch: impl FnMut(&World)) -> (Vec<Era>, Vec<Era>) {
    let path =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../tests/replays/clockwork-coast-1-{name}.replay"));
    let replay = Replay::load(&Disk, &path).unwrap();
    let mut world = World::new(act.level.clone(), replay.rules);
    let (mut visited, mut broken) = (vec![world.era()], Vec::new());
    for &input in replay.inputs.frames() {
        let events = world.step(input);
        assert!(!events.contains(Event::Death), "{name}");
        visited.extend(events.contains(Event::WarpEnd).then_some(world.era()));
        broken.extend(events.contains(Event::GoodFuture).then_some(world.era()));
        watch(&world);
    }
    assert_eq!((world.progress(), replay.drift(&path, &world)), (Progress::Finished, None), "{name}");
    (visited, broken)
}

#[test]
fn the_coast_can_be_finished_in_either_future() {
    let act = Act::open(&Disk, Path::new("bundled:clockwork-coast-1")).unwrap();
    assert_eq!(act.warnings, []);
    assert_eq!(play(&act, "bad-future", |_| {}), (vec![Era::Present, Era::BadFuture], vec![]));

    let (mut renderer, mut frame, mut colours) = (Renderer::new(), Frame::new(View::Wide), Vec::new());
    let good = play(&act, "good-future", |world| {
        if world.warp().is_some_and(|warp| warp.stage == WarpStage::Scene && warp.frames == 120)
            || world.warp().is_some_and(|warp| warp.stage == WarpStage::Arriving && warp.frames == 19)
        {
            renderer.draw(world, act.scenery(), &mut frame);
            let mut pixels = frame.pixels().to_vec();
            pixels.sort_unstable();
            colours.extend(pixels.chunk_by(|a, b| a == b).max_by_key(|run| run.len()).map(|run| run[0]));
        }
    });
    assert_eq!(good, (vec![Era::Present, Era::Past, Era::Present, Era::GoodFuture], vec![Era::Past]));
    colours.sort_unstable();
    colours.dedup();
    assert_eq!(colours.len(), 6, "each scene and each time has a main colour of its own");
}
