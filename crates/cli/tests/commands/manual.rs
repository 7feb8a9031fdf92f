//! `docs/commands.md` and `--help` tell of the same commands and options.

use std::collections::BTreeSet;

use crate::Desk;

const MANUAL: &str = include_str!("../../../../docs/commands.md");

fn options(text: &str) -> BTreeSet<&str> {
    let words = text.split(|letter: char| !letter.is_ascii_lowercase() && letter != '-');
    words.filter(|word| word.strip_prefix("--").is_some_and(|name| name.starts_with(char::is_alphabetic))).collect()
}

fn section(heading: &str) -> &'static str {
    MANUAL.split("\n## ").find(|section| section.starts_with(heading)).unwrap()
}

#[test]
fn the_manual_has_every_option_of_every_command_and_no_other() {
    let desk = Desk::new();
    let help = desk.succeeds("--help");
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands = listed.map_while(|line| line.split_whitespace().next()).filter(|&name| name != "help");
    let rows: Vec<_> =
        section("# Commands").lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect();
    let name = |row: &&'static str| row.split(' ').next().unwrap();
    assert_eq!(rows.iter().map(name).collect::<BTreeSet<_>>(), commands.clone().collect());

    let shared = options(section("Choosing"));
    for command in commands {
        let help = desk.succeeds(&format!("{command} --help"));
        let lines = help.lines().map(str::trim_start).filter(|line| line.starts_with("--"));
        let real: BTreeSet<_> = lines.filter_map(|line| line.split(' ').next()).collect();
        let mut told: BTreeSet<_> = rows.iter().filter(|row| name(row) == command).flat_map(|it| options(it)).collect();
        if command == "run" {
            told.extend(["What `run`", "Videos"].into_iter().flat_map(|heading| options(section(heading))));
        }
        assert_eq!(&real - &shared, &told - &shared, "{command}");
        assert!(told.intersection(&shared).all(|it| real.contains(it)), "{command}");
    }
    assert!(shared.is_subset(&options(&desk.succeeds("run --help"))));
}
