//! Decoding and quoting what people write, and counts and lists in English.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use unicode_normalization::UnicodeNormalization;

/// The guess is slow, and what it needs is near the start of our files.
const BYTES_TO_GUESS_FROM: usize = 64 * 1024;

/// A file's text, whatever its encoding, with every line ended by `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(BYTES_TO_GUESS_FROM)], false);
    // A western country's domain makes Windows-1252 the likeliest after UTF-8.
    let encoding = detector.guess(Some(b"uk"), Utf8Detection::Allow);
    let mut text = encoding.decode(bytes).0.into_owned();
    // PowerShell appends UTF-16 to any file, and some editors end one with Ctrl-Z.
    text.retain(|character| !matches!(character, '\0' | '\u{1a}'));
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// A word or number with its letter case, full-width forms and surrounding space normalised.
pub fn folded(text: &str) -> String {
    let visible = text.nfkc().filter(|&character| !is_invisible(character));
    String::from_iter(visible).trim().to_lowercase()
}

/// Characters that take no room or draw nothing, and may change how the text around them is drawn.
pub fn is_invisible(character: char) -> bool {
    matches!(u32::from(character),
        0xAD | 0x34F | 0x61C | 0x115F | 0x1160 | 0x17B4 | 0x17B5 | 0x180B..=0x180F
        | 0x200B..=0x200F | 0x2028..=0x202E | 0x2060..=0x206F | 0x2800 | 0x3164
        | 0xFE00..=0xFE0F | 0xFEFF | 0xFFA0 | 0xFFF0..=0xFFFC | 0x1BCA0..=0x1BCA3
        | 0x1D159 | 0x1D173..=0x1D17A | 0xE0000..=0xE0FFF)
}

/// Without the spaces and invisible characters at its ends.
pub fn trimmed(text: &str) -> &str {
    text.trim_matches(|character: char| character.is_whitespace() || is_invisible(character))
}

/// The number that a lower-case word names, from zero to twenty.
pub fn number_named(word: &str) -> Option<usize> {
    NUMBERS.split(' ').position(|name| name == word)
}

/// `no` for zero, and figures above twenty.
pub fn number_in_words(number: usize) -> String {
    match NUMBERS.split(' ').nth(number) {
        _ if number == 0 => "no".into(),
        Some(name) => name.into(),
        None => number.to_string(),
    }
}

/// Someone's text cut to `most` characters, without control or invisible characters.
pub(super) fn clipped(text: &str, most: usize) -> String {
    let mut characters = (text.trim().chars())
        .filter(|&character| !character.is_control() && !is_invisible(character));
    let kept: String = characters.by_ref().take(most).collect();
    kept + if characters.next().is_some() {
        "…"
    } else {
        ""
    }
}

/// Someone's words in backticks, inside which chat markup and mentions stay text.
pub(super) fn quoted(text: &str) -> String {
    match clipped(&text.replace('`', "'"), 40) {
        text if text.is_empty() => "nothing".into(),
        text => format!("`{text}`"),
    }
}

/// The known word of which this one is most likely a misspelling.
pub(super) fn nearest(
    word: &str,
    known: impl IntoIterator<Item = &'static str>,
) -> Option<&'static str> {
    let word = clipped(word, 40);
    let likeness = |known: &str| {
        let is_part = word.len() > 3 && (known.contains(&word) || word.contains(known));
        let spelling = strsim::normalized_damerau_levenshtein(&word, known);
        spelling + if is_part { 0.3 } else { 0.0 }
    };
    (known.into_iter().map(|known| (likeness(known), known)))
        .filter(|(likeness, _)| *likeness >= 0.6)
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
        .map(|(_, known)| known)
}

pub(super) fn did_you_mean(word: Option<&str>) -> String {
    word.map(|word| format!(" Did you mean `{word}`?"))
        .unwrap_or_default()
}

/// The form of a word that goes with this number.
pub const fn plural<'a>(number: usize, one: &'a str, many: &'a str) -> &'a str {
    if number == 1 { one } else { many }
}

/// `1 card`, `2 cards`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", plural(number, "", "s"))
}

/// `a, b or c`.
pub fn listed<T: ToString>(items: impl IntoIterator<Item = T>, last_joint: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {last_joint} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve \
                       thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let initial = letters.next().into_iter().flat_map(char::to_uppercase);
    initial.chain(letters).collect()
}
