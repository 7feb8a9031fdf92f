//! A game as a static site: the web runtime, with the game's title and files put in.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use groundspeed_formats::{Bundle, Files, Problem};

use super::Packed;
use super::folder::Part;

/// Names a runtime. When it is set for a build, the binary carries that one.
const VARIABLE: &str = "GROUNDSPEED_WEB_RUNTIME";
const BUILT_IN: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/web-runtime.zip"));
/// A binary that was built from a packaged crate has neither of these.
const IN_CHECKOUT: Option<&str> = option_env!("WEB_RUNTIME_IN_CHECKOUT");
const FINGERPRINT: Option<&str> = option_env!("WEB_FINGERPRINT");
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// What `cargo xtask web` builds: the files under `site/`, and in `made-from` a version and a fingerprint.
pub struct Runtime(Bundle);

impl Runtime {
    pub fn find() -> Result<Self, Problem> {
        let cure = match IN_CHECKOUT {
            Some(_) => "run `cargo xtask web` in groundspeed's checkout, and build groundspeed from the same sources",
            None => &format!(
                "use a release binary, or run `cargo xtask web` in a checkout of version {VERSION} and set {VARIABLE} \
                 to the file that it writes"
            ),
        };
        let named = env::var_os(VARIABLE).filter(|path| !path.is_empty()).map(PathBuf::from);
        let on_disk = named.or(IN_CHECKOUT.filter(|_| BUILT_IN.is_empty()).map(PathBuf::from));
        let bytes = on_disk.as_ref().map_or_else(|| BUILT_IN.to_vec(), |path| fs::read(path).unwrap_or_default());
        let path = on_disk.unwrap_or_else(|| "this groundspeed".into());
        let refuse = |state: &str| Problem::new(&path, format!("the web runtime is {state}"), cure);
        let files = Bundle::from_bytes(&path, &bytes);
        let files = files.map_err(|_| refuse(if bytes.is_empty() { "missing" } else { "damaged" }))?;
        let made_from = files.read(Path::new("made-from")).unwrap_or_default();
        if !suits(&String::from_utf8_lossy(&made_from), FINGERPRINT) {
            return Err(refuse("stale: it is from other sources than this groundspeed"));
        }
        Ok(Self(files))
    }

    pub fn site(&self, game: &Packed) -> Vec<Part> {
        // In each address, so that a browser does not mix files from its cache with those of a new export.
        let mut edition = DefaultHasher::new();
        (self.0.iter().collect::<Vec<_>>(), &game.bytes).hash(&mut edition);
        let mut parts = Vec::new();
        for (name, contents) in self.0.iter().filter_map(|(path, it)| Some((path.strip_prefix("site/")?, it))) {
            parts.push(match name {
                "index.html" => {
                    Part::new(name, page(&String::from_utf8_lossy(contents), &game.title, edition.finish()))
                }
                _ => Part::new(name, contents),
            });
        }
        // An id is only letters, digits and hyphens.
        let (id, files) = (&game.id, BASE64_STANDARD.encode(&game.bytes));
        parts.push(Part::new("game-data.js", format!("const GAME_DATA = {{ id: \"{id}\", files: \"{files}\" }};\n")));
        parts
    }
}

fn suits(made_from: &str, fingerprint: Option<&str>) -> bool {
    let fits = |(version, theirs)| version == VERSION && fingerprint.is_none_or(|ours| ours == theirs);
    made_from.split_once(' ').is_some_and(fits)
}

/// The title goes in last, so that nothing in it is taken for a gap to fill.
fn page(template: &str, title: &str, edition: u64) -> String {
    let escaped = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;"), ("'", "&#39;")]
        .iter()
        .fold(title.to_owned(), |title, (mark, entity)| title.replace(mark, entity));
    template.replace("{{edition}}", &format!("{edition:016x}")).replace("{{title}}", &escaped)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_stays_text() {
        let made = page("<a b=\"{{title}}\">{{edition}}", "</a>\"&lt;{{edition}}{{title}}", 255);
        assert_eq!(made, "<a b=\"&lt;/a&gt;&quot;&amp;lt;{{edition}}{{title}}\">00000000000000ff");
    }

    #[test]
    fn a_runtime_is_known_by_its_sources_or_else_by_its_version() {
        let ours = format!("{VERSION} abc");
        assert!(suits(&ours, Some("abc")) && suits(&ours, None));
        assert!(!suits(&ours, Some("abd")) && !suits("0.0.0 abc", None) && !suits("", None));
    }
}
