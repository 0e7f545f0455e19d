//! The cards in front of a side: books, places for the books still needed, melds and red threes.

use super::{
    cards::{self, card_at, height_for},
    felt::{PADDING, ROOM},
    flow::Flow,
    paint::{Area, Canvas, Ink, Pen},
};
use crate::engine::{BookKind, Meld, Rank, Rules, Side};

/// Past these, books or places of one kind are drawn once, with their number.
const MOST_BOOKS: usize = 12;
const MOST_PLACES: usize = 7;
const BOOK_DEPTH: i32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Size {
    card: i32,
    /// How much shows of a natural, and of a wild, under the next card.
    natural: i32,
    wild: i32,
    gap: i32,
}

impl Size {
    #[rustfmt::skip]
    const LARGEST_FIRST: [Size; 4] = [
        Size { card: 64, natural: 7, wild: 22, gap: 12 },
        Size { card: 54, natural: 5, wild: 18, gap: 9 },
        Size { card: 42, natural: 3, wild: 15, gap: 6 },
        Size { card: 36, natural: 0, wild: 0, gap: 4 },
    ];

    /// The largest at which things come within a height. Shrinking has to be worth
    /// it, so a size that is at most 5% taller than the smallest always counts as fitting.
    pub fn largest_within(limit: i32, height: impl Fn(Size) -> i32) -> Size {
        let [.., smallest] = Size::LARGEST_FIRST;
        let limit = limit.max(height(smallest) * 21 / 20);
        let mut sizes = Size::LARGEST_FIRST.into_iter();
        sizes
            .find(|&size| height(size) <= limit)
            .unwrap_or(smallest)
    }

    /// Whether `clean` and `dirty` can be read on a card.
    pub fn has_words(self) -> bool {
        self.card >= 54
    }

    pub fn fans_melds(self) -> bool {
        self.wild > 0
    }

    fn row(self) -> i32 {
        height_for(self.card) + BOOK_DEPTH + self.gap
    }
}

#[derive(Clone, Copy)]
enum Thing {
    Book(BookKind, Rank),
    Books(BookKind, usize),
    Places(BookKind, usize),
    /// For a clean book that has to be of this rank.
    PlaceFor(Rank),
    Meld(Meld),
    RedThrees(u8),
    NotDown,
}

const NOT_DOWN: &str = "Not down yet";
const NOTE: Pen = Pen::plain(22, Ink::Chalk);

pub struct Spread {
    things: Flow<Thing>,
    size: Size,
}

impl Spread {
    pub fn new(side: &Side, rules: &Rules, size: Size) -> Spread {
        let mut things = Flow::new(ROOM - 2 * PADDING, size.gap);
        for thing in books_and_places(side, rules) {
            things.add(thing, width(thing, size));
        }
        let threes = (side.red_threes > 0).then_some(Thing::RedThrees(side.red_threes));
        let open = side.melds().map(Thing::Meld).chain(threes);
        let open: Vec<_> = open.chain((!side.down).then_some(Thing::NotDown)).collect();
        let together: i32 = open.iter().map(|&one| width(one, size) + size.gap).sum();
        things.skip(size.gap);
        // Melds have a row of their own where that costs no more rows.
        if together - size.gap <= ROOM - 2 * PADDING {
            things.keep_together(together - size.gap);
        }
        for thing in open {
            things.add(thing, width(thing, size));
        }
        Spread { things, size }
    }

    pub fn height(&self) -> i32 {
        self.things.rows() * self.size.row() - self.size.gap
    }

    pub fn draw(&self, canvas: &mut Canvas, left: i32, top: i32) {
        let size = self.size;
        for &(thing, x, row) in &self.things.placed {
            // Small cards mean many sides, which are easier to compare from one edge.
            let x = x + if size.has_words() {
                self.things.to_centre(row)
            } else {
                0
            };
            let card = card_at(left + x, top + row * size.row(), size.card);
            match thing {
                Thing::Book(kind, rank) => {
                    let at = book(canvas, card, kind, size);
                    let rank = if rank.is_wild() { Rank::Joker } else { rank };
                    cards::rank(
                        canvas,
                        rank,
                        at,
                        cards::rank_size(card),
                        card.width - 8,
                        Ink::White,
                    );
                }
                Thing::Books(kind, number) => {
                    let (at, text) = (book(canvas, card, kind, size), format!("×{number}"));
                    let pen = Pen::bold(24, Ink::White).centred();
                    canvas.write(&text, at, pen.within(card.width - 6, &text));
                }
                Thing::Places(kind, 1) if size.has_words() => {
                    place(canvas, card, kind, "need", size)
                }
                Thing::Places(kind, 1) => place(canvas, card, kind, "", size),
                Thing::Places(kind, number) => {
                    place(canvas, card, kind, &format!("×{number}"), size)
                }
                Thing::PlaceFor(rank) => {
                    let text = format!("{}s", rank.code());
                    place(canvas, card, BookKind::Clean, &text, size);
                }
                Thing::Meld(open) => meld(canvas, card, open, size),
                Thing::RedThrees(number) => {
                    cards::shadow(canvas, card);
                    cards::counted(canvas, card, Rank::Three, number.into(), Ink::Red);
                }
                Thing::NotDown => _ = canvas.write(NOT_DOWN, (card.x, card.middle().1), NOTE),
            }
        }
    }
}

fn books_and_places(side: &Side, rules: &Rules) -> Vec<Thing> {
    let mut things = Vec::from_iter(side.lacking_ranks(rules).map(Thing::PlaceFor));
    let mut lacking = side.lacking(rules);
    lacking.clean -= things.len();
    for ((kind, made), (_, needed)) in side.book_count().by_kind().zip(lacking.by_kind()) {
        if side.books.len() <= MOST_BOOKS {
            let books = side.books.iter().filter(|book| book.kind() == kind);
            things.extend(books.map(|book| Thing::Book(kind, book.rank)));
        } else if made > 0 {
            things.push(Thing::Books(kind, made));
        }
        if lacking.total() <= MOST_PLACES {
            things.extend((0..needed).map(|_| Thing::Places(kind, 1)));
        } else if needed > 0 {
            things.push(Thing::Places(kind, needed));
        }
    }
    things
}

fn width(thing: Thing, size: Size) -> i32 {
    match thing {
        Thing::Book(..) | Thing::Books(..) | Thing::Places(..) | Thing::PlaceFor(_) => {
            size.card + BOOK_DEPTH
        }
        Thing::Meld(meld) => size.card + fan(meld, size).iter().map(|card| card.1).sum::<i32>(),
        Thing::RedThrees(_) => size.card,
        Thing::NotDown => NOTE.width(NOT_DOWN),
    }
}

/// The cards under a meld's top one, wilds first, with how much of each shows.
fn fan(meld: Meld, size: Size) -> Vec<(Rank, i32)> {
    let kinds = [
        (Rank::Joker, meld.jokers, size.wild),
        (Rank::Two, meld.deuces, size.wild),
        (meld.rank, meld.naturals, size.natural),
    ];
    let cards = kinds.into_iter();
    let cards = cards.flat_map(|(rank, number, shown)| vec![(rank, shown); number.into()]);
    let under = if size.fans_melds() {
        meld.size() - 1
    } else {
        0
    };
    cards.take(under).collect()
}

/// Draws all of a book but its rank, and returns where that goes.
fn book(canvas: &mut Canvas, card: Area, kind: BookKind, size: Size) -> (i32, i32) {
    let ink = cards::book_marks(kind).0;
    cards::underneath(canvas, card, BOOK_DEPTH);
    canvas.outlined(card, card.width / 9 + 1, (2, Ink::White), ink);
    book_label(canvas, card, kind, size, Ink::White);
    let share = if size.has_words() { 25 } else { 31 };
    (card.middle().0, card.y + card.height * share / 100)
}

fn book_label(canvas: &mut Canvas, card: Area, kind: BookKind, size: Size, ink: Ink) {
    let down = |share: i32| (card.middle().0, card.y + card.height * share / 100);
    let sign = cards::book_marks(kind).1;
    if size.has_words() {
        cards::sign(canvas, sign, down(56), card.width * 2 / 5, ink);
        let pen = Pen::plain(card.width / 5 + 8, ink).centred();
        canvas.write(kind.word(), down(82), pen);
    } else {
        cards::sign(canvas, sign, down(73), 24, ink);
    }
}

fn place(canvas: &mut Canvas, card: Area, kind: BookKind, text: &str, size: Size) {
    let card = card.moved(BOOK_DEPTH / 2, BOOK_DEPTH / 2);
    cards::empty_place(canvas, card, Ink::FeltDark);
    book_label(canvas, card, kind, size, Ink::Chalk);
    let pen = Pen::plain(card.width / 5 + 8, Ink::Chalk).centred();
    let at = (card.middle().0, card.y + card.height / 4);
    canvas.write(text, at, pen.within(card.width - 6, text));
}

fn meld(canvas: &mut Canvas, mut card: Area, meld: Meld, size: Size) {
    let width = width(Thing::Meld(meld), size);
    cards::shadow(canvas, Area { width, ..card });
    for (rank, shown) in fan(meld, size) {
        cards::blank(canvas, card, cards::paper_of(rank));
        if rank.is_wild() {
            let at = (card.x + shown / 2 + 1, card.y + shown * 2 / 3 + 3);
            cards::rank(canvas, rank, at, shown + 3, shown - 1, Ink::Purple);
        }
        card = card.moved(shown, 0);
    }
    match meld.rank.is_wild() {
        true => cards::counted(canvas, card, Rank::Joker, meld.size(), Ink::Purple),
        false => cards::counted(canvas, card, meld.rank, meld.size(), Ink::Black),
    }
    if !size.fans_melds() && meld.kind() == BookKind::Dirty {
        let strip = Area::new(card.x, card.bottom() - 24, card.width, 24);
        cards::blank(canvas, strip, Ink::Straw);
        let text = format!("{}+{}", meld.naturals, meld.wilds());
        let pen = Pen::bold(20, Ink::Purple).centred();
        canvas.write(&text, strip.middle(), pen.within(card.width - 1, &text));
    }
}
