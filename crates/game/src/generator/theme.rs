//! The looks of a generated level, which are borrowed from the bundled game. They have no effect on play.

use std::path::Path;
use std::sync::OnceLock;

use groundspeed::{Era, Eras};
use groundspeed_formats::load_map;
use groundspeed_render::{Content, Image, Placed, PlacedPictures, Scenery, SceneryLayer, bundled_file};

use super::course::{Course, Shape};
use crate::bundled::Bundled;

pub struct Theme {
    pub skin: &'static str,
    pub music: &'static str,
    /// The bundled act whose backdrop it has, and the time.
    act: (&'static str, Era),
    /// A folder of `scenery/`, and pictures in it that stand on the floor. The first is a landmark, seen once.
    props: (&'static str, &'static str),
    /// Made once, so that all levels share its pixels.
    art: OnceLock<(Scenery, Vec<Image>)>,
}

const MEADOW: &str = "sun_stone acacia amber_tree baobab palm bush bush_berries bush_small fence flowers_red flowers_violet \
    flowers_white grass_tall grass_tuft termite_mound_small";
const GROTTO: &str = "idol column column_broken crystals_blue crystals_pink_small fern fern fungus_blue fungus_blue_small \
    fungus_green_small fungus_pink fungus_pink_small lantern_post_0 urn";
const COAST: &str = "landmark tree tree tree bush bush bush bush crystals crystals relic";

pub static THEMES: [Theme; 6] = [
    Theme::new("meadow", "meadow", ("amber-meadow-1", Era::Present), ("meadow", MEADOW)),
    Theme::new("grotto", "grotto", ("lantern-grotto-1", Era::Present), ("grotto", GROTTO)),
    Theme::coast("coast_past", "coast_past", Era::Past, "coast/past"),
    Theme::coast("coast_present", "coast", Era::Present, "coast/present"),
    Theme::coast("coast_good_future", "coast_good_future", Era::GoodFuture, "coast/good_future"),
    Theme::coast("coast_bad_future", "coast_bad_future", Era::BadFuture, "coast/bad_future"),
];

impl Theme {
    const fn new(
        skin: &'static str,
        music: &'static str,
        act: (&'static str, Era),
        props: (&'static str, &'static str),
    ) -> Self {
        Self { skin, music, act, props, art: OnceLock::new() }
    }

    const fn coast(skin: &'static str, music: &'static str, era: Era, folder: &'static str) -> Self {
        Self::new(skin, music, ("clockwork-coast-1", era), (folder, COAST))
    }

    fn load(&self) -> (Scenery, Vec<Image>) {
        let ((act, era), (folder, names)) = (self.act, self.props);
        let mut backdrop = load_map(&Bundled, Path::new(&Bundled::path_of(act))).expect("bundled acts open").scenery;
        backdrop.layers.retain(|layer| {
            matches!(layer.content, Content::Image { .. }) && layer.parallax.1 < 1.0 && layer.eras.contains(era)
        });
        backdrop.layers.iter_mut().for_each(|layer| layer.eras = Eras::ALL);
        let image = |name| Image::decode(bundled_file(&format!("scenery/{folder}/{name}.png"))?).ok();
        (backdrop, names.split(' ').map(|name| image(name).expect("the props are bundled")).collect())
    }

    /// The course's `ground` before the backdrop, with plants and the like along it.
    pub fn dress(&self, mut course: Course, ground: Scenery) -> Scenery {
        let (backdrop, props) = self.art.get_or_init(|| self.load());
        let (mut placed, mut x, mut landmark) = (Vec::new(), 0, props.first());
        while x < course.x {
            let image = landmark.take_if(|_| x > course.x / 2).unwrap_or_else(|| course.dice.pick(&props[1..]));
            let width = image.width() as i32;
            let floors = footings(&course, x + width / 2, width);
            placed.extend(floors.map(|y| Placed::new(image.clone().into(), (x as f32, (y + 2) as f32))));
            x += width / 2 + course.dice.within(16..=80);
        }
        let mut scenery = backdrop.clone();
        scenery.layers.push(SceneryLayer::new(Content::Placed(PlacedPictures::new(placed))));
        scenery.layers.extend(ground.layers);
        scenery
    }
}

/// The floors at `x` that are level enough for a prop of some `width`, and where it would not be behind an object.
fn footings(course: &Course, x: i32, width: i32) -> impl Iterator<Item = i32> {
    let (left, right) = (x - (width / 2).min(28), x + (width / 2).min(28));
    let floor = course.floor_at(left).zip(course.floor_at(right)).filter(|(a, b)| (a - b).abs() <= 6);
    let floor =
        floor.zip(course.floor_at(x)).filter(|((a, _), b)| (a - b).abs() <= 6).map(|((a, b), c)| a.max(b).max(c));
    let lawns = course.lawns.iter().filter(move |(xs, _)| xs.contains(&left) && xs.contains(&right));
    let is_clear = move |floor: &i32| {
        course.items.iter().filter(|item| item.class != "ring" && item.y < *floor).all(|item| match item.shape {
            Shape::Point => (item.x - x).abs() > 40 + width / 2 || floor - item.y > 48,
            Shape::Circle(size) => (item.x + size / 2 - x).abs() > (size + width) / 2 + 16,
            _ => true,
        })
    };
    floor.into_iter().chain(lawns.map(|&(_, y)| y)).filter(is_clear)
}
