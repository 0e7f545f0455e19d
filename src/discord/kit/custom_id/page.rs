//! The part of an id that says what to look back on.

use std::fmt;

use crate::engine::ScoreItem;

/// Rounds count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// The turns before the one of this number.
    Log(usize),
    Scores,
    Round(usize),
    Item(usize, ScoreItem),
    /// How to check a round's deal.
    Seed(usize),
    /// A page of the reader's own review of the first so many rounds.
    Review(usize, usize),
    Luck,
}

impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Page::Log(until) => write!(f, "log:{until}"),
            Page::Scores => write!(f, "scores"),
            Page::Luck => write!(f, "luck"),
            Page::Round(round) => write!(f, "round:{round}"),
            Page::Seed(round) => write!(f, "seed:{round}"),
            Page::Review(rounds, page) => write!(f, "review:{rounds}:{page}"),
            Page::Item(round, item) => {
                let place = ScoreItem::ALL.iter().take_while(|&&it| it != item).count();
                write!(f, "item:{round}:{place}")
            }
        }
    }
}

impl Page {
    pub fn read(text: &str) -> Option<Page> {
        let number = |text: &str| text.parse::<u32>().ok().map(|it| it as usize);
        Some(match Vec::from_iter(text.split(':'))[..] {
            ["log", until] => Page::Log(number(until)?),
            ["seed", round] => Page::Seed(number(round)?),
            ["review", rounds, page] => Page::Review(number(rounds)?, number(page)?),
            ["scores"] => Page::Scores,
            ["luck"] => Page::Luck,
            ["round", round] => Page::Round(number(round)?),
            ["item", round, item] => {
                Page::Item(number(round)?, *ScoreItem::ALL.get(number(item)?)?)
            }
            _ => return None,
        })
    }
}
