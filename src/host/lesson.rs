//! A guided round on a fixed deal. Nothing is stored: a step's number gives its position.

use std::sync::Arc;

use crate::engine::{
    Card, Cards, Deal, Game, Move, Rank, SeatView, Suit,
    rules::preset,
    typed::{self, Intent},
};

const LEARNER: usize = 0;

/// The hand and the foot of the learner, and then of the computer.
const PILES: [[&str; 2]; 2] = [
    ["A A K K 9 9 3H 4 5 6 Q", "K K Q Q 8 8 9 9 3S JK 7"],
    ["4 4 J J J Q Q Q 10 A 9", "4 5 6 7 7 8 10 10 J K 2"],
];
/// The card turned up, and then each draw.
const STOCK: &str = "J  Q 8  10 7  A A  2 8  6 7  5 6  A A  6 10  Q 8  5 7  K 9";

/// Each move as it would be typed, with what the learner is told first. The computer's have no words.
#[rustfmt::skip]
const SCRIPT: &[(&str, &str)] = &[
    ("draw", "Every turn starts with a **draw**. Tap the button with the ★."),
    ("discard 3H", "Every turn ends with a **discard**. Threes are no use, and a red one costs 500."),
    ("draw", ""), ("discard 10", ""),
    ("draw", "Three or more of a kind make a **meld**. You need another ace."),
    ("meld A A A A", "To **go down**, your first cards must be worth 50 points. Four aces make 80."),
    ("discard 4", "You are down. From now on, any meld will do."),
    ("take 4 4, J J J, Q Q Q", ""), ("meld J", ""), ("discard A", ""),
    ("draw", "Twos and jokers are **wild**. See if you get one."),
    ("meld K K 2", "A **wild** stands in for any card. This two is your third king."),
    ("discard 5", "It peeks out from under your kings."),
    ("draw", ""), ("discard 9", ""),
    ("take 9 9", "With a pair that matches the top discard, you can **pick up the pile** instead of drawing."),
    ("meld A", "The pile brought an ace. You can always add to your melds."),
    ("discard 5", "That makes five aces."),
    ("draw", ""), ("discard 10", ""),
    ("draw", "Seven of a kind make a **book**. You need two more aces."),
    ("meld A A", "A book with no wilds is **clean**, and scores 500."),
    ("discard 6", "Only a few cards are left in your hand."),
    ("draw", ""), ("discard 3H", ""),
    ("draw", "When your hand is gone, you play from your second pile: your **foot**."),
    ("meld 8 8 8, Q Q Q", "Lay them all, and your **foot** comes up at once."),
    ("meld 8 8, 9 9, Q Q, K K", "These are the cards of your foot. Keep laying."),
    ("discard 3S", "Hold on to the joker."),
    ("draw", ""), ("discard 10", ""),
    ("draw", "To **go out**, you need a clean book and a dirty one."),
    ("meld 9, K JK", "A book with a wild is **dirty**, and scores 300."),
    ("discard 7", "You have both books. Your last card ends the round."),
];

pub struct Lesson {
    game: Game,
    /// The learner's next move, and its words. None once the round is over.
    next: Option<(Move, &'static str)>,
}

impl Lesson {
    /// After so many of the learner's moves.
    pub fn at(step: usize) -> Lesson {
        Lesson::played(step).expect("the script follows the rules")
    }

    fn played(mut steps: usize) -> Option<Lesson> {
        let mut game = dealt()?;
        for &(text, words) in SCRIPT {
            let seat = game.public().to_move()?;
            let Intent::Play(action) = typed::parse(text).ok()?.resolve(&game.view(seat)).ok()?
            else {
                return None;
            };
            if seat == LEARNER {
                if steps == 0 {
                    let next = Some((action, words));
                    return Some(Lesson { game, next });
                }
                steps -= 1;
            }
            game.apply(seat, &action).ok()?;
        }
        Some(Lesson { game, next: None })
    }

    pub fn view(&self) -> SeatView<'_> {
        self.game.view(LEARNER)
    }

    pub fn next(&self) -> Option<(&Move, &str)> {
        self.next.as_ref().map(|(action, words)| (action, *words))
    }
}

fn dealt() -> Option<Game> {
    let rules = Arc::new(preset("standard")?.with_rounds(1));
    let mut pack = rules.pack(PILES.len());
    let mut pile = |codes: &str| -> Option<Vec<Card>> {
        let cards = codes.split_whitespace();
        cards.map(|code| take(&mut pack, code)).collect()
    };
    let piles = PILES.map(|piles| piles.map(&mut pile).into_iter().collect());
    let piles = piles.into_iter().collect::<Option<_>>()?;
    let mut stock = pile(STOCK)?;
    stock.extend(pack.iter());
    let cuts = vec![rules.cards_dealt(); PILES.len()];
    let mut game = Game::new(rules, PILES.len(), LEARNER).ok()?;
    game.deal(&Deal { cuts, piles, stock }).ok()?;
    Some(game)
}

/// A rank alone comes in the suit that has the most left, so that suits vary.
fn take(pack: &mut Cards, code: &str) -> Option<Card> {
    let card = code.parse().ok().or_else(|| {
        let rank: Rank = code.parse().ok()?;
        let suits = Suit::ALL.map(|suit| Card::new(rank, suit));
        suits.into_iter().max_by_key(|&card| pack.count(card))
    })?;
    pack.remove(card).then_some(card)
}
