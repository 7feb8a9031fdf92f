//! Puts a character wherever the art shows whoever has his moves.

use std::sync::Arc;

use groundspeed::Character;

use super::fitting::{moves_of, paced_like};
use super::poses::{CURLED_HEIGHT, height_of, sheet_of};
use super::{Art, Artwork, Own, likeness};
use crate::sheet::{Animation, Sheet};

/// `life` for the runner's sheet, and `life_NAME` for any other.
fn variant(stem: &str, sheet: &str) -> String {
    if sheet == "hero" { stem.to_owned() } else { format!("{stem}_{sheet}") }
}

impl Art {
    /// This art with whoever has `moves` drawn from `sheet`, and `portrait` as his portrait. Whatever else shows him
    /// is taken from the game's own sheets, or else made from that one.
    #[doc(hidden)]
    pub fn starring(&self, moves: Character, sheet: &str, portrait: Option<&str>) -> Self {
        let slot = sheet_of(moves);
        if self.0.is_none() && sheet == slot && portrait.is_none() {
            return self.clone();
        }
        let mut own = self.0.as_deref().cloned().unwrap_or_default();
        let Some(star) = Star::new(&own, moves, sheet) else { return self.clone() };
        let (behind, signpost) = (star.behind(&own), star.signpost(&own));
        let icons = ["hud", "prize"].map(|name| (name, star.icon(&own, name)));
        let portraits = star.portraits(&own, portrait);
        let mut set = |sheet: &str, name: String, animation: Animation| {
            let built_in = || Sheet::built_in(sheet).cloned().unwrap_or_default();
            own.sheets.entry(sheet.to_owned()).or_insert_with(built_in).animations.insert(name, animation);
        };
        icons.into_iter().for_each(|(sheet, icon)| set(sheet, variant("life", slot), icon));
        ["", "_still"].iter().zip(portraits).for_each(|(end, it)| set("portraits", format!("{slot}{end}"), it));
        own.sheets.insert(format!("{slot}_behind"), behind);
        own.sheets.insert(variant("signpost", slot), signpost);
        own.sheets.insert(slot.to_owned(), star.poses);
        Self(Some(Arc::new(own)))
    }
}

struct Star<'a> {
    moves: Character,
    name: &'a str,
    poses: Sheet,
    /// His animation `icon`, or else the head of his standing picture.
    face: Animation,
    /// He is one of the built-in heroes, of whom there is other art.
    is_built_in: bool,
}

impl<'a> Star<'a> {
    fn new(own: &Own, moves: Character, name: &'a str) -> Option<Self> {
        let is_own = own.artworks.contains_key(name);
        let mut artwork = own.artworks.get(name).cloned().or_else(|| Artwork::built_in(name))?;
        // A built-in sheet's origin suits only the use that it was drawn for.
        artwork.has_origin &= is_own || name == sheet_of(moves);
        let poses = artwork.as_hero(moves);
        let head = || likeness::centred(likeness::head(&poses.animations["stand"].cels[0].image));
        let face = artwork.named("icon").cloned().unwrap_or_else(head);
        Some(Self { moves, name, poses, face, is_built_in: !is_own && moves_of(name).is_some() })
    }

    fn behind(&self, own: &Own) -> Sheet {
        let name = format!("{}_behind", self.name);
        let found = own.artworks.get(&name).map(|artwork| artwork.fitted_to("hero_behind"));
        found.or_else(|| Sheet::built_in(&name).filter(|_| self.is_built_in).cloned()).unwrap_or_else(|| {
            let from_side = |(wanted, model): (&String, &Animation)| {
                let (pose, height) = match wanted.as_str() {
                    "jump" => ("roll", CURLED_HEIGHT),
                    "float" => ("spring", height_of(self.moves)),
                    "lean" | "lean_far" => ("run", height_of(self.moves)),
                    same => (same, height_of(self.moves)),
                };
                Some((wanted.clone(), paced_like(self.poses.animation(pose)?.lowered(-height - 1), wanted, model)))
            };
            let wanted = Sheet::built_in("hero_behind").into_iter().flat_map(|model| &model.animations);
            Sheet { animations: wanted.filter_map(from_side).collect(), fallback: None }
        })
    }

    fn signpost(&self, own: &Own) -> Sheet {
        let name = variant("signpost", self.name);
        match (own.artworks.get(&name).or(own.artworks.get("signpost")), Sheet::built_in(&name)) {
            (Some(artwork), _) => artwork.fitted_to("signpost"),
            (_, Some(built_in)) if self.is_built_in => built_in.clone(),
            _ => likeness::signpost(&self.face.cels[0].image),
        }
    }

    /// His animation `name` in a sheet that shows all the built-in heroes, if the game has drawn it or he is one of them.
    fn among(&self, own: &Own, sheet: &str, name: &str) -> Option<Animation> {
        let artwork = own.artworks.get(sheet).map(|artwork| artwork.or_in_layout_of(sheet));
        let is_drawn = artwork.as_ref().is_some_and(|artwork| artwork.named(name).is_some());
        let sheet = artwork.map(|artwork| artwork.fitted_to(sheet)).or_else(|| Sheet::built_in(sheet).cloned())?;
        sheet.animations.get(name).filter(|_| is_drawn || self.is_built_in).cloned()
    }

    fn icon(&self, own: &Own, sheet: &str) -> Animation {
        self.among(own, sheet, &variant("life", self.name)).unwrap_or_else(|| likeness::icon(&self.face.cels[0].image))
    }

    /// Moving, and still.
    fn portraits(&self, own: &Own, chosen: Option<&str>) -> [Animation; 2] {
        let chosen = chosen.and_then(|name| own.artworks.get(name).cloned().or_else(|| Artwork::built_in(name)));
        let moving = match (chosen, self.among(own, "portraits", self.name)) {
            (Some(artwork), _) => likeness::portrait(artwork.usual()),
            (_, Some(drawn)) => drawn,
            _ => likeness::portrait(&self.face),
        };
        let first = moving.cels[0].clone();
        [moving, Animation::still(first.image, first.origin)]
    }
}
