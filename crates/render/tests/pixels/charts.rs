//! Maps of a level with more than one time.

use groundspeed::{Input, Layer, Level, Placement, Point, Rules, Setup, Terrain, Tile, TimeZone, World};
use groundspeed_render::{Chart, Image, Scenery};

#[test]
fn a_map_has_only_the_objects_and_the_path_of_its_own_time() {
    let mut terrain = Terrain::new(20, 14);
    (0..20).for_each(|column| terrain.set(Layer::Front, column, 13, Tile::FULL));
    let monitor = Placement::new("monitor", Point::new(260, 192)).unwrap().during("past".parse().unwrap());
    let level = Level::builder(terrain).start(Point::new(64, 188)).place(monitor).build().unwrap();
    let start = World::new(level.into(), Rules::CD);
    let shown = |zone| {
        let (mut setup, mut png) = (Setup::default(), Vec::new());
        setup.time_zone = Some(zone);
        let world = World::with_setup(start.level().clone(), Rules::CD, &setup);
        let chart = Chart::new(&world, &Scenery::default()).with_path(start.clone(), &[Input::RIGHT; 50]);
        chart.write_png(&mut png).unwrap();
        let image = Image::decode(&png).unwrap();
        [image.pixel(260, 192), image.pixel(110, 188)].map(|colour| colour != image.pixel(0, 0))
    };
    assert_eq!([shown(TimeZone::Past), shown(TimeZone::Present)], [[true, false], [false, true]]);
}
