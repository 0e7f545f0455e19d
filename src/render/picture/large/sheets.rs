//! The scores of a game, and the standings of an event.

use super::{
    TEXT,
    page::{self, COLUMN, Mat, Piece, WIDTH},
};
use crate::render::{
    Scene,
    picture::{
        board::Board,
        labels::{Labels, Nametags},
        pad::Weight,
        paint::{Canvas, Ink, Pen},
        scores::{banner_inks, banner_words, heading, rows},
    },
    words::signed_points,
};

const BOLD: Pen = Pen::bold(TEXT, Ink::Black);
const PLAIN: Pen = Pen::plain(TEXT, Ink::Black);
const BLUE: Pen = Pen::plain(TEXT, Ink::Blue);
const SIDES_ACROSS: usize = 3;

fn figure(text: String) -> (String, Pen) {
    let ink = if text.starts_with('-') {
        Ink::Red
    } else {
        Ink::Black
    };
    (text, Pen { ink, ..PLAIN })
}

pub fn scores(scene: Scene) -> Canvas {
    let table = scene.table;
    let labels = Labels::new(scene);
    let (ground, ink) = banner_inks(scene);
    let (note, who) = banner_words(&labels, BOLD);
    let mut banner = Mat::new(ground);
    banner.say(&note, Pen { ink, ..PLAIN });
    banner.add([Piece::Text(who, Pen { ink, ..BOLD })]);
    let mut mats = vec![banner];
    let rows = rows(&labels, true);
    for sides in Vec::from_iter(0..table.sides.len()).chunks(SIDES_ACROSS) {
        let mut mat = Mat::new(Ink::Paper);
        for partner in 0..table.rules.side_size {
            let seats = sides
                .iter()
                .filter_map(|&it| table.seats_of(it).nth(partner));
            let names = seats.map(|seat| (labels.name(seat, BLUE, COLUMN - 10), BLUE));
            mat.columns((String::new(), BLUE), names.collect());
        }
        for row in &rows {
            let texts = row.texts();
            let values = || sides.iter().map(|&it| figure(texts[it].clone())).collect();
            match row.weight {
                Weight::Heading => mat.say(&row.label, BLUE),
                Weight::Total => mat.columns((row.label.clone(), BOLD), values()),
                Weight::Item => mat.columns((row.label.clone(), PLAIN), values()),
            }
        }
        mats.push(mat);
    }
    page::draw(scene.title, &heading(scene), mats)
}

pub fn standings(board: &Board) -> Canvas {
    let tags = Nametags::new(board.lines.iter().flat_map(|it| it.names.clone()), "Player");
    let mut named = 0;
    let mut mats = Vec::new();
    for line in &board.lines {
        let mut mat = Mat::new(if line.is_winner {
            Ink::Gold
        } else {
            Ink::Paper
        });
        let partners = Vec::from_iter(named..named + line.names.len());
        named += partners.len();
        let place = line.place.map_or("–".into(), |place| format!("{place}."));
        let names = tags.fit_together(&partners, BOLD, WIDTH - 80);
        mat.add([Piece::Text(place, PLAIN), Piece::Text(names, BOLD)]);
        let record = line.place.map(|_| format!("{} won", line.record()));
        let difference = line.place.map(|_| signed_points(line.difference));
        let remark = line.remark.clone();
        let notes = [record, difference, remark].into_iter().flatten();
        mat.say(&Vec::from_iter(notes).join(" · "), PLAIN);
        mats.push(mat);
    }
    page::draw(&board.title, &board.note, mats)
}
