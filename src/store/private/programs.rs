//! Finding Postgres's programs on this machine.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{default_data_dir, fetch};

/// Folders with one child for each version, and how that child's name starts.
const LAYOUTS: [(&str, &str); 8] = [
    ("/usr/lib/postgresql", ""),
    ("/usr", "pgsql-"),
    ("/usr/libexec", "postgresql"),
    ("/opt/homebrew/opt", "postgresql"),
    ("/usr/local/opt", "postgresql"),
    ("/home/linuxbrew/.linuxbrew/opt", "postgresql"),
    ("/Applications/Postgres.app/Contents/Versions", ""),
    (r"C:\Program Files\PostgreSQL", ""),
];

/// How Windows ends a program that lacks a library, with nothing printed.
const DLL_NOT_FOUND: i32 = 0xC000_0135_u32.cast_signed();
pub(super) const NO_RUNTIME: &str = "a DLL was not found";

/// One version's folder of programs.
#[derive(Clone, Debug)]
pub struct Programs {
    bin: PathBuf,
    major: u32,
}

impl Programs {
    /// Every installed or fetched version that has `program`, those on the PATH first.
    pub fn with(program: &str, data_dir: &Path) -> Vec<Self> {
        let found = Self::search(program, data_dir);
        found.into_iter().flatten().collect()
    }

    /// The same, and the complaint of each that does not run.
    pub(super) fn search(program: &str, data_dir: &Path) -> Vec<Result<Self, String>> {
        let path = env::var_os("PATH").unwrap_or_default();
        let layouts = LAYOUTS
            .iter()
            .flat_map(|(parent, prefix)| versions_in(Path::new(parent), prefix));
        // One download serves every data folder.
        let fetched = [data_dir, &default_data_dir()]
            .map(Self::downloaded)
            .concat();
        let bins = env::split_paths(&path).chain(layouts).chain(fetched);
        let mut found: Vec<Result<Self, String>> = Vec::new();
        for bin in bins.filter_map(|bin| home_of(program, bin)) {
            if found.iter().flatten().all(|known| known.bin != bin) {
                found.push(Self::probe(bin, program));
            }
        }
        found
    }

    /// The folders of programs that have been fetched for this data folder.
    pub fn downloaded(data_dir: &Path) -> Vec<PathBuf> {
        versions_in(&fetch::shelf(data_dir), fetch::PREFIX)
    }

    /// Asks `program` for its version, which also shows that it runs here.
    pub(super) fn probe(bin: PathBuf, program: &str) -> Result<Self, String> {
        let major = version_of(Command::new(bin.join(program)))?;
        Ok(Self { bin, major })
    }

    pub fn major(&self) -> u32 {
        self.major
    }

    pub fn path(&self, program: &str) -> PathBuf {
        self.bin.join(program)
    }
}

const TRIES_WHILE_BUSY: usize = 20;

/// The major version that a program gives, or else its complaint.
pub(super) fn version_of(mut program: Command) -> Result<u32, String> {
    let mut output = program.arg("--version").output();
    // A child that another thread has begun can hold a newly written program open for a moment.
    for _ in 0..TRIES_WHILE_BUSY {
        if (output.as_ref()).is_err_and(|it| it.kind() == std::io::ErrorKind::ExecutableFileBusy) {
            std::thread::sleep(std::time::Duration::from_millis(50));
            output = program.output();
        }
    }
    let output = output.map_err(|error| error.to_string())?;
    if output.status.code() == Some(DLL_NOT_FOUND) {
        return Err(NO_RUNTIME.into());
    }
    let said = String::from_utf8_lossy(&output.stdout);
    said.split_once("(PostgreSQL)")
        .and_then(|(_, version)| leading_number(version))
        .ok_or_else(|| String::from_utf8_lossy(&output.stderr).trim().to_owned())
}

/// Follows a link to `program` to where its siblings are.
fn home_of(program: &str, bin: PathBuf) -> Option<PathBuf> {
    let file = bin.join(program).with_extension(env::consts::EXE_EXTENSION);
    // There the real path begins with `\\?\`, which Postgres cannot find its own files by.
    if cfg!(windows) {
        return (file.is_file() && bin.is_absolute()).then_some(bin);
    }
    let real = file.canonicalize().ok().filter(|_| bin.is_absolute())?;
    // A link to another name is a wrapper, such as Debian's, that picks the version itself.
    if real.file_name() == file.file_name() {
        real.parent().map(Path::to_owned)
    } else {
        Some(bin)
    }
}

/// The folders of programs under `parent`, newest first.
fn versions_in(parent: &Path, prefix: &str) -> Vec<PathBuf> {
    let children = fs::read_dir(parent).into_iter().flatten().flatten();
    let mut versions: Vec<PathBuf> = children
        .filter(|child| child.file_name().to_string_lossy().starts_with(prefix))
        .map(|child| child.path())
        .collect();
    versions.sort_by(|a, b| b.cmp(a));
    // Alpine keeps the programs in the version's folder itself.
    let bin = |version: PathBuf| match version.join("bin") {
        bin if bin.is_dir() => bin,
        _ => version,
    };
    versions.into_iter().map(bin).collect()
}

/// The 15 of `15.4`, `15beta1` or `15`.
pub(super) fn leading_number(text: &str) -> Option<u32> {
    let mut numbers = text.trim().split(|c: char| !c.is_ascii_digit());
    numbers.next()?.parse().ok()
}

/// The one command that installs Postgres on this machine.
pub(in crate::store) fn install_command() -> &'static str {
    const BY_MANAGER: [(&str, &str); 4] = [
        ("/usr/bin/dnf", "sudo dnf install postgresql-server"),
        ("/usr/bin/zypper", "sudo zypper install postgresql-server"),
        ("/usr/bin/pacman", "sudo pacman -S postgresql"),
        ("/sbin/apk", "sudo apk add postgresql"),
    ];
    if cfg!(target_os = "macos") {
        return "brew install postgresql@17";
    }
    if cfg!(windows) {
        return "winget install PostgreSQL.PostgreSQL.17";
    }
    BY_MANAGER
        .iter()
        .find(|(manager, _)| Path::new(manager).exists())
        .map_or("sudo apt-get install postgresql", |(_, command)| command)
}
