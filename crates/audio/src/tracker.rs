//! Tracker modules. Only this file knows the player that they go through.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, PoisonError};

use groundspeed::limits::MODULE_NOTES;
use xmrs::prelude::Module;
use xmrsplayer::xmrsplayer::XmrsPlayer;

use crate::decode::{fingerprint, is_whole, notes};
use crate::{SAMPLE_RATE, SoundError, Stereo};

/// A player borrows its module, so each distinct file is read once and kept for good.
static KEPT: Mutex<BTreeMap<u64, Score>> = Mutex::new(BTreeMap::new());

/// A tick lasts this many seconds, divided by the module's beats a minute.
const TICK: f32 = 2.5;

#[derive(Clone, Copy)]
pub(crate) struct Score(&'static Module);

impl Score {
    /// Reads `bytes`, unless they do not begin as a module does.
    pub fn read(bytes: &[u8]) -> Option<Result<Self, SoundError>> {
        let has = |at: usize, mark: &[u8]| bytes.get(at..at + mark.len()) == Some(mark);
        let mod_marks: [&[u8]; 6] = [b"M.K.", b"M!K!", b"FLT4", b"FLT8", b"OKTA", b"CD81"];
        let (format, load): (_, fn(&[u8]) -> _) = if has(0, b"Extended Module: ") {
            ("XM", Module::load_xm)
        } else if has(0, b"IMPM") {
            ("IT", Module::load_it)
        } else if has(44, b"SCRM") {
            ("S3M", Module::load_s3m)
        } else if mod_marks.iter().any(|mark| has(1080, mark)) || has(1081, b"CHN") || has(1082, b"CH") {
            ("MOD", Module::load_mod)
        } else {
            return None;
        };
        if !is_whole(format, bytes) {
            return Some(Err(SoundError::damaged(format, "it ends too soon")));
        }
        if notes(format, bytes) > Some(MODULE_NOTES as u64) {
            let fault = format!("its patterns have room for over {MODULE_NOTES} notes");
            return Some(Err(SoundError::new(fault, "use fewer patterns, rows or channels")));
        }
        let kept = || KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&score) = kept().get(&fingerprint(bytes)) {
            return Some(Ok(score));
        }
        Some(match load(bytes) {
            Err(why) => Err(SoundError::damaged(format, why)),
            Ok(module) if module.default_bpm == 0 || module.timeline_map.entries.is_empty() => {
                Err(SoundError::damaged(format, "it has no rows to play"))
            }
            Ok(module) => Ok(*kept().entry(fingerprint(bytes)).or_insert_with(|| Self(Box::leak(module.into())))),
        })
    }
}

pub(crate) struct ScoreReader {
    player: Box<XmrsPlayer<'static>>,
    /// Samples since a tick was last cut short.
    hurried_for: f32,
}

impl ScoreReader {
    pub fn new(score: Score, repeats: bool) -> Self {
        let mut player = Box::new(XmrsPlayer::new(score.0, SAMPLE_RATE, 0));
        player.set_max_loop_count(usize::from(!repeats));
        Self { player, hurried_for: 0.0 }
    }

    /// The next sample. A `tempo` above 1 shortens the ticks, which leaves the pitch alone.
    pub fn next(&mut self, tempo: f32) -> Option<Stereo> {
        // A module that trips the player up ends there, and the game goes on.
        let (left, right) = catch_unwind(AssertUnwindSafe(|| {
            if tempo > 1.0 {
                self.hurry(tempo);
            }
            self.player.sample(true)
        }))
        .ok()??;
        Some([f32::from(left) / 32768.0, f32::from(right) / 32768.0])
    }

    fn hurry(&mut self, tempo: f32) {
        self.hurried_for += tempo;
        if self.hurried_for >= TICK * SAMPLE_RATE as f32 / self.player.get_bpm() as f32 {
            self.hurried_for = 0.0;
            self.player.advance_trace_tick();
        }
    }
}
