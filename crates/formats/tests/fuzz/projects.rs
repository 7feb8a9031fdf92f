//! SonLVL projects and their data, in the formats of each game.

use std::path::Path;

use groundspeed::{Input, World};
use groundspeed_formats::{Bundle, Disk, Files, Problem, Project};
use groundspeed_render::{Frame, Renderer, View};

use crate::hacks::{Hack, VERSIONS, words};
use crate::harness::{fuzz, fuzz_files};

const INI: &str = "editor/SonLVL.ini";

fn play(files: &Bundle) -> Result<(), Problem> {
    let loaded = Project::open(files, Path::new(INI))?.load(files, "test")?;
    let mut world = World::with_setup(loaded.level.clone(), loaded.rules, &loaded.setup);
    (0..20).for_each(|_| _ = world.step(Input::RIGHT));
    Renderer::new().draw(&world, &loaded.scenery(), &mut Frame::new(View::Classic));
    Ok(())
}

#[test]
fn projects() {
    for version in VERSIONS {
        let hack =
            Hack::new(version).with("loopchunks=7F,1\nwaterpal=1\nwaterheight=80\nanimtiles1=../Data/moving.bin:0:2:1");
        let objects = if version == "SCD" { &[60, 50, 0x0A00, 0x4000][..] } else { &[60, 50, 0x2604, 90, 50, 0x0700] };
        hack.write("Data/objects.bin", &words(&[objects, &[0xFFFF]].concat()));
        hack.write("Data/rings.bin", &words(&[70, 0x2032, 0xFFFF]));
        hack.write("Data/moving.bin", &[0x12; 32]);
        let mut files = Bundle::default();
        for name in Disk.list(&hack.path("Data")).iter().map(|name| format!("Data/{name}")).chain([INI.to_owned()]) {
            files.insert(&name, Disk.read(&hack.path(&name)).unwrap());
        }
        fuzz_files(&format!("project-{version}"), 80, &files, play);
        fuzz(&format!("ini-{version}"), 40, &[&files.read(Path::new(INI)).unwrap()], |ini| {
            let mut files = files.clone();
            files.insert(INI, ini);
            play(&files)
        });
    }
}
