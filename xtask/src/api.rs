//! Lists the promised API of each library crate, so that a change to it shows in a diff.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use public_api::tokens::Token;
use public_api::{Builder, PublicItem};

use crate::{Generated, Result, root};

const PROMISED: [&str; 5] =
    ["groundspeed", "groundspeed-formats", "groundspeed-render", "groundspeed-script", "groundspeed-solve"];
/// Traits that the compiler gives and that are no part of the promise. `Send` and `Sync` are.
const UNPROMISED_TRAITS: [&str; 6] =
    ["Freeze", "RefUnwindSafe", "StructuralPartialEq", "Unpin", "UnsafeUnpin", "UnwindSafe"];
/// Set when cargo runs this program in rustdoc's place.
pub const AS_RUSTDOC: &str = "GROUNDSPEED_XTASK_AS_RUSTDOC";

/// Runs rustdoc with its unstable JSON output allowed. Allowing it to cargo as a whole would build everything again.
pub fn rustdoc() -> Result<ExitCode> {
    let status = Command::new("rustdoc").args(env::args_os().skip(1)).env("RUSTC_BOOTSTRAP", "1").status()?;
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

pub fn files() -> Result<Vec<Generated>> {
    let folder = document()?;
    let listed = PROMISED.map(|name| {
        let lines = listing(&folder.join(name.replace('-', "_")).with_extension("json"))?;
        let path = format!("api/{name}.txt");
        let before = fs::read_to_string(root().join(&path)).unwrap_or_default();
        for gone in before.lines().filter(|line| !lines.iter().any(|kept| kept == line)) {
            eprintln!("{path} loses this, which breaks programs if it was released: {gone}");
        }
        Ok((path, (lines.join("\n") + "\n").into_bytes()))
    });
    listed.into_iter().collect()
}

/// Has rustdoc describe the crates, and gives the folder of its files.
fn document() -> Result<PathBuf> {
    let cargo = env::var_os("CARGO").unwrap_or("cargo".into());
    let status = Command::new(cargo)
        // The whole workspace, so that dependencies have the features with which clippy built them.
        .args(["doc", "--quiet", "--locked", "--no-deps", "--lib", "--workspace"])
        .current_dir(root())
        .env("RUSTDOC", env::current_exe()?)
        .env("RUSTDOCFLAGS", "-Dwarnings -Zunstable-options --output-format=json")
        .env(AS_RUSTDOC, "1")
        .status()?;
    if !status.success() {
        return Err("the documentation did not build".into());
    }
    Ok(env::var_os("CARGO_TARGET_DIR").map_or_else(|| root().join("target"), PathBuf::from).join("doc"))
}

fn listing(json: &Path) -> Result<Vec<String>> {
    let api = Builder::from_rustdoc_json(json).omit_blanket_impls(true).build().map_err(|error| {
        format!("{}: {error}; the public-api crate must be of the version that reads this Rust's", json.display())
    })?;
    let trait_impls: HashSet<_> = api.items().filter(|item| is_trait_impl(item)).map(PublicItem::id).collect();
    let is_type = |item: &&PublicItem| item.tokens().any(|token| matches!(token.text(), "struct" | "enum"));
    let types: HashSet<_> = api.items().filter(is_type).filter_map(|item| first_type(item.tokens())).collect();
    let is_listed = |item: &&PublicItem| {
        // A trait lists what implements it, hidden types too.
        let target = first_type(item.tokens().skip_while(|token| token.text() != "for"));
        if is_trait_impl(item) && target.is_some_and(|name| !types.contains(name)) {
            return false;
        }
        let is_inherent_impl = has_keyword(item, "impl") && !is_trait_impl(item) && !has_keyword(item, "pub");
        let is_unpromised = item.tokens().any(|token| UNPROMISED_TRAITS.contains(&token.text()));
        !is_inherent_impl && !is_unpromised && !item.parent_id().is_some_and(|id| trait_impls.contains(&id))
    };
    Ok(api.items().filter(is_listed).map(line).collect())
}

fn first_type<'a>(mut tokens: impl Iterator<Item = &'a Token>) -> Option<&'a str> {
    tokens.find(|token| matches!(token, Token::Type(_))).map(Token::text)
}

fn has_keyword(item: &PublicItem, word: &str) -> bool {
    item.tokens().any(|token| token.text() == word)
}

fn is_trait_impl(item: &PublicItem) -> bool {
    item.tokens().next().is_some_and(|token| token.text() == "impl") && has_keyword(item, "for")
}

/// The item, with the path of its own name alone. The others' paths run through private modules, which may move.
fn line(item: &PublicItem) -> String {
    let tokens: Vec<_> = item.tokens().collect();
    let own_name = tokens.iter().position(|token| matches!(token, Token::Identifier(_))).unwrap_or(0);
    let own_end = own_name + tokens[own_name..].chunks(2).take_while(|pair| is_module(pair)).count() * 2;
    let (own, mut rest) = tokens.split_at(if is_trait_impl(item) { 0 } else { own_end });
    let mut line: String = own.iter().map(|token| token.text()).collect();
    while let [token, after @ ..] = rest {
        rest = if is_module(rest) {
            &after[1..]
        } else {
            line.push_str(token.text());
            after
        };
    }
    line
}

fn is_module(tokens: &[&Token]) -> bool {
    matches!(tokens, [Token::Identifier(_), separator, ..] if separator.text() == "::")
}
