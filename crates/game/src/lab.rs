//! The lab: a room for each kind of object and each quirk, in which the rules can be switched and compared.

mod draw;

use groundspeed::{Rule, Rules};
use groundspeed_formats::standard_kinds;
use groundspeed_render::bundled_paths;

use crate::rule_table::{RuleRow, presets, rule_table};
use crate::screens::wrapped;

const NEWS_TICKS: u32 = 300;
const MOST_NEWS_LINES: usize = 4;
const LINES_PER_PAGE: usize = 11;
/// Text is wrapped to fit the narrower view.
const TEXT_WIDTH: i32 = 300;

/// The names of the lab's rooms: one for each kind of object, and then one for each quirk.
pub fn lab_rooms() -> Vec<&'static str> {
    let quirks = bundled_paths().filter_map(|path| path.strip_prefix("lab/quirks/")?.strip_suffix(".tmx"));
    standard_kinds().iter().map(|kind| kind.name()).chain(quirks).collect()
}

enum Line {
    Text(String),
    Values(Vec<(&'static str, String)>),
}

pub(crate) struct Lab {
    room: &'static str,
    /// In a quirk's room, the rules that it shows, as they are with the quirk on.
    quirks: Vec<Rule>,
    pages: Vec<Vec<Line>>,
    page: Option<usize>,
    /// What the latest switch of rules changed here, and the ticks for which that still shows.
    news: Vec<String>,
    news_ticks: u32,
}

impl Lab {
    /// `quirks` are the rules that the room turns on and off, and `own` the rules that its map asks for.
    pub fn new(room: &'static str, quirks: &[String], own: &Rules) -> Self {
        let quirks = quirks.iter().filter_map(|name| own.rule(name).ok()).collect();
        let mut lab = Self { room, quirks, pages: Vec::new(), page: None, news: Vec::new(), news_ticks: 0 };
        lab.pages = lab.paged();
        lab
    }

    pub fn room(&self) -> &'static str {
        self.room
    }

    pub fn is_being_read(&self) -> bool {
        self.page.is_some()
    }

    pub fn shows_a_quirk(&self) -> bool {
        !self.quirks.is_empty()
    }

    /// Those of `rules` that bear on this room.
    fn subject(&self, rules: &Rules) -> Vec<Rule> {
        match standard_kinds().iter().find(|kind| kind.name() == self.room) {
            Some(kind) => kind.rules(rules),
            None => self.quirks.iter().filter_map(|quirk| rules.rule(&quirk.name).ok()).collect(),
        }
    }

    fn paged(&self) -> Vec<Vec<Line>> {
        let mut pages: Vec<Vec<Line>> = Vec::new();
        let is_shown = |row: &RuleRow| row.varies() || self.shows_a_quirk();
        for difference in rule_table(|rules| self.subject(rules)).into_iter().filter(is_shown) {
            let subject = difference.name.split('.').next().unwrap_or_default().replace('_', " ");
            let mut lines: Vec<_> =
                wrapped(&format!("[{subject}] {}", difference.about), TEXT_WIDTH).into_iter().map(Line::Text).collect();
            lines.push(Line::Values(difference.values));
            match pages.last_mut() {
                Some(page) if page.len() + lines.len() <= LINES_PER_PAGE => page.extend(lines),
                _ => pages.push(lines),
            }
        }
        if pages.is_empty() {
            pages.push(vec![Line::Text("It is the same under every preset.".to_owned())]);
        }
        pages
    }

    pub fn neighbour(&self, next: bool) -> &'static str {
        let rooms = lab_rooms();
        let place = rooms.iter().position(|&room| room == self.room).unwrap_or(0);
        rooms[(place + if next { 1 } else { rooms.len() - 1 }) % rooms.len()]
    }

    fn is_quirk_on(&self, rules: &Rules) -> bool {
        self.subject(rules) == self.quirks
    }

    /// A quirk that is off has the other truth value, or else that of the first preset that lacks it.
    fn with_quirk_switched(&self, rules: Rules) -> Rules {
        let was_on = self.is_quirk_on(&rules);
        let value = |quirk: &Rule| match (was_on, quirk.value.parse::<bool>()) {
            (false, _) => Some(quirk.value.clone()),
            (true, Ok(truth)) => Some((!truth).to_string()),
            (true, Err(_)) => {
                presets().find_map(|(_, it)| it.rule(&quirk.name).ok().filter(|it| it != quirk)).map(|it| it.value)
            }
        };
        let switch = |rules: Rules, quirk: &Rule| rules.with(&quirk.name, &value(quirk)?).ok();
        self.quirks.iter().fold(rules, |rules, quirk| switch(rules, quirk).unwrap_or(rules))
    }

    /// The preset after `rules` or, in a quirk's room, the same rules with the quirk switched.
    pub fn switch_from(&mut self, rules: Rules) -> Rules {
        let after = presets().skip_while(|(_, preset)| *preset != rules).nth(1);
        let next = match after.or(presets().next()) {
            Some((_, next)) if !self.shows_a_quirk() => next,
            _ => self.with_quirk_switched(rules),
        };
        let changed = self.subject(&rules).into_iter().zip(self.subject(&next)).filter(|(old, new)| old != new);
        self.news = changed.map(|(_, new)| format!("{}: {}", new.name, new.value).replace(['_', '.'], " ")).collect();
        if self.news.len() > MOST_NEWS_LINES {
            let more = self.news.split_off(MOST_NEWS_LINES - 1).len();
            self.news.push(format!("and {more} more: see F4"));
        } else if self.news.is_empty() {
            self.news.push("this object stays the same".to_owned());
        }
        self.news_ticks = NEWS_TICKS;
        next
    }

    pub fn turn_page(&mut self) {
        self.page = Some(self.page.map_or(0, |page| page + 1)).filter(|&page| page < self.pages.len());
    }

    /// Counts a tick, and says whether play waits for the reader.
    pub fn tick(&mut self) -> bool {
        self.news_ticks = self.news_ticks.saturating_sub(1);
        self.is_being_read()
    }
}
