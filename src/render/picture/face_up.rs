//! A side's hands and feet, turned face up at the end of a round.

use super::{
    cards::{self, card_at, corner_width, height_for},
    felt::{LEFT, PADDING, ROOM},
    flow::Flow,
    held::in_order,
    labels::Labels,
    paint::{Area, Canvas, Ink, Pen},
};
use crate::engine::{Card, RoundEnd};

const CARD: i32 = 58;
const STEP: i32 = corner_width(CARD);
const WIDTH: i32 = ROOM - 2 * PADDING;
const LONGEST_FAN: usize = ((WIDTH - CARD) / STEP + 1) as usize;
const CAPTION: i32 = 32;
const ROW: i32 = CAPTION + height_for(CARD) + 8;
const PEN: Pen = Pen::plain(22, Ink::Gold);

/// Fans with their captions. A pile too long for one row goes on in the next, with none.
pub struct FaceUp(Flow<(String, Vec<Card>)>);

impl FaceUp {
    pub fn new(labels: &Labels, end: &RoundEnd, side: usize) -> FaceUp {
        let mut fans = Flow::new(WIDTH, 2 * PADDING);
        for seat in end.table.seats_of(side) {
            for (pile, cards) in &end.players[seat].piles {
                let mut caption = format!("{}'s {pile}", labels.name(seat, PEN, WIDTH / 3));
                for fan in in_order(cards).chunks(LONGEST_FAN) {
                    let width = (CARD + (fan.len() as i32 - 1) * STEP).max(PEN.width(&caption));
                    fans.add((std::mem::take(&mut caption), fan.to_vec()), width);
                }
            }
        }
        FaceUp(fans)
    }

    pub fn height(&self) -> i32 {
        if self.0.placed.is_empty() {
            0
        } else {
            self.0.rows() * ROW + 4
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, top: i32) {
        let left = LEFT + PADDING;
        if self.height() > 0 {
            canvas.fill(Area::new(left, top, WIDTH, 2), Ink::Felt);
        }
        for ((caption, fan), x, row) in &self.0.placed {
            let y = top + 2 + row * ROW;
            canvas.write(caption, (left + x, y + CAPTION / 2), PEN);
            for (n, &card) in fan.iter().enumerate() {
                let place = card_at(left + x + n as i32 * STEP, y + CAPTION, CARD);
                cards::face(canvas, place, card, n + 1 < fan.len());
            }
        }
    }
}
