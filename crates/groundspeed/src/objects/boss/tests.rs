use crate::custom::{Actor, Behaviour, Touch};
use crate::testing::{FLOOR, START_X, Yard};
use crate::{Character, Condition, Error, Event, Input, Kind, Placement, Point, Rules, VIEW_HEIGHT, VIEW_WIDTH, World};

const BOSSES: [&str; 2] = ["angler", "pendulum"];
const CENTRE: Point = Point::new(START_X + 200, FLOOR - 80);
const VIEW: Point = Point::new(CENTRE.x - VIEW_WIDTH / 2, CENTRE.y - VIEW_HEIGHT / 2);

fn yard(boss: &str) -> Yard {
    Yard::new().place(boss, CENTRE.x, CENTRE.y)
}

fn entered(yard: Yard, rules: Rules) -> World {
    let mut world = yard.world(rules);
    world.play_until("R", Event::BossAppears);
    world
}

/// Holds a direction for some frames, and then perhaps makes a plain, full jump.
#[derive(Clone, Copy)]
struct Plan {
    way: Input,
    run: usize,
    jumps: bool,
}

impl Plan {
    /// Plays it, and gives its inputs up to the landing, unless it ends in harm.
    fn follow(self, world: &mut World) -> Option<Vec<Input>> {
        let mut inputs = vec![self.way; self.run];
        inputs.extend(self.jumps.then_some([Input::NONE, Input::JUMP]).into_iter().flatten());
        inputs.iter().for_each(|&input| _ = world.step(input));
        while self.jumps && world.player().airborne && world.player().condition == Condition::Normal {
            inputs.push(Input::JUMP);
            world.step(Input::JUMP);
        }
        (world.player().condition == Condition::Normal).then_some(inputs)
    }
}

/// The plans that do him no harm, each with its inputs and the world after them.
fn options(world: &World, jumps: bool) -> impl Iterator<Item = (Vec<Input>, World)> {
    let is_left = world.boss().is_some_and(|boss| boss.position.x < world.player().position.x);
    let (to, from) = if is_left { (Input::LEFT, Input::RIGHT) } else { (Input::RIGHT, Input::LEFT) };
    let runs = [(Input::NONE, 8), (to, 16), (to, 32), (to, 56), (from, 16), (from, 32), (from, 56)];
    runs.into_iter().filter_map(move |(way, run)| {
        let mut after = world.clone();
        Some((Plan { way, run, jumps }.follow(&mut after)?, after))
    })
}

/// Whether some plans keep him from harm until the frame `until`.
fn can_last(world: &World, until: u32) -> bool {
    world.frame() >= until || options(world, false).chain(options(world, true)).any(|(_, it)| can_last(&it, until))
}

/// A jump that hits, if there is one, or else any move. He looks far enough ahead not to be cornered.
fn next_inputs(world: &World) -> Vec<Input> {
    const FORESIGHT: u32 = 90;
    let hits_left = |world: &World| world.boss().map(|boss| boss.hits_left);
    let hits = options(world, true).filter(|(_, after)| hits_left(after) < hits_left(world));
    let mut all = hits.chain(options(world, false)).chain(options(world, true));
    all.find(|(_, after)| can_last(after, after.frame() + FORESIGHT)).expect("there is a way to dodge").0
}

/// Fights until the last hit, and gives the number of hits. The player has no rings, so any harm fails the test.
fn beat(world: &mut World, case: &str) -> u32 {
    let mut hits = 0;
    while world.frame() < 10_000 {
        for input in next_inputs(world) {
            let events = world.step(input);
            assert!(!events.contains(Event::Death), "{case} killed him in frame {}", world.frame());
            hits += u32::from(events.contains(Event::BossHit));
            if events.contains(Event::BossBeaten) {
                return hits;
            }
        }
    }
    panic!("{case} took only {hits} hits");
}

fn can_be_beaten_unharmed(boss: &str) {
    let fights = [
        (Character::Runner, Rules::S1, false),
        (Character::Runner, Rules::CD, false),
        (Character::Flyer, Rules::S2, false),
        (Character::Glider, Rules::SK, false),
        (Character::Runner, Rules::S3, true),
    ];
    for (character, rules, follower) in fights {
        let mut yard = yard(boss);
        (yard.setup.character, yard.setup.follower) = (character, follower);
        let (mut world, case) = (entered(yard, rules), format!("{boss}, {character:?}, {:?}", rules.preset_name()));
        assert_eq!(beat(&mut world, &case), 8, "{case}");
        assert_eq!((world.score(), world.boss().map(|boss| (boss.hits_left, boss.hits))), (1000, Some((0, 8))));
    }
}

#[test]
fn every_character_can_beat_the_angler_unharmed_with_plain_jumps() {
    can_be_beaten_unharmed("angler");
}

#[test]
fn every_character_can_beat_the_pendulum_unharmed_with_plain_jumps() {
    can_be_beaten_unharmed("pendulum");
}

#[test]
fn the_lowest_jump_reaches_each_even_under_water() {
    for boss in BOSSES {
        let mut yard = yard(&format!("{boss} hits=2")).water(0);
        yard.setup.character = Character::Glider;
        assert_eq!(beat(&mut entered(yard, Rules::SK), boss), 2);
    }
}

#[test]
fn nowhere_is_safe_to_stand_but_harm_comes_only_after_a_warning() {
    for (boss, x) in BOSSES.into_iter().flat_map(|boss| [-144, -100, -50, 0, 50, 100, 144].map(|x| (boss, x))) {
        let mut world = entered(yard(boss), Rules::S2);
        world.state.player.motion.x.set(CENTRE.x + x);
        world.state.player.ground_speed = Default::default();
        let frames = world.play_until("-", Event::Death);
        assert!((90..900).contains(&frames), "{boss} at {x}: {frames}");
    }
}

#[test]
fn the_camera_eases_to_the_arena_and_both_players_are_kept_in_it() {
    for rules in [Rules::S1, Rules::S2, Rules::CD, Rules::S3] {
        let mut yard = yard("angler").rings(9);
        yard.setup.follower = true;
        let (mut world, mut xs) = (entered(yard, rules), Vec::new());
        for input in [Input::RIGHT, Input::LEFT].into_iter().flat_map(|input| [input; 150]) {
            let before = world.camera();
            world.state.player.flashing = 2;
            world.step(input);
            assert!((0..=16).contains(&(world.camera().x - before.x)));
            xs.push(world.player().position.x - CENTRE.x);
            assert!(world.follower().unwrap().position.x <= CENTRE.x + 144);
        }
        assert_eq!((world.camera(), xs.iter().min(), xs.iter().max()), (VIEW, Some(&-144), Some(&144)));
    }
}

#[test]
fn a_beaten_boss_blows_up_frees_the_camera_gently_and_stays_gone() {
    for boss in BOSSES {
        let mut world = entered(yard(&format!("{boss} hits=1")), Rules::S1);
        beat(&mut world, boss);
        assert!(world.play("100:R").contains(Event::Explosion));
        assert_eq!((world.camera(), world.places_of("missile")), (VIEW, vec![]));
        world.play_until("R", Event::BossEscapes);
        assert_eq!(world.boss(), None);
        world.play("10:-");
        assert!((1..=33).contains(&(world.camera().x - VIEW.x)), "{boss}");
        assert!(!world.play("200:R 400:L").contains(Event::BossAppears));
        assert!(world.camera().x < VIEW.x && world.places_of(boss).is_empty());
    }
}

#[test]
fn a_death_or_a_change_of_rules_starts_the_fight_afresh() {
    let mut world = entered(yard("pendulum"), Rules::S2);
    while world.boss().unwrap().hits_left == 8 {
        next_inputs(&world).into_iter().for_each(|input| _ = world.step(input));
    }
    let mut changed = world.clone();
    changed.change_rules(Rules::S1);
    assert_eq!(changed.boss(), None);
    world.play_until("-", Event::Respawn);
    assert_eq!(world.boss(), None);
    world.play_until("R", Event::BossAppears);
    assert_eq!(world.boss().unwrap().hits_left, 8);
}

#[test]
fn a_player_cannot_pass_over_in_open_sky_but_can_on_a_roof() {
    let mut world = yard("pendulum").start(CENTRE.x, FLOOR - 600).world(Rules::S2);
    assert!(world.play("1:-").contains(Event::BossAppears));
    let roofed = Yard::with_terrain(|it| (0..192).for_each(|x| it.set(crate::Layer::Front, x, 20, crate::Tile::FULL)));
    let mut world = roofed.place("pendulum", CENTRE.x, CENTRE.y).start(START_X, 300).world(Rules::S2);
    assert!(!world.play("200:R").contains(Event::BossAppears));
}

/// A custom boss that stands 44 pixels above the floor at the left of its arena.
struct Dummy;

impl Behaviour for Dummy {
    fn update(&self, me: &mut Actor) -> Result<(), Error> {
        me.set_touch(Touch::Enemy);
        Ok(())
    }
}

/// A fight with it, in which the player is at `offset` from it.
fn beside_dummy(rules: Rules, offset: (i32, i32)) -> World {
    let kind = Kind::custom("dummy", Dummy).unwrap().size(52, 44).boss(Point::new(-104, 36), None).unwrap().build();
    let mut yard = Yard::new().start(CENTRE.x, FLOOR - 20);
    yard.level = yard.level.place(Placement::of(&kind, CENTRE));
    let mut world = entered(yard, rules);
    world.play("30:-");
    let at = world.boss().unwrap().position.offset(offset.0, offset.1);
    world.state.player.motion = crate::math::Motion::at(at);
    world
}

#[test]
fn a_hit_throws_the_player_back_and_the_next_must_wait_32_frames() {
    for (halves, divisor) in [("true", 2), ("false", 1)] {
        let mut world = beside_dummy(Rules::S2.with("boss.halves_rebound", halves).unwrap(), (90, 24));
        world.play("20:J");
        world.state.player.motion.x.set(world.boss().unwrap().position.x);
        let mut falling = 0;
        while !world.step(Input::JUMP).contains(Event::BossHit) {
            falling = world.player().y_speed + 56;
        }
        assert_eq!(world.player().y_speed, -falling / divisor);
        let is_open = |_: &u32| {
            world.step(Input::NONE);
            world.boss().unwrap().vulnerable
        };
        assert_eq!((2..100).find(is_open), Some(32));
    }
}

#[test]
fn the_rules_say_whether_a_roll_is_turned_back() {
    for (turns, sign) in [("true", 1), ("false", -1)] {
        let mut world = beside_dummy(Rules::S2.with("boss.turns_roll_back", turns).unwrap(), (90, 24));
        world.state.player.ground_speed = crate::math::Speed::pixels(-5);
        world.play_until("D", Event::BossHit);
        assert_eq!(world.player().ground_speed.signum(), sign);
    }
}

#[test]
fn the_angler_dives_at_its_second_hit() {
    let mut world = entered(yard("angler"), Rules::S2);
    let mut hits = 0;
    while world.boss().unwrap().hits_left > 2 {
        for input in next_inputs(&world) {
            let events = world.step(input);
            hits = if events.contains(Event::Splash) { 0 } else { hits + u8::from(events.contains(Event::BossHit)) };
            assert!(hits <= 2);
        }
    }
}

#[test]
fn the_pendulum_swings_faster_once_half_its_hits_are_gone() {
    let mut world = entered(yard("pendulum hits=2"), Rules::S2);
    let half_swing = |mut world: World| {
        let mut ticks = (0..).filter(|_| {
            world.state.player.flashing = 2;
            world.step(Input::NONE).contains(Event::BossTick)
        });
        let first: u32 = ticks.next().unwrap();
        ticks.next().unwrap() - first
    };
    assert!((85..=86).contains(&half_swing(world.clone())));
    while world.boss().unwrap().hits_left == 2 {
        next_inputs(&world).into_iter().for_each(|input| _ = world.step(input));
    }
    assert!((60..=61).contains(&half_swing(world)));
}
