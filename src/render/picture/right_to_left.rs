//! Enough of Hebrew and Arabic writing for a name.

use ar_reshaper::{ReshaperConfig, prelude::LigatureNames};
use unicode_bidi::ParagraphBidiInfo;
use unicode_bidi_mirroring::get_mirrored;

/// Gives Arabic letters the shapes that join them to their neighbours, if all of those can be drawn.
pub fn join(text: &str, can_draw: impl Fn(char) -> bool) -> String {
    let mut config = ReshaperConfig::default();
    // The font lacks it.
    config.update_ligature(LigatureNames::ARABIC_LIGATURE_ALLAH, false);
    let joined = config.to_reshaper().reshape(text);
    if joined.chars().all(can_draw) {
        joined
    } else {
        text.into()
    }
}

/// The letters in the order in which they stand, from the left.
pub fn as_drawn(text: &str) -> String {
    let paragraph = ParagraphBidiInfo::new(text, None);
    if !paragraph.has_rtl() {
        return text.into();
    }
    let (levels, runs) = paragraph.visual_runs(0..text.len());
    let mut drawn = String::new();
    for run in runs {
        if levels[run.start].is_rtl() {
            let letters = text[run].chars().rev();
            drawn.extend(letters.map(|letter| get_mirrored(letter).unwrap_or(letter)));
        } else {
            drawn += &text[run];
        }
    }
    drawn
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
    fn leftward_words_are_turned_round_and_their_numbers_are_not() {
        assert_eq!(as_drawn("Seat אב גד 12"), "Seat 12 דג בא");
        assert_eq!(as_drawn("אב (גד)"), "(דג) בא");
    }
}
