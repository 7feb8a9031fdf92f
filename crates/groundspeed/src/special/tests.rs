use super::*;
use crate::{Character, Event, Events, Input, Point, Progress, Rules};

const START: Point = Point::new(1040, 2064);
const FAR_AWAY: (Point, u16) = (Point::new(3000, 900), 1);

fn plain() -> StageBuilder {
    let cells = (0..128).flat_map(|row| (0..128).map(move |column| (column, row)));
    cells.fold(Stage::builder(128, 128), |stage, (x, y)| stage.floor(x, y, Floor::Path)).start(START, Yaw::EAST)
}

/// Past the opening wait, with one more UFO that is out of the way.
fn begun(stage: StageBuilder) -> StageWorld {
    let stage = stage.ufo(Prize::Rings, &[FAR_AWAY]).build().unwrap();
    let mut world = StageWorld::new(stage.into(), Rules::CD, Character::Runner);
    ticks(&mut world, 40, Input::NONE);
    assert_eq!(world.phase(), (Phase::Playing, 0));
    world
}

fn at_speed(stage: StageBuilder) -> StageWorld {
    let mut world = begun(stage);
    world.state.runner.speed = 2560;
    world
}

/// At top speed, on a single tile of `floor`.
fn on(floor: Floor) -> StageWorld {
    at_speed(plain().floor(32, 64, floor))
}

/// Gives the last tick's events.
fn ticks(world: &mut StageWorld, count: u32, input: Input) -> Events {
    (0..count * FRAMES_PER_TICK).fold(Events::default(), |_, _| world.step(input))
}

fn watch<T>(world: &mut StageWorld, count: u32, input: Input, what: impl Fn(&StageWorld) -> T) -> Vec<T> {
    let mut tick = |_| {
        ticks(world, 1, input);
        what(world)
    };
    (0..count).map(&mut tick).collect()
}

/// Ticks in the air, and the greatest height.
fn flight(world: &mut StageWorld, input: Input) -> (usize, i32) {
    let heights: Vec<_> =
        watch(world, 80, input, |it| it.runner().height).into_iter().take_while(|&it| it > 0).collect();
    (heights.len(), heights.into_iter().max().unwrap())
}

/// Holds the runner still at a height for a tick.
fn hover(world: &mut StageWorld, height: i32) -> Events {
    let runner = &mut world.state.runner;
    *runner = runner::Runner::new((runner.position(), Yaw::EAST)).carrying(runner);
    (runner.mode, runner.place.height) = (runner::Mode::Floating, height * 256);
    ticks(world, 1, Input::NONE)
}

impl runner::Runner {
    fn carrying(mut self, other: &Self) -> Self {
        (self.rings, self.shoes) = (other.rings, other.shoes);
        self
    }
}

#[test]
fn logic_runs_on_every_third_frame_and_a_tap_between_ticks_counts() {
    let mut world = begun(plain());
    let steps = [Input::JUMP, Input::NONE, Input::NONE]
        .map(|input| (world.step(input).contains(Event::Jump), world.runner().speed));
    assert_eq!(steps, [(false, 0), (false, 0), (true, 32)]);
}

#[test]
fn speed_climbs_by_32_to_2560_and_brakes_by_64_to_512() {
    let mut world = begun(plain());
    let speeds = watch(&mut world, 81, Input::NONE, |it| it.runner().speed);
    assert_eq!([speeds[0], speeds[78], speeds[79], speeds[80]], [32, 2528, 2560, 2560]);
    assert_eq!(world.runner().position, START.offset(80 * 81 / 2 / 8 + 10, 0));
    assert_eq!(watch(&mut world, 1, Input::DOWN | Input::LEFT, |it| it.runner().speed), [2560]);
    let speeds = watch(&mut world, 33, Input::DOWN, |it| it.runner().speed);
    assert_eq!([speeds[0], speeds[31], speeds[32]], [2496, 512, 512]);
}

#[test]
fn steering_is_six_steps_a_tick_in_the_air_too() {
    let mut world = at_speed(plain());
    assert_eq!(watch(&mut world, 2, Input::RIGHT | Input::JUMP, |it| it.runner().yaw.steps()), [134, 140]);
    assert!(world.runner().position.y > START.y);
    ticks(&mut world, 24, Input::LEFT);
    assert_eq!(world.runner().yaw.steps(), 508);
}

#[test]
fn the_field_is_832_to_3264_or_all_of_a_small_map() {
    let mut world = at_speed(plain());
    ticks(&mut world, 300, Input::NONE);
    assert_eq!((world.runner().position.x, world.stage().field().1), (3264, 832..=3264));
    assert_eq!(begun(Stage::builder(20, 10)).stage().field(), (0..=639, 0..=319));
}

#[test]
fn jumps_springs_and_fans_each_have_their_arc() {
    let arc = |mut world: StageWorld, first, then| {
        ticks(&mut world, 1, first);
        flight(&mut world, then)
    };
    assert_eq!(arc(on(Floor::Path), Input::JUMP, Input::JUMP), (26, 56));
    assert_eq!(arc(on(Floor::Path), Input::JUMP, Input::NONE), (13, 30));
    assert_eq!(arc(on(Floor::Spring), Input::NONE, Input::NONE), (52, 213));
    assert_eq!(arc(on(Floor::Fan), Input::NONE, Input::NONE), (64, 66));
}

#[test]
fn the_floor_does_nothing_to_a_runner_in_the_air() {
    let mut world = on(Floor::Water);
    ticks(&mut world, 15, Input::JUMP);
    assert_eq!(world.seconds(), 100);
}

#[test]
fn rough_ground_cuts_the_speed_at_once() {
    assert_eq!(
        watch(&mut on(Floor::Rough), 6, Input::NONE, |it| it.runner().speed),
        [2560, 1280, 1280, 1280, 1312, 1344]
    );
}

#[test]
fn a_bumper_throws_him_back_for_15_ticks_on_top_of_running() {
    let mut world = at_speed(plain().floor(33, 64, Floor::Bumper));
    let xs = watch(&mut world, 18, Input::NONE, |it| it.runner().position.x - START.x);
    assert_eq!(xs[..2], [10, 10]);
    assert_eq!(xs[2..5], [8, 6, 4]);
    assert_eq!(xs[16..], [-20, -10]);
}

#[test]
fn a_corner_throws_him_on_both_axes_and_a_jump_ends_it() {
    let mut world = at_speed(plain().floor(33, 65, Floor::Bumper).start(Point::new(1050, 2074), Yaw::EAST));
    assert!(ticks(&mut world, 1, Input::NONE).contains(Event::Bumper));
    let places = watch(&mut world, 2, Input::JUMP, |it| it.runner().position);
    assert_eq!(places, [Point::new(1048, 2062), Point::new(1058, 2062)]);
}

#[test]
fn boosters_carry_him_the_way_that_they_point() {
    let carried = |floor| {
        let mut world = at_speed(plain().floor(32, 64, floor).start(Point::new(1054, 2064), Yaw::EAST));
        ticks(&mut world, 30, Input::NONE);
        (world.runner().position.x - 1054 - 300, world.runner().position.y - 2064)
    };
    assert_eq!(carried(Floor::SmallBooster(Heading::Up)), (0, -16 * 7));
    assert_eq!(carried(Floor::BigBooster(Heading::Down)), (0, 24 * 19));
    assert_eq!(carried(Floor::BigBooster(Heading::Right)), (24 * 19, 0));
}

#[test]
fn a_chopper_halves_the_rings_and_takes_the_pad_for_46_ticks() {
    let mut world = on(Floor::Chopper);
    world.state.runner.rings = 21;
    assert!(ticks(&mut world, 1, Input::NONE).contains(Event::RingsLost));
    ticks(&mut world, 46, Input::LEFT | Input::JUMP);
    let runner = world.runner();
    assert_eq!((world.rings(), runner.speed, runner.yaw, runner.height), (10, 512, Yaw::EAST, 0));
    assert_eq!(watch(&mut world, 1, Input::LEFT, |it| it.runner().yaw.steps()), [122]);
}

#[test]
fn a_chopper_spares_a_runner_whom_a_small_booster_carries() {
    for (booster, rings) in [(Floor::SmallBooster(Heading::Right), 20), (Floor::BigBooster(Heading::Right), 10)] {
        let mut world = at_speed(plain().floor(32, 64, booster).floor(33, 64, Floor::Chopper));
        world.state.runner.rings = 20;
        ticks(&mut world, 10, Input::NONE);
        assert_eq!(world.rings(), rings);
    }
}

#[test]
fn water_takes_ten_seconds_and_then_two_in_three_ticks() {
    let mut world = begun(Stage::builder(128, 128));
    let seconds = watch(&mut world, 23, Input::NONE, StageWorld::seconds);
    assert_eq!(seconds[..10], [99, 98, 97, 96, 95, 94, 93, 92, 91, 90]);
    assert_eq!(seconds[10..], [90, 90, 90, 90, 89, 88, 88, 87, 86, 85, 84, 83, 83]);
}

#[test]
fn the_timer_calls_the_time_ufo_then_warns_then_ends_the_stage() {
    let mut world = begun(plain());
    let mut first = |event| (1..).find(|_| ticks(&mut world, 1, Input::NONE).contains(event)).unwrap();
    assert_eq!([Event::TimeUfo, Event::TimeWarning, Event::TimeOver].map(&mut first), [81 * 20, 5 * 20, 15 * 20]);
    assert_eq!((world.progress(), world.seconds()), (Progress::GameOver, 0));
}

#[test]
fn the_time_ufo_flies_a_cross_and_gives_30_seconds() {
    let mut world = begun(plain().seconds(20));
    ticks(&mut world, 20, Input::NONE);
    let mut tips = Vec::new();
    for _ in 0..4 {
        tips.push(world.ufos().last().unwrap().position);
        ticks(&mut world, 90, Input::NONE);
    }
    assert_eq!(tips, [(2048, 2048), (1920, 2048), (2048, 2048), (2048, 1920)].map(|(x, y)| Point::new(x, y)));
    (world.state.runner.place.x, world.state.runner.place.y) = (2048 << 16, 2048 << 16);
    hover(&mut world, 50);
    assert_eq!((world.seconds(), world.ufos_left()), (31, 1));
}

#[test]
fn a_ufo_s_speed_is_cut_to_sixteenths() {
    let corners = [(Point::new(2000, 1000), 90), (Point::new(2128, 1000), 90)];
    let mut world = begun(plain().ufo(Prize::Rings, &corners));
    let xs = watch(&mut world, 50, Input::NONE, |it| it.ufos().next().unwrap().position.x);
    assert_eq!(xs[48..], [2000 + 89 * 22 / 16, 2128]);
}

#[test]
fn a_ufo_is_hit_within_32_by_28_at_heights_of_44_to_67() {
    let hits = |(x, y, height)| {
        let mut world = begun(plain().ufo(Prize::Rings, &[(START.offset(x, y), 1)]));
        hover(&mut world, height).contains(Event::Explosion)
    };
    assert_eq!([(32, 28, 44), (-32, -28, 67)].map(hits), [true; 2]);
    assert_eq!([(33, 0, 50), (0, -29, 50), (0, 0, 43), (0, 0, 68)].map(hits), [false; 4]);
}

#[test]
fn ring_prizes_double_up_to_999_and_shoes_start_them_again() {
    let rings_after = |prizes: &[Prize]| {
        let mut world = begun(prizes.iter().fold(plain(), |stage, &prize| stage.ufo(prize, &[(START, 1)])));
        let mut rings = Vec::new();
        for _ in prizes {
            hover(&mut world, 50);
            rings.push(world.rings());
        }
        rings
    };
    assert_eq!(rings_after(&[Prize::Rings; 7]), [20, 60, 140, 300, 620, 999, 999]);
    assert_eq!(rings_after(&[Prize::Rings, Prize::Rings, Prize::Shoes, Prize::Rings]), [20, 60, 60, 80]);
}

#[test]
fn shoes_last_200_ticks() {
    let mut world = begun(plain().ufo(Prize::Shoes, &[(START, 1)]));
    hover(&mut world, 50);
    let speeds = watch(&mut world, 201, Input::NONE, |it| (it.runner().speed, it.runner().stance));
    assert!(matches!(speeds[199..], [(3584, Stance::Sprinting { .. }), (2560, Stance::Running { .. })]));
}

#[test]
fn the_last_ufo_stops_the_timer_and_each_ring_and_second_is_worth_200() {
    let mut world = begun(plain().start(FAR_AWAY.0, Yaw::EAST));
    assert!(hover(&mut world, 50).contains(Event::ActFinished));
    let mut phases = watch(&mut world, 300, Input::JUMP, |it| it.phase().0);
    phases.dedup();
    use Phase::*;
    assert_eq!(phases, [Landing, Circling, GemFalling, GemCaught, Results, Over]);
    assert_eq!((world.progress(), world.bonuses().unwrap().score), (Progress::Finished, (20 + 100) * 200));
}

fn leans(rules: Rules, speed: i32, input: Input) -> Vec<i8> {
    let mut gait = gait::Gait::START;
    let mut tick = |input| {
        gait.tick(input, speed, true);
        let Stance::Running { lean, .. } = gait.stance(speed, &rules) else { panic!("he is not running") };
        lean
    };
    [input; 5].into_iter().chain([Input::NONE]).map(&mut tick).collect()
}

#[test]
fn a_slight_turn_at_top_speed_leans_the_wrong_way_unless_the_rule_is_off() {
    let mended = Rules::CD.with("special_stage.swapped_lean", "false").unwrap();
    for (rules, speed, slight) in
        [(Rules::CD, 1920, -1), (Rules::S2, 2815, -1), (Rules::CD, 1919, 1), (mended, 2560, 1)]
    {
        assert_eq!(leans(rules, speed, Input::RIGHT), [slight, slight, 2, 2, 2, 0]);
        assert_eq!(leans(rules, speed, Input::LEFT), [0, -slight, -slight, -2, -2, 0]);
    }
}

#[test]
fn pictures_last_fewer_ticks_as_he_speeds_up() {
    let ticks_per_picture = |speed| {
        let mut gait = gait::Gait::START;
        (1..).find(|_| {
            gait.tick(Input::NONE, speed, true);
            gait.stance(speed, &Rules::CD) == Stance::Running { lean: 0, picture: 1 }
        })
    };
    assert_eq!([767, 768, 1343, 1344, 1919, 1920].map(ticks_per_picture), [4, 3, 3, 2, 2, 1].map(Some));
}

#[test]
fn a_stage_that_cannot_be_played_is_refused() {
    assert_eq!(Stage::builder(129, 4).build().unwrap_err().fault(), "the stage is 129 by 4 tiles");
    assert_eq!(Stage::builder(4, 4).build().unwrap_err().fault(), "the stage has 0 UFOs");
    assert_eq!(Stage::builder(4, 4).ufo(Prize::Rings, &[]).build().unwrap_err().fault(), "a UFO has no route");
}
