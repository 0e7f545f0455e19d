//! Telling a bot's token from what people paste in its place.

use super::env_file::unwrap_value;
use crate::engine::text::decode;

/// The token in a line as it was pasted or piped, which may be a whole `DISCORD_TOKEN=…`.
pub fn from_line(line: &[u8]) -> Result<String, String> {
    let text = decode(line);
    // A line of UTF-16 is cut in the middle of its last character.
    let text = unwrap_value(text.trim_end_matches(char::REPLACEMENT_CHARACTER));
    parse(
        text.split_once("DISCORD_TOKEN=")
            .map_or(text, |(_, it)| unwrap_value(it)),
    )
}

/// Only Discord can say that a token is right. No message repeats the text.
pub(super) fn parse(text: &str) -> Result<String, String> {
    let bare = match text.split_once(char::is_whitespace) {
        Some((prefix, rest)) if prefix.eq_ignore_ascii_case("bot") => unwrap_value(rest),
        _ => text,
    };
    let is_made_of = |belongs: fn(char) -> bool| bare.chars().all(belongs);
    let lower = bare.to_ascii_lowercase();
    let mistake = if bare.is_empty() || lower == "bot" {
        "this is empty, and not a token"
    } else if lower.contains("your") && lower.contains("token") {
        "this is the example from the instructions, and not a token"
    } else if is_made_of(|c| c.is_ascii_digit()) && (17..=20).contains(&bare.len()) {
        "this is the Application ID, and not a token"
    } else if is_made_of(|c| c.is_ascii_hexdigit()) && bare.len() == 64 {
        "this is the Public Key, and not a token"
    } else if is_made_of(|c| c.is_ascii_alphanumeric() || "_-".contains(c)) && bare.len() == 32 {
        "this is the Client Secret, and not a token"
    } else if !is_made_of(|c| c.is_ascii_alphanumeric() || "._-+/=".contains(c)) {
        "this is not a token"
    } else {
        return Ok(bare.to_owned());
    };
    Err(format!(
        "{mistake}. On the Bot page of Discord's developer portal, press Reset Token and copy that"
    ))
}
