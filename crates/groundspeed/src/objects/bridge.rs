//! A bridge of logs that sags under the player.

use std::ops::Range;

use super::State;
use super::platform::Load;
use crate::context::Context;
use crate::follower::{Each, Who};
use crate::object::{Behaviour, Body, Size};
use crate::rules::rule_group;
use crate::view::{Canvas, Sprite};
use crate::words::choice;
use crate::{Angle, BuiltIn, Event, OutlineKind, Point, Property};

const LOG_WIDTH: i32 = 16;
const LOG_RADIUS: i32 = LOG_WIDTH / 2;
/// A log sinks this much more than its neighbour on the side of the nearer end.
const SAG_PER_LOG: i32 = 2;
const LOGS_PER_SPAN: u8 = 8;
/// The games give every bridge this size, so the player balances only at the left end of one with 16 logs.
const EXTENT: Size = Size::new(128, 8);
const LONGEST_IN_GAMES: u8 = 16;

choice! {
    enum Anchor {
        Middle = "middle",
        Log = "log",
    }
}

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Bridge::NAME,
    about: "A row of logs that sags under the player, and can be jumped through from below.",
    properties: &[
        Property::number("logs", 1, 32, 12, "How many logs it has, each 16 pixels wide."),
        Property::choice::<Anchor>("anchor", "What its position marks: its middle, or a log 8 pixels right of that."),
    ],
    make: |placed| {
        let (logs, anchor) = (placed.number("logs") as u8, placed.choice("anchor"));
        Bridge::Deck(Deck { logs, anchor, load: Load::default(), lowest: 0, underfoot: Each::default() }).into()
    },
};

rule_group! {
    Differences {
        /// When the logs answer the player's step. A frame late, he also lands on the bridge as if it were level.
        bends: Bending = Bending::AtOnce, S2 = Bending::FrameLate;
        /// Each log takes a slot. Otherwise the bridge takes one, and one more for every 8 logs.
        slot_per_log: bool = true, S2 = false;
    }
}

choice! {
    pub(crate) enum Bending {
        AtOnce = "at_once",
        FrameLate = "frame_late",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Bridge {
    Deck(Deck),
    /// It only holds a slot, for as long as the deck in this one exists.
    Filler {
        deck: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Deck {
    logs: u8,
    anchor: Anchor,
    load: Load,
    /// The log that the others curve down to, counted from the left.
    lowest: u8,
    /// The log that each player was last found on.
    underfoot: Each<u8>,
}

/// In 256ths, how far down a curve of `steps` logs its log number `step` is, counting from 1 at the bank.
fn curve(step: i32, steps: i32) -> i32 {
    let right_angle = 64 << 8;
    Angle(((step * (right_angle / steps)) >> 8) as u8).sin().min(255) + 1
}

impl Deck {
    /// The columns that can be stood on.
    pub fn span(&self) -> Range<i32> {
        let reach = i32::from(self.logs) * LOG_RADIUS;
        let middle = if self.anchor == Anchor::Log { -LOG_RADIUS } else { 0 };
        middle - reach..middle + reach
    }

    /// How far a log is below its place at rest.
    fn dip(&self, log: u8) -> i32 {
        let (log, lowest, logs) = (i32::from(log), i32::from(self.lowest), i32::from(self.logs));
        let share = if log <= lowest { curve(log + 1, lowest + 1) } else { curve(logs - log, logs - lowest) };
        let deepest = SAG_PER_LOG * (lowest + 1).min(logs - lowest);
        (share * deepest * self.load.sag()) >> 16
    }

    /// The centre of each log, from the left.
    fn places(&self, body: &Body) -> impl Iterator<Item = Point> {
        let first = body.position().offset(self.span().start + LOG_RADIUS, 0);
        (0..self.logs).map(move |log| first.offset(i32::from(log) * LOG_WIDTH, self.dip(log)))
    }

    /// Where each log takes a slot, it keeps only those that find one. Its own counts if a log beyond the middle does.
    fn fill_slots(&mut self, body: &Body, cx: &mut Context) {
        let (at, filler) = (body.position(), Bridge::Filler { deck: body.slot });
        if cx.rules.bridge.slot_per_log {
            let made = (1..self.logs).take_while(|_| cx.spawn(at, filler).is_some()).count() as u8;
            if made + 1 < self.logs {
                self.logs = made + u8::from(made > self.logs / 2);
            }
        } else {
            (0..self.logs.div_ceil(LOGS_PER_SPAN)).for_each(|_| _ = cx.spawn_after(at, filler));
        }
    }

    fn catch(&self, dip: i32, body: &mut Body, cx: &mut Context) -> bool {
        let caught = cx.catch(body, self.span(), body.y() + dip - LOG_RADIUS);
        if caught {
            cx.events.raise(Event::Creak);
        }
        caught
    }

    /// Finds the log under a rider, or lets him go. Under no rules does leaving a bridge start a fall by itself.
    fn find_rider(&mut self, body: &mut Body, cx: &mut Context) -> bool {
        let airborne = cx.player.airborne;
        if cx.leave_if_off(body, self.span()) {
            cx.player.airborne = airborne;
            return false;
        }
        self.underfoot[cx.who()] = ((cx.player.x() - body.x() - self.span().start) / LOG_WIDTH) as u8;
        true
    }

    fn carry(&self, body: &Body, cx: &mut Context) {
        cx.carry(body.y() + self.dip(self.underfoot[cx.who()]) - LOG_RADIUS, 0);
        if cx.outlines.is_some() {
            for at in self.places(body) {
                cx.outline(OutlineKind::Solid, at, -LOG_RADIUS..LOG_RADIUS, -LOG_RADIUS..1 - LOG_RADIUS);
            }
        }
    }

    fn bend_at_once(&mut self, body: &mut Body, cx: &mut Context) {
        if !self.load.still_holds(body, cx) {
            let middle_dip = if self.load.sag() == 0 { 0 } else { self.dip(self.logs / 2) };
            self.load.holds = self.catch(middle_dip, body, cx);
            self.load.bear(body.follower.stood_on);
        } else if self.find_rider(body, cx) {
            self.load.bear(true);
            self.lowest = self.underfoot[Who::Leader];
            self.carry(body, cx);
        } else {
            self.load.holds = false;
        }
        if body.follower.stood_on && !self.load.holds {
            self.lowest = self.underfoot[Who::Follower];
        }
        cx.for_follower(body, |body, cx| self.bear_late(body, cx));
    }

    fn bend_late(&mut self, body: &mut Body, cx: &mut Context) {
        self.load.bear(body.is_ridden());
        if body.follower.stood_on {
            // His weight draws the lowest point towards him by a log a frame, from wherever the leader last was.
            let Each([leader, follower]) = &mut self.underfoot;
            *leader = (*follower).clamp(leader.saturating_sub(1), *leader + 1);
        }
        self.lowest = self.underfoot[Who::Leader];
        cx.each_player(body, |body, cx| self.bear_late(body, cx));
    }

    /// Catches or carries the player on the logs as they already lie.
    #[inline(always)]
    fn bear_late(&mut self, body: &mut Body, cx: &mut Context) {
        if !body.stood_on {
            if self.catch(0, body, cx) {
                self.find_rider(body, cx);
            }
        } else if self.find_rider(body, cx) {
            self.carry(body, cx);
        }
    }
}

impl Behaviour for Bridge {
    const NAME: &'static str = "bridge";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        let Self::Deck(deck) = self else { return body.rest(0) };
        if body.is_new() {
            (body.extent, body.edgeless) = (EXTENT, deck.logs > LONGEST_IN_GAMES || deck.anchor == Anchor::Middle);
            deck.fill_slots(body, cx);
        }
        match cx.rules.bridge.bends {
            Bending::AtOnce => deck.bend_at_once(body, cx),
            Bending::FrameLate => deck.bend_late(body, cx),
        }
        if deck.load == Load::default() && deck.logs <= LONGEST_IN_GAMES {
            body.rest(deck.span().end);
        }
        if cx.unload_wide_if_far(body, body.x(), i32::from(deck.logs) * LOG_RADIUS) {
            cx.remove_parts(|state| *state == State::from(Self::Filler { deck: body.slot }));
        }
    }

    fn parts(&self, body: &Body, visit: &mut dyn FnMut(Point)) {
        let Self::Deck(deck) = self else { return };
        // The games keep an odd number of logs 8 pixels to the right of what is solid.
        let shift = if deck.anchor == Anchor::Log && deck.logs % 2 == 1 { LOG_RADIUS } else { 0 };
        deck.places(body).for_each(|at| visit(at.offset(shift, 0)));
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let Self::Deck(deck) = self else { return };
        for x in [deck.span().start - LOG_RADIUS, deck.span().end + LOG_RADIUS] {
            canvas.add(Sprite::new("bridge", "post", body.position().offset(x, 0), 0));
        }
        deck.places(body).for_each(|at| canvas.add(Sprite::new("bridge", "log", at, 0)));
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, START_X, Yard};
    use crate::{Rules, World};

    const DECK: i32 = FLOOR - 100;
    const ON_DECK: i32 = DECK - 8 - 19;

    fn standing(rules: Rules, logs: i32, dx: i32) -> World {
        let yard = Yard::new().place(&format!("bridge logs={logs}"), START_X, DECK);
        let mut world = yard.start(START_X + dx, ON_DECK - 4).world(rules);
        world.play("40:-");
        world
    }

    #[test]
    fn any_length_sags_by_two_pixels_for_each_log_from_the_nearer_end() {
        for (rules, logs) in PRESETS.into_iter().flat_map(|it| (1..=32).map(move |logs| (it, logs))) {
            assert_eq!(standing(rules, logs, 0).player().position.y, ON_DECK + 2 * ((logs + 1) / 2));
            for end in [-8 * logs, 8 * logs - 1] {
                assert_eq!(standing(rules, logs, end).player().position.y, ON_DECK + 2, "{logs} logs");
            }
            assert!(!standing(rules, logs, 8 * logs).player().on_object);
        }
    }

    #[test]
    fn it_holds_slots_until_it_is_left_behind() {
        for (slot_per_log, slots) in [("true", 12), ("false", 3)] {
            let mut world = standing(Rules::S2.with("bridge.slot_per_log", slot_per_log).unwrap(), 12, 0);
            assert_eq!(world.state.pool.used().count(), slots);
            world.play("300:R");
            assert_eq!(world.state.pool.used().count(), 0);
        }
    }

    #[test]
    fn it_lacks_the_logs_that_find_no_slot() {
        let logs = |rules: Rules, slots| {
            let world = standing(rules.with("objects.slots", slots).unwrap(), 12, 0);
            (world.places_of("bridge").len() - world.state.pool.used().count(), world.player().on_object)
        };
        let shortened = ["1", "7", "8", "12"].map(|slots| logs(Rules::S1, slots));
        assert_eq!(shortened, [(0, false), (6, true), (8, true), (12, true)]);
        assert_eq!(logs(Rules::S2, "1"), (12, true));
    }
}
