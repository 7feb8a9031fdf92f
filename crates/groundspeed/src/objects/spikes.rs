//! A solid row of spikes, still or moving in and out.

use super::spring::launch::Way;
use crate::context::Context;
use crate::math::Direction;
use crate::object::{Behaviour, Body, Size};
use crate::player::Status;
use crate::rules::rule_group;
use crate::solid::{Contact, Faces, Solid};
use crate::terrain::Face;
use crate::view::{Canvas, Sprite};
use crate::words::choice;
use crate::{BuiltIn, Event, Layer, Point, Property};

/// From the centre to the tips, and to the base.
const DEPTH: u8 = 16;
/// The same for a shallow box, which ignores a player as far above or below as `SHALLOW_RANGE`.
const SHALLOW_DEPTH: u8 = 8;
const SHALLOW_RANGE: i32 = 32;
const TRAVEL: i32 = 32;
const STEP: i32 = 8;
/// A cycle starts with the move away.
const RETURNS_AT: u8 = 64;
const CYCLE: u8 = 129;
const SPIKE_WIDTH: i32 = 8;
/// The longest row of the games, which test it for being on screen as if it were short.
const LONGEST_ORIGINAL: u8 = 128;

choice! {
    enum Movement {
        Still = "still",
        Retract = "retract",
        Down = "down",
        Right = "right",
    }
}

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Spikes::NAME,
    about: "A solid row of spikes that hurts the player.",
    properties: &[
        Property::choice::<Way>("direction", "Which way they point."),
        Property::number("length", 8, 480, 32, "The length of the row in pixels."),
        Property::choice::<Movement>(
            "movement",
            "Where they go for a second at a time: into their base, down or right.",
        ),
    ],
    make: |placed| {
        Spikes {
            pointing: placed.choice("direction"),
            radius: (placed.number("length") / 2) as u8,
            movement: placed.choice("movement"),
            home: (placed.position().x as i16, placed.position().y as i16),
            tick: 0,
            buried: false,
        }
        .into()
    },
};

rule_group! {
    Differences {
        /// Those that point up or down are solid only in their middle half. The first hurt whoever stands there, and the second by touch.
        shallow: bool = false, CD = true;
        /// They hurt a player who still flashes from the last hit.
        hurt_while_flashing: bool = true, CD = false, S2 = false;
        /// Spikes that point up or down hurt at their base as well as at their tips.
        both_ends_hurt: bool = true, CD = false, S2 = false;
        /// Sideways spikes take a player who stands on them along as they move.
        carry_rider: bool = false, S2 = true, S3 = false;
        /// Stepping away from sideways spikes ends the push and restarts the walk, as with any other solid.
        track_side_push: bool = true, S2 = false;
        /// They do nothing in the first frame after they are loaded.
        start_late: bool = false, S2 = true;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spikes {
    pointing: Way,
    /// Half the length of the row.
    radius: u8,
    movement: Movement,
    home: (i16, i16),
    tick: u8,
    /// They have moved into the ground, which hides them.
    buried: bool,
}

impl Spikes {
    fn is_sideways(&self) -> bool {
        matches!(self.pointing, Way::Left | Way::Right)
    }

    /// One pixel towards the tips.
    fn heading(&self, body: &Body) -> (i32, i32) {
        let y_sign = if body.flip_y { -1 } else { 1 };
        match self.pointing {
            Way::Up => (0, -y_sign),
            Way::Down => (0, y_sign),
            Way::Left => (-body.x_sign(), 0),
            Way::Right => (body.x_sign(), 0),
        }
    }

    /// Takes one step of the cycle, and gives the pixels moved to the right.
    fn slide(&mut self, body: &mut Body, cx: &mut Context) -> i32 {
        let (x, y) = match (self.movement, self.heading(body)) {
            (Movement::Still, _) => return 0,
            (Movement::Retract, (x, y)) => (-x, -y),
            (Movement::Down, _) => (0, 1),
            (Movement::Right, _) => (1, 0),
        };
        self.tick += 1;
        let away = match self.tick.checked_sub(RETURNS_AT) {
            None => (i32::from(self.tick) * STEP).min(TRAVEL),
            Some(returning) => (TRAVEL - i32::from(returning) * STEP).max(0),
        };
        if matches!(self.tick, RETURNS_AT | CYCLE) && body.on_screen {
            cx.events.raise(Event::SpikesMove);
        }
        self.tick %= CYCLE;
        let (before, to) = (body.x(), Point::new(self.home.0.into(), self.home.1.into()).offset(x * away, y * away));
        if to != body.position() {
            let ground = cx.level.terrain().sense(Layer::Front, to, Direction::Down, Face::SidesAndBottom);
            self.buried = ground.distance < 0;
        }
        body.motion.x.set(to.x);
        body.motion.y.set(to.y);
        body.x() - before
    }

    /// Is solid to the player, and says whether he meets the tips.
    fn be_deep(&self, moved: i32, body: &mut Body, cx: &mut Context) -> bool {
        let (rules, sideways) = (cx.rules.spikes, self.is_sideways());
        let size = if sideways { Size::new(DEPTH, self.radius) } else { Size::new(self.radius, DEPTH) };
        body.exact_height = size.height > LONGEST_ORIGINAL / 2;
        body.show(size);
        let carried = if sideways && rules.carry_rider { moved } else { 0 };
        match cx.solid(body, Solid::new(size.width.into(), size.height.into()), carried) {
            Contact::None => false,
            Contact::Side { .. } => {
                body.pushed &= !sideways || rules.track_side_push;
                sideways
            }
            _ if sideways => false,
            contact => rules.both_ends_hurt || (contact == Contact::Bottom) == (self.heading(body).1 > 0),
        }
    }

    /// The same, but those that hang leave the harm to a hitbox.
    fn be_shallow(&self, body: &mut Body, cx: &mut Context) -> bool {
        let hanging = self.heading(body).1 > 0;
        let size = Size::new(self.radius + if hanging { 2 } else { 0 }, SHALLOW_DEPTH);
        (body.hitbox, body.exact_height) = (hanging.then(|| Size::new(self.radius - 4, DEPTH)), true);
        body.show(size);
        let is_near = (cx.player.y() - body.y()).abs() < SHALLOW_RANGE;
        is_near && matches!(cx.solid_afresh(body, size, Faces::All), Contact::Landed | Contact::Riding) && !hanging
    }
}

impl Context<'_> {
    /// Hits the player from the column `from_x`, having first taken back his latest move up or down.
    pub fn stab(&mut self, from_x: i32, while_flashing: bool) -> bool {
        let player = &mut *self.player;
        let open = player.status == Status::Normal
            && !player.powers.is_invincible()
            && (while_flashing || player.flashing == 0);
        if open {
            player.motion.y = player.motion.y.after(-player.motion.y_speed);
            self.hit(from_x);
        }
        open
    }
}

impl Behaviour for Spikes {
    const NAME: &'static str = "spikes";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        let rules = cx.rules.spikes;
        if body.is_new() && rules.start_late {
            return;
        }
        let moved = self.slide(body, cx);
        let shallow = rules.shallow && !self.is_sideways();
        cx.each_player(body, |body, cx| {
            let hurts = if shallow { self.be_shallow(body, cx) } else { self.be_deep(moved, body, cx) };
            if hurts && cx.stab(body.x(), rules.hurt_while_flashing) {
                cx.events.raise(Event::SpikesHit);
            }
        });
        if self.movement == Movement::Still {
            body.rest(body.extent.width.into());
        }
        cx.unload_if_far_or_warping(body, self.home.0.into());
    }

    fn touched(&mut self, body: &mut Body, cx: &mut Context) {
        cx.harm(body.x());
        if cx.player.status != Status::Normal {
            cx.events.raise(Event::SpikesHit);
        }
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        if self.buried {
            return;
        }
        let (x, y) = self.heading(body);
        let spike = Sprite::of(body, "spikes", if x == 0 { "up" } else { "side" }).flipped(x < 0, y > 0);
        let length = 2 * i32::from(self.radius);
        let count = length / SPIKE_WIDTH;
        for number in 0..count {
            let along = (2 * number + 1) * length / (2 * count) - length / 2;
            canvas.add(spike.moved(along * y.abs(), along * x.abs()));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, START_X, Yard};
    use crate::{Event, Point, Rules};

    #[test]
    fn they_retract_into_their_base_and_return_every_129_frames() {
        for (way, x, y) in [("up", 0, 32), ("down", 0, -32), ("left", 32, 0), ("right", -32, 0), ("up flip_y", 0, -32)]
        {
            for rules in PRESETS {
                let spikes = format!("spikes movement=retract direction={way}");
                let mut world = Yard::new().place(&spikes, 1100, 700).world(rules);
                world.play_until("-", Event::SpikesMove);
                assert_eq!(world.places_of("spikes"), [Point::new(1100 + x, 700 + y)]);
                assert_eq!(world.play_until("-", Event::SpikesMove), 65);
                assert_eq!(world.places_of("spikes"), [Point::new(1100, 700)]);
                assert_eq!(world.play_until("-", Event::SpikesMove), 64);
            }
        }
    }

    #[test]
    fn the_ground_hides_them() {
        let mut world = Yard::new().place("spikes movement=retract", 1100, FLOOR - 16).world(Rules::S2);
        for (frames, spikes) in [("30:-", 0), ("60:-", 4)] {
            world.play(frames);
            let mut drawn = 0;
            world.sprites(|sprite| drawn += i32::from(sprite.sheet == "spikes"));
            assert_eq!(drawn, spikes);
        }
    }

    #[test]
    fn the_side_of_upright_spikes_is_only_a_wall() {
        for rules in PRESETS {
            for (way, hurts) in [("up", false), ("left", true)] {
                let mut world = Yard::new().place(&format!("spikes direction={way}"), 1060, FLOOR - 16).world(rules);
                assert_eq!(world.play("90:R").contains(Event::SpikesHit), hurts);
            }
        }
    }

    #[test]
    fn a_jump_into_their_base_hurts_only_where_both_ends_do() {
        let hurts = |rules| {
            Yard::new().place("spikes", START_X, FLOOR - 90).world(rules).play("5:- 30:J").contains(Event::SpikesHit)
        };
        assert!(!hurts(Rules::S2));
        assert!(hurts(Rules::S2.with("spikes.both_ends_hurt", "true").unwrap()));
    }

    #[test]
    fn sideways_spikes_can_carry_a_rider() {
        let carried = |rules| {
            let yard = Yard::new().place("spikes direction=left length=32 movement=right", START_X, 700);
            let mut world = yard.start(START_X + 32, 640).world(rules);
            world.play("100:-");
            START_X + 32 - world.player().position.x
        };
        assert_eq!(carried(Rules::S2), 32);
        assert_eq!(carried(Rules::S2.with("spikes.carry_rider", "false").unwrap()), 0);
    }

    #[test]
    fn a_long_row_is_solid_far_from_its_centre() {
        for rules in PRESETS {
            let mut world = Yard::new().place("spikes direction=left length=480", 1060, FLOOR - 240).world(rules);
            assert!(world.play("90:R").contains(Event::SpikesHit));
        }
    }

    #[test]
    fn a_push_ends_as_sideways_spikes_leave_only_if_they_track_it() {
        let still_pushing = |rules| {
            let mut world = Yard::new().place("spikes direction=left movement=retract", 1040, FLOOR - 16).world(rules);
            world.state.player.flashing = 255;
            world.play("70:- 60:R");
            assert!(world.player().pushing);
            world.play("4:R");
            world.player().pushing
        };
        assert!(still_pushing(Rules::S2));
        assert!(!still_pushing(Rules::S2.with("spikes.track_side_push", "true").unwrap()));
    }
}
