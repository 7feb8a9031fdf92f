//! Loops that are part of the terrain, and choose the player's layer by his place and angle.

use std::ops::Range;

use crate::player::Player;
use crate::strips::Strips;
use crate::{Layer, Point};

const SIDE: i32 = 256;
/// Left of this column of a loop the player is in front.
const FRONT_UNTIL: i32 = 44;
/// From this one on he is behind.
const BACK_FROM: i32 = 224;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Loop {
    pub corner: Point,
    pub front_in_air: bool,
}

impl Loop {
    pub fn columns(self) -> Range<i32> {
        self.corner.x..self.corner.x + SIDE
    }
}

/// Chooses the layer at the end of the player's turn. Terrain that has loops keeps him in front outside them.
pub(crate) fn choose_layer(loops: &Strips<Loop>, player: &mut Player) {
    let (x, y) = (player.x(), player.y());
    let holds = |it: &&Loop| it.columns().contains(&x) && (0..SIDE).contains(&(y - it.corner.y));
    let around = loops.near(x).iter().find(holds).filter(|it| !(it.front_in_air && player.airborne));
    player.layer = match (around.map(|it| x - it.corner.x), player.angle.0) {
        (None | Some(..FRONT_UNTIL), _) => Layer::Front,
        (Some(BACK_FROM..), _) | (_, 1..=128) => Layer::Back,
        (_, 0) => player.layer,
        _ => Layer::Front,
    };
}

#[cfg(test)]
mod tests {
    use crate::Layer::{Back, Front};
    use crate::testing::{FLOOR, PRESETS, STANDING, Yard};
    use crate::{Angle, Point, Rules, Tile, World};

    const LEFT: i32 = 1024;

    fn world(front_in_air: bool, x: i32, rules: Rules) -> World {
        let yard = Yard::with_terrain(|terrain| {
            (0..192).for_each(|column| terrain.set(Back, column, 48, Tile::FULL));
            terrain.add_loop(Point::new(LEFT, FLOOR - 200), front_in_air);
        });
        yard.start(LEFT + x, STANDING).world(rules)
    }

    #[test]
    fn its_ends_choose_the_layer_and_level_ground_between_them_keeps_it() {
        for rules in PRESETS {
            let mut world = world(false, 0, rules);
            let layers = [223, 224, 44, 43, 255, 256].map(|x| {
                world.state.player.motion.x.set(LEFT + x);
                world.play("1:-");
                world.player().layer
            });
            assert_eq!(layers, [Front, Back, Back, Front, Back, Front]);
        }
    }

    #[test]
    fn the_layer_changes_at_the_top() {
        let mut world = world(false, 128, Rules::S1);
        let layers = [129, 128, 0, 255].map(|angle| {
            world.state.player.angle = Angle(angle);
            super::choose_layer(world.level.terrain().loops(), &mut world.state.player);
            world.player().layer
        });
        assert_eq!(layers, [Front, Back, Back, Front]);
    }

    #[test]
    fn one_kind_brings_a_player_in_the_air_to_the_front() {
        let layers = [false, true].map(|front_in_air| {
            let mut world = world(front_in_air, 230, Rules::S1);
            world.play("2:- 3:J");
            world.player().layer
        });
        assert_eq!(layers, [Back, Front]);
    }
}
