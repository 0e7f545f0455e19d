//! Reading a list of sides, such as `North & South, East and West`.

use std::sync::LazyLock;

use regex::Regex;

use crate::engine::text::trimmed;

static BETWEEN_SIDES: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"[,;\n，、；]|\s(?i-u:vs\.?|versus|against)\s").expect("it is well formed")
});
static BETWEEN_PARTNERS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[&+＆]|(^|\s)(?i-u:and)(\s|$)").expect("it is well formed"));

/// Each side's names, with none empty. A mention is left as it is.
pub fn sides_in(text: &str) -> Vec<Vec<String>> {
    let side = |side: &str| {
        let names = BETWEEN_PARTNERS.split(side).map(trimmed);
        Vec::from_iter(names.filter(|name| !name.is_empty()).map(String::from))
    };
    let sides = BETWEEN_SIDES.split(text).map(side);
    sides.filter(|side| !side.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::sides_in;

    #[test]
    fn sides_are_read_as_people_type_them() {
        for typed in [
            "North & Sandy, East & V. West",
            "North and Sandy,East AND V. West,",
            " North+Sandy vs. East＆V. West",
            "North & Sandy\r\n\r\nEast & V. West\n",
            "North & Sandy; and East &\u{200E}V. West",
        ] {
            let sides = sides_in(typed);
            assert_eq!(sides, [["North", "Sandy"], ["East", "V. West"]], "{typed}");
        }
    }
}
