//! A session in the lab.

use groundspeed_formats::{Problem, standard_kinds};

use super::{Command, Session};
use crate::lab::Lab;
use crate::timeline::Timeline;
use crate::{Act, Cast, Choices, Hero};

impl Session {
    /// A session in one of the [rooms of the lab](crate::lab_rooms).
    pub fn lab(room: &'static str, choices: Choices) -> Result<Self, Problem> {
        let cast = Cast::default();
        Self::lab_for(&cast.chosen(&choices).unwrap_or_else(|| cast.heroes()[0].clone()), room, choices)
    }

    /// The lab compares presets, so the hero changes no rule there.
    pub(crate) fn lab_for(hero: &Hero, room: &'static str, choices: Choices) -> Result<Self, Problem> {
        let act = Act::lab_room(room)?;
        let lab = Lab::new(room, &act.quirks, &act.rules);
        let mut act = act.with(choices);
        act.star(hero.plain());
        let mut session = Self::new(act, Vec::new());
        (session.deck.lab, session.card) = (Some(lab), None);
        Ok(session)
    }

    pub(super) fn lab_command(&mut self, command: Command) {
        let (Some(lab), act) = (&mut self.deck.lab, &mut self.acts[self.current]) else { return };
        match command {
            Command::Differences => lab.turn_page(),
            Command::NextRules => {
                act.rules = lab.switch_from(act.rules);
                let mut world = self.deck.timeline.world().clone();
                world.change_rules(act.rules);
                self.deck.timeline = Timeline::new(world);
            }
            _ => {
                // A quirk's room has rules of its own, which go neither in nor out.
                let (room, is_object) = (lab.neighbour(command == Command::NextRoom), !lab.shows_a_quirk());
                let keeps_rules = is_object && standard_kinds().iter().any(|kind| kind.name() == room);
                let (rules, follower) = (keeps_rules.then_some(act.rules), act.setup.follower);
                if let Ok(mut room) = Self::lab_for(act.hero(), room, Choices { rules, follower, ..Choices::default() })
                {
                    (room.overlay, room.deck.transport) = (self.overlay, self.deck.transport);
                    *self = room;
                    self.deck.transport.restart();
                }
            }
        }
    }
}
