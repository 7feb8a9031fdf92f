//! A script's sound, from its game's folder to the mixer.

use groundspeed::Input;
use groundspeed_audio::{Mixer, Sounds};
use groundspeed_formats::Bundle;
use groundspeed_game::Playable;
use groundspeed_render::bundled_file;

#[test]
fn a_script_plays_its_games_own_effect() {
    let mut files = Bundle::default();
    let objects = "<object x='0' y='256' width='640' height='64'/><object type='bell' x='99' y='99'/>";
    files.insert(
        "map.tmx",
        format!(
            "<map width='40' height='20' tilewidth='16' tileheight='16'><objectgroup>{objects}</objectgroup></map>"
        ),
    );
    files.insert("objects/bell.RHAI", r#"fn update() { if me.age == 5 { sound("ding"); } }"#);
    files.insert("sound/ding.wav", bundled_file("sound/pop.wav").unwrap());
    let Ok(Playable::Act(act)) = Playable::open(&files, "map.tmx".as_ref()) else { panic!("the map should open") };

    let (mut world, mut mixer) = (act.world(), Mixer::new(Sounds::default()));
    let first_heard = (0..10).position(|_| {
        let (events, mut samples) = (world.step(Input::NONE), [[0.0; 2]; 735]);
        mixer.cue(&act.soundtrack.cues(&world, events));
        mixer.fill(&mut samples);
        samples.iter().any(|[left, _]| left.abs() > 0.001)
    });
    assert_eq!(first_heard, Some(5));
}
