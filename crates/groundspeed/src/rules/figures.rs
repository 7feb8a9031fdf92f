//! The figures that every game shares, as rules, so that a maker's character can have others.

use super::{Value, rule_group};
use crate::Error;
use crate::math::{Motion, Speed};

rule_group! {
    Figures {
        /// The speed, in pixels a frame, up to which holding a direction drives the player. Water halves it and speed
        /// shoes double it.
        top_speed: Figure<256, 2560> = Figure(Speed::pixels(6));
        /// What holding a direction adds to his speed in a frame, and what letting go takes off. It is twice as much in
        /// the air or with speed shoes, and half under water.
        acceleration: Figure<2, 256> = Figure(Speed(12));
        /// What holding the other way takes off his speed in a frame. Water halves it.
        braking: Figure<2, 512> = Figure(Speed(128));
        /// The speed at which a jump starts, or 7/13 of it under water. The glider's is 0.5 less.
        jump: Figure<512, 3072> = Figure(Speed(1664));
        /// What a frame in the air adds to his speed downwards, or 2/7 of it under water.
        gravity: Figure<8, 256> = Figure(Motion::GRAVITY);
    }
}

/// A speed from `LEAST` to `MOST` 256ths of a pixel a frame, which is written in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Figure<const LEAST: i16, const MOST: i16>(pub Speed);

/// Every 256th can be written exactly in this many decimal places.
const PLACES: usize = 8;
const ONE_256TH: u64 = 390_625;

impl<const LEAST: i16, const MOST: i16> Value for Figure<LEAST, MOST> {
    fn parse(text: &str, rule: &str) -> Result<Self, Error> {
        let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
        let digits = format!("{whole}{fraction:0<PLACES$.PLACES$}").parse::<u64>().ok();
        let nearest = digits.and_then(|digits| i16::try_from(digits.checked_add(ONE_256TH / 2)? / ONE_256TH).ok());
        nearest.filter(|it| (LEAST..=MOST).contains(it)).map(|it| Self(Speed(it))).ok_or_else(|| {
            let [least, most] = [LEAST, MOST].map(|it| Self(Speed(it)).show());
            Error::new(format!("{rule} cannot be \"{text}\""), format!("give a number from {least} to {most}"))
        })
    }

    fn show(self) -> String {
        let text = format!("{}.{:0PLACES$}", self.0.whole(), (self.0.0 % 256) as u64 * ONE_256TH);
        text.trim_end_matches('0').trim_end_matches('.').to_owned()
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, Yard};
    use crate::{Pose, Rules, World};

    fn after(inputs: &str, mut world: World) -> (i32, i32) {
        world.play(inputs);
        (world.player().ground_speed, world.player().y_speed)
    }

    #[test]
    fn a_figure_is_rounded_to_256ths_and_shown_exactly() {
        let shown = |text| Rules::S2.with("figures.gravity", text).map(|it| it.rule("figures.gravity").unwrap().value);
        assert_eq!(["1", ".5", "0.1000000001"].map(|it| shown(it).unwrap()), ["1", "0.5", "0.1015625"]);
        for text in ["", "-0.5", "0.-5", "1.01", "fast", "99999999999999999999", "0.é"] {
            assert_eq!(shown(text).unwrap_err().cure(), "give a number from 0.03125 to 1");
        }
    }

    #[test]
    fn running_follows_the_figures() {
        let rules = Rules::S2.with("figures.top_speed", "4").unwrap().with("figures.acceleration", "0.25").unwrap();
        let mut world = Yard::new().world(rules.with("figures.braking", "1").unwrap());
        assert_eq!(after("2:R", world.clone()).0, 128);
        assert_eq!(after("30:R 1:L", world.clone()).0, 3 * 256);
        assert_eq!(after("60:R", Yard::new().water(FLOOR - 200).world(rules)).0, 2 * 256);
        world.play("30:R");
        assert_eq!((world.player().ground_speed, world.player().pose), (4 * 256, Pose::Run));
        world.change_rules(rules.with("figures.top_speed", "5").unwrap());
        assert_eq!(after("30:R", world).0, 5 * 256);
    }

    #[test]
    fn jumping_follows_the_figures() {
        let rules = Rules::S2.with("figures.jump", "8").unwrap().with("figures.gravity", "0.5").unwrap();
        assert_eq!(after("1:- 1:J", Yard::new().world(rules)).1, -8 * 256);
        assert_eq!(after("1:- 3:J", Yard::new().world(rules)).1, -7 * 256);
    }
}
