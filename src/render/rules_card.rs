//! A rule set on one printed page, in the largest type that fits.

use std::sync::LazyLock;

use ab_glyph::{Font as _, FontRef};
use krilla::{
    Document,
    geom::Point,
    metadata::Metadata,
    page::PageSettings,
    text::{Font, TextDirection},
};

use super::{BookNames, explain, names::clean, words};
use crate::engine::{Rules, text::capitalised};

/// US Letter, in points. With these margins it prints whole on A4 too.
const PAGE: (f32, f32) = (612.0, 792.0);
const MARGIN: f32 = 36.0;
const WIDTH: f32 = PAGE.0 - 2.0 * MARGIN;
/// The sizes of type that are tried, in half points.
const SIZES: std::ops::RangeInclusive<u8> = 12..=36;
const LEADING: f32 = 1.22;
const GUTTER: f32 = 28.0;

struct Face {
    drawn: Font,
    measured: FontRef<'static>,
}

static PLAIN: LazyLock<Face> = LazyLock::new(|| Face::new(dejavu::sans_condensed::regular()));
static BOLD: LazyLock<Face> = LazyLock::new(|| Face::new(dejavu::sans_condensed::bold()));

impl Face {
    fn new(file: &'static [u8]) -> Face {
        Face {
            drawn: Font::new(file.into(), 0).expect("a built-in font is valid"),
            measured: FontRef::try_from_slice(file).expect("a built-in font is valid"),
        }
    }

    fn width(&self, text: &str, size: f32) -> f32 {
        let font = &self.measured;
        let advances = text
            .chars()
            .map(|letter| font.h_advance_unscaled(font.glyph_id(letter)));
        advances.sum::<f32>() * size / font.units_per_em().unwrap_or(1.0)
    }

    /// With Latin letters for any that the font lacks.
    fn spelling(&self, text: &str) -> String {
        let spell = |letter: char| match self.measured.glyph_id(letter).0 {
            0 => deunicode::deunicode_char(letter).unwrap_or_default().into(),
            _ => letter.to_string(),
        };
        text.chars().map(spell).collect()
    }
}

/// Words on one line. `y` is their baseline.
struct Run {
    text: String,
    face: &'static Face,
    size: f32,
    x: f32,
    y: f32,
}

struct Layout {
    size: f32,
    runs: Vec<Run>,
    /// The last baseline.
    y: f32,
    is_too_wide: bool,
}

impl Layout {
    fn put(&mut self, text: &str, face: &'static Face, size: f32, x: f32) {
        let (text, y) = (text.into(), self.y);
        self.runs.push(Run {
            text,
            face,
            size,
            x,
            y,
        });
    }

    fn title(&mut self, text: &str) {
        let size = (1.7 * self.size).min(WIDTH / BOLD.width(text, 1.0));
        self.y += size;
        self.put(text, &BOLD, size, MARGIN);
    }

    /// The heading runs into the first line.
    fn paragraph(&mut self, heading: &str, text: &str) {
        let size = self.size;
        self.y += (LEADING + 0.5) * size;
        self.put(heading, &BOLD, size, MARGIN);
        let (mut indent, mut line) = (BOLD.width(heading, size), String::new());
        for word in text.split_inclusive(' ') {
            if indent + PLAIN.width(&line, size) + PLAIN.width(word.trim_end(), size) > WIDTH {
                self.put(&std::mem::take(&mut line), &PLAIN, size, MARGIN + indent);
                (indent, self.y) = (0.0, self.y + LEADING * size);
            }
            line += word;
        }
        self.put(&line, &PLAIN, size, MARGIN + indent);
    }

    /// Lists of points, side by side.
    fn columns(&mut self, columns: [(&str, &[(String, i32)]); 2]) {
        let (size, width) = (self.size, (WIDTH - GUTTER) / 2.0);
        let (top, mut bottom) = (self.y + (LEADING + 0.5) * size, self.y);
        for ((heading, rows), x) in columns.into_iter().zip([MARGIN, MARGIN + width + GUTTER]) {
            self.y = top;
            self.put(heading, &BOLD, size, x);
            for (what, points) in rows {
                let points = words::points(*points);
                let room = width - BOLD.width(&points, size);
                let dots = (room - PLAIN.width(what, size)) / PLAIN.width(" .", size);
                self.is_too_wide |= dots < 1.0;
                self.y += LEADING * size;
                let leader = " .".repeat((dots - 0.5) as usize);
                self.put(&format!("{what}{leader}"), &PLAIN, size, x);
                self.put(&points, &BOLD, size, x + room);
            }
            bottom = bottom.max(self.y);
        }
        self.y = bottom;
    }
}

fn layout(rules: &Rules, names: BookNames, size: f32) -> Layout {
    let mut page = Layout {
        size,
        runs: Vec::new(),
        y: MARGIN,
        is_too_wide: false,
    };
    page.title(&BOLD.spelling(&clean(&rules.name)));
    page.paragraph(
        "",
        &format!("Hand and Foot for {}.", explain::summary(rules)),
    );
    for (heading, text) in explain::play_of_a_round(rules) {
        page.paragraph(&format!("{heading}.  "), &names.reword(&text));
    }
    let points = explain::points(rules);
    let [cards, bonuses] = [points.cards, points.bonuses].map(|rows| {
        Vec::from_iter(rows.iter().map(|(what, points)| {
            (
                capitalised(names.reword(what).trim_end_matches(',')),
                *points,
            )
        }))
    });
    page.columns([("Cards", &cards), ("Bonuses", &bonuses)]);
    let notes = [
        &["Cards that are still held count against you."],
        &points.notes[..],
    ]
    .concat();
    page.paragraph("", &notes.join(" "));
    page
}

pub struct RulesCard(Layout);

impl RulesCard {
    pub fn new(rules: &Rules, names: BookNames) -> RulesCard {
        let at = |half_points| layout(rules, names, f32::from(half_points) / 2.0);
        let fits = |page: &Layout| page.y <= PAGE.1 - MARGIN && !page.is_too_wide;
        RulesCard(
            SIZES
                .rev()
                .map(at)
                .find(fits)
                .unwrap_or_else(|| at(*SIZES.start())),
        )
    }

    /// In points.
    pub fn type_size(&self) -> f32 {
        self.0.size
    }

    pub fn to_pdf(&self) -> Vec<u8> {
        let mut document = Document::new();
        document.set_metadata(
            Metadata::new()
                .title(self.0.runs[0].text.clone())
                .language("en".into()),
        );
        let mut page = document
            .start_page_with(PageSettings::from_wh(PAGE.0, PAGE.1).expect("a page has a size"));
        let mut surface = page.surface();
        for Run {
            text,
            face,
            size,
            x,
            y,
        } in &self.0.runs
        {
            surface.draw_text(
                Point::from_xy(*x, *y),
                face.drawn.clone(),
                *size,
                text,
                false,
                TextDirection::Auto,
            );
        }
        surface.finish();
        page.finish();
        document.finish().expect("built-in fonts can be embedded")
    }
}
