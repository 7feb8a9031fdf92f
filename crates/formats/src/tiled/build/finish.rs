//! The last step, in which the map's times become one level and one scenery.

use groundspeed::{Bounds, Era, Eras, Level, LevelBuilder, Point, Rules};
use groundspeed_render::Scenery;

use super::drawing::narrow;
use super::words::Settings;
use super::{Stage, VIEW, rules, times};
use crate::Problem;
use crate::collision::{Area, Layers, Transform, mask_of, polygon_spans};
use crate::tiled::Map;

impl Stage<'_> {
    /// The range of the camera's top-left corner.
    fn camera_bounds(&mut self, start: Point) -> Bounds {
        let mut seen = self.area;
        if let Some((place, area)) = &self.bounds {
            if area.contains((start.x.into(), start.y.into())) {
                seen = *area;
            } else {
                self.warnings.add(
                    place,
                    "the start is outside these bounds, so they are ignored",
                    "draw a rectangle round all that the camera may show",
                );
            }
        }
        let limit = |at: f64, end: f64, view: f64| at.clamp(0.0, end - view).round() as i32;
        let (across, down) = (|x| limit(x, self.area.right, VIEW.0), |y| limit(y, self.area.bottom, VIEW.1));
        let (left, top) = (across(seen.left), down(seen.top));
        Bounds { left, top, right: across(seen.right - VIEW.0).max(left), bottom: down(seen.bottom - VIEW.1).max(top) }
    }

    /// Begins the level with a terrain for each time, which those with the same ground share.
    fn ground(&mut self, others: &mut [Self]) -> LevelBuilder {
        // The games let a player run 40 pixels out of view to the right, where a map has no ground.
        let fence = Area { left: self.area.right, right: self.area.right + 64.0, ..self.area };
        let (wall, size) = (mask_of(polygon_spans(&fence.corners(), fence)), (fence.right as i32, fence.bottom as i32));
        self.solids.add_ground(&wall, Layers::Both);
        others.iter_mut().for_each(|other| other.solids.add_ground(&wall, Layers::Both));

        let mut level = Level::builder(self.solids.terrain(size));
        for (index, stage) in others.iter().enumerate() {
            let is_alike = |other: &&Self| other.solids == stage.solids;
            if !others[..index].iter().chain([&*self]).any(|other| is_alike(&other)) {
                let eras = others.iter().filter(is_alike).map(|other| other.eras).collect();
                level = level.terrain_during(eras, stage.solids.terrain(size));
            }
        }
        level
    }

    /// This is the stage of the time in which the level starts. The start, the bounds and the water are its own.
    pub(super) fn finish(mut self, start_era: Era, mut others: Vec<Self>) -> Result<Map, Problem> {
        let document = self.document;
        self.warnings.eras = Eras::ALL;
        let start = self.find_start();
        let bounds = self.camera_bounds(start);
        let rules = rules::preferred_rules(&document.properties, Rules::S2, &mut self.warnings);
        let (quirks, demo) = (rules::quirks(&document.properties, &mut self.warnings), self.demo());
        let lives = Settings(&[&document.properties]).number("lives", 1.0, &mut self.warnings).map(|lives| lives as u8);
        self.warnings.eras = self.eras;
        others.iter_mut().chain([&mut self]).for_each(|stage| stage.check_objects(start, bounds));
        self.warnings.eras = Eras::ALL;
        let act = Settings(&[&document.properties]).number("act", 1.0, &mut self.warnings).map(|act| act as u8);
        let next = document.properties.get("next").filter(|next| !next.value.is_empty());
        let stated_water = Settings(&[&document.properties]).number("water", -1e7, &mut self.warnings);
        let water = self.water.as_ref().map(|(_, area)| area.top).or(stated_water.map(|y| y + self.shift.1));

        let stages: Vec<_> = [&self].into_iter().chain(&others).collect();
        let layout = times::layout(&stages);
        let time_warnings = times::check(&stages, &layout, start_era);
        let mut level = self.ground(&mut others).start(start).bounds(bounds).start_era(start_era);
        if let Some(y) = water {
            level = level.water(y.clamp(0.0, self.area.bottom).round() as i32);
        }
        if let Some(property) = document.properties.get("animals") {
            let names: Vec<_> = property.value.split([',', ' ']).filter(|name| !name.is_empty()).collect();
            let pair = level.clone().animals(names.first().unwrap_or(&""), names.last().unwrap_or(&""));
            match level.clone().animals_of(&property.value).or(pair) {
                Ok(with_animals) => level = with_animals,
                Err(error) => self.warnings.bad_value("animals", property, error.cure()),
            }
        }
        level = self.kinds.ready().iter().fold(level, |level, kind| level.kind(kind));
        for (_, placement) in layout {
            level = level.place(placement);
        }

        let mut scenery = Scenery::default();
        scenery.background = document.background;
        scenery.parallax_origin = narrow(Transform::NONE.moved(self.shift).apply(document.parallax_origin));
        let mut drawings = vec![(self.eras, self.drawings)];
        for other in others {
            self.warnings.absorb(other.warnings);
            drawings.push((other.eras, other.drawings));
        }
        self.warnings.absorb(time_warnings);
        for (eras, drawings) in drawings {
            for mut layer in drawings.into_iter().flat_map(|drawing| drawing.into_layers(self.shift)) {
                layer.eras = eras;
                scenery.layers.push(layer);
            }
        }

        let file_name =
            || document.place.file.file_stem().unwrap_or_default().to_string_lossy().replace(['_', '-'], " ");
        Ok(Map {
            level: level.build().map_err(|error| document.place.problem(error.fault(), error.cure()))?,
            scenery,
            warnings: self.warnings.into_problems(),
            title: document.properties.get("title").map_or_else(file_name, |title| title.value.clone()),
            hint: document.properties.get("hint").map(|hint| hint.value.clone()),
            music: document.properties.get("music").map(|music| music.value.clone()),
            act,
            next: next.map(|next| document.place.file.with_file_name(next.value.replace('\\', "/"))),
            demo,
            rules,
            quirks,
            lives,
        })
    }
}
