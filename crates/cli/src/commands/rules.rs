//! `groundspeed rules`.

use groundspeed::Rules;
use groundspeed_game::{RuleRow, rule_table};

use crate::Failure;
use crate::arguments::ListRules;
use crate::terminal::{say, widths};

pub fn rules(asked: &ListRules) -> Result<(), Failure> {
    let mut rows = rule_table(Rules::list);
    if let Some(part) = &asked.part {
        let wanted = part.to_lowercase().replace(['-', ' '], "_");
        rows.retain(|row| row.name.contains(&wanted));
        if rows.is_empty() {
            let name = Rules::S1.rule(part)?.name;
            rows = rule_table(|rules| rules.rule(&name).into_iter().collect());
        }
    }
    let cells = |row: &RuleRow| [vec![row.name.clone()], row.values.iter().map(|it| it.1.clone()).collect()].concat();
    let heads: Vec<_> = ["rule"].into_iter().chain(Rules::preset_names()).map(str::to_owned).collect();
    let lines: Vec<_> = [heads].into_iter().chain(rows.iter().map(cells)).collect();
    let widths = widths(&lines);
    for (index, line) in lines.iter().enumerate() {
        let padded: Vec<_> = line.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}")).collect();
        say(padded.join("  ").trim_end());
        if asked.part.is_some() && index > 0 {
            say(format!("    {}", rows[index - 1].about));
        }
    }
    Ok(())
}
