//! The tileset of icons. Maps refer to its tiles by number, so a number that has been given is never taken back.

use std::path::Path;

use groundspeed_render::Image;

use crate::Problem;
use crate::tiled::read::tile_classes;

/// Our own tiles, from 0. Add only at the end.
const NUMBERED: &str = "start loop ring signpost spring diagonal_spring monitor checkpoint spikes platform \
    angler baboon balloon beetle breakable_block breakable_wall bridge bubble_maker bumper button camera_zone cannon \
    capsule collapsing_ledge conveyor corkscrew crab edge_wall fan flipper floating_block gecko generator giant_ring \
    hidden_bonus hornet layer_switcher lemur marker millipede mushroom pendulum pennant piranha pushable_block rock \
    roll_area roll_booster roll_tunnel seesaw ski_lift snapper speed_booster spike_trap spiked_pole spring_cap \
    spring_ramp springboard stake swing thistle time_post warthog wasp waterfall waterfall_sound wrecker";
/// Scripts' tiles are numbered from here in the order in which they come, which leaves room for more of ours.
const FIRST_SCRIPTED: u32 = 1000;

const END: &str = "</tileset>";
const EMPTY: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="objects" tilewidth="160" tileheight="160" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
</tileset>
"#;

/// The tileset at `path`, whose text is `existing`, with a tile added for each of `icons` that has none.
pub(super) fn with_tiles(path: &Path, existing: Option<String>, icons: &[(&str, Image)]) -> Result<String, Problem> {
    let mut text = existing.unwrap_or_else(|| EMPTY.to_owned());
    let mut tiles = tile_classes(path, &text)?;
    let mut icons: Vec<_> = icons.iter().map(|(name, icon)| (number_of(name), name, icon)).collect();
    icons.sort_by_key(|&(number, ..)| number.unwrap_or(FIRST_SCRIPTED));
    let mut added = String::new();
    for (number, name, icon) in icons {
        if tiles.values().all(|class| class != name) {
            let after_last = tiles.keys().next_back().map_or(0, |last| last.saturating_add(1));
            let id = number.filter(|id| !tiles.contains_key(id)).unwrap_or(after_last.max(FIRST_SCRIPTED));
            tiles.insert(id, (*name).to_owned());
            let (width, height) = (icon.width(), icon.height());
            added += &format!(
                " <tile id=\"{id}\" type=\"{name}\">\n  \
                 <image width=\"{width}\" height=\"{height}\" source=\"icons/{name}.png\"/>\n </tile>\n"
            );
        }
    }
    let end =
        text.rfind(END).ok_or_else(|| Problem::new(path, format!("it has no {END}"), "delete it, to start afresh"))?;
    text.insert_str(end, &added);
    Ok(text)
}

fn number_of(name: &str) -> Option<u32> {
    (0..).zip(NUMBERED.split_whitespace()).find(|(_, it)| *it == name).map(|(number, _)| number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_standard_kind_has_a_number_for_good() {
        for kind in crate::standard_kinds() {
            assert!(number_of(kind.name()).is_some(), "add {} to the end of NUMBERED", kind.name());
        }
        assert_eq!(["start", "platform", "mushroom", "wrecker"].map(number_of), [0, 9, 40, 66].map(Some));
    }
}
