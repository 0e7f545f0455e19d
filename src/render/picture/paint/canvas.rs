//! The pixels.

use png::{BitDepth, ColorType, DeflateCompression, Encoder, EncodingError, Filter};

use super::{
    Ink,
    ink::Palette,
    stencil::{RUN, Shape, Stencil},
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
        let width = self.width - 2 * by;
        let height = self.height - 2 * by;
        Area::new(self.x + by, self.y + by, width, height)
    }

    pub const fn moved(self, right: i32, down: i32) -> Area {
        Area::new(self.x + right, self.y + down, self.width, self.height)
    }
}

pub struct Canvas {
    width: i32,
    height: i32,
    /// With a run to spare at the end, so that a whole one can be painted anywhere.
    pixels: Vec<u8>,
    palette: Palette,
    /// The size of the smallest writing so far, and of the smallest rank on a card.
    pub smallest_text: i32,
    pub smallest_rank: i32,
}

impl Canvas {
    pub fn new(width: i32, height: i32, ground: Ink) -> Canvas {
        Canvas {
            width,
            height,
            pixels: vec![ground as u8; (width * height) as usize + RUN],
            palette: Palette::new(),
            smallest_text: i32::MAX,
            smallest_rank: i32::MAX,
        }
    }

    /// A copy that is made taller by repeating the middle row.
    pub fn stretched(&self, height: i32) -> Canvas {
        let width = self.width as usize;
        let (top, bottom) = self.pixels.split_at(self.height as usize / 2 * width);
        let mut pixels = Vec::with_capacity(height as usize * width + RUN);
        pixels.extend(top);
        (self.height..height).for_each(|_| pixels.extend(&bottom[..width]));
        pixels.extend(bottom);
        Canvas {
            width: self.width,
            height: height.max(self.height),
            pixels,
            palette: self.palette.clone(),
            smallest_text: self.smallest_text,
            smallest_rank: self.smallest_rank,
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
        let across = area.width - 2 * r;
        let down = area.height - 2 * r;
        self.fill(Area::new(area.x + r, area.y, across, r), ink);
        self.fill(Area::new(area.x, area.y + r, area.width, down), ink);
        self.fill(Area::new(area.x + r, area.bottom() - r, across, r), ink);
        let right = area.right() - r;
        let bottom = area.bottom() - r;
        let corners = [
            (area.x, area.y),
            (right, area.y),
            (area.x, bottom),
            (right, bottom),
        ];
        for (quarter, (x, y)) in (0..).zip(corners) {
            self.paint(Shape::Corner(quarter, r), x, y, ink);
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

    pub fn line(&mut self, points: &[(i32, i32)], width: f32, ink: Ink) {
        if let Some(line) = Stencil::line(points, width) {
            self.paint_through(&line, 0, 0, ink);
        }
    }

    pub(super) fn paint(&mut self, shape: Shape, x: i32, y: i32, ink: Ink) {
        self.paint_through(&Stencil::of(shape), x, y, ink);
    }

    fn paint_through(&mut self, cut: &Stencil, x: i32, y: i32, ink: Ink) {
        let area = Area::new(x + cut.left, y + cut.top, cut.width, cut.height);
        if !self.holds(area) {
            return;
        }
        let width = self.width as usize;
        let pixels = &mut self.pixels[area.y as usize * width + area.x as usize..];
        let place = |[x, y]: [u16; 2]| usize::from(y) * width + usize::from(x);
        for (at, mask) in &cut.solid {
            let run: &mut [u8; RUN] = (pixels[place(*at)..].first_chunk_mut())
                .expect("the canvas has a run to spare after its last pixel");
            *run = std::array::from_fn(|n| run[n] & !mask[n] | ink as u8 & mask[n]);
        }
        for &at in &cut.soft {
            pixels[place(at)] = self.palette.mix(pixels[place(at)], ink);
        }
    }

    fn picture(&self) -> &[u8] {
        &self.pixels[..self.pixels.len() - RUN]
    }

    pub fn into_webp(self) -> Vec<u8> {
        webp::encode(self.width as usize, self.picture(), self.palette.colours())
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
        let effort = (1 + self.height / TALL).min(4) as u8;
        encoder.set_deflate_compression(DeflateCompression::Level(effort));
        encoder.set_filter(Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.picture())?;
        writer.finish()?;
        Ok(png)
    }
}
