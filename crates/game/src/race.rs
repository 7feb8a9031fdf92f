//! Time attack: one act against the clock, and against the ghost of the best run.

use groundspeed::{Inputs, PlayerView, Progress, World};
use groundspeed_render::{Align, Colour, Font, Frame, Rect};

use crate::menu::{DIM, Menu, Press, Row};
use crate::route::{Mode, Next};
use crate::saves::{Record, clock};
use crate::screens::{GOLD, PANEL, RED, TEAL, band};
use crate::slide::Slide;
use crate::timeline::Timeline;

/// Ticks after the goal before the menu answers, so that a late jump chooses nothing.
const MENU_OPENS: u32 = 45;
const CHOICES: [(&str, Next); 3] =
    [("TRY AGAIN", Next::Race), ("ANOTHER ACT", Next::Acts(Mode::TimeAttack)), ("QUIT TO TITLE", Next::Title)];
const FROM_ABOVE: Slide = Slide::new(-160, 34, 0);

/// The best run, stepped in a world of its own.
struct Ghost {
    frames: u32,
    inputs: Inputs,
    timeline: Timeline,
}

impl Ghost {
    /// A record that no longer leads to the goal in its time was set on another version of the act.
    fn new(record: &Record, start: &World) -> Option<Self> {
        let (inputs, mut world) = (record.inputs.parse::<Inputs>().ok()?, start.clone());
        inputs.frames().iter().for_each(|&input| _ = world.step(input));
        let holds = world.progress() == Progress::Finished && world.time() == record.frames;
        holds.then(|| Self { frames: record.frames, inputs, timeline: Timeline::new(start.clone()) })
    }
}

struct Finish {
    frames: u32,
    age: u32,
    menu: Menu,
}

pub(crate) struct Race {
    ghost: Option<Ghost>,
    /// Time was rewound or slowed, or the rules are not the act's own, so it sets no record.
    pub is_practice: bool,
    finish: Option<Finish>,
}

impl Race {
    pub fn new(best: Option<&Record>, start: &World, is_practice: bool) -> Self {
        Self { ghost: best.and_then(|record| Ghost::new(record, start)), is_practice, finish: None }
    }

    fn best(&self) -> Option<u32> {
        self.ghost.as_ref().map(|ghost| ghost.frames)
    }

    fn is_record(&self, frames: u32) -> bool {
        !self.is_practice && self.best().is_none_or(|best| frames < best)
    }

    pub fn is_over(&self) -> bool {
        self.finish.is_some()
    }

    /// Where the ghost is at the same frame as `player`, if it is still running, and in the same time zone.
    pub fn ghost_beside(&mut self, player: &Timeline) -> Option<PlayerView> {
        let Ghost { inputs, timeline, .. } = self.ghost.as_mut()?;
        let so_far = inputs.frames().get(..player.len())?;
        if so_far.len() < timeline.len() {
            timeline.rewind_to(so_far.len());
        }
        so_far[timeline.len()..].iter().for_each(|&input| _ = timeline.step(input));
        (timeline.world().era() == player.world().era()).then(|| timeline.world().player())
    }

    /// Follows the player for a tick, and gives a new record in the one in which he sets it.
    pub fn watch(&mut self, player: &Timeline) -> Option<Record> {
        let frames = player.world().time();
        match &mut self.finish {
            _ if player.world().progress() != Progress::Finished => self.finish = None,
            Some(finish) => finish.age = finish.age.saturating_add(1),
            None => {
                self.finish = Some(Finish { frames, age: 0, menu: Menu::default() });
                return self.is_record(frames).then(|| Record { frames, inputs: player.inputs().to_string() });
            }
        }
        None
    }

    pub fn press(&mut self, press: Press) -> Option<Next> {
        let finish = self.finish.as_mut().filter(|finish| finish.age >= MENU_OPENS)?;
        let back = (press == Press::Back).then_some(Next::Acts(Mode::TimeAttack));
        finish.menu.press(press, CHOICES.len()).map(|row| CHOICES[row].1).or(back)
    }

    pub fn draw(&self, frame: &mut Frame) {
        let middle = frame.width() as i32 / 2;
        let Some(Finish { frames, age, menu }) = self.finish else {
            let best = self.best().map(|best| format!("BEST {}", clock(best)));
            let Some(text) = self.is_practice.then(|| "PRACTICE".to_owned()).or(best) else { return };
            let width = frame.text_width(Font::Hud, &text) + 10;
            frame.fill(Rect::new(middle - width / 2, 24, width, 13), PANEL.with_alpha(132));
            return frame.draw_text(&text, Font::Hud, (middle, 25), Align::Centre, TEAL);
        };
        let top = FROM_ABOVE.at(age.min(MENU_OPENS), 2 * MENU_OPENS);
        band(frame, Rect::new(middle - 96, top, 192, 78));
        let (heading, colour) = if self.is_record(frames) { ("NEW RECORD", GOLD) } else { ("FINISHED", DIM) };
        frame.draw_text(heading, Font::Title, (middle, top + 9), Align::Centre, colour);
        frame.draw_text(&clock(frames), Font::Title, (middle, top + 33), Align::Centre, Colour::WHITE);
        let (remark, colour) = match self.best() {
            _ if self.is_practice => ("Practice sets no record".to_owned(), DIM),
            None => ("Now race your ghost".to_owned(), TEAL),
            Some(best) if frames < best => (format!("{} ahead of your ghost", clock(best - frames)), TEAL),
            Some(best) if frames == best => ("Level with your ghost".to_owned(), GOLD),
            Some(best) => (format!("{} behind your ghost", clock(frames - best)), RED),
        };
        frame.draw_text(&remark, Font::Hud, (middle, top + 58), Align::Centre, colour);
        if age >= MENU_OPENS {
            let area = Rect::new(middle - 72, 132, 144, Menu::height(CHOICES.len()));
            menu.draw(&CHOICES.map(|(label, _)| Row::new(label)), area, age, frame);
        }
    }
}
