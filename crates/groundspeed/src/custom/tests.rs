#![allow(clippy::unit_arg, reason = "a turn that cannot fail fits on one line")]

use super::{Actor, Behaviour, Contact, KindBuilder, Touch};
use crate::testing::{FLOOR, PRESETS, PRESETS_BUT_CD, STANDING, START_X, Yard};
use crate::{Error, Event, Input, Kind, Layer, Placement, Point, Rules, Tile, Values, World, kinds};

type Turn = fn(&mut Actor) -> Result<(), Error>;

struct Does(Turn);

impl Behaviour for Does {
    fn update(&self, me: &mut Actor) -> Result<(), Error> {
        self.0(me)
    }
}

fn thing(turn: Turn) -> KindBuilder {
    Kind::custom("thing", Does(turn)).unwrap()
}

fn world(mut yard: Yard, kind: KindBuilder, (x, y): (i32, i32), rules: Rules) -> World {
    yard.level = yard.level.place(Placement::of(&kind.build(), Point::new(x, y)));
    yard.world(rules)
}

#[test]
fn a_custom_object_fits_the_slot_that_the_built_in_ones_need() {
    assert_eq!(size_of::<crate::objects::State>(), 20);
    assert!(size_of::<crate::Snapshot>() < 14 * 1024);
}

#[test]
fn variables_share_128_bits_wrap_and_rewind() {
    let mut kind = thing(|me| {
        me.set("small", me.get("small")? + 1)?;
        me.set("wide3", me.get("wide3")?.wrapping_add(1))?;
        me.move_to(Point::new(START_X + me.get("small")?, me.get("wide3")? - me.get("wide2")?));
        Ok(())
    });
    kind = kind.variable("small", Values::Number(-1, 1), "0").unwrap();
    for name in ["wide1", "wide2", "wide3"] {
        kind = kind.variable(name, Values::Number(i32::MIN, i32::MAX), "-70000").unwrap();
    }
    let mut world = world(Yard::new(), kind, (START_X, 0), Rules::S2);
    let (before, hash) = (world.snapshot(), world.state_hash());
    let path = |world: &mut World| [(); 3].map(|()| (world.play("1:-"), world.places_of("thing")[0]).1);
    assert_eq!(path(&mut world), [(1, 1), (-1, 2), (0, 3)].map(|(x, y)| Point::new(START_X + x, y)));
    world.restore(&before);
    assert_eq!((world.state_hash(), path(&mut world)[0].y), (hash, 1));

    let number = |kind: KindBuilder, n| kind.variable(&format!("v{n}"), Values::Number(0, 65535), "0");
    assert!((0..8).try_fold(thing(|_| Ok(())), number).is_ok());
    assert!((0..9).try_fold(thing(|_| Ok(())), number).is_err());
}

#[test]
fn a_walker_lands_and_turns_at_a_wall_and_at_a_drop() {
    let walker = thing(|me| {
        if !me.walk(512) {
            me.face(-me.facing());
        }
        Ok(())
    });
    let yard = Yard::with_terrain(|it| (45..48).for_each(|row| it.set(Layer::Front, 183, row, Tile::FULL)));
    let mut world = world(yard.start(2880, STANDING), walker, (3000, FLOOR - 60), Rules::S2);
    let path: Vec<_> = (0..300).map(|_| (world.play("1:-"), world.places_of("thing")[0]).1).collect();
    let xs = || path.iter().map(|at| at.x);
    assert_eq!((xs().min(), xs().max(), path[299].y), (Some(184 * 16 + 16), Some(3062), FLOOR - 17));
}

#[test]
fn each_touch_does_as_the_built_in_objects_do() {
    let cases: [(Turn, &str, Option<Event>, usize); 4] = [
        (|me| Ok(me.set_touch(Touch::Enemy)), "R", Some(Event::Hurt), 1),
        (|me| Ok(me.set_touch(Touch::Enemy)), "D", Some(Event::EnemyDestroyed), 0),
        (|me| Ok(me.set_touch(Touch::Harmful)), "D", Some(Event::Hurt), 1),
        (|me| Ok(me.set_touch(Touch::Collectable)), "R", None, 0),
    ];
    for (rules, (turn, held, event, left)) in PRESETS.into_iter().flat_map(|rules| cases.map(|case| (rules, case))) {
        let mut world = world(Yard::new().rings(1), thing(turn), (START_X + 100, STANDING), rules);
        let events = world.play(&format!("50:R 30:{held}"));
        let seen = [Event::Hurt, Event::EnemyDestroyed].into_iter().find(|&event| events.contains(event));
        assert_eq!((seen, world.places_of("thing").len()), (event, left));
    }
}

#[test]
fn a_solid_carries_both_players_and_drops_them_when_it_stops_being_solid_or_goes() {
    let turns: [Turn; 2] = [
        |me| {
            me.move_to(me.ahead(1, 0));
            Ok(_ = (me.age() < 40).then(|| me.solid()))
        },
        |me| {
            me.move_to(me.ahead(1, 0));
            Ok(_ = (me.platform() == Some(Contact::Top) && me.age() == 40).then(|| me.destroy()))
        },
    ];
    for (rules, turn) in PRESETS_BUT_CD.into_iter().flat_map(|rules| turns.map(|turn| (rules, turn))) {
        let mut yard = Yard::new().start(START_X, FLOOR - 140);
        yard.setup.follower = true;
        let mut world = world(yard, thing(turn).size(160, 16), (START_X, FLOOR - 100), rules);
        world.play("39:-");
        assert_eq!((world.player().position.y, world.follower().unwrap().on_object), (FLOOR - 128, true));
        assert!(world.player().position.x > START_X + 20);
        world.play("60:-");
        assert_eq!((world.player().position.y, world.follower().unwrap().on_object), (STANDING, false));
    }
}

#[test]
fn every_built_in_kind_can_be_spawned_even_at_the_ends_of_the_world() {
    let spawner = |me: &mut Actor| {
        let at = [me.ahead(40, 0), Point::new(i32::MAX, i32::MIN), Point::new(START_X, i32::MAX)];
        if let Some(&at) = at.get(me.age() as usize) {
            assert!(me.spawn(kinds()[me.get("kind")? as usize].name(), at, &[])?);
        }
        Ok(())
    };
    for (rules, index) in
        [Rules::S1, Rules::CD, Rules::S3].into_iter().flat_map(|it| (0..kinds().len()).map(move |n| (it, n)))
    {
        let kind = thing(spawner).property("kind", Values::Number(0, 255), &index.to_string(), "").unwrap();
        let mut world = world(Yard::new(), kind, (START_X, STANDING), rules);
        world.play("120:R");
        assert_eq!(world.fault(), None);
    }
}

#[test]
fn sounds_are_read_from_the_events() {
    let kind = thing(|me| me.sound(["zap", "thud", "death"][me.age() as usize])).sound("zap").unwrap().sound("death");
    let mut world = world(Yard::new(), kind.unwrap(), (START_X, 600), Rules::S2);
    let heard = [(); 3].map(|()| {
        let events = world.step(Input::NONE);
        let sounds = world.level().sounds(events).map(|name| name.to_string());
        sounds.chain(events.iter().map(|event| format!("{event:?}"))).collect::<String>()
    });
    assert_eq!(heard, ["zap", "Thud", "death"]);
}

#[test]
fn an_error_stops_the_object_and_is_kept_through_a_death_but_not_a_rewind() {
    let kind = thing(|me| if me.age() == 5 { me.set("tmier", 0) } else { Ok(()) });
    let kind = kind.variable("timer", Values::Flag, "false").unwrap();
    let mut world = world(Yard::new().start(3060, STANDING), kind, (3000, 600), Rules::S2);
    world.play("5:-");
    let before = world.snapshot();
    world.play("1:-");
    let fault = world.fault().unwrap();
    assert_eq!((fault.kind.name(), fault.error.fault()), ("thing", "\"tmier\" is not a variable of thing"));
    assert_eq!((world.places_of("thing"), world.try_custom_kinds()), (vec![], vec![fault.clone()]));
    world.play_until("R", Event::Respawn);
    assert_eq!(world.fault(), Some(fault));
    world.restore(&before);
    assert_eq!(world.fault(), None);
}
