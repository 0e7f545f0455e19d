//! The pixels.

use png::{BitDepth, ColorType, DeflateCompression, Encoder, EncodingError, Filter};

use super::{
    Ink,
    ink::Palette,
    stencil::{Shape, Stencil},
};
use crate::render::picture::webp;

/// The quickest compression could leave a picture taller than this over 80 KB.
const TALL: i32 = 880;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Area {
        Area {
            x,
            y,
            width,
            height,
        }
    }

    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn middle(self) -> (i32, i32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    pub const fn inset(self, by: i32) -> Area {
        let (width, height) = (self.width - 2 * by, self.height - 2 * by);
        Area::new(self.x + by, self.y + by, width, height)
    }

    pub const fn moved(self, right: i32, down: i32) -> Area {
        Area::new(self.x + right, self.y + down, self.width, self.height)
    }
}

pub struct Canvas {
    width: i32,
    height: i32,
    pixels: Vec<u8>,
    palette: Palette,
}

impl Canvas {
    pub fn new(width: i32, height: i32, ground: Ink) -> Canvas {
        Canvas {
            width,
            height,
            pixels: vec![ground as u8; (width * height) as usize],
            palette: Palette::new(),
        }
    }

    /// Whether an area is inside the canvas. One outside is a layout bug, which
    /// panics in a test, and in a release only leaves that shape out.
    fn holds(&self, area: Area) -> bool {
        let inside = area.x >= 0
            && area.y >= 0
            && area.right() <= self.width
            && area.bottom() <= self.height;
        debug_assert!(inside, "{area:?} is outside the picture");
        inside && area.width > 0 && area.height > 0
    }

    pub fn fill(&mut self, area: Area, ink: Ink) {
        if self.holds(area) {
            for y in area.y..area.bottom() {
                let start = (y * self.width + area.x) as usize;
                self.pixels[start..start + area.width as usize].fill(ink as u8);
            }
        }
    }

    pub fn rounded(&mut self, area: Area, radius: i32, ink: Ink) {
        let r = radius.min(area.width / 2).min(area.height / 2).max(0);
        let (across, down) = (area.width - 2 * r, area.height - 2 * r);
        self.fill(Area::new(area.x + r, area.y, across, r), ink);
        self.fill(Area::new(area.x, area.y + r, area.width, down), ink);
        self.fill(Area::new(area.x + r, area.bottom() - r, across, r), ink);
        let disc = Stencil::of(Shape::Disc(r));
        for (from_x, x) in [(0, area.x), (r, area.right() - r)] {
            for (from_y, y) in [(0, area.y), (r, area.bottom() - r)] {
                self.paint_part(&disc, (from_x, from_y), Area::new(x, y, r, r), ink);
            }
        }
    }

    /// A rounded shape with a line of this thickness and ink round it.
    pub fn outlined(&mut self, area: Area, radius: i32, (line, edge): (i32, Ink), inside: Ink) {
        self.rounded(area, radius, edge);
        self.rounded(area.inset(line), radius - line, inside);
    }

    pub fn lattice(&mut self, area: Area, ink: Ink) {
        self.paint(Shape::Lattice(area.width, area.height), area.x, area.y, ink);
    }

    pub(super) fn paint(&mut self, shape: Shape, x: i32, y: i32, ink: Ink) {
        let cut = Stencil::of(shape);
        let area = Area::new(x + cut.left, y + cut.top, cut.width, cut.height);
        self.paint_part(&cut, (0, 0), area, ink);
    }

    fn paint_part(&mut self, stencil: &Stencil, from: (i32, i32), to: Area, ink: Ink) {
        if !self.holds(to) {
            return;
        }
        for row in 0..to.height {
            let covers = &stencil.cover[((from.1 + row) * stencil.width + from.0) as usize..];
            let start = ((to.y + row) * self.width + to.x) as usize;
            let pixels = &mut self.pixels[start..start + to.width as usize];
            self.palette.lay(ink, pixels, covers);
        }
    }

    pub fn into_webp(self) -> Vec<u8> {
        webp::encode(self.width as usize, &self.pixels, self.palette.colours())
    }

    pub fn into_png(self) -> Vec<u8> {
        self.encode_png()
            .expect("a canvas has a size and a palette, and memory takes any write")
    }

    fn encode_png(&self) -> Result<Vec<u8>, EncodingError> {
        let mut png = Vec::new();
        let mut encoder = Encoder::new(&mut png, self.width as u32, self.height as u32);
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(BitDepth::Eight);
        encoder.set_palette(self.palette.colours().as_flattened());
        let effort = if self.height > TALL { 2 } else { 1 };
        encoder.set_deflate_compression(DeflateCompression::Level(effort));
        encoder.set_filter(Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(png)
    }
}
