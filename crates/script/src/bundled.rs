//! The scripts of the game that comes with groundspeed, which any level can use.

use std::sync::LazyLock;

use groundspeed::{Kind, kinds};
use groundspeed_assets::FILES;

fn name_of(path: &str) -> Option<&str> {
    path.strip_prefix("objects/")?.strip_suffix(".rhai")
}

/// The names of the bundled scripts, without compiling them.
#[doc(hidden)]
pub fn bundled_names() -> impl Iterator<Item = &'static str> {
    FILES.iter().filter_map(|(path, _)| name_of(path))
}

/// Every kind of object that comes with groundspeed: those that are built in, and then those that are scripts.
pub fn standard_kinds() -> &'static [&'static Kind] {
    static SCRIPTED: LazyLock<Vec<Kind>> = LazyLock::new(|| {
        let scripts = FILES.iter().filter(|(path, _)| name_of(path).is_some());
        let compiled = scripts.map(|(path, text)| crate::compile(path.as_ref(), &String::from_utf8_lossy(text)));
        compiled.collect::<Result<_, _>>().expect("the bundled scripts are tested")
    });
    static ALL: LazyLock<Vec<&Kind>> = LazyLock::new(|| kinds().iter().copied().chain(&*SCRIPTED).collect());
    &ALL
}
