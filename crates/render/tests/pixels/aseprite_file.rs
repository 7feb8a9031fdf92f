//! Writes Aseprite files, after the published description of their format.

pub const VISIBLE: u16 = 1;
pub const RGBA: u16 = 32;

pub fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

pub fn longs(longs: &[u32]) -> Vec<u8> {
    longs.iter().flat_map(|long| long.to_le_bytes()).collect()
}

pub fn text(text: &str) -> Vec<u8> {
    [&words(&[text.len() as u16]), text.as_bytes()].concat()
}

fn sized(parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    [longs(&[4 + body.len() as u32]), body].concat()
}

pub fn chunk(sort: u16, parts: &[&[u8]]) -> Vec<u8> {
    sized(&[&words(&[sort]), &parts.concat()])
}

/// `sort` is 0 for pixels, 1 for a group and 2 for a tilemap of tileset 0.
pub fn layer(flags: u16, sort: u16, depth: u16, blend_mode: u16, opacity: u8) -> Vec<u8> {
    chunk(0x2004, &[&words(&[flags, sort, depth, 0, 0, blend_mode]), &[opacity, 0, 0, 0], &text("Layer"), &longs(&[0])])
}

/// `sort` is 0 for raw pixels, 1 for a link, 2 for packed pixels and 3 for tiles.
pub fn cel(layer: u16, (x, y): (i16, i16), opacity: u8, sort: u16, content: &[&[u8]]) -> Vec<u8> {
    chunk(0x2005, &[&words(&[layer, x as u16, y as u16]), &[opacity], &words(&[sort, 0]), &[0; 5], &content.concat()])
}

pub fn filled_cel(layer: u16, at: (i16, i16), (width, height): (u16, u16), pixel: &[u8]) -> Vec<u8> {
    cel(layer, at, 255, 0, &[&words(&[width, height]), &pixel.repeat((width * height).into())])
}

/// Each is a name, its first and last frames, its direction and how often it plays.
pub fn tags(tags: &[(&str, u16, u16, u8, u16)]) -> Vec<u8> {
    let tag = |&(name, from, to, direction, times): &(&str, u16, u16, u8, u16)| {
        [words(&[from, to]), vec![direction], words(&[times]), vec![0; 10], text(name)].concat()
    };
    chunk(0x2018, &[&words(&[tags.len() as u16]), &[0; 8], &tags.iter().flat_map(tag).collect::<Vec<_>>()])
}

pub fn slice((x, y): (u32, u32), pivot: (u32, u32)) -> Vec<u8> {
    chunk(0x2022, &[&longs(&[1, 2, 0]), &text("Slice"), &longs(&[0, x, y, 1, 1, pivot.0, pivot.1])])
}

/// Each frame is its duration in milliseconds and its chunks.
pub fn file((width, height): (u16, u16), depth: u16, frames: &[(u16, Vec<Vec<u8>>)]) -> Vec<u8> {
    let frame = |(duration, chunks): &(u16, Vec<Vec<u8>>)| {
        sized(&[&words(&[0xF1FA, chunks.len() as u16, *duration, 0]), &longs(&[0]), &chunks.concat()])
    };
    let mut header = [words(&[0xA5E0, frames.len() as u16, width, height, depth]), longs(&[1])].concat();
    header.resize(124, 0);
    sized(&[&header, &frames.iter().flat_map(frame).collect::<Vec<_>>()])
}
