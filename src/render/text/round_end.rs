//! The cards behind a finished round's score. Each scene here is of that round's own table.

use super::{
    Style,
    cards::{by_rank, held},
};
use crate::{
    engine::{
        BookKind, Card, Cards, History, Meld, Rank, RoundEnd, ScoreItem, Seat, Suit, Turn,
        text::count,
    },
    render::{
        Scene,
        words::{first_to_fit, joined},
    },
};

const LONGEST: usize = 4000;

/// Every hand and foot, face up, in at most `limit` characters.
pub fn cards_left(scene: Scene, end: &RoundEnd, style: Style, limit: usize) -> String {
    first_to_fit(limit, cards_left_wordings(scene, end, style))
}

/// With suits, and then without.
pub(in crate::render) fn cards_left_wordings(
    scene: Scene,
    end: &RoundEnd,
    style: Style,
) -> impl Iterator<Item = String> {
    [true, false].into_iter().map(move |suits| {
        let line = |seat| {
            let cards = piles(end, seat, |_| true, suits, style).map(|(cards, _)| cards);
            let name = style.bold(&scene.name(seat));
            format!("{name} held {}", cards.as_deref().unwrap_or("no cards"))
        };
        joined((0..end.players.len()).map(line), "\n")
    })
}

/// `K♥ in the hand and 4♠ 4♦ in the foot`, and their points. None if no such card was held.
fn piles(
    end: &RoundEnd,
    seat: Seat,
    is_wanted: impl Fn(&Card) -> bool,
    suits: bool,
    style: Style,
) -> Option<(String, i32)> {
    let mut parts = Vec::new();
    let mut points = 0;
    for (pile, cards) in &end.players[seat].piles {
        let cards: Cards = cards.iter().filter(&is_wanted).collect();
        let scores = cards.iter().map(|card| end.table.rules.held_score(card));
        points += scores.sum::<i32>();
        if !cards.is_empty() {
            parts.push(format!("{} in the {pile}", held(&cards, suits, style)));
        }
    }
    (!parts.is_empty()).then(|| (parts.join(", and "), points))
}

/// One line of a round's sheet: for each side, the cards behind it and whose they were.
/// It has at most 4,000 characters.
pub fn score_item(scene: Scene, history: &History, item: ScoreItem, style: Style) -> String {
    let round = scene.table.round;
    let (Some(end), Some(sheet)) = (history.rounds.get(round), scene.table.scores.get(round))
    else {
        return format!("{} has not been scored.", scene.round_name(round));
    };
    let turns = &history.turns[history.turns_of(round)];
    let wording = |detail| {
        let account = Account {
            scene,
            end,
            turns,
            style,
            detail,
        };
        let side = |side: usize| {
            let name = scene.side_name(side);
            let points = sheet.sides[side].points(item);
            let heading = style.bold(&format!("{name}: {}", style.points(points)));
            let lines = account.lines(side, item).into_iter();
            heading + &String::from_iter(lines.map(|line| format!("\n- {line}")))
        };
        joined((0..sheet.sides.len()).map(side), "\n\n")
    };
    let details = [Detail::Suits, Detail::Ranks, Detail::Counts];
    first_to_fit(LONGEST, details.into_iter().map(wording))
}

/// Only the most crowded tables need less than `Suits`.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Counts,
    Ranks,
    Suits,
}

struct Account<'a> {
    scene: Scene<'a>,
    end: &'a RoundEnd,
    turns: &'a [Turn],
    style: Style,
    detail: Detail,
}

impl Account<'_> {
    fn lines(&self, side: usize, item: ScoreItem) -> Vec<String> {
        let table = &self.end.table;
        let rules = &self.end.table.rules;
        let by_player = |deed: &dyn Fn(Seat) -> Option<String>| {
            let line = |seat| Some(format!("{} {}", self.scene.name(seat), deed(seat)?));
            Vec::from_iter(table.seats_of(side).filter_map(line))
        };
        let player = |seat: Seat| &self.end.players[seat];
        match item {
            ScoreItem::Books(kind) if self.detail == Detail::Counts => by_player(&|seat| {
                let books = self.books(side, kind).filter(|book| book.1 == seat);
                let (made, points) = books.fold((0, 0), |(made, points), (book, _)| {
                    (made + 1, points + book.bonus(rules))
                });
                (made > 0).then(|| self.worth(format!("finished {}", count(made, "book")), points))
            }),
            ScoreItem::Books(kind) => Vec::from_iter(self.books(side, kind).map(|(book, seat)| {
                let cards = by_rank(&cards_of([book])).join(" + ");
                let name = self.scene.name(seat);
                self.worth(format!("{cards}, finished by {name}"), book.bonus(rules))
            })),
            ScoreItem::RedThrees => {
                let mut lines = by_player(&|seat| {
                    let laid = usize::from(player(seat).red_threes);
                    (laid > 0).then(|| format!("laid aside {}", count(laid, "red three")))
                });
                if rules.red_threes_need_down && !table.sides[side].down && !lines.is_empty() {
                    lines.push("They count against a side that never went down".into());
                }
                lines
            }
            ScoreItem::GoingOut => {
                by_player(&|seat| (table.went_out == Some(seat)).then(|| "went out".into()))
            }
            ScoreItem::PerfectCut => by_player(&|seat| {
                let cards = count(rules.cards_dealt(), "card");
                (player(seat).cut_perfectly).then(|| format!("cut exactly {cards}"))
            }),
            ScoreItem::Other => Vec::new(),
            ScoreItem::Laid => by_player(&|seat| self.laid(seat)),
            ScoreItem::Held | ScoreItem::ThreesHeld => by_player(&|seat| {
                let is_wanted =
                    |card: &Card| (card.rank() == Rank::Three) == (item == ScoreItem::ThreesHeld);
                let suits = self.detail == Detail::Suits;
                let (cards, points) = piles(self.end, seat, is_wanted, suits, self.style)?;
                Some(self.worth(format!("held {cards}"), points))
            }),
        }
    }

    /// Each with who finished it. A side keeps its books in the order in which they were finished.
    fn books(&self, side: usize, kind: BookKind) -> impl Iterator<Item = (Meld, Seat)> {
        let table = &self.end.table;
        let turns = (self.turns.iter()).filter(move |turn| table.side_of(turn.seat) == side);
        let makers = turns.flat_map(|turn| turn.books.iter().map(|_| turn.seat));
        let books = table.sides[side].books.iter().copied().zip(makers);
        books.filter(move |(book, _)| book.kind() == kind)
    }

    fn laid(&self, seat: Seat) -> Option<String> {
        let turns = self.turns.iter().filter(|turn| turn.seat == seat);
        let cards = cards_of(turns.flat_map(|turn| turn.laid.iter().copied()));
        let values = cards
            .iter()
            .map(|card| self.end.table.rules.value(card.rank()));
        let words = match self.detail {
            Detail::Counts => count(cards.len(), "card"),
            Detail::Ranks | Detail::Suits => by_rank(&cards).join(", "),
        };
        (!cards.is_empty()).then(|| self.worth(format!("laid {words}"), values.sum()))
    }

    fn worth(&self, what: String, points: i32) -> String {
        format!("{what}: {}", self.style.points(points))
    }
}

/// The table keeps no suits, so these all have one.
fn cards_of(melds: impl IntoIterator<Item = Meld>) -> Cards {
    let counts = |it: Meld| {
        [
            (it.rank, it.naturals),
            (Rank::Two, it.deuces),
            (Rank::Joker, it.jokers),
        ]
    };
    let cards =
        |(rank, count): (_, u8)| std::iter::repeat_n(Card::new(rank, Suit::Clubs), count.into());
    melds.into_iter().flat_map(counts).flat_map(cards).collect()
}
