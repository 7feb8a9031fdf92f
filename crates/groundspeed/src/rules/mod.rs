//! Everything in which the games differ. Code reads a named rule and never asks which game is running.

mod background;
mod figures;
mod group;
mod shared;

pub(crate) use group::{Group, Preset, Value, rule_group};
pub(crate) use shared::*;

use crate::{Error, objects, words};

/// Declares [`Rules`] from its groups. An object's own group has the object's name.
macro_rules! rules {
    ($($name:ident: $group:ty,)+) => {
        /// How a world behaves wherever the games differ. Start from a preset, such as [`Rules::S2`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct Rules { $(pub(crate) $name: $group,)+ }

        impl Rules {
            const fn under(preset: Preset) -> Self {
                Self { $($name: <$group>::under(preset),)+ }
            }

            fn groups(&self) -> Vec<(&'static str, &dyn Group)> {
                vec![$((stringify!($name), &self.$name),)+]
            }

            fn groups_mut(&mut self) -> Vec<&mut dyn Group> {
                vec![$(&mut self.$name,)+]
            }
        }
    };
}

rules! {
    figures: figures::Figures,
    ground: Ground,
    slope: Slope,
    stand: Stand,
    roll: Roll,
    air: Air,
    water: Water,
    bounds: Edges,
    camera: Scroll,
    rings: Rings,
    objects: Objects,
    animation: Timing,
    solid: Solids,
    score: Score,
    background: background::Background,
    follower: crate::follower::Differences,
    results: crate::results::Differences,
    special_stage: crate::special::Differences,
    animal: objects::animal::Differences,
    boss: objects::boss::Differences,
    breakable_block: objects::breakable_block::Differences,
    breakable_wall: objects::breakable_wall::Differences,
    bridge: objects::bridge::Differences,
    bubble: objects::bubble::Differences,
    bumper: objects::bumper::Differences,
    button: objects::button::Differences,
    capsule: objects::capsule::Differences,
    checkpoint: objects::checkpoint::Differences,
    debris: objects::debris::Differences,
    diagonal_spring: objects::diagonal_spring::Differences,
    fan: objects::fan::Differences,
    floating_block: objects::floating_block::Differences,
    monitor: objects::monitor::Differences,
    platform: objects::platform::Differences,
    prize: objects::prize::Differences,
    roll_booster: objects::roll_booster::Differences,
    roll_tunnel: objects::roll_tunnel::Differences,
    scattered_ring: objects::scattered_ring::Differences,
    signpost: objects::signpost::Differences,
    spikes: objects::spikes::Differences,
    spring: objects::spring::Differences,
    springboard: objects::springboard::Differences,
    warthog: objects::warthog::Differences,
    wreck: objects::wreck::Differences,
}

const PRESETS: &[(&str, Rules)] =
    &[("s1", Rules::S1), ("s2", Rules::S2), ("cd", Rules::CD), ("s3", Rules::S3), ("sk", Rules::SK)];

/// One rule and its value.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rule {
    /// Its group and its own name, such as `camera.top_speed`.
    pub name: String,
    /// What it decides, in a sentence or two.
    pub about: String,
    /// Its value, as [`Rules::with`] takes it.
    pub value: String,
}

impl Rules {
    /// Compatible with Sonic 1 (REV01).
    pub const S1: Self = Self::under(Preset::S1);
    /// Compatible with Sonic 2 (REV01).
    pub const S2: Self = Self::under(Preset::S2);
    /// Compatible with Sonic CD (USA).
    pub const CD: Self = Self::under(Preset::CD);
    /// Compatible with Sonic 3 on its own.
    pub const S3: Self = Self::under(Preset::S3);
    /// Built from descriptions of Sonic & Knuckles, of which there are no recordings.
    pub const SK: Self = Self::under(Preset::SK);

    /// The names that [`Self::preset`] knows.
    pub fn preset_names() -> impl Iterator<Item = &'static str> + Clone {
        PRESETS.iter().map(|(name, _)| *name)
    }

    /// The preset called `name`, such as `s2`.
    pub fn preset(name: &str) -> Result<Self, Error> {
        Ok(PRESETS[words::find(name, Self::preset_names(), || "a rule preset".into())?].1)
    }

    /// The name of the preset that these rules are, if none was changed.
    pub fn preset_name(&self) -> Option<&'static str> {
        PRESETS.iter().find_map(|(name, rules)| (rules == self).then_some(*name))
    }

    /// Every rule, always in the same order.
    pub fn list(&self) -> Vec<Rule> {
        let of_group = |(group, rules): (&'static str, &dyn Group)| {
            rules.list().into_iter().map(move |rule| Rule { name: format!("{group}.{}", rule.name), ..rule })
        };
        self.groups().into_iter().flat_map(of_group).collect()
    }

    /// The rule called `name`.
    pub fn rule(&self, name: &str) -> Result<Rule, Error> {
        let mut all = self.list();
        let place = words::find(name, all.iter().map(|rule| &*rule.name), || "a rule".into())?;
        Ok(all.swap_remove(place))
    }

    /// These rules with one changed.
    pub fn with(mut self, name: &str, value: &str) -> Result<Self, Error> {
        let name = self.rule(name)?.name;
        let (group, rule) = name.split_once('.').unwrap_or_default();
        let place = self.groups().iter().position(|(name, _)| *name == group).unwrap_or_default();
        self.groups_mut()[place].set(rule, value)?;
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_preset_becomes_another_rule_by_rule() {
        let changed = Rules::S3.list().iter().try_fold(Rules::S1, |rules, rule| rules.with(&rule.name, &rule.value));
        assert_eq!(changed.unwrap().preset_name(), Some("s3"));
    }

    #[test]
    fn a_wrong_name_gets_the_nearest_right_one() {
        let error = Rules::S1.with("camera.topspeed_", "many").unwrap_err();
        assert_eq!(error.cure(), "give a whole number from 0 to 255");
        assert_eq!(Rules::S1.with("camra.top_speed", "9").unwrap_err().cure(), "did you mean \"camera.top_speed\"?");
    }
}
