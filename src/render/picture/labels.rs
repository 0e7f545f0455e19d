//! Names as the font can draw them, in the room that there is.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{
    paint::{Face, Pen},
    right_to_left,
};
use crate::{
    engine::{Seat, text::listed},
    render::{Scene, names},
};

/// Names that have to be told apart in one picture.
pub struct Nametags {
    names: Vec<String>,
    /// With a number, it stands for a name that cannot be drawn.
    noun: &'static str,
}

impl Nametags {
    pub fn new(names: impl Iterator<Item = String>, noun: &'static str) -> Nametags {
        let tag =
            |(number, name): (usize, String)| drawable(&name).unwrap_or(format!("{noun} {number}"));
        let names = (1..).zip(names).map(tag).collect();
        Nametags { names, noun }
    }

    /// As much of a name as fits, and could be nobody else's. Failing that, its number.
    pub fn fit(&self, nth: usize, pen: Pen, room: i32) -> String {
        let own = &self.names[nth];
        // `C…2` keeps the part that tells it from `Computer 1`: its last word, or else any ending.
        let last_word = own.rfind(' ').map(|space| space + 1);
        let endings = last_word
            .into_iter()
            .chain(own.char_indices().skip(2).map(|(at, _)| at));
        let first = own.chars().next().map_or(0, char::len_utf8);
        let with_ending = endings.map(|at| {
            let ending = pen.shorten(&own[at..], room - pen.width(&own[..first]) - pen.width("…"));
            let start = pen.shorten(
                &format!("{}…", own[..at].trim_end()),
                room - pen.width(&ending),
            );
            start + &ending
        });
        let is_clear = |label: &String| {
            let mut others = (self.names.iter().enumerate()).filter(|&(other, _)| other != nth);
            !label.starts_with('…')
                && pen.width(label) <= room
                && others.all(|(_, name)| !could_be(label, name))
        };
        let mut labels = std::iter::once(pen.shorten(own, room)).chain(with_ending);
        match labels.find(is_clear) {
            Some(label) => right_to_left::as_drawn(&label),
            None => {
                let plain = format!("{} {}", self.noun, nth + 1);
                if pen.width(&plain) <= room {
                    plain
                } else {
                    format!("{}{}", &self.noun[..1], nth + 1)
                }
            }
        }
    }

    /// Partners, who share the room evenly.
    pub fn fit_together(&self, partners: &[usize], pen: Pen, room: i32) -> String {
        let count = partners.len() as i32;
        let each = (room - (count - 1) * pen.width(" & ")) / count;
        listed(partners.iter().map(|&nth| self.fit(nth, pen, each)), "&")
    }
}

pub struct Labels<'a> {
    pub scene: Scene<'a>,
    tags: Nametags,
}

impl<'a> Labels<'a> {
    pub fn new(scene: Scene<'a>) -> Labels<'a> {
        let tags = Nametags::new(
            (0..scene.table.players.len()).map(|seat| scene.name(seat)),
            "Seat",
        );
        Labels { scene, tags }
    }

    pub fn name(&self, seat: Seat, pen: Pen, room: i32) -> String {
        self.tags.fit(seat, pen, room)
    }

    pub fn names(&self, seats: &[Seat], pen: Pen, room: i32) -> String {
        self.tags.fit_together(seats, pen, room)
    }

    pub fn side(&self, side: usize, pen: Pen, room: i32) -> String {
        self.names(&Vec::from_iter(self.scene.table.seats_of(side)), pen, room)
    }
}

pub fn title(text: &str, pen: Pen, room: i32) -> String {
    let title = Some(text).filter(|title| !title.trim().is_empty());
    let title = title.and_then(drawable).unwrap_or("Hand and Foot".into());
    right_to_left::as_drawn(&pen.shorten(&title, room))
}

/// Whether a label could be read as this name, with each `…` standing for anything.
fn could_be(label: &str, name: &str) -> bool {
    let label = label.to_lowercase();
    let name = name.to_lowercase();
    let Some((start, rest)) = label.split_once('…') else {
        return label == name;
    };
    let (middle, end) = rest.rsplit_once('…').unwrap_or(("", rest));
    let between = name.strip_prefix(start).and_then(|it| it.strip_suffix(end));
    between.is_some_and(|between| between.contains(middle))
}

/// Whether pictures can show every letter of a name.
pub fn can_show(name: &str) -> bool {
    let is_lost = |letter: char| letter.is_alphanumeric() && !can_draw(letter);
    name.is_ascii() || !name.nfkc().any(is_lost) && drawable(name).is_some()
}

fn can_draw(letter: char) -> bool {
    let is_private = matches!(
        letter,
        '\u{E000}'..='\u{F8FF}' | char::REPLACEMENT_CHARACTER
    );
    !is_private && Face::Bold.has(letter) && Face::Plain.has(letter)
}

/// Fancy letters become plain ones, and what the font lacks is left out. None if that leaves nothing.
fn drawable(name: &str) -> Option<String> {
    let plain = names::clean(name);
    let text = String::from_iter(
        plain
            .nfkc()
            .filter(|&it| can_draw(it) && !is_combining_mark(it)),
    );
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    (!text.is_empty()).then(|| right_to_left::join(&text, can_draw))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Phase, PublicView, rules::preset};

    #[test]
    fn a_name_is_kept_where_the_font_has_it_and_never_spelt_as_another_language() {
        for (name, drawn) in [
            ("Süd Север", Some("Süd Север")),
            ("𝓝𝓸𝓻𝓽𝓱", Some("North")),
            ("北方", None),
            ("🦄", None),
            ("🦄 East 🦄", Some("East")),
            ("W\u{336}\u{35C}est", Some("West")),
            ("\u{E000}\u{10FFFD}", None),
        ] {
            assert_eq!(drawable(name).as_deref(), drawn);
            assert_eq!(can_show(name), drawn.is_some());
        }
        assert!(!can_show("北 North"));
    }

    #[test]
    fn no_label_could_be_read_as_another_seats_name() {
        let table = &PublicView {
            rules: preset("standard").unwrap().clone().into(),
            phase: Phase::Deal,
            players: vec![Default::default(); 8],
            sides: Vec::new(),
            discards: Vec::new(),
            laid: Default::default(),
            turn: Default::default(),
            recent: Default::default(),
            scores: Vec::new(),
            went_out: None,
            spare_decks: 0,
            first: 0,
            round: 0,
            stock: 0,
            reshuffles: 0,
            turns: 0,
        };
        let names = [
            "North",
            "Computer 1",
            "Computer 2",
            "Northeast",
            "Northwest",
            "Player Eleven",
            "West 🦄",
            "west",
        ];
        let names = names.map(String::from);
        let title = "";
        let names = &names;
        let labels = Labels::new(Scene {
            title,
            names,
            table,
            winners: None,
            look: Default::default(),
        });
        let pen = Pen::plain(22, super::super::paint::Ink::Black);
        let at = |room| Vec::from_iter((0..8).map(|seat| labels.name(seat, pen, room)));
        assert_eq!(at(64)[..3], ["North", "Co…1", "Co…2"]);
        assert_eq!(at(300)[5..], ["Player Eleven", "Seat 7", "Seat 8"]);
        for room in 40..200 {
            for (seat, label) in at(room).iter().enumerate() {
                let readings = (0..8).filter(|&other| could_be(label, &labels.tags.names[other]));
                assert!(
                    readings.into_iter().all(|other| other == seat) && pen.width(label) <= room,
                    "{label}"
                );
            }
        }
    }
}
