//! Fetching Postgres, with a server on loopback in place of the repository.

use std::io::{Cursor, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use axum::http::StatusCode;
use handfoot::store::private::{Build, Programs};
use lzma_rust2::{XzOptions, XzWriter};
use sha2::{Digest, Sha256};

use crate::support::{bot::handfoot, postgres::Scratch};

const NO_LIBXML: &str = "postgres: error while loading shared libraries: libxml2.so.2: \
                         cannot open shared object file: No such file or directory";

/// Written by a child, since a file that this process has open when another test forks cannot be run.
fn script(path: &Path, body: &str) {
    let write = r##"mkdir -p "${1%/*}" && printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod 755 "$1""##;
    let mut shell = Command::new("sh");
    shell.args(["-c", write, "sh"]).arg(path).arg(body);
    assert!(shell.status().unwrap().success());
}

fn failing(said: &str) -> String {
    format!("echo '{said}' >&2; exit 127")
}

/// Laid out as the published ones are.
fn archive(program: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    script(&folder.path().join("bin/postgres"), program);
    let mut tar = Command::new("tar");
    tar.args(["-cf", "-", "bin"]).current_dir(&folder);
    let mut txz = XzWriter::new(Vec::new(), XzOptions::with_preset(1)).unwrap();
    txz.write_all(&tar.output().unwrap().stdout).unwrap();
    let mut jar = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in [
        ("META-INF/MANIFEST.MF", Vec::new()),
        ("postgres-linux-x86_64.txz", txz.finish().unwrap()),
    ] {
        jar.start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        jar.write_all(&bytes).unwrap();
    }
    jar.finish().unwrap().into_inner()
}

/// Answers with `refusals` first, and counts the requests.
async fn publish(program: &str, refusals: &'static [StatusCode]) -> (Build, Arc<AtomicUsize>) {
    let (archive, asked) = (archive(program), Arc::new(AtomicUsize::new(0)));
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let build = Build {
        version: "16.9.0".into(),
        url: format!("http://{}", listener.local_addr().unwrap()),
        sha256: hex::encode(Sha256::digest(&archive)),
    };
    let count = asked.clone();
    let answer = move || async move {
        let refusal = refusals.get(count.fetch_add(1, Ordering::Relaxed));
        refusal.map_or(Ok(archive), |&status| Err(status))
    };
    tokio::spawn(axum::serve(listener, axum::Router::new().fallback(answer)).into_future());
    (build, asked)
}

const WORKING: &str = "echo 'postgres (PostgreSQL) 16.9'";

#[tokio::test]
async fn programs_are_fetched_once_despite_a_passing_failure() {
    let (build, asked) = publish(WORKING, &[StatusCode::SERVICE_UNAVAILABLE]).await;
    let shelf = tempfile::tempdir().unwrap();
    for _ in 0..2 {
        let programs = Programs::fetch_build(&build, shelf.path()).await.unwrap();
        assert_eq!(programs.major(), 16);
        assert!(programs.path("postgres").starts_with(&shelf));
    }
    assert_eq!(asked.load(Ordering::Relaxed), 2);
    assert_eq!(std::fs::read_dir(&shelf).unwrap().count(), 1);
}

#[tokio::test]
async fn a_download_that_is_missing_or_not_the_pinned_one_leaves_nothing() {
    let (mut build, asked) = publish(WORKING, &[StatusCode::NOT_FOUND]).await;
    build.sha256 = hex::encode(Sha256::digest("another"));
    let shelf = tempfile::tempdir().unwrap();
    for words in ["404", "does not match its checksum"] {
        let error = Programs::fetch_build(&build, shelf.path()).await;
        let error = error.unwrap_err().to_string();
        assert!(
            error.contains(words) && error.contains("Install it with `"),
            "{error}"
        );
    }
    assert_eq!(asked.load(Ordering::Relaxed), 2);
    assert_eq!(std::fs::read_dir(&shelf).unwrap().count(), 0);
}

#[test]
fn every_released_system_has_its_own_pin_for_every_supported_version() {
    let mut sums = std::collections::BTreeSet::new();
    for (os, arch) in [
        ("windows", "x86_64"),
        ("macos", "x86_64"),
        ("macos", "aarch64"),
        ("linux", "x86_64"),
        ("linux", "aarch64"),
    ] {
        for major in 14..=18 {
            let build = Build::for_system(os, arch, major).unwrap();
            assert_eq!(hex::decode(&build.sha256).unwrap().len(), 32);
            assert!(build.url.contains(&format!("-{major}.")) && sums.insert(build.sha256));
        }
    }
    assert!(Build::for_system("linux", "arm", 17).is_none());
}

#[tokio::test]
async fn fetched_programs_that_lack_a_library_name_it_and_the_next_step() {
    for (said, words) in [
        (NO_LIBXML, "need the library libxml2.so.2, which"),
        (
            "Error loading shared library libicuuc.so.74: No such file or directory",
            "need the library libicuuc.so.74, which",
        ),
        (
            "dyld[7]: Library not loaded: /opt/lib/libssl.3.dylib\n  Referenced from: postgres",
            "need the library /opt/lib/libssl.3.dylib, which",
        ),
        ("GLIBC_2.34 not found", "do not run here: GLIBC_2.34"),
    ] {
        let shelf = tempfile::tempdir().unwrap();
        let (build, _) = publish(&failing(said), &[]).await;
        let error = Programs::fetch_build(&build, shelf.path())
            .await
            .unwrap_err();
        let error = error.to_string();
        assert!(
            error.contains(words) && error.contains("DATABASE_URL"),
            "{error}"
        );
    }
}

#[test]
fn installed_programs_that_lack_a_library_name_it_when_no_others_will_do() {
    let (data, home) = (Scratch::new(), tempfile::tempdir().unwrap());
    std::fs::set_permissions(&home, PermissionsExt::from_mode(0o755)).unwrap();
    script(
        &home.path().join("initdb"),
        "echo 'initdb (PostgreSQL) 7.1'",
    );
    script(&home.path().join("postgres"), &failing(NO_LIBXML));
    let cluster = data.path().join("postgres/data");
    std::fs::create_dir_all(&cluster).unwrap();
    std::fs::write(cluster.join("PG_VERSION"), "7\n").unwrap();

    let path = format!(
        "{}:{}",
        home.path().display(),
        std::env::var("PATH").unwrap()
    );
    let mut backup = handfoot(&home);
    backup
        .env("PATH", path)
        .env("HANDFOOT_DATA_DIR", data.path());
    let output = backup.args(["backup", "games.dump"]).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(said.contains("need the library libxml2.so.2"), "{said}");
}
