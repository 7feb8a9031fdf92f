//! `groundspeed verify`.

use groundspeed_formats::{ComparedFrame, Comparison, Disk, Problem, Stop, Trace};

use crate::Failure;
use crate::arguments::Verify;
use crate::terminal::{say, widths};
use crate::watch::WatchedDisk;

/// Shown beside whatever differs, for the character in whom it does.
const MOTION: [&str; 5] = ["x", "y", "x_speed", "y_speed", "ground_speed"];
const FOLLOWER: &str = "follower_";
const LINE_WIDTH: usize = 100;

pub fn verify(verify: &Verify) -> Result<(), Failure> {
    let trace = Trace::load(&Disk, &verify.trace)?;
    let loaded = verify.script.load_along(&WatchedDisk::default(), Some(&trace))?.act()?;
    let covers = |word: &str, column: &str| word == column || word == "follower" && column.starts_with(FOLLOWER);
    let is_ignored = |column: &str| verify.ignore.iter().any(|word| covers(word, column));
    let comparison = trace.compare(loaded.act.world(), &loaded.inputs, is_ignored);
    let Comparison { frames, lag_frames, columns, left_out, stop, .. } = &comparison;
    let problem = |fault: String, cure: &str| Err(Problem::new(&verify.trace, fault, cure).into());
    if let Some(word) = verify.ignore.iter().find(|word| !left_out.iter().any(|column| covers(word, column))) {
        return problem(format!("it has no column `{word}` to ignore"), &format!("choose from {}", columns.join(", ")));
    }
    if columns.iter().all(|column| column == "input") {
        return problem("no column of it is left to compare".to_owned(), "ignore fewer");
    }

    say(wrapped(&format!("Compared {} columns:", columns.len()), columns));
    if !left_out.is_empty() {
        say(wrapped("Not compared:", left_out));
    }
    let lag = if *lag_frames > 0 { format!(" ({lag_frames} of them lag)") } else { String::new() };
    let agreed = format!("{frames} frames{lag}");
    let place = |frame: usize| match loaded.movie_frame {
        Some(from) => format!("frame {frame} (movie frame {})", from + frame),
        None => format!("frame {frame}"),
    };
    let all = trace.frame_count();
    match stop {
        Stop::EndOfTrace => say(format!("No difference in {agreed}, to the end of the trace.")),
        Stop::ResultsCard => say(format!(
            "No difference in {agreed}, up to the results card at {}. The trace has {} more.",
            place(frames - 1),
            all - frames
        )),
        Stop::EndOfInputs => {
            let fault = format!("it has {all} frames, but the inputs end after {agreed}, which all agree");
            return problem(fault, "give the --replay or --inputs that it was made with");
        }
        _ => {
            let differing = differing_columns(&comparison);
            say(format!("\n{}", table(&comparison, &differing)));
            if differing.contains(&"input") {
                say("The buttons differ, so check --replay and --from.\n");
            }
            return Err(format!("{agreed} agree, then {} differs in {}", place(*frames), differing.join(", ")).into());
        }
    }
    Ok(())
}

fn differing_columns(comparison: &Comparison) -> Vec<&str> {
    let first = comparison.nearby.iter().find(|frame| frame.frame == comparison.frames);
    let differs = |place: usize| first.is_some_and(|frame| frame.expected[place] != frame.actual[place]);
    comparison.columns.iter().enumerate().filter(|&(place, _)| differs(place)).map(|(_, name)| &**name).collect()
}

/// A line for each frame of the trace, and under it one with whatever we have instead.
fn table(comparison: &Comparison, differing: &[&str]) -> String {
    let whose = if differing.iter().all(|name| name.starts_with(FOLLOWER)) { FOLLOWER } else { "" };
    let is_shown =
        |name: &str| differing.contains(&name) || name.strip_prefix(whose).is_some_and(|it| MOTION.contains(&it));
    let shown: Vec<_> = (0..comparison.columns.len()).filter(|&place| is_shown(&comparison.columns[place])).collect();
    let line = |start: [&str; 3], cell: &dyn Fn(usize) -> String| {
        start.map(str::to_owned).into_iter().chain(shown.iter().map(|&place| cell(place))).collect::<Vec<_>>()
    };

    let mut lines = vec![line(["frame", "buttons", ""], &|place| comparison.columns[place].clone())];
    for ComparedFrame { frame, input, expected, actual, .. } in &comparison.nearby {
        let number = if *frame == comparison.frames { format!("> {frame}") } else { frame.to_string() };
        let differs = |place: usize| expected[place] != actual[place];
        let any_differs = shown.iter().any(|&place| differs(place));
        let source = if any_differs { "trace" } else { "both" };
        lines.push(line([&number, &input.to_string(), source], &|place| expected[place].clone()));
        if any_differs {
            lines.push(line(["", "", "ours"], &|place| {
                if differs(place) { actual[place].clone() } else { String::new() }
            }));
        }
    }
    let widths = widths(&lines);
    let aligned = |line: &Vec<String>| {
        let cells: Vec<_> = line.iter().zip(&widths).map(|(cell, width)| format!("{cell:>width$}")).collect();
        cells.join("  ").trim_end().to_owned() + "\n"
    };
    lines.iter().map(aligned).collect()
}

fn wrapped(title: &str, words: &[String]) -> String {
    words.iter().fold(title.to_owned(), |text, word| {
        let fits = text.lines().last().map_or(0, str::len) + word.len() < LINE_WIDTH;
        text + if fits { " " } else { "\n  " } + word
    })
}
