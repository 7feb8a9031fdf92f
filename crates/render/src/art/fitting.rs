//! Makes a maker's sheet do all that the built-in one of its name does.

use groundspeed::Character;

use super::Artwork;
use super::likeness::outline;
use super::poses::{OTHER_POSE_NAMES, sheet_of};
use crate::sheet::{Animation, Pace, Sheet};

/// Animations that show the whole of a thing, so that one of them can stand in for another.
const WHOLE: &str = "idle stand move walk run fly fire climb throw bite roll brake charge appear zoom hit bounce flip spin \
    done pressed rest swing up down closed open running hull gape angry flash wrecked lean sprint float jump hurt";
/// Animations of loose parts and remains, for which a picture of the whole is no use.
const PARTS: &str = "sparkle broken ruined pop burst piece rock_piece flame joint hand hand_full post ball ball_lit star \
    link chain mount rope cable switch switch_down lock tail bells bells_ring rotors legs legs_buckled legs_stamp legs_run";
/// Animations whose picture is chosen by number, if the built-in one changes every frame.
const NUMBERED: &str = "twist piece left middle right turn run lean lean_far sprint";
/// Sheets of things that stand on the ground.
const STANDING: &str = "beetle crab gecko warthog thistle animal signpost signpost_flyer signpost_glider monitor rock \
    mushroom flower pennant button time_post generator speed_booster bubble_maker pushable_block capsule";

fn lists(list: &str, name: &str) -> bool {
    list.split(' ').any(|it| it == name)
}

/// Tags are often written as `Spin Dash`.
fn plain(name: &str) -> String {
    name.trim().to_lowercase().replace([' ', '-'], "_")
}

impl Artwork {
    /// The names of its animations that the built-in sheet `sheet` has no use for, and the names that it has.
    pub fn strays(&self, sheet: &str) -> (Vec<&str>, Vec<&'static str>) {
        let Some(model) = Sheet::built_in(sheet) else { return Default::default() };
        let known: Vec<_> = match moves_of(sheet) {
            Some(_) => groundspeed::Pose::all().iter().map(|pose| pose.name()).chain(OTHER_POSE_NAMES).collect(),
            None => model.animations.keys().map(String::as_str).collect(),
        };
        let is_stray = |name: &&str| !known.contains(&&*plain(name));
        (self.animations.keys().map(String::as_str).filter(is_stray).collect(), known)
    }

    pub(super) fn named(&self, name: &str) -> Option<&Animation> {
        self.animations.iter().find(|(own, _)| plain(own) == name).map(|(_, animation)| animation)
    }

    /// What shows the thing as a whole.
    pub(super) fn usual(&self) -> &Animation {
        ["stand", "idle", "move", "walk"].iter().find_map(|name| self.named(name)).unwrap_or(&self.first)
    }

    /// The sheet to draw in place of the built-in sheet `name`, if there is one.
    pub(super) fn fitted_to(&self, name: &str) -> Sheet {
        if let Some(moves) = moves_of(name) {
            return self.as_hero(moves);
        }
        let own = self.or_in_layout_of(name);
        let mut sheet = Sheet { animations: own.animations.clone(), fallback: Some(own.usual().clone()) };
        let Some(model) = Self::built_in(name) else { return sheet };
        let origin = own.origin_like(&model, lists(STANDING, name) || name.ends_with("_behind"));
        let placed = |animation: &Animation| animation.with_origins(|cel| origin.unwrap_or(cel.origin));
        sheet.animations.values_mut().chain(&mut sheet.fallback).for_each(|animation| *animation = placed(animation));
        for (wanted, built_in) in &model.animations {
            let stand_in = own.stand_in(wanted, model.first_name.as_ref() == Some(wanted));
            let animation = stand_in.map_or_else(|| built_in.clone(), |it| paced_like(placed(it), wanted, built_in));
            sheet.animations.insert(wanted.clone(), animation);
        }
        sheet
    }

    /// Its animation for `wanted`. With none, the built-in one stays.
    fn stand_in(&self, wanted: &str, is_first: bool) -> Option<&Animation> {
        if self.animations.is_empty() {
            return (is_first || !lists(PARTS, wanted)).then_some(&self.first);
        }
        // `red_up_fire` is a variation of `red_up`, but `life_flyer` is someone else.
        let stem = wanted.rsplit_once('_').filter(|(_, end)| moves_of(end).is_none()).map_or(wanted, |(stem, _)| stem);
        let shows_whole = lists(WHOLE, stem) && self.animations.keys().any(|name| lists(WHOLE, &plain(name)));
        self.named(wanted).or_else(|| self.named(stem)).or_else(|| shows_whole.then(|| self.usual()))
    }

    /// The origin that puts it where `model` is, unless it has one of its own.
    fn origin_like(&self, model: &Self, stands: bool) -> Option<(i32, i32)> {
        let (own, model) = (&self.usual().cels[0].image, &model.usual().cels[0]);
        let scaled = |at: i32, from: u32, to: u32| (i64::from(at) * i64::from(to) / i64::from(from)) as i32;
        let x = scaled(model.origin.0, model.image.width(), own.width());
        let y = match stands {
            true => model.origin.1 + outline(own).bottom - outline(&model.image).bottom,
            false => scaled(model.origin.1, model.image.height(), own.height()),
        };
        (!self.has_origin).then_some((x, y))
    }
}

pub(super) fn moves_of(sheet: &str) -> Option<Character> {
    Character::all().iter().copied().find(|&moves| sheet_of(moves) == sheet)
}

pub(super) fn paced_like(animation: Animation, name: &str, model: &Animation) -> Animation {
    let is_numbered = lists(NUMBERED, name) && model.pace == Pace::Even(1) && model.cels.len() > 1;
    if is_numbered { Animation { pace: Pace::Even(1), ..animation } } else { animation }
}
