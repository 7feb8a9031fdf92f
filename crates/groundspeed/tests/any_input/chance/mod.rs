//! Random rules, situations and inputs, with a liking for extremes. The renderer's tests use them too.

mod imp;
mod level;
mod stage;

use std::sync::LazyLock;

use fastrand::Rng;
use groundspeed::{Character, Input, Level, Point, Rule, Rules, Setup, Shield, TimeZone};
pub use level::level;
pub use stage::stage;

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

pub fn one_in(rng: &mut Rng, times: u32) -> bool {
    rng.u32(..times) == 0
}

/// Of any order of magnitude.
fn number(rng: &mut Rng) -> i32 {
    if one_in(rng, 8) { pick(rng, &[i32::MIN, i32::MAX]) } else { rng.i32(..) >> rng.u32(..32) }
}

fn anywhere(rng: &mut Rng) -> Point {
    Point::new(number(rng), number(rng))
}

pub fn preset(rng: &mut Rng) -> Rules {
    pick(rng, &[Rules::S1, Rules::S2, Rules::CD, Rules::S3, Rules::SK])
}

/// A preset with some of its rules taken from others, or set to values that none has.
pub fn rules(rng: &mut Rng) -> Rules {
    static PRESETS: LazyLock<Vec<Vec<Rule>>> =
        LazyLock::new(|| Rules::preset_names().map(|name| Rules::preset(name).unwrap().list()).collect());
    let (mut rules, rarity) = (preset(rng), pick(rng, &[3, 10, 40]));
    for (place, Rule { name, value, .. }) in rules.list().into_iter().enumerate() {
        let wanted = if one_in(rng, rarity) {
            odd_value(rng, &rules, &name, &value)
        } else {
            PRESETS[rng.usize(..PRESETS.len())][place].value.clone()
        };
        if wanted != value {
            rules = rules.with(&name, &wanted).unwrap();
        }
    }
    rules
}

fn odd_value(rng: &mut Rng, rules: &Rules, name: &str, value: &str) -> String {
    if let Ok(flag) = value.parse::<bool>() {
        return (!flag).to_string();
    }
    if value.parse::<f64>().is_err() {
        return value.to_owned();
    }
    let refusal = rules.with(name, "?").unwrap_err();
    let limits: Vec<f64> = refusal.cure().split(' ').filter_map(|word| word.parse().ok()).collect();
    let (least, most) = (limits[0], limits[1]);
    let between = (least + (most - least) * rng.f64()).round().clamp(least, most);
    pick(rng, &[least, (least + 1.0).min(most), between, most]).to_string()
}

pub fn character(rng: &mut Rng) -> Character {
    pick(rng, Character::all())
}

pub fn setup(rng: &mut Rng, level: &Level) -> Setup {
    let mut setup = Setup::default();
    (setup.character, setup.follower) = (character(rng), rng.bool());
    setup.shield = rng.bool().then(|| pick(rng, Shield::all()));
    let beside_an_object = rng.choice(level.placements()).map(|it| Point::new(it.position().x - 40, level.start().y));
    setup.start = if one_in(rng, 40) { Some(anywhere(rng)) } else { beside_an_object.filter(|_| rng.bool()) };
    setup.camera = one_in(rng, 40).then(|| anywhere(rng));
    (setup.ground_speed, setup.rings) = (rng.i16(..) >> rng.u8(..8), rng.u16(..) >> rng.u8(..16));
    (setup.score, setup.lives, setup.seed) = (number(rng) as u32, rng.u8(..) >> rng.u8(..6), number(rng) as u32);
    (setup.frame, setup.vblank) = (number(rng) as u32, number(rng) as u32);
    (setup.preloaded, setup.lead_in) = (!one_in(rng, 4), if one_in(rng, 8) { rng.u8(..) } else { 0 });
    setup.time_zone = rng.bool().then(|| pick(rng, &[TimeZone::Past, TimeZone::Present, TimeZone::Future]));
    setup.good_future = one_in(rng, 4);
    setup
}

fn pad(rng: &mut Rng) -> Input {
    let ways = [Input::UP, Input::DOWN, Input::LEFT, Input::RIGHT, Input::JUMP].map(|button| (button, 3));
    let all = ways.into_iter().chain([(Input::JUMP_B, 12), (Input::JUMP_C, 12)]);
    all.filter(|&(_, rarity)| one_in(rng, rarity)).fold(Input::NONE, |held, (button, _)| held | button)
}

/// Buttons that are mashed, or held for long, and that may lean one way so that the player gets somewhere.
pub fn inputs(rng: &mut Rng, frames: usize) -> Vec<Input> {
    let (longest, lean) = (pick(rng, &[3, 40, 40, 300]), pick(rng, &[Input::NONE, Input::LEFT, Input::RIGHT]));
    // Mostly seldom, so that the follower is often left to himself.
    let second_pad_rarity = pick(rng, &[1, 40, 400]);
    let mut inputs = Vec::new();
    while inputs.len() < frames {
        let mut held = if lean == Input::NONE || one_in(rng, 3) { pad(rng) } else { lean };
        if one_in(rng, second_pad_rarity) {
            held = held.with_second_pad(pad(rng) | pick(rng, &[Input::NONE, Input::START]));
        }
        match rng.u8(..100) {
            0 => inputs.extend([held | Input::START, held, pad(rng), held | Input::START]),
            1 => inputs.extend([held | Input::LAG, held | Input::START | Input::LAG]),
            _ => inputs.extend(std::iter::repeat_n(held, rng.usize(1..longest))),
        }
    }
    inputs.truncate(frames);
    inputs
}
