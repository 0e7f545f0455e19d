//! Measuring and writing one line of text.

use std::sync::{LazyLock, OnceLock};

use ab_glyph::{Font, FontRef, PxScale};

use super::{Canvas, Ink, stencil::Shape};

/// The smallest writing, which is 11 pixels on a phone.
pub const SMALL: i32 = 22;
/// The height of DejaVu's capitals, in ems.
const CAPITAL: f32 = 0.73;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Plain,
    Bold,
    /// For the ranks on cards.
    Serif,
    /// Of full width, for suits and other signs.
    Signs,
}

impl Face {
    pub(super) fn font(self) -> &'static FontRef<'static> {
        static FONTS: LazyLock<[FontRef; 4]> = LazyLock::new(|| {
            let files = [
                dejavu::sans_condensed::regular(),
                dejavu::sans_condensed::bold(),
                dejavu::serif_condensed::bold(),
                dejavu::sans::regular(),
            ];
            files.map(|file| FontRef::try_from_slice(file).expect("a built-in font is valid"))
        });
        &FONTS[self as usize]
    }

    /// For an em of so many pixels.
    pub(super) fn scale(self, size: i32) -> PxScale {
        let font = self.font();
        let em = font.units_per_em().unwrap_or(1.0);
        PxScale::from(size as f32 * font.height_unscaled() / em)
    }

    pub fn has(self, letter: char) -> bool {
        self.font().glyph_id(letter).0 != 0
    }
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub face: Face,
    /// Pixels to the em.
    pub size: i32,
    pub ink: Ink,
    pub align: Align,
}

impl Pen {
    pub const fn new(face: Face, size: i32, ink: Ink) -> Pen {
        let align = Align::Left;
        Pen {
            face,
            size,
            ink,
            align,
        }
    }

    pub const fn plain(size: i32, ink: Ink) -> Pen {
        Pen::new(Face::Plain, size, ink)
    }

    pub const fn bold(size: i32, ink: Ink) -> Pen {
        Pen::new(Face::Bold, size, ink)
    }

    pub const fn centred(mut self) -> Pen {
        self.align = Align::Centre;
        self
    }

    pub const fn to_the_right(mut self) -> Pen {
        self.align = Align::Right;
        self
    }

    fn advance(self, letter: char) -> f32 {
        let in_ems = |face: Face, letter| {
            let font = face.font();
            font.h_advance_unscaled(font.glyph_id(letter)) / font.units_per_em().unwrap_or(1.0)
        };
        // Finding a letter in a font is slow, and nearly every letter is one of these.
        static ASCII: [OnceLock<[f32; 128]>; 4] = [const { OnceLock::new() }; _];
        let ascii = || std::array::from_fn(|code| in_ems(self.face, char::from(code as u8)));
        let known = ASCII[self.face as usize]
            .get_or_init(ascii)
            .get(letter as usize);
        self.size as f32 * known.copied().unwrap_or_else(|| in_ems(self.face, letter))
    }

    pub fn width(self, text: &str) -> i32 {
        let advances = text.chars().map(|letter| self.advance(letter));
        advances.sum::<f32>().ceil() as i32
    }

    /// This pen, or as much smaller a one as fits the text in the room.
    pub fn within(mut self, room: i32, text: &str) -> Pen {
        self.size = self.size.min(self.size * room / self.width(text).max(1));
        self
    }

    /// The text, or as much of its start as fits in the room with an ellipsis.
    pub fn shorten(self, text: &str, room: i32) -> String {
        if self.width(text) <= room {
            return text.into();
        }
        let mut used = self.advance('…');
        let start = text.chars().take_while(|&letter| {
            used += self.advance(letter);
            used <= room as f32
        });
        format!("{}…", start.collect::<String>().trim_end())
    }
}

impl Canvas {
    /// Writes with the middle of the capitals at `y`, and returns where the text ends.
    pub fn write(&mut self, text: &str, (x, y): (i32, i32), pen: Pen) -> i32 {
        let mut at = match pen.align {
            Align::Left => x,
            Align::Centre => x - pen.width(text) / 2,
            Align::Right => x - pen.width(text),
        } as f32;
        if !text.is_empty() {
            self.smallest_text = self.smallest_text.min(pen.size);
        }
        let baseline = y + (pen.size as f32 * CAPITAL / 2.0).round() as i32;
        for letter in text.chars() {
            let shape = Shape::Letter(letter, pen.face, pen.size);
            self.paint(shape, at.round() as i32, baseline, pen.ink);
            at += pen.advance(letter);
        }
        at.ceil() as i32
    }
}
