//! What one side counted in one round.

use serde::{Deserialize, Serialize};

use crate::engine::{Meld, Rank, Rules, Side, SideScore};

/// Something that people count. It is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line {
    /// Not those of a special rank.
    Clean,
    Dirty,
    Wild,
    Special(Rank),
    /// Those laid aside where the rules do that, and otherwise those still held.
    RedThrees,
    PerfectCuts,
    Laid,
    Held,
    /// Points of the players' own.
    Bonus,
    /// The round's score, going out included, in place of what was counted.
    Total,
}

impl Line {
    /// More books, threes or cuts than any side can have.
    pub const MOST_THINGS: i32 = 99;

    /// What these rules score, in the order in which people count it.
    pub fn scored_by(rules: &Rules) -> Vec<Line> {
        let red_threes = if rules.lay_red_threes {
            rules.red_three_bonus != 0 || rules.red_three_set.is_some()
        } else {
            rules.red_three != 0
        };
        let has_dirty_books = rules.max_wilds() > 0 || rules.wilds_on_clean_books;
        let mut lines = vec![Line::Clean];
        lines.extend(has_dirty_books.then_some(Line::Dirty));
        lines.extend(rules.wild_melds.then_some(Line::Wild));
        lines.extend(rules.books_with_own_bonus().map(|it| Line::Special(it.0)));
        lines.extend(red_threes.then_some(Line::RedThrees));
        lines.extend((rules.perfect_cut_bonus != 0).then_some(Line::PerfectCuts));
        lines.extend([Line::Laid, Line::Held, Line::Bonus]);
        lines
    }

    /// Whether it is counted in points, and not in things.
    pub fn is_points(self) -> bool {
        matches!(self, Line::Laid | Line::Held | Line::Bonus | Line::Total)
    }

    /// Whether most rounds are scored without it.
    pub fn is_rare(self, rules: &Rules) -> bool {
        match self {
            Line::PerfectCuts | Line::Bonus => true,
            Line::Wild => rules.wild_books == 0 && rules.varying.wild_books.is_empty(),
            Line::Special(rank) => rank.is_three() || !rules.special_books_needed,
            _ => false,
        }
    }
}

/// In the order of `Line`. It is a stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count(Vec<(Line, i32)>);

impl Count {
    pub fn get(&self, line: Line) -> Option<i32> {
        self.lines().find(|it| it.0 == line).map(|it| it.1)
    }

    pub fn lines(&self) -> impl Iterator<Item = (Line, i32)> {
        self.0.iter().copied()
    }

    /// Whether the side has been counted, and has not just had a bonus noted.
    pub fn is_made(&self, rules: &Rules) -> bool {
        self.lines().any(|(line, _)| !line.is_rare(rules))
    }

    /// Whether something that was written in an earlier count has been changed, and not just added to.
    pub fn alters(&self, earlier: &Count) -> bool {
        (earlier.lines()).any(|(line, was)| self.get(line) != Some(was))
    }

    /// A total and the usual counts take each other's place. Rarer scores are added to either.
    pub(super) fn write(&mut self, figures: &[(Line, Option<i32>)], rules: &Rules) {
        for &(line, _) in figures.iter().filter(|it| it.1.is_some()) {
            match line {
                Line::Total => self.0.retain(|it| it.0.is_rare(rules)),
                _ if line.is_rare(rules) => {}
                _ => self.0.retain(|it| it.0 != Line::Total),
            }
        }
        for &(line, figure) in figures {
            self.0.retain(|it| it.0 != line);
            self.0.extend(figure.map(|figure| (line, figure)));
        }
        self.0.sort_unstable();
    }

    /// A side with these books, whose cards are not known.
    pub(super) fn side(&self) -> Side {
        let mut side = Side::default();
        for (line, figure) in self.lines() {
            let things = figure.clamp(0, Line::MOST_THINGS) as u8;
            let (rank, naturals, deuces) = match line {
                // No rules give this rank a special bonus.
                Line::Clean => (Rank::WILDS, 1, 0),
                Line::Dirty => (Rank::WILDS, 1, 1),
                Line::Wild => (Rank::WILDS, 0, 1),
                Line::Special(rank) => (rank, 1, 0),
                Line::RedThrees => {
                    side.red_threes = things;
                    continue;
                }
                Line::PerfectCuts => {
                    side.perfect_cuts = things;
                    continue;
                }
                _ => continue,
            };
            let book = Meld {
                naturals,
                deuces,
                ..Meld::empty(rank)
            };
            side.books.extend((0..things).map(|_| book));
        }
        side.down = !side.books.is_empty() || self.get(Line::Laid).is_some_and(|it| it > 0);
        side
    }

    pub fn score(&self, rules: &Rules, went_out: bool) -> SideScore {
        let points = |line| self.get(line).unwrap_or(0);
        let mut side = self.side();
        let held_threes = if rules.lay_red_threes {
            0
        } else {
            std::mem::take(&mut side.red_threes)
        };
        let earns_bonus = went_out && self.get(Line::Total).is_none();
        SideScore {
            going_out: i32::from(earns_bonus) * rules.going_out_bonus,
            laid: points(Line::Laid),
            held: -points(Line::Held),
            threes: i32::from(held_threes) * rules.red_three,
            other: points(Line::Bonus) + points(Line::Total),
            ..SideScore::on_table(&side, rules)
        }
    }
}
