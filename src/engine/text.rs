//! Decoding and quoting what people write, and counts and lists in English.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

/// A file's text, whatever its encoding, with every line ended by `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let encoding = match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, _)), _) => encoding,
        (None, [1..=255, 0, ..]) => UTF_16LE,
        (None, [0, 1..=255, ..]) => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    let (text, _) = encoding.decode_with_bom_removal(bytes);
    // Changed in place, since a record can be large.
    let mut text = text.into_owned().into_bytes();
    let mut last = 0;
    text.retain_mut(|byte| {
        let pair = [std::mem::replace(&mut last, *byte), *byte];
        if *byte == b'\r' {
            *byte = b'\n';
        }
        pair != *b"\r\n"
    });
    // DOS ended a file with Ctrl-Z, and some editors still do.
    while text.pop_if(|byte| *byte == 0x1A).is_some() {}
    String::from_utf8(text).expect("only ASCII has changed")
}

/// A word or number with its letter case, full-width forms and surrounding space normalised.
pub(super) fn folded(text: &str) -> String {
    text.nfkc().collect::<String>().trim().to_lowercase()
}

/// Marks that take no room, and may change how the text around them is drawn.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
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
