//! The defaults that a maker has given to classes. Tiled shows them on every object, and keeps them out of the map.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::Value;

use super::classes;
use super::project::Project;
use crate::tiled::allowance::{Allowance, Cost};
use crate::tiled::document::{Document, LayerContent, Place, Properties, Property, plain_word};
use crate::{Files, Problem, game_folder};

/// Gives the map at `path`, its layers and its objects whatever defaults of their classes they do not set.
pub(in crate::tiled) fn apply_class_defaults(
    files: &dyn Files,
    path: &Path,
    map: &mut Document,
    allowance: &mut Allowance,
) -> Result<(), Problem> {
    let folder = game_folder(files, path);
    let Some(project) = Project::read(files, &folder)? else { return Ok(()) };
    let defaults = edited_defaults(&project, &files.list(&folder.join("objects")));
    let mut apply = |class: &Option<String>, place: &Place, properties: &mut Properties| {
        for (name, value) in class.as_ref().and_then(|class| defaults.get(class)).into_iter().flatten() {
            properties.entry(name.clone()).or_insert_with(|| Property { place: place.clone(), value: value.clone() });
            allowance.spend(Cost::ShapeBytes, size_of::<Property>() + name.len() + value.len(), place)?;
        }
        Ok::<_, Problem>(())
    };
    apply(&map.class, &map.place, &mut map.properties)?;
    for layer in &mut map.layers {
        apply(&layer.style.class, &layer.place, &mut layer.style.properties)?;
        if let LayerContent::Objects { objects, .. } = &mut layer.content {
            objects.iter_mut().try_for_each(|object| apply(&object.class, &object.place, &mut object.properties))?;
        }
    }
    Ok(())
}

/// By class. Ours are left out, so that they do not hide a layer's property, and a script has the last word on its own.
fn edited_defaults(project: &Project, scripts: &[String]) -> BTreeMap<String, Vec<(String, String)>> {
    let (built_in, mut defaults) = (classes::built_in(), BTreeMap::new());
    for (class, members) in project.classes().filter(|(class, _)| !scripts.contains(&format!("{class}.rhai"))) {
        let ours = built_in.iter().find(|it| it.name == class);
        let edited = members.iter().filter_map(|member| {
            let (name, value) = (member["name"].as_str()?, &member["value"]);
            let is_edited =
                ours.is_none_or(|ours| ours.members.iter().any(|it| it.name == name && it.default != *value));
            let text = match value {
                Value::String(text) => text.clone(),
                Value::Bool(_) | Value::Number(_) => value.to_string(),
                _ => return None,
            };
            // A file's path counts from the project, and the map's own count from the map.
            (is_edited && !text.is_empty() && member["type"] != "file").then(|| (plain_word(name), text))
        });
        defaults.entry(plain_word(class)).or_insert_with(|| edited.collect());
    }
    defaults
}
