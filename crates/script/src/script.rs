//! A script's text into a kind of object, and running it.

use std::path::Path;

use groundspeed::custom::{Actor, Behaviour, Figure};
use groundspeed::{Error, Kind, Sprite};
use rhai::debugger::DebuggerCommand;
use rhai::{AST, CallFnOptions, Dynamic, Engine, EvalAltResult, Scope};

use crate::api::{self, Me, Player};
use crate::call::{self, Call, Subject, Traces};
use crate::declarations::{Declaration, Lines, Reader};
use crate::survey::{self, Survey, Vocabulary};
use crate::{errors, sandbox};

const LONGEST_SCRIPT: usize = 256 * 1024;

struct Script {
    engine: Engine,
    functions: AST,
}

/// [`compile`](crate::compile), with what the script mentions.
pub fn compile_and_survey(file: &Path, text: &str) -> Result<(Kind, Survey), Error> {
    if text.len() > LONGEST_SCRIPT {
        return Err(Error::new("the script is too long", format!("keep to {LONGEST_SCRIPT} bytes")));
    }
    let reader = Reader::new();
    let ast = reader.engine.compile(text).map_err(errors::of_syntax)?;
    survey::check_entries(&ast)?;
    Vocabulary::of(&reader.engine, &ast).check(&AST::new(ast.statements().to_vec(), rhai::Module::new()), &[])?;
    let survey = Survey::of(&ast)?;
    let (lines, mut globals) = reader.run(&ast, &survey.words, |name| survey::line_of_variable(&ast, name))?;
    globals.extend([("me".to_owned(), Dynamic::from(Me)), ("player".to_owned(), Dynamic::from(Player))]);

    let is_boss = lines.iter().any(|(_, declared)| matches!(declared, Declaration::Boss(..)));
    let (mut engine, functions) = (engine_for(&lines, is_boss, &ast)?, ast.clone_functions_only());
    Vocabulary::of(&engine, &ast).check(&functions, &globals.keys().map(String::as_str).collect::<Vec<_>>())?;
    #[expect(deprecated, reason = "Rhai marks what may change this way")]
    engine.on_var(move |name, local, _| Ok(if local == 0 { globals.get(name).cloned() } else { None }));

    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    let mut kind = Kind::custom(&name, Script { engine, functions })?.script(&file.to_string_lossy(), text);
    for (line, declared) in &lines {
        kind = declared.add_to(kind).map_err(|error| errors::placed(error, *line))?;
    }
    kind = survey.sounds.iter().try_fold(kind, |kind, name| kind.sound(name))?;
    if !ast.iter_fn_def().any(|function| survey::ENTRIES.contains(&function.name.as_str())) {
        let cure = "give it a fn update() or a fn draw(), as docs/scripts.md shows";
        return Err(Error::new("the script has no function that the engine calls", cure));
    }
    Ok((if survey.is_enemy && !is_boss { kind.enemy() } else { kind }.build(), survey))
}

/// The engine that runs the script's functions.
fn engine_for(lines: &Lines, is_boss: bool, ast: &AST) -> Result<Engine, Error> {
    let mut engine = sandbox::engine();
    api::register(&mut engine);
    if is_boss {
        api::register_boss(&mut engine);
    }
    let standard = Vocabulary::of(&engine, ast);
    for (line, declared) in lines {
        let Declaration::Member(member) = declared else { continue };
        if standard.fields("me").any(|field| field == member.name) {
            let error = Error::new(format!("there is a me.{} already", member.name), "choose another name");
            return Err(errors::placed(error, *line));
        }
        api::register_member(&mut engine, &member.name, &member.sort);
    }
    #[expect(deprecated, reason = "Rhai marks what may change this way")]
    engine.register_debugger(
        |_, debugger| debugger,
        |_, _, _, _, position| {
            let steps = call::with(|call| {
                call.traces.line = position.line().or(call.traces.line);
                call.subject.figure().count_steps(1)
            });
            if steps > sandbox::MOST_STEPS_IN_A_FRAME {
                return Err(EvalAltResult::ErrorTerminated(Dynamic::UNIT, position).into());
            }
            Ok(DebuggerCommand::StepInto)
        },
    );
    Ok(engine)
}

impl Script {
    /// Calls one of its functions, if it has it.
    fn call(&self, function: &str, subject: &mut dyn Subject, traces: &mut Traces) -> Result<(), Error> {
        if !self.functions.iter_fn_def().any(|known| known.name == function) {
            return Ok(());
        }
        let options = CallFnOptions::new().eval_ast(false);
        let run =
            || self.engine.call_fn_with_options::<Dynamic>(options, &mut Scope::new(), &self.functions, function, ());
        call::lend(Call { subject, traces }, run).map(drop).map_err(|error| errors::of_running(*error, traces.line))
    }
}

impl Behaviour for Script {
    fn start(&self, me: &mut Actor) -> Result<(), Error> {
        self.call("start", me, &mut Traces::default())
    }

    fn update(&self, me: &mut Actor) -> Result<(), Error> {
        self.call("update", me, &mut Traces::default())
    }

    fn touched(&self, me: &mut Actor) -> Result<(), Error> {
        self.call("touched", me, &mut Traces::default())
    }

    fn draw(&self, mut me: &Figure, add: &mut dyn FnMut(Sprite)) -> Result<(), Error> {
        let mut traces = Traces { sprites: Some(Vec::new()), line: None };
        self.call("draw", &mut me, &mut traces)?;
        traces.sprites.into_iter().flatten().for_each(add);
        Ok(())
    }
}
