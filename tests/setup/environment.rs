use std::path::Path;

use handfoot::cli::setup::{Environment, SetupError};
use sqlx::ConnectOptions;

use crate::setup::{environment, environment_with};

fn read(variables: &[(&str, &str)], file: impl AsRef<[u8]>) -> Result<Environment, SetupError> {
    let saved = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&saved, file).unwrap();
    environment_with(variables, saved.path())
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = "# Set-up\nDISCORD_TOKEN=a.b.c\n\nHANDFOOT_DATA_DIR=C:\\new games\\é\\\n";
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    };
    let files = [
        text.into(),
        text.replace('\n', "\r").into(),
        windows.clone().into(),
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        [b"RUST_LOG=info\r\n".into(), utf16(text, u16::to_le_bytes)].concat(),
        encoding_rs::WINDOWS_1252.encode(text).0.into(),
    ];
    for file in files {
        let read = read(&[], &file).unwrap();
        assert_eq!(read.token.as_deref(), Some("a.b.c"), "{file:?}");
        assert_eq!(read.data_dir, Path::new(r"C:\new games\é\"), "{file:?}");
    }
}

#[test]
fn a_token_is_found_however_it_was_pasted() {
    for pasted in [
        " a.b.c ",
        "\"a.b.c\"",
        "' a.b.c'",
        "“a.b.c”",
        "Bot a.b.c",
        "\"bot  a.b.c\"",
        "Bot \"a.b.c\"",
        "a.b.c\u{200b}",
    ] {
        assert_eq!(environment("DISCORD_TOKEN", pasted).token.unwrap(), "a.b.c");
        let file = format!("export DISCORD_TOKEN = {pasted} # it's \"ours\"");
        assert_eq!(read(&[], file).unwrap().token.unwrap(), "a.b.c", "{pasted}");
    }
}

#[test]
fn the_process_comes_before_the_file_and_empty_means_unset() {
    let file = "DISCORD_TOKEN=file\nHANDFOOT_HTTP=8080\nHANDFOOT_HTTP=\nDATABASE_URL=\"\"\nHANDFOOT_SHARDS=0-3/8";
    let read = read(
        &[("DISCORD_TOKEN", "process"), ("HANDFOOT_HTTP", " ")],
        file,
    )
    .unwrap();
    assert_eq!(read.token.unwrap(), "process");
    assert_eq!(read.http.unwrap().to_string(), "127.0.0.1:8080");
    assert_eq!(read.shards.unwrap().ids(), 0..=3);
    assert!(read.database_url.is_none());
    assert_eq!(read.rules_dir, Path::new("config/rules"));
}

#[test]
fn a_dollar_is_itself_unless_braces_follow_it() {
    let file = "SECOND_HALF=two\nDATABASE_URL=postgres://bot:one$x${SECOND_HALF}@db/games\nHANDFOOT_DATA_DIR='${a}#\"'";
    let read = read(&[], file).unwrap();
    let url = read.database_url.unwrap().to_url_lossy();
    assert_eq!(url.password(), Some("one%24xtwo"));
    assert_eq!(read.data_dir, Path::new("${a}#\""));
}

#[test]
fn a_bad_value_names_its_variable_and_is_not_repeated() {
    for (name, value) in [
        ("DISCORD_TOKEN", "secret secret"),
        ("DISCORD_TOKEN", "Bot "),
        ("DATABASE_URL", "mysql://bot:secret@db/games"),
        ("DATABASE_URL", "postgres://bot:12/secret@db/games"),
        ("DATABASE_URL", "postgres://bot:12#secret@db/games"),
        ("DATABASE_URL", "postgres://bot:12?secret@db/games"),
        ("DATABASE_URL", "postgres://db/games?sslmode=secret"),
        ("DISCORD_API_URL", "secret:8080"),
        ("HANDFOOT_SHARDS", "secret"),
        ("HANDFOOT_HTTP", "secret"),
        ("HANDFOOT_CALLS_PER_SECOND", "0"),
        ("RUST_LOG", "handfoot=secret"),
        ("RUST_LOG", "debug."),
    ] {
        let error = read(&[(name, value)], "").err().expect(value);
        assert!(error.to_string().starts_with(name), "{error}");
        assert!(!format!("{error} {error:?}").contains("secret"), "{error}");
        assert_eq!(error.exit_code(), 2);
    }
}

#[test]
fn a_broken_line_is_named_by_its_number_and_not_repeated() {
    for line in [
        "secret.token",
        "DISCORD_TOKEN=\"secret",
        "DISCORD_TOKEN: secret=",
    ] {
        let error = read(&[], format!("# Set-up\r\n\r\n{line}"))
            .err()
            .expect(line);
        assert!(error.to_string().starts_with("Line 3 of "), "{error}");
        assert!(!format!("{error:?}").contains("secret"), "{error}");
    }
}

#[test]
fn the_example_file_sets_nothing_and_each_of_its_examples_is_valid() {
    let example = include_str!("../../.env.example");
    let untouched = read(&[], example).unwrap();
    assert!(untouched.token.is_none() && untouched.database_url.is_none());
    let uncommented = example
        .replace("\n#D", "\nD")
        .replace("\n#H", "\nH")
        .replace("\n#R", "\nR");
    assert_eq!(read(&[], uncommented).unwrap().calls_per_second, Some(50));
}

#[test]
fn the_saved_variables_come_last() {
    let folder = tempfile::tempdir().unwrap();
    let saved = "DISCORD_TOKEN='saved'\nHANDFOOT_HTTP='1'\nHANDFOOT_CALLS_PER_SECOND='1'";
    std::fs::write(folder.path().join("settings.env"), saved).unwrap();
    let data_dir = ("HANDFOOT_DATA_DIR", folder.path().to_str().unwrap());
    let read = read(
        &[data_dir, ("HANDFOOT_HTTP", "3")],
        "HANDFOOT_CALLS_PER_SECOND=2",
    )
    .unwrap();
    assert_eq!(
        (
            read.token.as_deref(),
            read.calls_per_second,
            read.http.unwrap().port()
        ),
        (Some("saved"), Some(2), 3)
    );
}
