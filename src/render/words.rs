//! Points, and fitting words into a limit.

/// `-1,250`.
pub fn points(value: i32) -> String {
    let digits = value.unsigned_abs().to_string();
    let mut text = String::from(if value < 0 { "-" } else { "" });
    for (n, digit) in digits.chars().enumerate() {
        if n > 0 && (digits.len() - n).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

pub fn joined(items: impl IntoIterator<Item = String>, joint: &str) -> String {
    items.into_iter().collect::<Vec<_>>().join(joint)
}

/// The first of ever briefer wordings that is within the limit; failing that, the last cut short.
///
/// Lengths are in UTF-16 units, the strictest way that a chat service counts.
pub fn first_to_fit(limit: usize, wordings: impl IntoIterator<Item = String>) -> String {
    let mut briefest = String::new();
    for wording in wordings {
        if wording.encode_utf16().count() <= limit {
            return wording;
        }
        briefest = wording;
    }
    let mut used = 0;
    let kept = briefest.chars().take_while(|letter| {
        used += letter.len_utf16();
        used < limit
    });
    kept.chain(['…']).collect()
}

/// `+1,250`, `0`, `-300`.
pub fn signed_points(value: i32) -> String {
    format!("{}{}", if value > 0 { "+" } else { "" }, points(value))
}
