//! The score sheet.

use serde::{Deserialize, Serialize};

use super::{BookCount, BookKind, Card, Rank, Rules, Seat, Side};

/// One side's round, itemised. The points add up to `total`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SideScore {
    pub books: BookCount,
    pub clean_bonus: i32,
    pub dirty_bonus: i32,
    pub wild_bonus: i32,
    pub red_three_bonus: i32,
    pub going_out: i32,
    pub perfect_cut: i32,
    /// The cards on the table.
    pub laid: i32,
    /// The cards left in hands and feet, threes apart: zero or less.
    pub held: i32,
    /// The threes left in hands and feet: zero or less.
    pub threes: i32,
    /// On a score pad, a bare total or the players' own bonus. No stored game has any.
    #[serde(skip)]
    pub other: i32,
}

/// A line of the score sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreItem {
    Books(BookKind),
    RedThrees,
    GoingOut,
    PerfectCut,
    Laid,
    Held,
    ThreesHeld,
    Other,
}

impl ScoreItem {
    /// In the order of the sheet. Buttons name a line by its place here.
    pub const ALL: [ScoreItem; 10] = [
        ScoreItem::Books(BookKind::Clean),
        ScoreItem::Books(BookKind::Dirty),
        ScoreItem::Books(BookKind::Wild),
        ScoreItem::RedThrees,
        ScoreItem::GoingOut,
        ScoreItem::PerfectCut,
        ScoreItem::Laid,
        ScoreItem::Held,
        ScoreItem::ThreesHeld,
        ScoreItem::Other,
    ];

    pub fn name(self) -> &'static str {
        match self {
            ScoreItem::Books(BookKind::Clean) => "Clean books",
            ScoreItem::Books(BookKind::Dirty) => "Dirty books",
            ScoreItem::Books(BookKind::Wild) => "Wild books",
            ScoreItem::RedThrees => "Red threes",
            ScoreItem::GoingOut => "Going out",
            ScoreItem::PerfectCut => "Perfect cut",
            ScoreItem::Laid => "Cards laid",
            ScoreItem::Held => "Cards held",
            ScoreItem::ThreesHeld => "Threes held",
            ScoreItem::Other => "Other",
        }
    }
}

impl SideScore {
    pub fn points(&self, item: ScoreItem) -> i32 {
        match item {
            ScoreItem::Books(BookKind::Clean) => self.clean_bonus,
            ScoreItem::Books(BookKind::Dirty) => self.dirty_bonus,
            ScoreItem::Books(BookKind::Wild) => self.wild_bonus,
            ScoreItem::RedThrees => self.red_three_bonus,
            ScoreItem::GoingOut => self.going_out,
            ScoreItem::PerfectCut => self.perfect_cut,
            ScoreItem::Laid => self.laid,
            ScoreItem::Held => self.held,
            ScoreItem::ThreesHeld => self.threes,
            ScoreItem::Other => self.other,
        }
    }

    /// The part of a side's score that anyone can count from the table.
    pub fn on_table(side: &Side, rules: &Rules) -> SideScore {
        let bonus = |kind| {
            let books = side.books.iter().filter(|book| book.kind() == kind);
            books.map(|book| book.bonus(rules)).sum()
        };
        SideScore {
            books: side.book_count(),
            clean_bonus: bonus(BookKind::Clean),
            dirty_bonus: bonus(BookKind::Dirty),
            wild_bonus: bonus(BookKind::Wild),
            red_three_bonus: red_threes(side, rules),
            perfect_cut: i32::from(side.perfect_cuts) * rules.perfect_cut_bonus,
            laid: side.points(rules),
            ..SideScore::default()
        }
    }

    pub(super) fn charge(&mut self, card: Card, rules: &Rules) {
        match card.rank() {
            Rank::Three => self.threes += rules.held_score(card),
            _ => self.held += rules.held_score(card),
        }
    }

    pub fn total(&self) -> i32 {
        let books = self.clean_bonus + self.dirty_bonus + self.wild_bonus;
        let bonuses = self.red_three_bonus + self.going_out + self.perfect_cut;
        books + bonuses + self.laid + self.held + self.threes + self.other
    }
}

fn red_threes(side: &Side, rules: &Rules) -> i32 {
    let laid = usize::from(side.red_threes);
    let (sets, singles) = match rules.red_three_set {
        Some((size, bonus)) => ((laid / size) as i32 * bonus, laid % size),
        None => (0, laid),
    };
    let bonus = sets + singles as i32 * rules.red_three_bonus;
    if rules.red_threes_need_down && !side.down {
        -bonus
    } else {
        bonus
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundScore {
    pub sides: Vec<SideScore>,
    /// None if the stock ran out.
    pub went_out: Option<Seat>,
    pub turns: usize,
    #[serde(skip)]
    pub scoring: Scoring,
}

/// Where a round's figures come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scoring {
    #[default]
    Played,
    /// From real cards. If nobody went out, it may be that nobody has said.
    Counted,
    Corrected,
}

impl RoundScore {
    /// The lines on which some side has points.
    pub fn items(&self) -> impl Iterator<Item = ScoreItem> {
        let is_used = |item: &ScoreItem| self.sides.iter().any(|side| side.points(*item) != 0);
        ScoreItem::ALL.into_iter().filter(is_used)
    }
}
