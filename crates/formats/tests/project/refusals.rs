//! Projects with something wrong.

use std::fs;

use crate::support::{Hack, VERSIONS};

#[test]
fn every_missing_file_is_listed_with_its_likely_new_name() {
    let hack = Hack::new("S2").with("animtiles1=../Nowhere/else.bin");
    fs::rename(hack.path("Data/blocks.bin"), hack.path("Data/Blocks.kos")).unwrap();
    fs::rename(hack.path("Data/angles.bin"), hack.path("Data/angles 2.bin")).unwrap();
    let listed = "3 files are missing; restore them or correct their names:\n  \
        line 3: ../Data/blocks.bin (is it now ../Data/Blocks.kos?)\n  \
        line 10: ../Data/angles.bin (is it now ../Data/angles 2.bin?)\n  \
        line 16: ../Nowhere/else.bin";
    hack.refuses("test", &["SonLVL.ini, level \"Test Zone Act 2\"", listed]);
}

#[test]
fn another_levels_file_is_not_offered_as_a_new_name() {
    let hack = Hack::new("S2").with("rings=../Data/act1.bin\n[Other]\nrings=../Data/act2.bin");
    hack.write("Data/act2.bin", &[]);
    hack.write("Data/act1 old.bin", &[]);
    hack.refuses("test", &["is it now ../Data/act1 old.bin?"]);
}

#[test]
fn code_that_a_project_names_is_not_even_looked_for() {
    let hack = Hack::new("S1").with("objlst=objects.ini\nbuildscr=build.bat\nlayoutcodefile=Layout.cs");
    assert!(hack.open("test").is_ok());
}

#[test]
fn a_wrong_setting_is_named_with_its_line() {
    for (line, words) in [
        ("version=SKC", ["line 16", "choose from S1, S2, S3K, SCD"]),
        ("layoutfmt=Custom", ["layoutfmt=Custom", "choose from"]),
        ("tilecmp=Comper", ["line 16", "KosinskiM"]),
        ("chunksize=64", ["line 16", "128 pixels"]),
        ("palette=../Data/palette.bin:0:x:1", ["line 16", "after colon 2"]),
        ("waterpal=wet", ["line 16", "hexadecimal"]),
        ("angles=", ["no angles setting", "add angles="]),
        ("[Unclosed", ["line 16", "end it with ]"]),
        ("blockcmp=Nemesis", ["blocks.bin, byte 20: this is not whole Nemesis data", "blockcmp="]),
    ] {
        Hack::new("S2").with(line).refuses("test", &words);
    }
    Hack::new("S2").edit(|_| "[01]\nname=Ring".to_owned()).refuses("", &["holds no levels"]);
}

#[test]
fn a_layout_that_stops_within_a_row_is_refused() {
    let hack = Hack::new("S1");
    hack.write("Data/fglayout.bin", &[1, 1, 0, 1, 0]);
    hack.refuses("test", &["fglayout.bin", "shorter than its header says"]);
    hack.write("Data/fglayout.bin", &[1, 1, 0, 1]);
    assert_eq!(hack.level().level.terrain().rows(), 16);
}

#[test]
fn a_file_that_is_empty_or_cut_off_is_refused_by_name() {
    for hack in VERSIONS.map(Hack::new) {
        hack.write("Data/objects.bin", &[0; 24]);
        hack.write("Data/rings.bin", &[1; 4]);
        for name in ["tiles", "blocks", "chunks", "colarr1", "colarr2", "objects", "rings", "palette", "startpos"] {
            let file = format!("Data/{name}.bin");
            let whole = fs::read(hack.path(&file)).unwrap();
            // A level may have no objects or rings.
            for length in [whole.len() - 1, 0].into_iter().filter(|&it| it > 0 || !["objects", "rings"].contains(&name))
            {
                hack.write(&file, &whole[..length]);
                hack.refuses("test", &[&file]);
            }
            hack.write(&file, &whole);
        }
    }
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let hack = |lines: &str| Hack::new("S2").with(lines);
    hack(&"[A]\n".repeat(1000)).refuses("test", &["over 1000 levels"]);
    hack(&"animtiles=\n".repeat(129)).refuses("test", &["over 128 files"]);
    hack(&"x".repeat(20_000)).refuses("test", &["line 16", "longer than"]);
    hack(&"[A]\n".repeat(900)).edit(|ini| "a=b\n".repeat(1000) + &ini).refuses("test", &["over 16 MB"]);
    for (size, lines, words) in [
        (6 * 4097, "objects=../Data/big.bin", "4097 objects"),
        (2 << 20, "angles=../Data/big.bin", "larger than 1 MB"),
        (1 << 20, "angles=../Data/big.bin|../Data/big.bin", "1 MB unpacked"),
    ] {
        let hack = hack(lines);
        hack.write("Data/big.bin", &vec![0; size]);
        hack.refuses("test", &[words]);
    }
}
