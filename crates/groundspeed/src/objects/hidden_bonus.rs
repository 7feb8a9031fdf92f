//! Points that hang unseen in the air until the player passes through them.

use crate::context::Context;
use crate::object::{Behaviour, Body};
use crate::view::{Canvas, Sprite};
use crate::words::{Choice, choice};
use crate::{BuiltIn, Event, Property};

const REACH: i32 = 16;
const SHOWN_FRAMES: u8 = 120;

choice! {
    enum Worth {
        Ten = "10",
        Hundred = "100",
        Thousand = "1000",
        TenThousand = "10000",
    }
}

pub(super) const KIND: BuiltIn = BuiltIn {
    name: HiddenBonus::NAME,
    about: "Points that hang unseen in the air, usually round the goal, until the player passes through them.",
    properties: &[Property::choice::<Worth>("points", "What it adds to the score.").or(Worth::Hundred as i32)],
    make: |placed| HiddenBonus { worth: placed.choice("points"), found_for: None }.into(),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct HiddenBonus {
    worth: Worth,
    found_for: Option<u8>,
}

impl Behaviour for HiddenBonus {
    const NAME: &'static str = "hidden_bonus";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        if let Some(frames) = &mut self.found_for {
            *frames += 1;
            if *frames == SHOWN_FRAMES || cx.is_far(body.x()) {
                cx.destroy();
            }
        } else if cx.player_within(body.position(), -REACH..REACH, -REACH..REACH) && !cx.player.vanished {
            self.found_for = Some(0);
            cx.add_score(10_u32.pow(self.worth as u32 + 1));
            cx.events.raise(Event::HiddenBonus);
        } else {
            body.rest(REACH);
            cx.unload_if_far(body, body.x());
        }
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        if let Some(frames) = self.found_for {
            canvas.add(Sprite::new(Self::NAME, self.worth.word(), body.position(), frames.into()).in_front());
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{PRESETS, STANDING, START_X, Yard};
    use crate::{Event, Rules};

    #[test]
    fn it_scores_once_and_shows_for_two_seconds() {
        for (rules, points) in PRESETS.into_iter().zip([10, 100, 1000, 10_000]) {
            let mut world = Yard::new().place(&format!("hidden_bonus points={points}"), START_X, STANDING).world(rules);
            assert!(world.play("1:-").contains(Event::HiddenBonus));
            world.play("119:-");
            assert_eq!((world.score(), world.places_of("hidden_bonus").len()), (points, 1));
            world.play("1:-");
            assert_eq!(world.places_of("hidden_bonus"), []);
            world.play("200:R 400:L");
            assert_eq!(world.score(), points);
        }
    }

    #[test]
    fn it_goes_by_the_players_centre() {
        let found = |(dx, dy): (i32, i32)| {
            let mut world = Yard::new().place("hidden_bonus", START_X - dx, STANDING - dy).world(Rules::S1);
            world.play("2:-").contains(Event::HiddenBonus)
        };
        assert_eq!([(-16, -16), (15, 15)].map(found), [true; 2]);
        assert_eq!([(-17, 0), (16, 0), (0, -17), (0, 16)].map(found), [false; 4]);
    }
}
