//! The bundled boss. The replays of its act show that each character can beat it.

use groundspeed::{Event, Input, Placement, Point, Rules, World};
use groundspeed_script::standard_kinds;

use crate::support::{FLOOR, START, world_of};

fn fight() -> World {
    let wrecker = standard_kinds().iter().find(|kind| kind.name() == "wrecker").unwrap();
    world_of(Placement::of(wrecker, Point::new(START.x - 40, FLOOR - 80)), &[], Rules::S2)
}

#[test]
fn it_drops_in_warns_charges_stalls_and_tosses_two_bales() {
    use Event::{BossAppears, BossLunge, BossWarning, Shot, Thud};
    let (mut world, mut seen) = (fight(), Vec::new());
    while seen.len() < 9 {
        let events = world.step(Input::NONE);
        let marks = [BossAppears, Thud, BossWarning, BossLunge, Shot].into_iter().filter(|&it| events.contains(it));
        seen.extend(marks.map(|event| (event, world.boss().unwrap().position.x - (START.x - 40))));
    }
    let at_right = [BossWarning, Thud, BossWarning, BossLunge].map(|event| (event, 104));
    let at_left = [Thud, Shot, Shot, BossWarning].map(|event| (event, -104));
    assert_eq!(seen, [&[(BossAppears, 0)][..], &at_right, &at_left].concat());
    assert_eq!((world.boss().unwrap().kind, world.boss().unwrap().hits_left), ("wrecker".into(), 8));
}

#[test]
fn it_has_no_fault_from_its_entrance_to_its_defeat() {
    assert_eq!(fight().try_custom_kinds(), []);
}
