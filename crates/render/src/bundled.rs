//! The files under `assets/`, which are built into the library.

use std::sync::OnceLock;

use groundspeed_assets::FILES;
use serde::de::DeserializeOwned;

use crate::Image;

/// A built-in file, by its path below `assets/`, such as `skins/meadow/fill.png`.
pub fn bundled_file(path: &str) -> Option<&'static [u8]> {
    Some(FILES[position(path)?].1)
}

/// The path of every built-in file, in order.
pub fn bundled_paths() -> impl Iterator<Item = &'static str> {
    FILES.iter().map(|&(path, _)| path)
}

fn position(path: &str) -> Option<usize> {
    FILES.binary_search_by_key(&path, |&(path, _)| path).ok()
}

/// A built-in image, decoded when it is first wanted.
pub(crate) fn image(path: &str) -> Option<&'static Image> {
    static DECODED: OnceLock<Vec<OnceLock<Option<Image>>>> = OnceLock::new();
    let index = position(path)?;
    let decoded = DECODED.get_or_init(|| vec![OnceLock::new(); FILES.len()]);
    decoded[index].get_or_init(|| Image::decode(FILES[index].1).ok()).as_ref()
}

pub(crate) fn json<T: DeserializeOwned>(path: &str) -> Option<T> {
    serde_json::from_slice(bundled_file(path)?).ok()
}

/// Each `NAME` for which `{prefix}NAME{suffix}` is a built-in file.
pub(crate) fn names(prefix: &'static str, suffix: &'static str) -> impl Iterator<Item = &'static str> {
    bundled_paths().filter_map(move |path| path.strip_prefix(prefix)?.strip_suffix(suffix))
}
