//! The commands that open a window: `play` and `lab`.

use groundspeed::Inputs;
use groundspeed_formats::Problem;
use groundspeed_game::{Game, Session, StageSession, lab_rooms};
use groundspeed_render::View;

use super::loading::{Loaded, Subject};
use super::recording::{Recorder, save_replay, save_stage_replay};
use crate::arguments::{Lab, Play};
use crate::live::LiveGame;
use crate::open::{Content, Opened, is_game, open};
use crate::spot::Spot;
use crate::terminal::{complain, warn};
use crate::watch::WatchedDisk;
use crate::{Failure, home, window};

const TICKS_BETWEEN_SAVES: u32 = 120;
/// Between looks at the files, two of which pass before a reload.
const TICKS_BETWEEN_LOOKS: u32 = 5;

pub fn lab(lab: &Lab) -> Result<(), Failure> {
    let mut game = Game::lab(lab.room.unwrap_or(lab_rooms()[0]), lab.style.choices())?;
    window::show(&mut game, View::Wide, lab.fullscreen, &mut |_, _| {})
}

pub fn play(play: &Play) -> Result<(), Failure> {
    let disk = WatchedDisk::default();
    let wants_one_level = play.spot.at.is_some() || play.replay.is_some() || play.record.is_some();
    if let Some(path) = play.level.as_deref().filter(|&path| !wants_one_level && is_game(path))
        && let Opened { path, files, content: Content::Game(campaign) } = open(&disk, path, None)?
    {
        let first = play.spot.name.as_deref().map(|name| campaign.level_named(name)).transpose()?;
        if first.is_none_or(|index| campaign.is_act(index)) {
            let mut live = LiveGame::new(path, files, &campaign)?;
            let choices = play.style.choices_among(campaign.cast())?;
            let mut game = Game::new(campaign, choices);
            game.use_store(home::store());
            first.inspect(|&index| game.skip_to_act(index));
            return show(play, &mut game, &disk, &mut |game| live.reload(game), &mut |_| {});
        }
    }
    play_level(play, &disk)
}

fn play_level(play: &Play, disk: &WatchedDisk) -> Result<(), Failure> {
    let script = play.script();
    let later = |Loaded { act, files, level, .. }: &Loaded| {
        act.later(files, level).map(|acts| acts.into_iter().map(|act| act.with(play.style.choices())).collect())
    };
    let (mut game, level, start) = match script.load_either(disk)? {
        Subject::Act(loaded) => {
            let (start, later) = ((Spot::of(&loaded.act), loaded.act.setup), later(&loaded).inspect_err(|it| warn(it)));
            let mut session = Session::new(loaded.act, later.unwrap_or_default());
            session.watch(if play.replay.is_some() { loaded.inputs } else { Inputs::default() });
            (Game::from(session), loaded.level, start)
        }
        Subject::Stage(loaded) => {
            let mut session = StageSession::new(loaded.stage);
            session.watch(loaded.inputs);
            (Game::from(session), loaded.level, Default::default())
        }
    };
    let mut recorder = Recorder::new(play, disk)?;
    let mut save = |game: &Game| {
        if let Some(session) = game.stage_session() {
            let (inputs, world) = session.recording();
            return recorder
                .save(inputs, |path| save_stage_replay(path, &level, session.stage().hero(), inputs, world));
        }
        let Some(session) = game.session() else { return Ok(()) };
        let Some((inputs, world)) = session.recording() else { return Ok(()) };
        recorder
            .save(inputs, |path| save_replay(path, &level, &start.0, (&start.1, session.act().hero()), inputs, world))
    };
    let mut reload = |game: &mut Game| {
        let changed_sort = || Problem::new(&level, "it has become another sort of level", "play it afresh");
        match script.load_either(disk)? {
            Subject::Act(loaded) => {
                let later = later(&loaded)?;
                game.session_mut().ok_or_else(changed_sort)?.reload(loaded.act, later);
            }
            Subject::Stage(loaded) => game.stage_session_mut().ok_or_else(changed_sort)?.reload(loaded.stage),
        }
        Ok(())
    };
    // Saving as play goes on keeps the run if the process is killed. A failure shows in the final save.
    let shown = show(play, &mut game, disk, &mut reload, &mut |game| drop(save(game)));
    save(&game)?;
    shown?;
    recorder.report();
    Ok(())
}

/// Plays in a window, calling `reload` whenever files have changed, and `save` before that and every so often.
fn show(
    play: &Play,
    game: &mut Game,
    disk: &WatchedDisk,
    reload: &mut dyn FnMut(&mut Game) -> Result<(), Problem>,
    save: &mut dyn FnMut(&Game),
) -> Result<(), Failure> {
    let mut told = None;
    window::show(game, play.picture.view(), play.fullscreen, &mut |game, ticks| {
        if std::mem::replace(&mut told, game.script_fault()) != told {
            told.iter().for_each(complain);
        }
        let was_edited = ticks.is_multiple_of(TICKS_BETWEEN_LOOKS) && disk.has_settled();
        if was_edited || ticks.is_multiple_of(TICKS_BETWEEN_SAVES) {
            save(game);
        }
        if was_edited {
            let outcome = reload(game).inspect_err(|problem| complain(problem));
            game.report_reload(&outcome);
        }
    })
}
