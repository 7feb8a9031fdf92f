//! A game's `sprites` and `fonts` folders.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use groundspeed::limits::ALL_PIXELS;
use groundspeed_render::{Art, ArtError, Artwork, Font, Glyphs, Image, bundled_file};
use serde::de::DeserializeOwned;

use crate::files::read_bytes;
use crate::{Files, GameCharacter, Problem, json};

const FORMAT: u32 = 1;

/// Reads the sheets and fonts of the game in `folder`, which has `characters`, and says what their maker should look at.
pub fn load_art(
    files: &dyn Files,
    folder: &Path,
    characters: &[GameCharacter],
) -> Result<(Art, Vec<Problem>), Problem> {
    let (mut artworks, mut fonts, mut warnings) = (BTreeMap::new(), Vec::new(), Vec::new());
    let stock = Art::default();
    let known = stock.sheets();
    let mut pixels = 0;
    for source in sources(files, folder, "sprites", &known, &mut warnings)? {
        let artwork = source.artwork(files)?;
        pixels += artwork.pixels();
        if pixels > ALL_PIXELS {
            let fault = format!("with this, the game's sprites have over {ALL_PIXELS} pixels");
            return Err(Problem::new(&source.picture, fault, "use fewer, or smaller ones"));
        }
        let model = model_of(&source.name, characters);
        let (strays, animations) = artwork.strays(model);
        for stray in strays {
            let cure = nearest(stray, &animations).unwrap_or(format!("use these names: {}", animations.join(", ")));
            let fault = format!("the built-in sheet {model} has no animation of this name");
            let file = source.layout.as_ref().unwrap_or(&source.picture);
            warnings.push(Problem::new(file, fault, cure).at(format!("animation \"{stray}\"")));
        }
        let is_portrait = characters.iter().any(|it| it.portrait.as_ref() == Some(&source.name));
        if let Some(cure) = nearest(model, &known).filter(|_| !known.contains(&model) && !is_portrait)
            && !is_named_in_a_script(files, folder, model)
        {
            warnings.push(Problem::new(&source.picture, "this adds a sheet, and replaces no built-in one", cure));
        }
        artworks.insert(source.name, artwork);
    }
    let all = [Font::Hud, Font::Title];
    for source in sources(files, folder, "fonts", &all.map(Font::name), &mut warnings)? {
        match all.into_iter().find(|font| font.name() == source.name) {
            Some(font) => fonts.push((font, source.glyphs(files, font)?)),
            None => warnings.push(Problem::new(source.picture, "no font has this name", "call it hud or title")),
        }
    }
    Ok((Art::new(artworks, fonts), warnings))
}

/// The built-in sheet whose animations the sheet `name` should have, or else that name.
fn model_of<'a>(name: &'a str, characters: &[GameCharacter]) -> &'a str {
    let is_worn = |sheet: Option<&str>| characters.iter().any(|it| Some(&*it.sheet) == sheet);
    match name {
        _ if Art::default().has_sheet(name) => name,
        _ if is_worn(Some(name)) => "hero",
        _ if is_worn(name.strip_suffix("_behind")) => "hero_behind",
        _ if is_worn(name.strip_prefix("signpost_")) => "signpost",
        _ => name,
    }
}

fn is_named_in_a_script(files: &dyn Files, game: &Path, sheet: &str) -> bool {
    let (folder, quoted) = (game.join("objects"), format!("\"{sheet}\""));
    let mut scripts = files.list(&folder).into_iter().filter(|file| file.ends_with(".rhai"));
    scripts.any(|file| files.read(&folder.join(file)).is_ok_and(|it| String::from_utf8_lossy(&it).contains(&quoted)))
}

/// The cure for a name that is a slip away from a known one.
fn nearest(name: &str, known: &[&str]) -> Option<String> {
    let (slips, near) = known.iter().map(|it| (strsim::damerau_levenshtein(&name.to_lowercase(), it), it)).min()?;
    (near.len() > 3 && slips <= 1 + near.len() / 10).then(|| format!("did you mean \"{near}\"?"))
}

/// The files of one sheet or font.
struct Source {
    name: String,
    picture: PathBuf,
    bytes: Vec<u8>,
    layout: Option<PathBuf>,
}

/// Those in the folder `sort` of a game, without any that are mere copies of built-in ones.
fn sources(
    files: &dyn Files,
    game: &Path,
    sort: &str,
    known: &[&str],
    warnings: &mut Vec<Problem>,
) -> Result<Vec<Source>, Problem> {
    let folder = game.join(sort);
    let mut by_name = BTreeMap::<String, BTreeMap<String, PathBuf>>::new();
    for file in files.list(&folder).iter().filter(|file| !file.starts_with('.')) {
        let Some((stem, extension)) = file.rsplit_once('.') else { continue };
        let name = known.iter().find(|it| it.eq_ignore_ascii_case(stem)).unwrap_or(&stem);
        by_name.entry((*name).to_owned()).or_default().insert(extension.to_lowercase(), folder.join(file));
    }
    let mut found = Vec::new();
    for (name, mut paths) in by_name {
        let (aseprite, png, layout) =
            (paths.remove("aseprite").or(paths.remove("ase")), paths.remove("png"), paths.remove("json"));
        let (picture, layout) = match (aseprite, png) {
            (Some(aseprite), png) => {
                let fault = "it is not used, as there is an Aseprite file of its name";
                warnings.extend(png.map(|png| Problem::new(png, fault, "move one of the two elsewhere")));
                (aseprite, None)
            }
            (None, Some(png)) => (png, layout),
            (None, None) => {
                let others = ["gif", "jpg", "jpeg", "bmp", "webp"].into_iter().filter_map(|it| paths.remove(it));
                let cure = format!("save the picture as {name}.png or {name}.aseprite");
                warnings.extend(others.chain(layout).map(|path| Problem::new(path, "it is not used", &*cure)));
                continue;
            }
        };
        let bytes = read_bytes(files, &picture)?;
        let is_copy = |bytes: &[u8], extension| bundled_file(&format!("{sort}/{name}.{extension}")) == Some(bytes);
        if !is_copy(&bytes, "png") || layout.iter().any(|it| !files.read(it).is_ok_and(|it| is_copy(&it, "json"))) {
            found.push(Source { name, picture, bytes, layout });
        }
    }
    Ok(found)
}

fn blame(path: &Path, error: impl Into<ArtError>) -> Problem {
    let ArtError { place, fault, cure } = error.into();
    place.into_iter().fold(Problem::new(path, fault, cure), Problem::at)
}

impl Source {
    fn image(&self) -> Result<Image, Problem> {
        Image::decode(&self.bytes).map_err(|error| blame(&self.picture, error))
    }

    fn layout<T: DeserializeOwned>(&self, files: &dyn Files, what: &str) -> Result<Option<T>, Problem> {
        self.layout
            .as_deref()
            .map(|path| json::parse_versioned(path, &json::read(files, path)?, what, FORMAT))
            .transpose()
    }

    fn blame(&self, error: ArtError) -> Problem {
        blame(self.layout.as_ref().unwrap_or(&self.picture), error)
    }

    fn artwork(&self, files: &dyn Files) -> Result<Artwork, Problem> {
        let artwork = match self.layout(files, "sheet file")? {
            Some(layout) => Artwork::described(&self.image()?, layout),
            None if self.picture.extension().is_some_and(|it| it.eq_ignore_ascii_case("png")) => {
                Ok(Artwork::lone(self.image()?))
            }
            None => Artwork::from_aseprite(&self.bytes),
        };
        artwork.map_err(|error| self.blame(error))
    }

    fn glyphs(&self, files: &dyn Files, font: Font) -> Result<Glyphs, Problem> {
        Glyphs::new(font, &self.image()?, self.layout(files, "font file")?).map_err(|error| match self.layout {
            Some(_) => self.blame(error),
            None => Problem::new(&self.picture, error.fault, format!("describe it in {}.json", self.name)),
        })
    }
}
