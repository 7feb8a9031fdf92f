//! The parts of the docs that come from the tables of objects and rules.

use std::fs;
use std::path::Path;

use groundspeed::{Kind, Rules, Values};
use groundspeed_formats::{icon_of, standard_kinds};
use groundspeed_game::{RuleRow, rule_table};
use groundspeed_render::Art;

use crate::{Generated, Result, pictures};

const BEGIN: &str = "<!-- generated -->";
const END: &str = "<!-- end generated -->";
/// Groups of rules that an entry links to, because they would be most of its length.
const SHARED_GROUPS: [&str; 2] = ["solid", "water"];

pub fn files(root: &Path) -> Result<Vec<Generated>> {
    let mut files = vec![
        filled(root, "docs/objects.md".into(), &index())?,
        filled(root, "docs/rules.md".into(), &rules_as_table(rule_table(Rules::list)))?,
    ];
    for &kind in standard_kinds() {
        files.push(filled(root, format!("docs/objects/{}.md", kind.name()), &entry(kind))?);
        files.push((format!("docs/objects/pictures/{}.png", kind.name()), pictures::in_action(kind)?.encode_png()?));
        files.push((format!("docs/objects/icons/{}.png", kind.name()), icon_of(kind, &Art::default()).encode_png()?));
    }
    Ok(files)
}

/// The page at `path`, with `text` between its markers.
fn filled(root: &Path, path: String, text: &str) -> Result<Generated> {
    let page = fs::read_to_string(root.join(&path)).map_err(|error| format!("{path}: {error}"))?;
    let parts = page.split_once(BEGIN).and_then(|(before, rest)| Some((before, rest.split_once(END)?.1)));
    let (before, after) = parts.ok_or_else(|| format!("{path} needs the lines {BEGIN} and {END}"))?;
    Ok((path, format!("{before}{BEGIN}\n{text}\n{END}{after}").into_bytes()))
}

fn table(heads: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let line = |cells: String| format!("| {cells} |\n");
    let head = line(heads.join(" | ")) + &line(vec!["---"; heads.len()].join(" | "));
    rows.into_iter().fold(head, |text, row| text + &line(row.join(" | ")))
}

fn rules_as_table(rows: Vec<RuleRow>) -> String {
    let heads: Vec<_> = ["rule"].into_iter().chain(Rules::preset_names()).chain(["meaning"]).collect();
    let cells = |row: RuleRow| {
        let values = row.values.into_iter().map(|(_, value)| value).collect();
        [vec![format!("`{}`", row.name)], values, vec![row.about]].concat()
    };
    table(&heads, rows.into_iter().map(cells))
}

fn index() -> String {
    let row = |kind: &&Kind| {
        let name = kind.name();
        vec![
            format!("![](objects/icons/{name}.png)"),
            format!("[`{name}`](objects/{name}.md)"),
            kind.about().to_owned(),
        ]
    };
    table(&["", "class", "what it is"], standard_kinds().iter().map(row))
}

fn entry(kind: &Kind) -> String {
    let name = kind.name();
    let mut text = format!("![{name} in the lab](pictures/{name}.png)\n\n{}\n", kind.about());
    text += &format!("Its class in Tiled is `{name}`. Try it with `groundspeed lab {name}`.\n");
    if !kind.properties().is_empty() {
        let rows = kind.properties().iter().map(|property| {
            let values = match property.values() {
                Values::Number(least, most) => format!("{least} to {most}"),
                Values::Words(words) => words.join(", "),
                _ => "true, false".to_owned(),
            };
            vec![format!("`{}`", property.name()), values, property.default_value(), property.about().to_owned()]
        });
        text += &format!("\n## Properties\n\n{}", table(&["property", "values", "default", "meaning"], rows));
    }
    let group = |row: &RuleRow| SHARED_GROUPS.into_iter().find(|group| row.name.split('.').next() == Some(group));
    let (shared, rows): (Vec<_>, Vec<_>) =
        rule_table(|rules| kind.rules(rules)).into_iter().filter(RuleRow::varies).partition(|row| group(row).is_some());
    text += "\n## Differences between games\n\n";
    match shared.first().and_then(group) {
        Some(group) => text += &format!("It follows the shared `{group}` [rules](../rules.md).\n"),
        None if rows.is_empty() => text += "It is the same under every preset.\n",
        None => {}
    }
    if rows.is_empty() {
        return text;
    }
    text.trim_end().to_owned() + "\n\n" + &rules_as_table(rows)
}
