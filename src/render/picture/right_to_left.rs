//! Enough of Hebrew and Arabic writing for a name.

use std::{collections::HashMap, sync::LazyLock};

use unicode_normalization::UnicodeNormalization;

fn runs_leftward(letter: char) -> bool {
    matches!(u32::from(letter), 0x590..=0x8FF | 0xFB1D..=0xFDFF | 0xFE70..=0xFEFC)
        && !letter.is_numeric()
}

/// The shapes of each Arabic letter and lam-alef pair: alone and final, then,
/// if it joins the next letter, initial and medial. Unicode lists them in that order.
static SHAPES: LazyLock<HashMap<Vec<char>, Vec<char>>> = LazyLock::new(|| {
    let mut shapes: HashMap<_, Vec<_>> = HashMap::new();
    let persian = ('\u{FB52}'..='\u{FBB1}').chain('\u{FBFC}'..='\u{FBFF}');
    for shape in ('\u{FE80}'..='\u{FEFC}').chain(persian) {
        let letters = [shape].into_iter().nfkc().collect();
        shapes.entry(letters).or_default().push(shape);
    }
    shapes
});

/// Gives Arabic letters the shapes that join them to their neighbours, where those can be drawn.
pub fn join(text: &str, can_draw: impl Fn(char) -> bool) -> String {
    let letters: Vec<char> = text.chars().collect();
    let shapes_at = |at: usize| {
        let shapes = |len| Some((len, SHAPES.get(letters.get(at..at + len)?)?));
        shapes(2).or_else(|| shapes(1))
    };
    let mut joined = String::new();
    let mut at = 0;
    let mut from_last = false;
    while at < letters.len() {
        let Some((len, shapes)) = shapes_at(at) else {
            joined.push(letters[at]);
            (at, from_last) = (at + 1, false);
            continue;
        };
        let next_joins = shapes_at(at + len).is_some_and(|(_, next)| next.len() > 1);
        let to_next = shapes.len() == 4 && next_joins;
        match shapes.get(2 * usize::from(to_next) + usize::from(from_last)) {
            Some(&shape) if can_draw(shape) => joined.push(shape),
            _ => joined.extend(&letters[at..at + len]),
        }
        (at, from_last) = (at + len, to_next);
    }
    joined
}

/// The letters in the order in which they stand, from the left.
pub fn as_drawn(text: &str) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    let breaks_run = |letter: &char| letter.is_alphanumeric() && !runs_leftward(*letter);
    for run in letters.split_mut(breaks_run) {
        let first = run.iter().position(|&c| runs_leftward(c));
        let last = run.iter().rposition(|&c| runs_leftward(c) || c == '…');
        if let (Some(first), Some(last)) = (first, last) {
            run[first..=last].reverse();
        }
    }
    String::from_iter(letters)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arabic_letters_take_their_joined_shapes() {
        assert_eq!(join("سلام", |_| true), "\u{FEB3}\u{FEFC}\u{FEE1}");
        assert_eq!(join("بيت", |_| true), "\u{FE91}\u{FEF4}\u{FE96}");
    }

    #[test]
    fn only_the_leftward_words_are_turned_round() {
        assert_eq!(as_drawn("Seat אב גד 12"), "Seat דג בא 12");
    }
}
