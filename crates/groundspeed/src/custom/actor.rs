//! What a custom object can do in its turn: move, feel the ground, and meet the player.

use std::ops::Deref;

use super::Figure;
use crate::context::Context;
use crate::math::{Direction, Motion, Speed};
use crate::object::Size;
use crate::objects::boss::strike;
use crate::objects::custom::Presence;
use crate::objects::enemy::STEP;
use crate::player::{Action, Control};
use crate::solid::{self, Solid};
use crate::{Error, PlayerView, Point, Tile};

/// How far a sensor looks.
const SIGHT: i32 = 256;
/// Any faster, and the player would pass through walls.
const PLAYER_TOP_SPEED: i32 = 16 * 256;

/// What touching an object does to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Touch {
    /// An attack destroys it, and any other touch harms him.
    Enemy,
    /// It harms him.
    Harmful,
    /// It goes with a sparkle.
    Collectable,
    /// Nothing but what [`Behaviour::touched`](super::Behaviour::touched) does.
    Trigger,
}

/// The face of a solid object that the player is against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Contact {
    /// He stands on it.
    Top,
    /// He is at its left or its right.
    Side,
    /// He has struck it from below.
    Bottom,
}

/// A custom object in its turn, and its way to the world. It is also a [`Figure`].
pub struct Actor<'a, 'w> {
    pub(crate) figure: Figure<'w>,
    pub(crate) cx: &'a mut Context<'w>,
    /// It has been solid in this turn.
    pub(crate) is_solid: bool,
    /// The column up to which it has carried a rider.
    carried_to: i32,
}

impl<'w> Deref for Actor<'_, 'w> {
    type Target = Figure<'w>;

    fn deref(&self) -> &Self::Target {
        &self.figure
    }
}

pub(super) fn speed(speed: i32) -> Speed {
    Speed(speed.clamp(-i32::from(i16::MAX), i16::MAX.into()) as i16)
}

fn player_speed(wanted: i32) -> Speed {
    speed(wanted.clamp(-PLAYER_TOP_SPEED, PLAYER_TOP_SPEED))
}

impl<'a, 'w> Actor<'a, 'w> {
    pub(crate) fn new(figure: Figure<'w>, cx: &'a mut Context<'w>) -> Self {
        Self { carried_to: figure.body.x(), figure, cx, is_solid: false }
    }

    /// Sets one of its variables. A value beyond its range wraps round.
    pub fn set(&mut self, name: &str, value: i32) -> Result<(), Error> {
        self.figure.kind.variable(name)?.write(&mut self.figure.state, value);
        Ok(())
    }

    /// Puts its centre at `at`. A coordinate that changes loses its part of a pixel.
    pub fn move_to(&mut self, at: Point) {
        let (motion, new) = (&mut self.figure.body.motion, Motion::at(at.within_reach()));
        for (old, new) in [(&mut motion.x, new.x), (&mut motion.y, new.y)] {
            if old.pixel() != new.pixel() {
                *old = new;
            }
        }
    }

    /// Sets its speeds to the right and downwards.
    pub fn set_speed(&mut self, x: i32, y: i32) {
        self.figure.body.motion.set_speeds(speed(x), speed(y));
    }

    /// Faces left if `way` is negative, and otherwise right.
    pub fn face(&mut self, way: i32) {
        self.figure.body.flip_x = way < 0;
    }

    /// Changes its [size](super::KindBuilder::size).
    pub fn resize(&mut self, width: i32, height: i32) {
        self.figure.body.extent = Size::across(width, height);
    }

    /// Moves by one frame's speeds, through anything.
    pub fn advance(&mut self) {
        self.figure.body.motion.advance();
    }

    /// Moves, gains the player's gravity, and says whether it has landed on the ground.
    pub fn fall(&mut self) -> bool {
        let body = &mut self.figure.body;
        body.motion.advance();
        let (was, radius) = (i32::from(body.motion.y_speed.0), body.extent.height.into());
        let landed = was >= 0 && self.cx.floor_distance(body, radius) <= 0;
        if landed {
            self.cx.rise_out_of_floor(body, radius);
        }
        body.motion.y_speed = if landed { Speed::ZERO } else { player_speed(was + i32::from(Motion::GRAVITY.0)) };
        landed
    }

    /// Goes forwards along the ground at `pace`, or falls if there is none. At a wall or a drop it stays, and gives false.
    pub fn walk(&mut self, pace: i32) -> bool {
        let (Size { width, height }, y_speed) = (self.body.extent, self.speed().1);
        let (width, height) = (i32::from(width), i32::from(height));
        if y_speed != 0 || self.cx.floor_distance(&self.figure.body, height) >= STEP.end {
            self.fall();
            return true;
        }
        self.cx.rise_out_of_floor(&mut self.figure.body, height);
        let mut moved = self.figure.body;
        moved.motion.x_speed = player_speed(pace) * self.facing();
        moved.motion.advance();
        let way = i32::from(moved.motion.x_speed.0).signum();
        let step = self.cx.floor_distance(&moved, height);
        let (at, toe) = (moved.position().offset(0, step), width / 2);
        // The front feels for a wall at the height that a slope of 45 degrees would just miss.
        let nose = at.offset(way * width, (height - width - 2).max(-height));
        let is_clear = way == 0
            || (STEP.contains(&step)
                && self.distance_to_wall(nose, way) >= 0
                && self.distance_to_floor(at.offset(way * toe, height)) < STEP.end + toe);
        if is_clear {
            moved.motion.y.shift(step);
            self.figure.body = moved;
        } else {
            self.set_speed(0, 0);
        }
        is_clear
    }

    fn sense(&mut self, from: Point, direction: Direction) -> i32 {
        let found = (0..SIGHT).step_by(Tile::SIZE as usize).find_map(|pixels| {
            let distance = self.cx.sense(from.within_reach().towards(direction, pixels), direction).distance;
            (distance < Tile::SIZE).then_some(pixels + distance)
        });
        found.unwrap_or(SIGHT)
    }

    /// The pixels of air below `from`, up to 256. Inside the ground it is negative.
    pub fn distance_to_floor(&mut self, from: Point) -> i32 {
        self.sense(from, Direction::Down)
    }

    /// The same upwards.
    pub fn distance_to_ceiling(&mut self, from: Point) -> i32 {
        self.sense(from, Direction::Up)
    }

    /// The same to the left if `way` is negative, and otherwise to the right.
    pub fn distance_to_wall(&mut self, from: Point, way: i32) -> i32 {
        self.sense(from, if way < 0 { Direction::Left } else { Direction::Right })
    }

    /// Lets the player touch it, until its next turn.
    pub fn set_touch(&mut self, touch: Touch) {
        let Figure { body, state, fight, .. } = &mut self.figure;
        state.presence = Presence::Touchable(touch);
        body.hitbox = Some(body.extent).filter(|_| !fight.is_some_and(|fight| fight.is_flashing()));
    }

    /// Harms each player who now overlaps the box that is centred on `at`.
    pub fn strike(&mut self, at: Point, width: i32, height: i32) {
        strike(at.within_reach(), Size::across(width, height), &mut self.figure.body, self.cx);
    }

    /// Is solid on every side for this frame, and carries whoever stands on it. Move it first.
    pub fn solid(&mut self) -> Option<Contact> {
        let (width, height, moved) = self.carry();
        contact(self.cx.solid(&mut self.figure.body, Solid::new(width, height).even_off_screen(), moved))
    }

    /// The same, but solid only from above.
    pub fn platform(&mut self) -> Option<Contact> {
        let (width, height, moved) = self.carry();
        contact(self.cx.platform(&mut self.figure.body, width, height + 1, moved))
    }

    fn carry(&mut self) -> (i32, i32, i32) {
        let (Size { width, height }, x) = (self.body.extent, self.body.x());
        self.is_solid = true;
        if self.state.presence == Presence::Intangible {
            self.figure.state.presence = Presence::Solid;
        }
        (width.into(), height.into(), x - std::mem::replace(&mut self.carried_to, x))
    }

    /// Removes it for good, when this turn ends.
    pub fn destroy(&mut self) {
        self.cx.destroy();
    }

    /// The player or, when it is the follower who has touched it, the follower.
    pub fn player(&self) -> PlayerView {
        let player = &*self.cx.player;
        PlayerView::of(player, player.standing_on.and_then(|slot| self.cx.pool.get(slot)), self.cx.rules)
    }

    /// Whether the player would destroy an enemy here.
    pub fn is_attacked(&self) -> bool {
        self.cx.player.is_attacking(self.position())
    }

    fn may_move_player(&self) -> bool {
        !self.cx.player.status.is_dead() && self.cx.player.control == Control::Own
    }

    /// Moves the player by up to 16 pixels each way, as a wind or a belt does.
    pub fn push_player(&mut self, x: i32, y: i32) {
        if self.may_move_player() {
            self.cx.player.motion.x.shift(x.clamp(-Tile::SIZE, Tile::SIZE));
            self.cx.player.motion.y.shift(y.clamp(-Tile::SIZE, Tile::SIZE));
        }
    }

    /// Gives the player new speeds, as a spring does. With no `y_speed`, one who is on the ground stays on it.
    pub fn launch_player(&mut self, x_speed: i32, y_speed: i32) {
        if !self.may_move_player() {
            return;
        }
        let player = &mut *self.cx.player;
        if y_speed == 0 && !player.airborne {
            return player.drive(player_speed(x_speed));
        }
        player.launch(player_speed(y_speed));
        (player.motion.x_speed, player.jumping) = (player_speed(x_speed), false);
        if y_speed < 0 && !player.is_spinning() {
            player.animation.play(Action::Spring);
        }
    }

    /// Harms the player, unless he is invincible or was just hit.
    pub fn harm_player(&mut self) {
        if !self.cx.player.status.is_dead() && self.cx.player.control != Control::Helpless {
            self.cx.harm(self.figure.body.x());
        }
    }

    /// The rings that the player holds.
    pub fn rings(&self) -> u32 {
        self.cx.tally.rings.into()
    }

    /// Gives the player up to 999 rings.
    pub fn add_rings(&mut self, rings: u32) {
        self.cx.tally.add_rings(rings.min(999) as u16, self.cx.events);
    }

    /// Gives the player up to 50,000 points.
    pub fn add_score(&mut self, points: u32) {
        self.cx.add_score(points.min(50_000));
    }

    /// The world's next random number.
    pub fn random(&mut self) -> u16 {
        self.cx.random.draw()
    }
}

fn contact(contact: solid::Contact) -> Option<Contact> {
    match contact {
        solid::Contact::None => None,
        solid::Contact::Riding | solid::Contact::Landed => Some(Contact::Top),
        solid::Contact::Side { .. } => Some(Contact::Side),
        solid::Contact::Bottom => Some(Contact::Bottom),
    }
}
