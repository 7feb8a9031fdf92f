//! Cues into samples.

use std::sync::Arc;

use crate::master::Master;
use crate::voice::{Ramp, Voice};
use crate::{Cues, Music, SAMPLE_RATE, Sound, Sounds, Stereo, effect_name};

/// Seconds in which things fade.
const EFFECT_FADE: f32 = 0.006;
const MUSIC_FADE: f32 = 0.06;
const VOLUME_FADE: f32 = 0.05;
/// Music is turned down by 3 dB, to leave room for the effects.
const MUSIC_GAIN: f32 = 0.7;
/// One more than this stops the oldest.
const MOST_EFFECTS: usize = 12;
/// The gain of a ring on the side that it is not on.
const FAR_SIDE: f32 = 0.35;
/// Each rev of a spin dash is a semitone above the last, up to this many, unless a second has passed.
const HIGHEST_REV: u8 = 11;

/// Effects that are cued again and again, and the samples that each is left alone for.
const REPEATED: [(&str, u64); 5] =
    [("waterfall", 22_000), ("skid", 8_000), ("block_push", 8_000), ("gust", 12_000), ("tally_step", 2_900)];

struct Effect {
    name: String,
    started: u64,
    voice: Voice,
}

/// Plays [`Cues`]. Its samples depend only on the cues and on when they came, so a recording can be repeated.
pub struct Mixer {
    sounds: Sounds,
    own: Option<Arc<Sounds>>,
    music: Option<Music>,
    tune: Option<Voice>,
    /// The extra life's tune, for which the music waits.
    jingle: Option<Voice>,
    whirr: Option<Voice>,
    effects: Vec<Effect>,
    fading_music: Vec<Voice>,
    fading_effects: Vec<Voice>,
    music_volume: Ramp,
    effects_volume: Ramp,
    master: Master,
    paused: bool,
    rewinding: bool,
    ring_is_left: bool,
    /// The semitones of the latest rev, and its time.
    rev: Option<(u8, u64)>,
    /// Samples made so far.
    clock: u64,
}

impl Mixer {
    /// A silent mixer at full volume. A name that `sounds` lacks plays nothing.
    pub fn new(sounds: Sounds) -> Self {
        Self {
            sounds,
            own: None,
            music: None,
            tune: None,
            jingle: None,
            whirr: None,
            effects: Vec::new(),
            fading_music: Vec::new(),
            fading_effects: Vec::new(),
            music_volume: Ramp::new(1.0, VOLUME_FADE),
            effects_volume: Ramp::new(1.0, VOLUME_FADE),
            master: Master::new(),
            paused: false,
            rewinding: false,
            ring_is_left: false,
            rev: None,
            clock: 0,
        }
    }

    /// Sets the volumes, each from 0 to 1. They go by the ear, as a slider should: a half is 12 dB down.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        let gain = |volume: f32| if volume > 0.0 { volume.min(1.0).powi(2) } else { 0.0 };
        (self.music_volume.target, self.effects_volume.target) = (gain(music), gain(effects));
    }

    /// Takes in a sixtieth of a second's cues.
    pub fn cue(&mut self, cues: &Cues) {
        self.own.clone_from(&cues.own);
        if cues.music != self.music {
            self.change_music(cues.music.clone());
        }
        if cues.rewinding != self.rewinding {
            self.stop_effects();
            fade(self.jingle.take(), &mut self.fading_music);
            fade(self.whirr.take(), &mut self.fading_effects);
            let whirr = self.effect_called("rewind").filter(|_| cues.rewinding);
            self.whirr = whirr.map(|sound| Voice::new(sound, true, MUSIC_FADE));
        }
        if cues.paused && !self.paused {
            self.stop_effects();
            self.play("menu_pause");
        }
        (self.paused, self.rewinding) = (cues.paused, cues.rewinding);
        cues.events.iter().for_each(|event| self.play(&effect_name(event)));
        cues.effects.iter().for_each(|name| self.play(name));
        cues.custom.iter().for_each(|name| self.play(name));

        let waits = cues.paused || cues.rewinding;
        if let Some(jingle) = &mut self.jingle {
            jingle.hold(waits);
        }
        if let Some(tune) = &mut self.tune {
            // A tune that plays once keeps time with what is on the screen, so a jingle does not hold it up.
            let repeats = self.music.as_ref().is_some_and(Music::repeats);
            tune.hold(waits || repeats && self.jingle.is_some());
            tune.hurried = cues.hurried && repeats;
        }
    }

    /// Makes the next samples, as left and right from -1 to 1 at [`SAMPLE_RATE`].
    pub fn fill(&mut self, out: &mut [[f32; 2]]) {
        const BLOCK: usize = 256;
        for out in out.chunks_mut(BLOCK) {
            let (mut music, mut effects) = ([[0.0; 2]; BLOCK], [[0.0; 2]; BLOCK]);
            let (music, effects) = (&mut music[..out.len()], &mut effects[..out.len()]);
            for voice in self.tune.iter_mut().chain(&mut self.jingle).chain(&mut self.fading_music) {
                voice.add_to(music);
            }
            let playing = self.effects.iter_mut().map(|effect| &mut effect.voice);
            for voice in playing.chain(&mut self.whirr).chain(&mut self.fading_effects) {
                voice.add_to(effects);
            }
            for (out, (music, effects)) in out.iter_mut().zip(music.iter().zip(effects)) {
                let (m, e) = (self.music_volume.next() * MUSIC_GAIN, self.effects_volume.next());
                *out = self.master.next([music[0] * m + effects[0] * e, music[1] * m + effects[1] * e]);
            }
        }
        self.clock += out.len() as u64;
        self.jingle.take_if(|jingle| jingle.is_over());
        self.effects.retain(|effect| !effect.voice.is_over());
        self.fading_music.retain(|voice| !voice.is_over());
        self.fading_effects.retain(|voice| !voice.is_over());
    }

    fn effect_called(&self, name: &str) -> Option<&Sound> {
        self.own.as_deref().into_iter().chain([&self.sounds]).find_map(|sounds| sounds.effects.get(name))
    }

    fn tune_called(&self, name: &str) -> Option<&Sound> {
        self.own.as_deref().into_iter().chain([&self.sounds]).find_map(|sounds| sounds.tunes.get(name))
    }

    fn change_music(&mut self, music: Option<Music>) {
        fade(self.tune.take(), &mut self.fading_music);
        self.music = music;
        let Some(music) = &self.music else { return };
        let sound = match music {
            Music::Named(name) => self.tune_called(name),
            Music::Own(sound) => Some(sound),
        };
        self.tune = sound.map(|sound| Voice::new(sound, music.repeats(), MUSIC_FADE));
        if !music.repeats() {
            fade(self.jingle.take(), &mut self.fading_music);
        }
    }

    fn stop_effects(&mut self) {
        fade(self.effects.drain(..).map(|effect| effect.voice), &mut self.fading_effects);
    }

    fn play(&mut self, name: &str) {
        let is_busy = self.music.as_ref().is_some_and(|music| !music.repeats())
            && self.tune.as_ref().is_some_and(|tune| !tune.is_over());
        if name == "extra_life" && !is_busy {
            fade(self.jingle.take(), &mut self.fading_music);
            self.jingle = self.tune_called("life").map(|sound| Voice::new(sound, false, MUSIC_FADE));
        }
        let (balance, speed) = (self.balance_of(name), self.speed_of(name));
        let Some(sound) = self.effect_called(name).cloned() else { return };

        // An effect cuts itself off, as on a sound chip. Rings on opposite sides ring on together.
        let same = self.effects.iter().position(|effect| effect.name == name && effect.voice.balance == balance);
        let left_alone = REPEATED.iter().find(|(repeated, _)| *repeated == name).map_or(0, |&(_, samples)| samples);
        if same.is_some_and(|same| self.clock - self.effects[same].started < left_alone) {
            return;
        }
        let displaced = same.or((self.effects.len() == MOST_EFFECTS).then_some(0));
        fade(displaced.map(|index| self.effects.remove(index).voice), &mut self.fading_effects);

        let mut voice = Voice::new(&sound, false, EFFECT_FADE);
        (voice.balance, voice.speed) = (balance, speed);
        self.effects.push(Effect { name: name.to_owned(), started: self.clock, voice });
    }

    fn balance_of(&mut self, name: &str) -> Stereo {
        if name != "ring" {
            return [1.0; 2];
        }
        self.ring_is_left = !self.ring_is_left;
        if self.ring_is_left { [1.0, FAR_SIDE] } else { [FAR_SIDE, 1.0] }
    }

    fn speed_of(&mut self, name: &str) -> f32 {
        if name == "spin_dash_release" {
            self.rev = None;
            let revs = self.effects.extract_if(.., |effect| effect.name == "spin_dash_rev");
            fade(revs.map(|effect| effect.voice), &mut self.fading_effects);
        }
        if name != "spin_dash_rev" {
            return 1.0;
        }
        let recent = self.rev.filter(|&(_, time)| self.clock - time < u64::from(SAMPLE_RATE));
        let semitones = recent.map_or(0, |(semitones, _)| HIGHEST_REV.min(semitones + 1));
        self.rev = Some((semitones, self.clock));
        (f32::from(semitones) / 12.0).exp2()
    }
}

fn fade(voices: impl IntoIterator<Item = Voice>, fading: &mut Vec<Voice>) {
    for mut voice in voices {
        voice.stop();
        // One that never sounded is over already, so the list stays short even if no samples are being asked for.
        if !voice.is_over() {
            fading.push(voice);
        }
    }
}
