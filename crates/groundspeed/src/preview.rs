//! How each placed object looks when it first shows, for maps of a whole level.

use crate::level::Entry;
use crate::math::Motion;
use crate::player::Control;
use crate::pool::Pool;
use crate::rules::RingStore;
use crate::{Input, Name, Outline, OutlineKind, Point, Setup, Sprite, VIEW_HEIGHT, VIEW_WIDTH, World};

/// Some objects make their parts in their first frame.
const LEAST_FRAMES: u32 = 2;
/// Others hide until they have landed.
const MOST_FRAMES: u32 = 90;
/// The player hangs here, above any level and to the object's left, where he sets nothing off.
const BYSTANDER: Point = Point::new(-100, -1024);

/// A placed object, as it first shows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Preview {
    /// What it is.
    pub kind: Name,
    /// Where it is placed.
    pub position: Point,
    /// From back to front. An object that is never seen, or that waits in hiding, has none.
    pub sprites: Vec<Sprite>,
    /// Its solid boxes and its triggers.
    pub outlines: Vec<Outline>,
}

impl World {
    /// Every object that the level has in this world's time, however far away. Each is run alone for a moment.
    #[doc(hidden)]
    pub fn previews(&self) -> Vec<Preview> {
        let entries = self.level.entries().iter().filter(|entry| entry.eras.contains(self.era()));
        entries.map(|entry| self.preview(entry)).collect()
    }

    /// A world with the one object in the middle of a still view, and a player who hangs far from it.
    pub(crate) fn alone_with(&self, entry: &Entry) -> Self {
        let position = entry.object.body.position();
        let setup = Setup {
            camera: Some(position.offset(-VIEW_WIDTH / 2, -VIEW_HEIGHT / 2)),
            time_zone: Some(self.time_zone()),
            good_future: self.good_future(),
            ..Setup::default()
        };
        let mut rules = self.rules;
        rules.rings.kept_as = RingStore::Objects;
        let mut alone = Self::with_setup(self.level.clone(), rules, &setup);
        let state = &mut alone.state;
        state.player.motion = Motion::at(Point::new(position.x + BYSTANDER.x, BYSTANDER.y));
        (state.player.control, state.camera.frozen, state.pool) = (Control::Carried, true, Pool::EMPTY);
        state.pool.insert_from(0, entry.object, &rules);
        alone
    }

    fn preview(&self, entry: &Entry) -> Preview {
        let (kind, position) = (entry.object.state.name_in(&self.level), entry.object.body.position());
        let mut alone = self.alone_with(entry);
        let (mut sprites, mut outlines) = (Vec::new(), Vec::new());
        for frame in 1..=MOST_FRAMES {
            alone.step_with_outlines(Input::NONE, &mut outlines);
            if frame >= LEAST_FRAMES {
                alone.sprites(|sprite| sprites.push(sprite));
            }
            if !sprites.is_empty() {
                break;
            }
        }
        outlines.retain(|outline| matches!(outline.kind, OutlineKind::Solid | OutlineKind::Trigger));
        Preview { kind, position, sprites, outlines }
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{PRESETS, STANDING, START_X, Yard};

    #[test]
    fn each_object_is_shown_alone_wherever_it_is() {
        for rules in PRESETS {
            let far = START_X + 900;
            let yard = Yard::new().place("ring count=3", far, STANDING).place("layer_switcher", far + 1, STANDING);
            let previews = yard.world(rules).previews();
            let shown: Vec<_> = previews.iter().map(|preview| (&*preview.kind, preview.sprites.len())).collect();
            assert_eq!(shown, [("ring", 3), ("layer_switcher", 0)]);
            assert!(previews[0].sprites.iter().any(|sprite| sprite.position == previews[0].position));
        }
    }
}
