//! The other sides, a line for each player: what matters when choosing a discard.

use super::{
    cards,
    felt::{self, LEFT, PADDING, RIGHT},
    labels::Labels,
    paint::{Area, Canvas, Ink, Pen},
    side,
};
use crate::{
    engine::{PublicView, Rank, Side},
    render::words::points,
};

const LINE: i32 = 32;
const HEADING: i32 = 28;
const NAME_AT: i32 = LEFT + PADDING;
const CARDS_AT: i32 = NAME_AT + 164;
const BOOKS_AT: i32 = CARDS_AT + 92;
const BOOK_KIND: i32 = 46;
const MELD: i32 = 32;
const SCORE: i32 = 84;

pub fn height(table: &PublicView) -> i32 {
    let rivals = table.players.len() - table.rules.side_size;
    HEADING + rivals as i32 * LINE + 6
}

/// In the order of play, from the side after `own`.
pub fn draw(canvas: &mut Canvas, labels: &Labels, own: usize, top: i32) {
    let table = labels.scene.table;
    let kinds = if table.rules.wild_melds { 3 } else { 2 };
    let melds_at = BOOKS_AT + kinds * BOOK_KIND + 4;
    felt::mat(canvas, top, height(table), false);
    for (x, word) in [
        (CARDS_AT, "cards"),
        (BOOKS_AT, "books"),
        (melds_at, "open melds"),
    ] {
        canvas.write(word, (x, top + 16), Pen::plain(20, Ink::Chalk));
    }
    // Scores give way to melds, which bear on the next discard.
    let leaves_room =
        |side: &Side| melds_at + side.melds().count() as i32 * MELD + SCORE < RIGHT - PADDING;
    let rivals = (1..table.sides.len()).map(|later| (own + later) % table.sides.len());
    let shows_scores = rivals.clone().all(|side| leaves_room(&table.sides[side]));
    if shows_scores {
        canvas.write(
            "score",
            (RIGHT - PADDING, top + 16),
            Pen::plain(20, Ink::Chalk).to_the_right(),
        );
    }
    let mut y = top + HEADING + LINE / 2;
    for number in rivals {
        let rule = Area::new(NAME_AT, y - LINE / 2, RIGHT - PADDING - NAME_AT, 1);
        canvas.fill(rule, Ink::Felt);
        let side = &table.sides[number];
        let middle = y + (table.rules.side_size as i32 - 1) * LINE / 2;
        for (n, (kind, made)) in (0..kinds).zip(side.book_count().by_kind()) {
            let (ink, sign) = cards::book_marks(kind);
            let (text, pen) = (format!("{sign}{made}"), Pen::bold(20, Ink::White));
            let chip = Area::new(BOOKS_AT + n * BOOK_KIND, middle - 13, BOOK_KIND - 4, 26);
            canvas.rounded(chip, 6, if made > 0 { ink } else { Ink::Felt });
            canvas.write(
                &text,
                chip.middle(),
                pen.centred().within(chip.width - 2, &text),
            );
        }
        melds(canvas, side, melds_at, middle);
        if shows_scores {
            let (score, pen) = (points(table.totals()[number]), Pen::bold(22, Ink::White));
            canvas.write(
                &score,
                (RIGHT - PADDING, middle),
                pen.within(SCORE, &score).to_the_right(),
            );
        }
        for seat in table.seats_of(number) {
            side::name(canvas, labels, seat, (NAME_AT, y), CARDS_AT - NAME_AT - 6);
            let player = &table.players[seat];
            let (text, pen) = match player.in_foot {
                true if table.is_out(seat) => ("OUT".into(), Pen::bold(20, Ink::Gold)),
                true => (format!("FOOT {}", player.hand), Pen::bold(20, Ink::Gold)),
                false => {
                    let text = format!("{} {}", player.pile(&table.rules), player.hand);
                    (text, Pen::plain(21, Ink::White))
                }
            };
            canvas.write(
                &text,
                (CARDS_AT, y),
                pen.within(BOOKS_AT - CARDS_AT - 4, &text),
            );
            y += LINE;
        }
    }
}

fn melds(canvas: &mut Canvas, side: &Side, left: i32, y: i32) {
    if !side.down {
        canvas.write("Not down yet", (left, y), Pen::plain(21, Ink::Chalk));
    }
    let step = ((RIGHT - PADDING - left) / side.melds().count().max(1) as i32).min(MELD);
    for (n, meld) in (0..).zip(side.melds()) {
        let tile = Area::new(left + n * step, y - 14, step - 2, 28);
        canvas.rounded(tile, 4, Ink::White);
        let rank = if meld.rank.is_wild() {
            Rank::Joker
        } else {
            meld.rank
        };
        let (x, y) = tile.middle();
        cards::rank(canvas, rank, (x, y - 1), 21, tile.width - 1, Ink::Black);
    }
}
