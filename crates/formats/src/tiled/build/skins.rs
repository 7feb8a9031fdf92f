//! Which skin dresses a piece of ground.

use groundspeed_render::Skin;

use super::Stage;
use super::warnings::suggestion;
use super::words::Settings;
use crate::Problem;
use crate::tiled::document::{ImageRef, plain_word};

impl Stage<'_> {
    /// The skin that the nearest settings ask for, or else the one named `usual`. `None` means unseen.
    pub(super) fn skin(&mut self, settings: Settings, usual: &str) -> Result<Option<Skin>, Problem> {
        for properties in settings.0 {
            let mut image = |name: &str| {
                let source = properties.get(name).map(|property| ImageRef {
                    place: property.place.clone(),
                    path: property.place.resolve(&property.value),
                    transparent: None,
                });
                source.map(|source| self.images.whole(&source)).transpose()
            };
            if let Some(fill) = image("skin_fill")? {
                return Ok(Some(Skin::new(fill, image("skin_edge")?, image("skin_back")?)));
            }
            if let Some(stray) = properties.get("skin_edge").or(properties.get("skin_back")) {
                self.warnings.add(&stray.place, "this skin has no fill, so it is ignored", "add `skin_fill` beside it");
            }
            let Some(property) = properties.get("skin") else { continue };
            let name = plain_word(&property.value);
            match self.named_skin(&name)? {
                None if name != "none" => {
                    let names: Vec<_> = Skin::names().chain(["none"]).collect();
                    let cure = if name.contains('.') {
                        "name an image in `skin_fill`".into()
                    } else {
                        suggestion(&name, &names)
                    };
                    self.warnings.bad_value("skin", property, cure);
                }
                skin => return Ok(skin),
            }
        }
        self.named_skin(usual)
    }

    /// A built-in skin, with any of its pictures replaced by those in the game's folder `skins/NAME`.
    fn named_skin(&mut self, name: &str) -> Result<Option<Skin>, Problem> {
        let Some(built_in) = Skin::built_in(name) else { return Ok(None) };
        if let Some(skin) = self.skins.get(name) {
            return Ok(Some(skin.clone()));
        }
        let mut own = |part: &str| self.images.if_there(&self.kinds.game.join(format!("skins/{name}/{part}.png")));
        let skin = built_in.repainted(own("fill")?, own("edge")?, own("back")?);
        self.skins.insert(name.into(), skin.clone());
        Ok(Some(skin))
    }
}
