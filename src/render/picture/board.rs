//! The picture of an event's standings.

use super::{
    felt::{self, LEFT, PADDING, RIGHT, ROOM, TOP},
    labels::Nametags,
    paint::{Area, Canvas, Ink, Pen, SMALL},
};
use crate::{
    engine::text::listed,
    render::{names::clean, words::signed_points},
};

const HEADINGS: i32 = 44;
const LINE: i32 = 40;
const PEN: Pen = Pen::plain(25, Ink::Black);
const REMARK_PEN: Pen = Pen::plain(SMALL, Ink::Red);
const PLACE_RIGHT: i32 = LEFT + 48;
const NAME_LEFT: i32 = PLACE_RIGHT + 16;
const WINS_RIGHT: i32 = RIGHT - PADDING - DIFFERENCE_ROOM - PADDING;
const DIFFERENCE_ROOM: i32 = 136;
/// Three lines of the longest names fit in a picture's alt text.
const LINES_IN_ALT: usize = 3;

pub struct Board {
    pub title: String,
    pub note: String,
    pub lines: Vec<BoardLine>,
}

pub struct BoardLine {
    /// None for someone with no result yet.
    pub place: Option<usize>,
    /// One, or a pair.
    pub names: Vec<String>,
    /// A word or two beside the names, such as `left`.
    pub remark: Option<String>,
    pub wins: usize,
    pub byes: usize,
    pub played: usize,
    pub difference: i32,
    pub is_winner: bool,
}

impl BoardLine {
    /// The wins, with half for each bye.
    pub(super) fn points(&self) -> String {
        match (self.wins + self.byes / 2, self.byes % 2) {
            (whole, 0) => whole.to_string(),
            (0, _) => "½".into(),
            (whole, _) => format!("{whole}½"),
        }
    }

    pub(super) fn record(&self) -> String {
        format!("{} of {}", self.wins, self.played)
    }
}

impl Board {
    pub(super) fn draw(&self) -> Canvas {
        let paper = Area::new(
            LEFT,
            TOP,
            ROOM,
            HEADINGS + LINE * self.lines.len() as i32 + PADDING + 2,
        );
        let mut canvas = felt::laid_for(paper.height, &self.title, &self.note);
        canvas.rounded(paper, 12, Ink::Paper);
        let heading = Pen::bold(SMALL, Ink::Blue).to_the_right();
        canvas.write("Won", (WINS_RIGHT, TOP + HEADINGS / 2), heading);
        canvas.write("Difference", (RIGHT - PADDING, TOP + HEADINGS / 2), heading);
        let tags = Nametags::new(self.lines.iter().flat_map(|it| it.names.clone()), "Player");
        let widest = self.lines.iter().map(|it| PEN.width(&it.record())).max();
        let room = WINS_RIGHT - widest.unwrap_or(0) - PADDING - NAME_LEFT;
        let mut named = 0;
        for (nth, line) in (0..).zip(&self.lines) {
            let area = Area::new(LEFT, TOP + HEADINGS + nth * LINE, ROOM, LINE);
            if line.is_winner {
                canvas.fill(area, Ink::Gold)
            } else if nth % 2 == 0 {
                canvas.fill(area, Ink::PaperDark)
            }
            let y = area.middle().1;
            let right = PEN.to_the_right();
            let pen = if line.names.len() > 1 {
                Pen::plain(SMALL, Ink::Black)
            } else {
                Pen::bold(25, Ink::Black)
            };
            let partners = Vec::from_iter(named..named + line.names.len());
            named += partners.len();
            let mut name_room = room;
            if let Some(remark) = &line.remark {
                // A remark can end in a number, which must not run into the wins.
                name_room -= 3 * PADDING;
                let end = (NAME_LEFT + name_room, y);
                canvas.write(remark, end, REMARK_PEN.to_the_right());
                name_room -= REMARK_PEN.width(remark) + PADDING;
            }
            canvas.write(
                &tags.fit_together(&partners, pen, name_room),
                (NAME_LEFT, y),
                pen,
            );
            let Some(place) = line.place else {
                canvas.write("–", (PLACE_RIGHT, y), right);
                continue;
            };
            let place = if line.is_winner {
                "★".into()
            } else {
                place.to_string()
            };
            let difference = signed_points(line.difference);
            let ink = if line.difference < 0 {
                Ink::Red
            } else {
                Ink::Black
            };
            canvas.write(
                &place,
                (PLACE_RIGHT, y),
                right.within(PLACE_RIGHT - LEFT - 4, &place),
            );
            canvas.write(&line.record(), (WINS_RIGHT, y), right);
            canvas.write(
                &difference,
                (RIGHT - PADDING, y),
                Pen { ink, ..right }.within(DIFFERENCE_ROOM, &difference),
            );
        }
        canvas
    }

    pub(super) fn alt(&self) -> String {
        let line = |line: &BoardLine| {
            let names = listed(line.names.iter().map(|name| clean(name)), "and");
            let remark = String::from_iter(line.remark.iter().map(|it| format!(" ({it})")));
            Some(format!(
                " Place {}: {names}{remark}, {} won.",
                line.place?,
                line.record()
            ))
        };
        let first = String::from_iter(self.lines.iter().take(LINES_IN_ALT).filter_map(line));
        format!(
            "{}. {}.{first} The message has every line as text.",
            clean(&self.title),
            self.note
        )
    }
}
