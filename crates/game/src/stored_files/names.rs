//! The words that files may hold, of which none may go.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use groundspeed::{Character, Kind, Placement, Point, Rules, Values};
use groundspeed_formats::{Disk, standard_kinds};
use groundspeed_render::Art;

use super::{stored, text};
use crate::Campaign;

fn kinds() -> impl Iterator<Item = &'static Kind> {
    groundspeed::kinds().iter().chain(standard_kinds()).copied()
}

fn levels() -> Vec<PathBuf> {
    Campaign::open(Disk, Path::new(Campaign::BUNDLED)).unwrap().level_paths()
}

/// Its cells are separated by tabs.
fn line<T: AsRef<str>>(start: &[&str], rest: impl IntoIterator<Item = T>) -> String {
    rest.into_iter().fold(start.join("\t"), |line, cell| line + "\t" + cell.as_ref())
}

fn lines_of_today() -> Vec<String> {
    let mut lines: Vec<_> = Rules::preset_names().map(|name| line(&["preset"], [name])).collect();
    lines.extend(Character::all().iter().map(|it| line(&["character"], [it.name()])));
    lines.extend(levels().iter().map(|path| line(&["level"], path.to_str())));
    for rule in Rules::S2.list() {
        let under = |preset| Rules::preset(preset).unwrap().rule(&rule.name).unwrap().value;
        lines.push(line(&["rule", &rule.name], Rules::preset_names().map(under).collect::<BTreeSet<_>>()));
    }
    let art = Art::default();
    lines.extend(art.sheets().iter().map(|sheet| line(&["sheet", sheet], art.animations(sheet))));
    for kind in kinds() {
        lines.push(line(&["kind"], [kind.name()]));
        for property in kind.properties() {
            let mut values = match property.values() {
                Values::Number(least, most) => vec![least.to_string(), most.to_string()],
                Values::Words(words) => words.into_iter().map(str::to_owned).collect(),
                _ => vec!["false".to_owned(), "true".to_owned()],
            };
            values.retain(|value| *value != property.default_value());
            lines.push(line(&["property", kind.name(), property.name(), &property.default_value()], values));
        }
    }
    lines
}

#[test]
fn every_name_that_a_file_may_hold_is_still_known() {
    let (art, levels, kind) = (Art::default(), levels(), |name: &str| kinds().find(|it| it.name() == name));
    for line in text("names.txt").lines() {
        let is_known = match line.split('\t').collect::<Vec<_>>()[..] {
            ["preset", name] => Rules::preset(name).is_ok(),
            ["rule", name, ref values @ ..] => values.iter().all(|value| Rules::S2.with(name, value).is_ok()),
            ["character", name] => Character::named(name).is_ok(),
            ["level", name] => levels.contains(&name.into()),
            ["sheet", name, ref animations @ ..] => {
                art.has_sheet(name) && animations.iter().all(|it| art.animations(name).contains(it))
            }
            ["kind", name] => kind(name).is_some(),
            ["property", name, property, ref values @ ..] => kind(name).is_some_and(|kind| {
                let takes = |value: &&str| Placement::of(kind, Point::new(0, 0)).set(property, value).is_ok();
                let found = kind.properties().iter().find(|it| it.name() == property);
                found.is_some_and(|it| it.default_value() == values[0]) && values.iter().all(takes)
            }),
            _ => false,
        };
        assert!(is_known, "files of format 1 may rely on `{line}`");
    }
}

#[test]
#[ignore = "it writes to the checkout, and is for just before a release"]
fn promise_the_new_names() {
    let old = text("names.txt");
    let new = lines_of_today().into_iter().filter(|line| old.lines().all(|known| known != line));
    std::fs::write(stored("names.txt"), new.fold(old.clone(), |all, line| all + &line + "\n")).unwrap();
}
