//! `groundspeed map`.

use groundspeed::{Era, World};
use groundspeed_render::Chart;

use crate::arguments::Map;
use crate::watch::WatchedDisk;
use crate::{Failure, output};

const COLLISION_KEY: &str = "Collision: pale on both layers, orange on the front only, blue on the back only; \
    upright stripes can be jumped through.\nObjects: green boxes are solid, and yellow ones are triggers.";
const PATH_KEY: &str = "Path: pink on the ground, cyan in the air, red when hurt, and a white dot each second.";

pub fn map(map: &Map) -> Result<(), Failure> {
    let (disk, script) = (WatchedDisk::default(), &map.script);
    let loaded = script.load(&disk)?;
    disk.protect([&map.out])?;
    let shows_path = map.path || script.replay.is_some() || script.inputs.is_some();
    let path = if shows_path { loaded.inputs.frames() } else { &[] };
    let (act, mut setup) = (&loaded.act, loaded.act.setup);
    if let Some(era) = map.time {
        (setup.time_zone, setup.good_future) = (Some(era.zone()), era == Era::GoodFuture);
    }
    let chart = Chart::new(&World::with_setup(act.level.clone(), act.rules, &setup), act.scenery());
    let chart = chart.with_collision(map.collision).with_path(act.world(), path).shrunk(map.scale);
    output::write(&map.out, |out| chart.write_png(out))?;

    let (width, height) = chart.size();
    let size = format!("{}: {width}x{height} pixels, at 1:{}", map.out.display(), map.scale);
    let lines = [Some(&*size), map.collision.then_some(COLLISION_KEY), (!path.is_empty()).then_some(PATH_KEY)];
    lines.into_iter().flatten().for_each(|line| output::report([&map.out], line));
    Ok(())
}
