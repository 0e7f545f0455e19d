//! The table, from one seat or from none.

use super::{
    TEXT,
    page::{self, Mat, Piece, WIDTH},
    tile::Tile,
};
use crate::{
    engine::{BookKind, Card, Cards, Rank, RoundEnd, Seat, SeatView, Suit, text::count},
    render::{
        Scene,
        picture::{
            cards::book_ink,
            held,
            labels::Labels,
            lit::Lit,
            paint::{Canvas, Ink, Pen},
            piles, rivals, side,
            table::heading,
        },
        scene::new_cards,
    },
};

const BOLD: Pen = Pen::bold(TEXT, Ink::White);
const PLAIN: Pen = Pen::plain(TEXT, Ink::White);
const GOLD: Pen = Pen::bold(TEXT, Ink::Gold);
/// What a line leaves for a name, beside how many cards its player holds.
const NAME_ROOM: i32 = WIDTH - 240;

/// With a round's end, each mat also has its players' cards.
pub fn table(scene: Scene, end: Option<&RoundEnd>) -> Canvas {
    let labels = Labels::new(scene);
    let mut mats = vec![middle(&labels, None)];
    for side in 0..scene.table.sides.len() {
        let mut mat = side_mat(&labels, side, true);
        let seats = scene.table.seats_of(side);
        for (seat, player) in seats.filter_map(|seat| Some((seat, &end?.players[seat]))) {
            for (pile, cards) in player.piles.iter().filter(|it| !it.1.is_empty()) {
                let caption = format!("{}'s {pile}", labels.name(seat, GOLD, NAME_ROOM));
                mat.add([Piece::Text(caption, GOLD)]);
                mat.add(tiles(cards, &Cards::NONE));
            }
        }
        mats.push(mat);
    }
    page::draw(scene.title, &heading(scene), mats)
}

pub fn hand(scene: Scene, view: &SeatView) -> Canvas {
    let labels = Labels::new(scene);
    let own = scene.table.side_of(view.seat);
    let rivals = rivals::rivals(scene.table, own);
    let mut mats = Vec::from_iter(rivals.map(|side| side_mat(&labels, side, false)));
    mats.extend([
        middle(&labels, Some(view.seat)),
        side_mat(&labels, own, true),
        own_cards(view).edged_in_gold(scene.is_hand_lit(view.seat)),
    ]);
    page::draw(scene.title, &heading(scene), mats)
}

fn own_cards(view: &SeatView) -> Mat {
    let mut mat = Mat::new(Ink::Felt);
    if view.me().must_pick {
        mat.say("Pick your hand", BOLD);
        for (number, card) in (1..).zip(view.shown().into_iter().flatten()) {
            let caption = Piece::Text(format!("Pile {number} shows"), PLAIN);
            mat.add([caption, Piece::Tile(Tile::card(card))]);
        }
        return mat;
    }
    let pile = format!("Your {}", view.me().pile(view.rules()));
    mat.columns((pile, BOLD), vec![(count(view.hand.len(), "card"), PLAIN)]);
    mat.add(tiles(view.hand, &new_cards(view)));
    if let Some(foot) = view.foot {
        mat.say("Your foot, for later", BOLD);
        mat.add(tiles(foot, &Cards::NONE));
    }
    mat
}

fn tiles(cards: &Cards, new: &Cards) -> impl Iterator<Item = Piece> + use<> {
    let tile = |run: held::Run| Tile::held(run[0].0, run.len(), run.iter().any(|it| it.1));
    held::runs(cards, new)
        .into_iter()
        .map(tile)
        .map(Piece::Tile)
}

/// The stock, the discards, and whose turn it is.
fn middle(labels: &Labels, viewer: Option<Seat>) -> Mat {
    let table = labels.scene.table;
    let mut mat = Mat::new(Ink::Felt);
    let piles = format!(
        "Stock {} · {} {}",
        table.stock,
        piles::name_of_discards(table),
        table.discards.len()
    );
    let top = table.top_discard().map(Tile::card).map(Piece::Tile);
    mat.add([Piece::Text(piles, PLAIN)].into_iter().chain(top));
    let turn = Piece::Text(piles::whose_turn(labels, viewer, GOLD, WIDTH), GOLD);
    let note = piles::note(labels, viewer).map(|note| Piece::Text(format!(" {note}"), PLAIN));
    mat.add([turn].into_iter().chain(note));
    mat
}

/// A rival's mat leaves out the books that it still needs.
fn side_mat(labels: &Labels, number: usize, shows_needs: bool) -> Mat {
    let scene = labels.scene;
    let table = scene.table;
    let side = &table.sides[number];
    let moving = table.to_move().map(|seat| table.side_of(seat));
    let mut mat = Mat::new(Ink::FeltDark).edged_in_gold(moving == Some(number));
    for seat in table.seats_of(number) {
        let (holding, ink) = side::holding(table, seat);
        let name = labels.name(seat, BOLD, NAME_ROOM);
        mat.columns((name, BOLD), vec![(holding, Pen { ink, ..PLAIN })]);
    }
    let [on_table, total] = side::points_of(scene, number).map(Option::unwrap_or_default);
    mat.columns((on_table, PLAIN), vec![(total, PLAIN)]);
    if !side.down && !table.rules.minimums_by_score.is_empty() {
        mat.say(&scene.not_down(number), PLAIN);
    }
    let names = scene.look.books;
    let lit = Lit::of(scene, number);
    let made = rivals::books(side, names)
        .map(|(kind, text)| Piece::Tag(text, book_ink(kind)).lit_if(lit.has_book_of(kind)));
    let mut lacking = side.lacking(&table.rules);
    let ranks = Vec::from_iter(side.lacking_ranks(&table.rules));
    lacking.clean -= ranks.len();
    let clean = names.word(BookKind::Clean);
    let ranks = ranks.iter().map(|rank| format!("{clean} {}", rank.word(2)));
    let kinds = lacking.by_kind().filter(|&(_, books)| books > 0);
    let kinds = kinds.map(|(kind, books)| format!("{books} {}", names.word(kind)));
    let mut needs = Vec::from_iter(
        ranks
            .chain(kinds)
            .filter(|_| shows_needs)
            .map(|it| it + ","),
    );
    if let Some(last) = needs.last_mut() {
        last.pop();
        needs.insert(0, "need".into());
    }
    let chalk = Pen::plain(TEXT, Ink::Chalk);
    mat.add(made.chain(needs.into_iter().map(|text| Piece::Text(text, chalk))));
    let three = Card::new(Rank::Three, Suit::Hearts);
    let threes = (side.red_threes > 0).then(|| Tile::held(three, side.red_threes.into(), false));
    let meld = |meld| Piece::Tile(Tile::meld(meld)).lit_if(lit.has_meld(meld));
    mat.add(side.melds().map(meld).chain(threes.map(Piece::Tile)));
    mat
}
