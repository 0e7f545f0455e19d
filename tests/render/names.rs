use handfoot::render::names::{clean, escape};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha20Rng;

#[test]
fn ordinary_names_in_any_script_are_left_alone() {
    for name in [
        "North",
        "Seat 1",
        "Süd-Ost",
        "北方",
        "شمال",
        "उत्तर",
        "Tây Bắc 🦄",
    ] {
        assert_eq!(clean(name), name);
        assert_eq!(escape(name), name);
    }
}

#[test]
fn a_clean_name_is_one_visible_line() {
    for (name, cleaned) in [
        ("  North \r\n\t East ", "North East"),
        ("\u{202E}North\u{202C}\u{2066}", "North"),
        ("No\u{200B}r\u{FEFF}th\u{7}\u{E0041}", "North"),
        ("Su\u{308}d", "Süd"),
        ("x\u{315}\u{315}\u{200D}\u{315}\u{315}", "x\u{315}\u{315}"),
        ("\u{3164}\u{2800} \u{301}", "Player"),
        ("", "Player"),
    ] {
        assert_eq!(clean(name), cleaned);
    }
    assert_eq!(clean(&"🦄".repeat(500)), "🦄".repeat(32));
}

#[test]
fn markup_mentions_links_and_emoji_codes_stay_text() {
    for (name, escaped) in [
        ("@everyone", "@\u{200B}everyone"),
        ("<@&12>", "\\<@\u{200B}&12\\>"),
        ("**a**_b_", r"\*\*a\*\*\_b\_"),
        ("||a|| ~~b~~ `c`", r"\|\|a\|\| \~\~b\~\~ \`c\`"),
        ("[a](https://a.example)", r"\[a\](https\://a\.example)"),
        (":smile:", r"\:smile\:"),
        ("# a", r"\# a"),
        ("-# a", r"\-# a"),
        ("> a", r"\> a"),
        ("1. a", r"1\. a"),
        (r"a\", r"a\\"),
    ] {
        assert_eq!(escape(name), escaped);
    }
}

#[test]
fn any_name_is_at_most_32_characters_clean_and_64_escaped() {
    let letters: Vec<_> = "a1 \n@*\\<>.:#-北🦄\u{301}\u{336}\u{202E}\u{200D}\0"
        .chars()
        .collect();
    let mut rng = ChaCha20Rng::seed_from_u64(1);
    for len in (0..100).cycle().take(2000) {
        let name: String = (0..len).filter_map(|_| letters.choose(&mut rng)).collect();
        let cleaned = clean(&name);
        assert!((1..=32).contains(&cleaned.chars().count()), "{name:?}");
        assert!(!cleaned.contains(['\n', '\0', '\u{202E}', '\u{200D}']));
        assert_eq!(clean(&cleaned), cleaned);
        assert!(escape(&cleaned).chars().count() <= 64);
    }
}
