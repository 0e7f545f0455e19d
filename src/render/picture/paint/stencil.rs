//! Outlines rasterised once and shared by every picture.

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock, PoisonError, RwLock},
};

use ab_glyph::Font;
use tiny_skia::{FillRule, Mask, Path, PathBuilder, Stroke, Transform};

use super::{Face, ink::FULL_COVER};

/// Names can bring any letter, so the store is emptied at this size: a few megabytes.
const MOST_KEPT: usize = 3000;
const LATTICE_STEP: usize = 10;
/// A pixel this close to the cover of the one above takes that cover, which compresses better.
const LEEWAY: f32 = 0.1;
/// A pixel that is nearly bare or nearly covered becomes so, for the same reason.
const CONTRAST: f32 = 1.3;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shape {
    Letter(char, Face, i32),
    /// Of this radius.
    Disc(i32),
    /// The criss-cross on the back of a card, of this width and height.
    Lattice(i32, i32),
}

/// How much of each pixel a shape covers, from 0 to `FULL_COVER`.
#[derive(Default)]
pub struct Stencil {
    /// Where it starts, from the shape's origin.
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
    pub cover: Vec<u8>,
}

impl Stencil {
    pub fn of(shape: Shape) -> Arc<Stencil> {
        static KEPT: LazyLock<RwLock<HashMap<Shape, Arc<Stencil>>>> =
            LazyLock::new(RwLock::default);
        let kept = KEPT.read().unwrap_or_else(PoisonError::into_inner);
        if let Some(stencil) = kept.get(&shape) {
            return stencil.clone();
        }
        drop(kept);
        let cut = match shape {
            Shape::Letter(character, face, size) => letter(character, face, size),
            Shape::Disc(radius) => disc(radius),
            Shape::Lattice(width, height) => lattice(width, height),
        };
        let stencil = Arc::new(cut.unwrap_or_default());
        let mut kept = KEPT.write().unwrap_or_else(PoisonError::into_inner);
        if kept.len() >= MOST_KEPT {
            kept.clear();
        }
        kept.insert(shape, stencil.clone());
        stencil
    }
}

fn steps(cover: f32) -> u8 {
    let cover = (0.5 + (cover - 0.5) * CONTRAST).clamp(0.0, 1.0);
    (cover * f32::from(FULL_COVER)).round() as u8
}

fn letter(letter: char, face: Face, size: i32) -> Option<Stencil> {
    let font = face.font();
    let outline = font.outline_glyph(font.glyph_id(letter).with_scale(face.scale(size)))?;
    let bounds = outline.px_bounds();
    let (width, height) = (bounds.width() as u32, bounds.height() as u32);
    let mut cover = vec![0; (width * height) as usize];
    outline.draw(|x, y, share| {
        let at = (y * width + x) as usize;
        let above = at.checked_sub(width as usize).map_or(0, |at| cover[at]);
        cover[at] = above.clamp(steps(share - LEEWAY), steps(share + LEEWAY));
    });
    Some(Stencil {
        left: bounds.min.x as i32,
        top: bounds.min.y as i32,
        width: width as i32,
        height: height as i32,
        cover,
    })
}

fn disc(radius: i32) -> Option<Stencil> {
    let middle = radius as f32;
    let circle = PathBuilder::from_circle(middle, middle, middle)?;
    filled(&circle, 2 * radius, 2 * radius)
}

fn lattice(width: i32, height: i32) -> Option<Stencil> {
    let (mut lines, drop) = (PathBuilder::new(), height as f32);
    for start in (-height..width).step_by(LATTICE_STEP) {
        let (near, far) = (start as f32, start as f32 + drop);
        for (from, to) in [(near, far), (width as f32 - near, width as f32 - far)] {
            lines.move_to(from, 0.0);
            lines.line_to(to, drop);
        }
    }
    let outline = lines.finish()?.stroke(&Stroke::default(), 1.0)?;
    filled(&outline, width, height)
}

fn filled(path: &Path, width: i32, height: i32) -> Option<Stencil> {
    let mut mask = Mask::new(width.try_into().ok()?, height.try_into().ok()?)?;
    mask.fill_path(path, FillRule::Winding, true, Transform::identity());
    let cover = mask.data().iter();
    Some(Stencil {
        width,
        height,
        cover: cover.map(|&byte| steps(f32::from(byte) / 255.0)).collect(),
        ..Stencil::default()
    })
}
