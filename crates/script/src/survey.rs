//! What can be learnt, and found wrong, by reading a script without running it.

use std::any::TypeId;
use std::collections::BTreeSet;

use groundspeed::Error;
use rhai::{AST, ASTNode, Engine, Expr, FnCallExpr, Stmt};

use crate::api::{Me, Player};
use crate::errors::placed;
use crate::sandbox::MOST_ITEMS;

/// The functions that the engine calls.
pub const ENTRIES: [&str; 4] = ["start", "update", "touched", "draw"];

/// Calls `visit` with each node of `ast` and the nodes that it is in, until one gives an error.
fn walk(ast: &AST, mut visit: impl FnMut(&ASTNode, &[ASTNode]) -> Result<(), Error>) -> Result<(), Error> {
    let mut result = Ok(());
    ast.walk(&mut |path| {
        if let Some((node, around)) = path.split_last() {
            result = visit(node, around).map_err(|error| placed(error, node.position().line()));
        }
        result.is_ok()
    });
    result
}

/// The call that a node is, and whether it follows a dot.
fn call_of<'a>(node: &ASTNode<'a>) -> Option<(&'a FnCallExpr, bool)> {
    match *node {
        ASTNode::Stmt(Stmt::FnCall(call, _)) | ASTNode::Expr(Expr::FnCall(call, _)) => Some((call, false)),
        ASTNode::Expr(Expr::MethodCall(call, _)) => Some((call, true)),
        _ => None,
    }
}

/// What a script mentions.
#[derive(Default)]
pub struct Survey {
    /// Every text in quotes that has no space. The kinds that it spawns are among them.
    pub words: BTreeSet<String>,
    /// Those within a call of `sound`.
    pub sounds: BTreeSet<String>,
    /// Those that are the first value in a call of `sprite`.
    pub sheets: BTreeSet<String>,
    /// Whether it calls `enemy`.
    pub is_enemy: bool,
}

impl Survey {
    pub(crate) fn of(ast: &AST) -> Result<Self, Error> {
        let (mut survey, calls) =
            (Self::default(), |node: &ASTNode, name| call_of(node).is_some_and(|it| it.0.name == name));
        walk(ast, |node, around| {
            survey.is_enemy |= calls(node, "enemy");
            if let Some((call, _)) = call_of(node).filter(|_| calls(node, "sprite"))
                && let Some(Expr::StringConstant(sheet, _)) = call.args.first()
            {
                survey.sheets.insert(sheet.to_string());
            }
            if let ASTNode::Expr(Expr::StringConstant(word, _)) = node
                && !word.contains(' ')
            {
                survey.words.insert(word.to_string());
                // A word that is only compared, as in `sound(if me.task == "run" { .. })`, is not a name.
                let innermost = around.iter().rev().find(|node| call_of(node).is_some());
                survey.sounds.extend(innermost.filter(|node| calls(node, "sound")).map(|_| word.to_string()));
            }
            if survey.words.len().max(survey.sheets.len()) > MOST_ITEMS {
                return Err(Error::new("the script has too many words in quotes", format!("keep to {MOST_ITEMS}")));
            }
            Ok(())
        })?;
        Ok(survey)
    }
}

/// The line of the outer `let` that declares `name`.
pub fn line_of_variable(ast: &AST, name: &str) -> Option<usize> {
    let declares = |statement: &&Stmt| matches!(statement, Stmt::Var(variable, ..) if variable.0.name == name);
    ast.statements().iter().rfind(declares)?.position().line()
}

/// Refuses a function that the engine would call but cannot, or that nothing calls and is nearly one of those.
pub fn check_entries(ast: &AST) -> Result<(), Error> {
    for function in ast.iter_fn_def() {
        let (name, line) = (function.name.as_str(), function.body.start_position().line());
        let is_uncalled = || {
            let stop = |node: &ASTNode| call_of(node).filter(|it| it.0.name == name).map(|_| Error::new("", ""));
            walk(ast, |node, _| stop(node).map_or(Ok(()), Err)).is_ok()
        };
        let error = match nearest(name, ENTRIES.into_iter()) {
            Some(entry) if entry == name && !function.params.is_empty() => {
                Error::new(format!("{name}() is given nothing"), format!("write fn {name}(): `me` is there without it"))
            }
            Some(entry) if entry != name && is_uncalled() => {
                Error::new(format!("nothing calls {name}()"), format!("did you mean {entry}()?"))
            }
            _ => continue,
        };
        return Err(placed(error, line));
    }
    Ok(())
}

fn nearest<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let (slips, near) = known.map(|known| (strsim::damerau_levenshtein(&word.to_lowercase(), known), known)).min()?;
    (slips <= 1 + near.len() / 6).then_some(near)
}

fn cure<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> String {
    nearest(word, known)
        .map_or("docs/scripts.md lists what there is".to_owned(), |near| format!("did you mean {near}?"))
}

struct Signature {
    name: String,
    /// With any receiver.
    values: usize,
    receiver: Option<&'static str>,
    is_scripted: bool,
}

/// The functions that some part of a script can call, and the fields that it can read.
pub struct Vocabulary(Vec<Signature>);

impl Vocabulary {
    pub fn of(engine: &Engine, ast: &AST) -> Self {
        let mut known = engine.collect_fn_metadata(
            None,
            |function| {
                let (function, receivers) =
                    (function.metadata, [(TypeId::of::<Me>(), "me"), (TypeId::of::<Player>(), "player")]);
                let receiver =
                    receivers.into_iter().find(|it| function.param_types.first() == Some(&it.0)).map(|it| it.1);
                Some(Signature {
                    name: function.name.to_string(),
                    values: function.num_params,
                    receiver,
                    is_scripted: false,
                })
            },
            true,
        );
        let scripted = ast.iter_functions().map(|function| (function.name, function.params.len()));
        let signature =
            |(name, values): (&str, usize)| Signature { name: name.into(), values, receiver: None, is_scripted: true };
        known.extend(scripted.chain([("type_of", 1)]).map(signature));
        Self(known)
    }

    pub fn fields(&self, receiver: &str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |it| it.receiver == Some(receiver)).filter_map(|it| it.name.strip_prefix("get$"))
    }

    /// Refuses a name that `ast` uses and nothing defines. `globals` are the variables that it need not declare.
    pub fn check(&self, ast: &AST, globals: &[&str]) -> Result<(), Error> {
        walk(ast, |node, _| match *node {
            ASTNode::Expr(Expr::Variable(variable, ..)) if variable.0.is_none() => {
                self.check_variable(&variable.1, globals)
            }
            ASTNode::Expr(Expr::Dot(dot, ..)) => self.check_field(&dot.lhs, &dot.rhs),
            _ => call_of(node).map_or(Ok(()), |(call, has_receiver)| self.check_call(call, has_receiver)),
        })
    }

    fn check_variable(&self, name: &str, globals: &[&str]) -> Result<(), Error> {
        let cure = match name {
            _ if globals.contains(&name) => return Ok(()),
            "me" | "player" => "use it inside a function, such as update()".to_owned(),
            _ if self.fields("me").any(|field| field == name) => format!("write me.{name}"),
            _ => "declare it with `let` or `const`, or check its spelling".to_owned(),
        };
        Err(Error::new(format!("there is no `{name}` here"), cure))
    }

    fn check_field(&self, owner: &Expr, after: &Expr) -> Result<(), Error> {
        let first = if let Expr::Dot(rest, ..) | Expr::Index(rest, ..) = after { &rest.lhs } else { after };
        let (Expr::Variable(owner, ..), Expr::Property(field, _)) = (owner, first) else { return Ok(()) };
        let (is_global, owner, field) = (owner.0.is_none(), owner.1.as_str(), field.2.as_str());
        if !is_global || self.fields(owner).next().is_none() || self.fields(owner).any(|known| known == field) {
            return Ok(());
        }
        let cure = match nearest(field, self.fields(owner)) {
            _ if self.0.iter().any(|it| it.name == field && it.receiver == Some(owner)) => {
                format!("write {owner}.{field}()")
            }
            None if owner == "me" => format!("declare it at the top of the script, as in `let {field} = 0;`"),
            _ => cure(field, self.fields(owner)),
        };
        Err(Error::new(format!("there is no {owner}.{field}"), cure))
    }

    fn check_call(&self, call: &FnCallExpr, has_receiver: bool) -> Result<(), Error> {
        let (name, given) = (call.name.as_str(), call.args.len());
        let named = || self.0.iter().filter(|it| it.name == name);
        let wanted = |it: &Signature| it.values.saturating_sub((has_receiver && !it.is_scripted).into());
        if !name.starts_with(char::is_alphabetic) || named().any(|it| wanted(it) == given) {
            return Ok(());
        }
        Err(match named().next() {
            Some(&Signature { receiver: Some(receiver), .. }) if !has_receiver => {
                Error::new(format!("{name}() belongs to `{receiver}`"), format!("write {receiver}.{name}(..)"))
            }
            Some(known) => {
                Error::new(format!("{name}() is given {given} value(s)"), format!("give it {}", wanted(known)))
            }
            None => {
                Error::new(format!("there is no function {name}() here"), cure(name, self.0.iter().map(|it| &*it.name)))
            }
        })
    }
}
