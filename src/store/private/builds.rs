//! The builds of Postgres that the bot may download: zonky's, which carry their own libraries.

use std::env::consts::{ARCH, OS};

use super::programs::leading_number;

/// A version, a platform and the archive's SHA-256 on each line.
const PINNED: &str = include_str!("builds.txt");
const REPOSITORY: &str = "https://repo1.maven.org/maven2/io/zonky/test/postgres";
/// The others are for a data folder that they made.
const DEFAULT_MAJOR: u32 = 17;

pub struct Build {
    pub version: String,
    pub url: String,
    pub sha256: String,
}

impl Build {
    /// For this machine, if there is one.
    pub(super) fn pinned(major: Option<u32>) -> Option<Build> {
        let is_usable = !cfg!(target_env = "musl");
        Build::for_system(OS, ARCH, major.unwrap_or(DEFAULT_MAJOR)).filter(|_| is_usable)
    }

    /// `os` and `arch` are as Rust names them.
    pub fn for_system(os: &str, arch: &str, major: u32) -> Option<Build> {
        let wanted = match (os, arch) {
            ("linux", "x86_64") => "linux-amd64",
            ("linux", "aarch64") => "linux-arm64v8",
            ("macos", "x86_64") => "darwin-amd64",
            ("macos", "aarch64") => "darwin-arm64v8",
            ("windows", _) => "windows-amd64",
            _ => return None,
        };
        PINNED.lines().find_map(|line| {
            let [version, platform, sha256] = Vec::from_iter(line.split(' '))[..] else {
                return None;
            };
            let name = format!("embedded-postgres-binaries-{platform}");
            (platform == wanted && leading_number(version) == Some(major)).then(|| Build {
                version: version.into(),
                url: format!("{REPOSITORY}/{name}/{version}/{name}-{version}.jar"),
                sha256: sha256.into(),
            })
        })
    }
}
