//! Outlines rasterised once and shared by every picture.

use std::{
    array::from_fn,
    collections::HashMap,
    sync::{Arc, LazyLock, PoisonError, RwLock},
};

use ab_glyph::Font;
use foldhash::fast::FixedState;
use tiny_skia::{FillRule, LineJoin, Mask, Path, PathBuilder, Stroke, Transform};

use super::Face;

/// A soft edge has one step between bare and covered. Pictures are shown at about half size,
/// which smooths them further, and each step more would add a seventh to a file.
const HALF_COVER: u8 = 1;
const FULL_COVER: u8 = 2;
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
    /// One of a disc's quarters, numbered in reading order, and its radius.
    Corner(u8, i32),
    /// The criss-cross on the back of a card, of this width and height.
    Lattice(i32, i32),
}

/// So many pixels are painted in one step.
pub const RUN: usize = 16;

/// The pixels that a shape covers, each by its column and row.
#[derive(Default)]
pub struct Stencil {
    /// Where it starts, from the shape's origin.
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
    /// Runs in which 255 marks a pixel that is wholly covered.
    pub solid: Vec<([u16; 2], [u8; RUN])>,
    /// Pixels that are half covered.
    pub soft: Vec<[u16; 2]>,
}

impl Stencil {
    /// From each pixel's cover, from 0 to `FULL_COVER`.
    fn new(width: usize, cover: &[u8]) -> Stencil {
        let mut solid = Vec::new();
        let mut soft = Vec::new();
        for (y, row) in (0..).zip(cover.chunks(width.max(1))) {
            for (x, run) in (0..).step_by(RUN).zip(row.chunks(RUN)) {
                let mask = |n| u8::MAX * u8::from(run.get(n) == Some(&FULL_COVER));
                solid.extend(run.contains(&FULL_COVER).then(|| ([x, y], from_fn(mask))));
            }
            let halves = (0..).zip(row).filter(|(_, cover)| **cover == HALF_COVER);
            soft.extend(halves.map(|(x, _)| [x, y]));
        }
        Stencil {
            width: width as i32,
            height: (cover.len() / width.max(1)) as i32,
            solid,
            soft,
            ..Stencil::default()
        }
    }

    /// A line through these points. It is not kept, since no other picture will have it.
    pub fn line(points: &[(i32, i32)], width: f32) -> Option<Stencil> {
        let mut path = PathBuilder::new();
        for &(x, y) in points {
            if path.is_empty() {
                path.move_to(x as f32, y as f32)
            } else {
                path.line_to(x as f32, y as f32)
            }
        }
        let pen = Stroke {
            width,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        let outline = path.finish()?.stroke(&pen, 1.0)?;
        let bounds = outline.bounds().round_out()?;
        let left = bounds.x();
        let top = bounds.y();
        let width = bounds.width() as i32;
        let outline = outline.transform(Transform::from_translate(-left as f32, -top as f32))?;
        let cover = filled(&outline, width, bounds.height() as i32)?;
        Some(Stencil {
            left,
            top,
            ..Stencil::new(width as usize, &cover)
        })
    }

    pub fn of(shape: Shape) -> Arc<Stencil> {
        static KEPT: LazyLock<RwLock<HashMap<Shape, Arc<Stencil>, FixedState>>> =
            LazyLock::new(RwLock::default);
        let kept = KEPT.read().unwrap_or_else(PoisonError::into_inner);
        if let Some(stencil) = kept.get(&shape) {
            return stencil.clone();
        }
        drop(kept);
        let cut = match shape {
            Shape::Letter(character, face, size) => letter(character, face, size),
            Shape::Corner(quarter, radius) => corner(quarter, radius),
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
    let width = bounds.width() as u32;
    let height = bounds.height() as u32;
    let mut cover = vec![0; (width * height) as usize];
    outline.draw(|x, y, share| {
        let at = (y * width + x) as usize;
        let above = at.checked_sub(width as usize).map_or(0, |at| cover[at]);
        cover[at] = above.clamp(steps(share - LEEWAY), steps(share + LEEWAY));
    });
    Some(Stencil {
        left: bounds.min.x as i32,
        top: bounds.min.y as i32,
        ..Stencil::new(width as usize, &cover)
    })
}

fn corner(quarter: u8, radius: i32) -> Option<Stencil> {
    let middle = radius as f32;
    let side = radius as usize;
    let circle = PathBuilder::from_circle(middle, middle, middle)?;
    let disc = filled(&circle, 2 * radius, 2 * radius)?;
    let [right, lower] = [quarter % 2, quarter / 2].map(usize::from);
    let halves = disc.chunks(side).skip(2 * side * lower + right).step_by(2);
    Some(Stencil::new(
        side,
        &Vec::from_iter(halves.take(side)).concat(),
    ))
}

fn lattice(width: i32, height: i32) -> Option<Stencil> {
    let mut lines = PathBuilder::new();
    let drop = height as f32;
    for start in (-height..width).step_by(LATTICE_STEP) {
        let near = start as f32;
        let far = start as f32 + drop;
        for (from, to) in [(near, far), (width as f32 - near, width as f32 - far)] {
            lines.move_to(from, 0.0);
            lines.line_to(to, drop);
        }
    }
    let outline = lines.finish()?.stroke(&Stroke::default(), 1.0)?;
    Some(Stencil::new(
        width as usize,
        &filled(&outline, width, height)?,
    ))
}

fn filled(path: &Path, width: i32, height: i32) -> Option<Vec<u8>> {
    let mut mask = Mask::new(width.try_into().ok()?, height.try_into().ok()?)?;
    mask.fill_path(path, FillRule::Winding, true, Transform::identity());
    let cover = mask.data().iter();
    Some(cover.map(|&byte| steps(f32::from(byte) / 255.0)).collect())
}
