//! The tutorial's commands and files, in its order. What it has the reader do in Tiled is done to the map's text.

use super::*;

const DOCS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs");
const GAME: &str = "hill-run";
const MAP: &str = "hill-run/levels/meadow.tmx";

/// Adds an object as Insert Tile does.
fn place(desk: &Desk, class: &str, (x, y): (i32, i32), side: i32) {
    let map = desk.read(MAP);
    let (before, _) = map.split_once(r#"" source="../tiled/objects.tsx""#).unwrap();
    let gid = before.rsplit('"').next().unwrap().parse::<u32>().unwrap() + desk.tile_of(GAME, class);
    let (before, after) = map.rsplit_once("</objectgroup>").unwrap();
    let object = format!(r#"<object gid="{gid}" x="{x}" y="{y}" width="{side}" height="{side}"/>"#);
    desk.write(MAP, &format!("{before}{object}</objectgroup>{after}"));
}

fn type_line(desk: &Desk, folder: &mut &'static str, line: &str) {
    if line == format!("cd {GAME}") {
        return *folder = GAME;
    }
    let outcome = desk.run_in(folder, line.strip_prefix("groundspeed ").unwrap());
    // Both of these come only after the whole game has opened.
    let lacks = |command: &str, what: &str| line.contains(command) && outcome.errors.contains(what);
    let is_sound = outcome.code == 0 || lacks(" play ", "no display") || lacks("--web", "runtime");
    let said = format!("{}{}", outcome.out, outcome.errors);
    assert!(is_sound && !said.contains("warning:"), "{line}: {said}");
}

#[test]
fn the_tutorial_leads_from_an_empty_folder_to_an_exported_game() {
    let tutorial = fs::read_to_string(format!("{DOCS}/tutorial.md")).unwrap();
    let (desk, mut folder) = (Desk(TempDir::new().unwrap()), "");
    let parts: Vec<_> = tutorial.split("```").collect();
    for pair in parts.chunks_exact(2) {
        let (prose, (language, code)) = (pair[0], pair[1].split_once('\n').unwrap());
        if prose.contains("click the green circle") {
            place(&desk, "loop", (3264, 384), 160);
        }
        if prose.contains("Save it as `sprites/jelly.png`") {
            fs::copy(format!("{DOCS}/pictures/tutorial/jelly.png"), desk.path("hill-run/sprites/jelly.png")).unwrap();
        }
        if prose.contains("Place one after your loop") {
            place(&desk, "jelly", (3560, 440), 32);
            desk.edit("hill-run/objects/jelly.rhai", "me.fall()", "me.fal()");
            desk.fails("check hill-run", 1, &["jelly.rhai, line 7"]);
            desk.edit("hill-run/objects/jelly.rhai", "me.fal()", "me.fall()");
        }
        match language {
            "sh" => code.lines().for_each(|line| type_line(&desk, &mut folder, line)),
            _ => desk.write(&format!("{GAME}/{}", prose.rsplit('`').nth(1).unwrap()), code),
        }
    }
    assert!(desk.path("hill-run-desktop").is_dir());

    desk.succeeds("run hill-run --at 2600,360 --inputs 300:R --trace t.csv --objects o.csv");
    let column = |row: &str, index: usize| row.split(',').nth(index).unwrap().parse::<i32>().unwrap();
    let (trace, objects) = (desk.read("t.csv"), desk.read("o.csv"));
    assert!(trace.lines().skip(1).any(|row| (3240..3290).contains(&column(row, 2)) && column(row, 3) < 340), "no loop");
    let heights: Vec<_> = objects.lines().filter(|row| row.contains(",jelly,")).map(|row| column(row, 4)).collect();
    assert!(heights.iter().any(|&y| y < 425) && heights.iter().all(|&y| y <= 450), "{heights:?}");
}
