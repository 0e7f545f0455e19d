//! Names as the font can draw them, in the room that there is.

use deunicode::deunicode_char;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{
    paint::{Face, Pen},
    right_to_left,
};
use crate::{
    engine::{Seat, text::listed},
    render::{Scene, names},
};

pub struct Labels<'a> {
    pub scene: Scene<'a>,
    names: Vec<String>,
}

impl<'a> Labels<'a> {
    pub fn new(scene: Scene<'a>) -> Labels<'a> {
        let name = |seat| drawable(&scene.name(seat)).unwrap_or(format!("Seat {}", seat + 1));
        let names = (0..scene.table.players.len()).map(name).collect();
        Labels { scene, names }
    }

    pub fn title(&self, pen: Pen, room: i32) -> String {
        let title = Some(self.scene.title).filter(|title| !title.trim().is_empty());
        let title = title.and_then(drawable).unwrap_or("Hand and Foot".into());
        right_to_left::as_drawn(&pen.shorten(&title, room))
    }

    /// A name that would look like another player's ends in its seat's number.
    pub fn name(&self, seat: Seat, pen: Pen, room: i32) -> String {
        let short = |seat: Seat| pen.shorten(&self.names[seat], room);
        let own = short(seat);
        if (0..self.names.len()).all(|other| other == seat || short(other) != own) {
            return right_to_left::as_drawn(&own);
        }
        let number = format!("({})", seat + 1);
        let start = pen.shorten(&self.names[seat], room - pen.width(&number));
        right_to_left::as_drawn(&start) + &number
    }

    pub fn side(&self, side: usize, pen: Pen, room: i32) -> String {
        let table = self.scene.table;
        let partners = table.rules.side_size as i32;
        let each = (room - (partners - 1) * pen.width(" & ")) / partners;
        let names = table.seats_of(side).map(|seat| self.name(seat, pen, each));
        listed(names, "&")
    }
}

fn can_draw(letter: char) -> bool {
    let is_private = matches!(
        letter,
        '\u{E000}'..='\u{F8FF}' | char::REPLACEMENT_CHARACTER
    );
    !is_private && Face::Bold.has(letter) && Face::Plain.has(letter)
}

/// Fancy letters become plain ones, and other scripts are spelt in Latin letters.
/// Emoji that the font lacks are named only where the name has no letters.
fn drawable(name: &str) -> Option<String> {
    let plain: Vec<char> = names::clean(name).nfkc().collect();
    let has_letters = plain.iter().any(|letter| letter.is_alphabetic());
    let mut text = String::new();
    for letter in plain {
        let spelt = deunicode_char(letter).filter(|spelt| !spelt.contains("[?]"));
        if can_draw(letter) {
            text.extend((!is_combining_mark(letter)).then_some(letter));
        } else if letter.is_alphanumeric() || !has_letters {
            text.extend(spelt.unwrap_or("").chars().filter(|c| !c.is_control()));
        }
    }
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    (!text.is_empty()).then(|| right_to_left::join(&text, can_draw))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_kept_where_the_font_has_it_and_spelt_out_where_not() {
        for (name, drawn) in [
            ("Süd Север", Some("Süd Север")),
            ("𝓝𝓸𝓻𝓽𝓱", Some("North")),
            ("北方", Some("Bei Fang")),
            ("🦄", Some("unicorn")),
            ("🦄 East 🦄", Some("East")),
            ("W\u{336}\u{35C}est", Some("West")),
            ("\u{E000}\u{10FFFD}", None),
        ] {
            assert_eq!(drawable(name).as_deref(), drawn);
        }
    }
}
