//! Fetching Postgres, with a server on loopback in place of GitHub.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;
use std::sync::{Arc, Mutex};

use axum::http::{StatusCode, Uri};
use handfoot::store::private::{Programs, Source};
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

fn archive(version: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("release/bin/postgres");
    script(&program, &format!("echo 'postgres (PostgreSQL) {version}'"));
    let mut tar = Command::new("tar");
    tar.args(["-czf", "-", "release"]).current_dir(&folder);
    tar.output().unwrap().stdout
}

/// Publishes one version, and notes the paths that it is asked for.
struct Releases {
    url: String,
    asked: Arc<Mutex<Vec<String>>>,
}

impl Releases {
    /// The first `failures` requests get a 503.
    async fn start(version: &str, is_damaged: bool, failures: usize) -> Releases {
        let name = format!("postgresql-{version}-{}.tar.gz", target_tuple::TARGET);
        let mut archive = archive(version);
        let checksum = format!("{}  {name}\n", hex::encode(Sha256::digest(&archive)));
        archive.extend(is_damaged.then_some(0));
        let tags = br#"[{"ref": "refs/tags/14.10.0"}, {"ref": "refs/tags/14.9.1"}]"#;
        let files = [
            (format!("/{version}/{name}"), archive),
            (format!("/{version}/{name}.sha256"), checksum.into()),
            ("/14.".into(), tags.into()),
        ];
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let asked = Arc::new(Mutex::new(Vec::new()));
        let log = asked.clone();
        let answer = move |uri: Uri| async move {
            let mut log = log.lock().unwrap();
            log.push(uri.path().to_owned());
            match files.into_iter().find(|(path, _)| path == uri.path()) {
                _ if log.len() <= failures => Err(StatusCode::SERVICE_UNAVAILABLE),
                Some((_, bytes)) => Ok(bytes),
                None => Err(StatusCode::NOT_FOUND),
            }
        };
        tokio::spawn(axum::serve(listener, axum::Router::new().fallback(answer)).into_future());
        Releases { url, asked }
    }

    async fn fetch(&self, shelf: &Path, major: Option<u32>) -> Result<Programs, String> {
        let (downloads, tags) = (&*self.url, &*self.url);
        let fetched = Programs::fetch_from(&Source { downloads, tags }, shelf, major).await;
        fetched.map_err(|error| error.to_string())
    }

    fn requests(&self) -> usize {
        self.asked.lock().unwrap().len()
    }
}

#[tokio::test]
async fn programs_are_fetched_once_and_a_failure_gives_the_install_command() {
    let releases = Releases::start("16.15.1", false, 0).await;
    let shelf = tempfile::tempdir().unwrap();
    for _ in 0..2 {
        let programs = releases.fetch(shelf.path(), Some(16)).await.unwrap();
        assert_eq!(programs.major(), 16);
        assert!(programs.path("postgres").starts_with(&shelf));
    }
    // The pinned archive and its checksum, and no list of versions.
    assert_eq!(releases.requests(), 2);
    assert_eq!(std::fs::read_dir(&shelf).unwrap().count(), 1);

    let error = releases.fetch(shelf.path(), None).await.unwrap_err();
    assert!(
        error.contains("Install it with `") && error.contains("postgresql"),
        "{error}"
    );
    assert_eq!(releases.requests(), 3, "a 404 is not tried again");
}

#[tokio::test]
async fn a_version_that_is_not_pinned_gets_its_newest_release_despite_a_passing_failure() {
    let releases = Releases::start("14.10.0", false, 1).await;
    let shelf = tempfile::tempdir().unwrap();
    let programs = releases.fetch(shelf.path(), Some(14)).await.unwrap();
    assert_eq!(programs.major(), 14);
}

#[tokio::test]
async fn a_damaged_download_is_refused_and_leaves_nothing() {
    let releases = Releases::start("16.15.1", true, 0).await;
    let shelf = tempfile::tempdir().unwrap();
    let error = releases.fetch(shelf.path(), Some(16)).await.unwrap_err();
    assert!(error.contains("does not match its checksum"), "{error}");
    assert_eq!(std::fs::read_dir(&shelf).unwrap().count(), 0);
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
        script(
            &shelf.path().join("postgresql-17/bin/postgres"),
            &failing(said),
        );
        let error = Programs::fetch(shelf.path(), None).await.unwrap_err();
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
