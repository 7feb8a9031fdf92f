//! What a player chooses in place of a level's own.

use groundspeed::{Character, Rules};
use groundspeed_formats::Replay;

use crate::RuleChange;

/// What a player chooses in place of an act's own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choices {
    /// The rules.
    pub rules: Option<Rules>,
    /// Single rules to change, in those or in the act's own, after the hero's changes.
    pub changes: Vec<RuleChange>,
    /// Who plays, as [`Cast::named`](crate::Cast::named) takes it. A name that it refuses is passed over.
    pub hero: Option<String>,
    /// Exactly this set of moves: a hero who has it lends only his looks, and changes no rule.
    pub character: Option<Character>,
    /// Whether to add a follower.
    pub follower: bool,
}

impl Choices {
    /// These choices, with whatever they leave open as it was in `replay`.
    #[must_use]
    pub fn or_from(mut self, replay: &Replay) -> Self {
        if self.hero.is_none() && self.character.is_none() {
            // Its rules have its hero's changes in them already, as those were then.
            let needs_his_changes = self.rules.is_some() && replay.hero.is_some();
            (self.hero, self.character) = (replay.hero.clone(), (!needs_his_changes).then_some(replay.character));
        }
        self.rules.get_or_insert(replay.rules);
        self.follower |= replay.follower;
        self
    }

    /// Only those that say who plays.
    pub(crate) fn of_hero(&self) -> Self {
        Self { hero: self.hero.clone(), character: self.character, ..Self::default() }
    }

    pub(crate) fn changed(&self, rules: Rules) -> Rules {
        self.changes.iter().fold(rules, |rules, change| change.applied_to(rules))
    }
}
