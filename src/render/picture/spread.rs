//! The cards in front of a side: books, places for the books still needed, melds and red threes.

use super::{
    cards,
    felt::{PADDING, ROOM},
    flow::Flow,
    lit::{self, Lit},
    paint::{Area, Canvas, Ink, Pen, SMALL},
};
use crate::{
    engine::{BookKind, Meld, Rank, Rules, Side},
    render::{BookNames, Scene},
};

/// Past these, books or places of one kind are drawn once, with their number.
const MOST_BOOKS: usize = 12;
const MOST_PLACES: usize = 7;
/// The edges of a book's cards show this far to the right of its top one, and below it.
const BOOK_DEPTH: i32 = 9;
const KIND: Pen = Pen::plain(SMALL, Ink::White);

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Size {
    card: i32,
    height: i32,
    /// How much shows of a natural, and of a wild, under the next card.
    natural: i32,
    wild: i32,
    gap: i32,
}

impl Size {
    #[rustfmt::skip]
    const LARGEST_FIRST: [Size; 3] = [
        Size { card: 64, height: 90, natural: 7, wild: 22, gap: 10 },
        Size { card: 54, height: 76, natural: 4, wild: 21, gap: 7 },
        Size { card: 50, height: 64, natural: 0, wild: 19, gap: 5 },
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

    fn is_roomy(self) -> bool {
        self.natural > 0
    }

    fn row(self) -> i32 {
        self.height + 3 + self.gap
    }

    fn book_width(self, names: BookNames) -> i32 {
        let words = [BookKind::Clean, BookKind::Dirty].map(|kind| KIND.width(names.word(kind)));
        self.card.max(words[0].max(words[1]) + 6).max(60) + BOOK_DEPTH
    }
}

#[derive(Clone, Copy)]
enum Thing {
    /// The flag says whether it is lit.
    Book(BookKind, Rank, bool),
    Books(BookKind, usize),
    Places(BookKind, usize),
    /// For a clean book that has to be of this rank.
    PlaceFor(Rank),
    Meld(Meld),
    RedThrees(u8),
    /// With the width of its words.
    NotDown(i32),
}

const NOTE: Pen = Pen::plain(22, Ink::Chalk);

pub struct Spread {
    things: Flow<Thing>,
    size: Size,
    names: BookNames,
    lit: Lit,
    not_down: String,
}

impl Spread {
    pub fn new(scene: Scene, side: usize, size: Size) -> Spread {
        let lit = Lit::of(scene, side);
        let not_down = scene.not_down(side);
        let side = &scene.table.sides[side];
        let names = scene.look.books;
        let width = |thing, size| width(thing, size, names);
        let mut things = Flow::new(ROOM - 2 * PADDING, size.gap);
        for thing in books_and_places(side, &scene.table.rules, size, &lit) {
            things.add(thing, width(thing, size));
        }
        let threes = (side.red_threes > 0).then_some(Thing::RedThrees(side.red_threes));
        let open = side.melds().map(Thing::Meld).chain(threes);
        let open: Vec<_> = open
            .chain((!side.down).then(|| Thing::NotDown(NOTE.width(&not_down))))
            .collect();
        let together: i32 = open.iter().map(|&one| width(one, size) + size.gap).sum();
        things.skip(size.gap);
        // Melds have a row of their own where that costs no more rows.
        if together - size.gap <= ROOM - 2 * PADDING {
            things.keep_together(together - size.gap);
        }
        for thing in open {
            things.add(thing, width(thing, size));
        }
        Spread {
            things,
            size,
            names,
            lit,
            not_down,
        }
    }

    pub fn height(&self) -> i32 {
        self.things.rows() * self.size.row() - self.size.gap
    }

    pub fn draw(&self, canvas: &mut Canvas, left: i32, top: i32) {
        let Spread { size, names, .. } = *self;
        let book = |canvas: &mut _, pile, kind, what: &str| book(canvas, pile, kind, what, names);
        let place =
            |canvas: &mut _, pile, kind, what: &str| place(canvas, pile, what, names.word(kind));
        for &(thing, x, row) in &self.things.placed {
            let x = x + self.things.to_centre(row);
            let card = Area::new(left + x, top + row * size.row(), size.card, size.height);
            let pile = Area {
                width: width(thing, size, names),
                ..card
            };
            let is_lit = match thing {
                Thing::Book(.., is_lit) => is_lit,
                Thing::Books(kind, _) => self.lit.has_book_of(kind),
                Thing::Meld(open) => self.lit.has_meld(open),
                _ => false,
            };
            if is_lit {
                lit::ring(
                    canvas,
                    Area {
                        height: pile.height + 3,
                        ..pile
                    },
                );
            }
            match thing {
                Thing::Book(kind, rank, _) if rank.is_wild() => book(canvas, pile, kind, "★"),
                Thing::Book(kind, Rank::RedThree, _) => book(canvas, pile, kind, "3♥"),
                Thing::Book(kind, Rank::Three, _) => book(canvas, pile, kind, "3♠"),
                Thing::Book(kind, Rank::Ace, _) => book(canvas, pile, kind, "Aces"),
                Thing::Book(kind, rank, _) => {
                    book(canvas, pile, kind, &format!("{}s", rank.code()))
                }
                Thing::Books(kind, number) => book(canvas, pile, kind, &format!("×{number}")),
                Thing::Places(kind, 1) => place(canvas, pile, kind, "need"),
                Thing::Places(kind, number @ ..10) => {
                    place(canvas, pile, kind, &format!("need {number}"))
                }
                Thing::Places(kind, number) => place(canvas, pile, kind, &format!("×{number}")),
                Thing::PlaceFor(rank) => {
                    place(canvas, pile, BookKind::Clean, &format!("{}s", rank.code()))
                }
                Thing::Meld(open) => meld(canvas, card, open, size),
                Thing::RedThrees(number) => {
                    cards::shadow(canvas, card);
                    cards::counted(canvas, card, Rank::Three, number.into(), Ink::Red);
                }
                Thing::NotDown(_) => {
                    _ = canvas.write(&self.not_down, (card.x, card.middle().1), NOTE)
                }
            }
        }
    }
}

fn books_and_places(side: &Side, rules: &Rules, size: Size, lit: &Lit) -> Vec<Thing> {
    let first_lit = side.books.len().saturating_sub(lit.books.len());
    let mut things = Vec::from_iter(side.lacking_ranks(rules).map(Thing::PlaceFor));
    let mut lacking = side.lacking(rules);
    lacking.clean -= things.len();
    for ((kind, made), (_, needed)) in side.book_count().by_kind().zip(lacking.by_kind()) {
        if side.books.len() <= MOST_BOOKS {
            let books = side
                .books
                .iter()
                .enumerate()
                .filter(|(_, book)| book.kind() == kind);
            things.extend(books.map(|(nth, book)| Thing::Book(kind, book.rank, nth >= first_lit)));
        } else if made > 0 {
            things.push(Thing::Books(kind, made));
        }
        if lacking.total() <= MOST_PLACES && size.is_roomy() {
            things.extend((0..needed).map(|_| Thing::Places(kind, 1)));
        } else if needed > 0 {
            things.push(Thing::Places(kind, needed));
        }
    }
    things
}

fn width(thing: Thing, size: Size, names: BookNames) -> i32 {
    match thing {
        Thing::Places(_, 2..) => size.book_width(names) + 10,
        Thing::Book(..) | Thing::Books(..) | Thing::Places(..) | Thing::PlaceFor(_) => {
            size.book_width(names)
        }
        Thing::Meld(meld) => meld_width(meld, size),
        Thing::RedThrees(_) => size.card,
        Thing::NotDown(width) => width,
    }
}

/// The cards under a meld's top one, wilds first, with how much of each shows.
fn fan(meld: Meld, size: Size) -> Vec<(Rank, i32)> {
    let wilds = cards::wilds_under(meld).map(|wild| (wild, size.wild));
    let naturals = (1..meld.naturals).map(|_| (meld.rank, size.natural));
    wilds.chain(naturals).filter(|card| card.1 > 0).collect()
}

fn meld_width(meld: Meld, size: Size) -> i32 {
    size.card + fan(meld, size).iter().map(|card| card.1).sum::<i32>()
}

/// A squared-up stack: the edges of many cards, under a top one that has no suit.
fn book(canvas: &mut Canvas, pile: Area, kind: BookKind, what: &str, names: BookNames) {
    let top = Area::new(
        pile.x,
        pile.y,
        pile.width - BOOK_DEPTH,
        pile.height + 3 - BOOK_DEPTH,
    );
    for layer in (1..=BOOK_DEPTH / 3).rev() {
        canvas.outlined(
            top.moved(3 * layer, 3 * layer),
            6,
            (1, Ink::Pencil),
            Ink::White,
        );
    }
    canvas.outlined(top, 6, (1, Ink::White), cards::book_ink(kind));
    let pen = Pen::bold(top.height / 4 + 12, Ink::White);
    caption(canvas, top, what, pen, names.word(kind));
}

fn place(canvas: &mut Canvas, pile: Area, what: &str, kind: &str) {
    cards::empty_place(canvas, pile, Ink::FeltDark);
    caption(canvas, pile, what, Pen::plain(SMALL, Ink::Chalk), kind);
}

/// Two lines: what it is, and then its kind.
fn caption(canvas: &mut Canvas, area: Area, what: &str, pen: Pen, kind: &str) {
    let down = |share: i32| (area.middle().0, area.y + area.height * share / 100);
    canvas.write(what, down(31), pen.centred().within(area.width - 4, what));
    canvas.write(
        kind,
        down(71),
        Pen {
            ink: pen.ink,
            ..KIND
        }
        .centred(),
    );
}

fn meld(canvas: &mut Canvas, mut card: Area, meld: Meld, size: Size) {
    let width = meld_width(meld, size);
    cards::shadow(canvas, Area { width, ..card });
    for (rank, shown) in fan(meld, size) {
        cards::blank(canvas, card, cards::paper_of(rank));
        if rank.is_wild() {
            let at = (card.x + shown / 2 + 1, card.y + shown * 2 / 3 + 3);
            cards::rank(canvas, rank, at, shown + 3, shown - 1, Ink::Purple);
        }
        card = card.moved(shown, 0);
    }
    if meld.rank.is_wild() {
        cards::counted(canvas, card, Rank::Joker, meld.size(), Ink::Purple)
    } else if meld.rank == Rank::RedThree {
        cards::counted(canvas, card, Rank::Three, meld.size(), Ink::Red)
    } else {
        cards::counted(canvas, card, meld.rank, meld.size(), Ink::Black)
    }
}
