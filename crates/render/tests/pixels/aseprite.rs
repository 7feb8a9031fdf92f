//! Aseprite files, as pictures and as sheets.

use std::io::Write;

use groundspeed_render::{Art, Artwork, Colour, Image, ImageError};

use crate::aseprite_file::*;
use crate::{BLUE, GREEN, RED};

const CLEAR: Colour = Colour::CLEAR;

fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

fn row(width: u16, depth: u16, chunks: Vec<Vec<u8>>) -> Vec<Colour> {
    Image::decode(&file((width, 1), depth, &[(100, chunks)])).unwrap().pixels().to_vec()
}

fn dot(layer: u16, x: i16, colour: Colour) -> Vec<u8> {
    filled_cel(layer, (x, 0), (1, 1), &colour.to_rgba())
}

fn layered() -> Vec<Vec<u8>> {
    let layers = [
        layer(VISIBLE, 0, 0, 0, 255),
        layer(0, 0, 0, 0, 255),
        layer(0, 1, 0, 0, 255),
        layer(VISIBLE, 0, 1, 0, 255),
        layer(VISIBLE | 64, 0, 0, 0, 255),
        layer(VISIBLE, 0, 0, 0, 128),
        layer(VISIBLE, 0, 0, 16, 255),
    ];
    let cels = [
        cel(0, (-1, 0), 255, 2, &[&words(&[3, 1]), &packed(&RED.to_rgba().repeat(3))]),
        dot(1, 0, GREEN),
        dot(3, 0, GREEN),
        dot(4, 0, GREEN),
        cel(5, (2, 0), 128, 0, &[&words(&[1, 1]), &GREEN.to_rgba()]),
        dot(6, 1, BLUE),
    ];
    layers.into_iter().chain(cels).collect()
}

#[test]
fn only_the_layers_that_are_seen_are_blended() {
    assert_eq!(row(4, RGBA, layered()), [RED, Colour::rgb(255, 0, 255), GREEN.with_alpha(64), CLEAR]);
}

fn palette(colours: &[Colour]) -> Vec<u8> {
    let entries: Vec<_> = colours.iter().flat_map(|colour| [&[0, 0], &colour.to_rgba()[..]].concat()).collect();
    chunk(0x2019, &[&longs(&[colours.len() as u32, 0, colours.len() as u32 - 1, 0, 0]), &entries])
}

#[test]
fn every_colour_mode_is_read_and_no_palette_is_too_long() {
    let indexed =
        |flags| vec![palette(&[BLUE, RED]), layer(flags, 0, 0, 0, 255), cel(0, (0, 0), 255, 0, &[&[2, 0, 1, 0, 0, 1]])];
    assert_eq!([VISIBLE, VISIBLE | 8].map(|flags| row(2, 8, indexed(flags))), [[CLEAR, RED], [BLUE, RED]]);
    let only_layer = || layer(VISIBLE, 0, 0, 0, 255);
    assert_eq!(row(1, 16, vec![only_layer(), filled_cel(0, (0, 0), (1, 1), &[9, 99])]), [Colour::rgba(9, 9, 9, 99)]);
    assert_eq!(row(1, RGBA, vec![palette(&[BLUE; 300]), only_layer(), dot(0, 0, RED)]), [RED]);
}

fn tiled() -> Vec<Vec<u8>> {
    let tiles = packed(&[CLEAR, CLEAR, RED, BLUE].map(Colour::to_rgba).concat());
    let size = longs(&[tiles.len() as u32]);
    let tileset = chunk(0x2023, &[&longs(&[0, 2, 2]), &words(&[2, 1, 1]), &[0; 14], &text(""), &size, &tiles]);
    let (masks, cells) = (longs(&[0x1FFF_FFFF, 1 << 31, 1 << 30, 1 << 29]), packed(&longs(&[1, 0, 1 | 1 << 31])));
    vec![
        tileset,
        layer(VISIBLE, 2, 0, 0, 255),
        cel(0, (0, 0), 255, 3, &[&words(&[3, 1, 32]), &masks, &[0; 10], &cells]),
    ]
}

#[test]
fn a_tilemap_layer_is_drawn_with_its_flips() {
    assert_eq!(row(6, RGBA, tiled()), [RED, BLUE, CLEAR, CLEAR, BLUE, RED]);
}

/// Red for 50 ms, green for 100, blue for 50, and a link to the red.
fn animated() -> Vec<u8> {
    let tags = tags(&[
        ("on", 0, 2, 0, 0),
        ("back", 0, 2, 1, 1),
        ("bounce", 0, 2, 2, 0),
        ("twice", 1, 2, 3, 2),
        ("link", 3, 3, 0, 0),
    ]);
    let first = vec![layer(VISIBLE, 0, 0, 0, 255), tags, slice((2, 1), (3, 4)), dot(0, 0, RED)];
    let link = cel(0, (0, 0), 255, 1, &[&words(&[0])]);
    file((1, 1), RGBA, &[(50, first), (100, vec![dot(0, 0, GREEN)]), (50, vec![dot(0, 0, BLUE)]), (50, vec![link])])
}

#[test]
fn tags_play_with_their_durations_directions_and_repeats() {
    let art = Art::new([("thing".to_owned(), Artwork::from_aseprite(&animated()).unwrap())].into(), Vec::new());
    let every_50_ms = |tag| {
        let colour = |step: u32| art.picture("thing", tag, 3 * step).unwrap().0.pixel(0, 0);
        let initial = |colour| [(RED, 'r'), (GREEN, 'g'), (BLUE, 'b')].iter().find(|it| it.0 == colour).unwrap().1;
        (0..8).map(colour).map(initial).collect::<String>()
    };
    let expected = ["rggbrggb", "bggrrrrr", "rggbggrg", "bggbbbbb", "rrrrrrrr", "rggbrggb"];
    assert_eq!(["on", "back", "bounce", "twice", "link", "unknown"].map(every_50_ms), expected);
    assert_eq!(art.picture("thing", "on", u32::MAX).unwrap().1, (5, 5));
}

#[test]
fn huge_sizes_are_refused_before_they_are_made() {
    let too_large = |bytes: Vec<u8>| matches!(Image::decode(&bytes), Err(ImageError::TooLarge { .. }));
    assert!(too_large(file((65535, 65535), RGBA, &[(1, vec![])])));
    let huge_cel = cel(0, (0, 0), 255, 2, &[&words(&[65535, 65535]), &packed(&[0; 4])]);
    assert!(too_large(file((1, 1), RGBA, &[(1, vec![layer(VISIBLE, 0, 0, 0, 255), huge_cel])])));
    assert!(Artwork::from_aseprite(&file((4096, 4096), RGBA, &vec![(1, vec![]); 5])).is_err());
}

#[test]
fn no_damage_makes_it_panic() {
    let mut random = fastrand::Rng::with_seed(5);
    for whole in [animated(), file((4, 1), RGBA, &[(1, layered())]), file((6, 1), RGBA, &[(1, tiled())])] {
        assert!((0..whole.len()).all(|length| Artwork::from_aseprite(&whole[..length]).is_err()));
        let opens = |_: &u32| {
            let mut bytes = whole.clone();
            (0..2).for_each(|_| {
                bytes[random.usize(12..whole.len())] = [0, 1, 2, 7, 255, random.u8(..)][random.usize(..6)]
            });
            Artwork::from_aseprite(&bytes).is_ok()
        };
        assert!((100..900).contains(&(0..1000).filter(opens).count()));
    }
}
