//! `handfoot rules`, and finding the rules that a command line or a folder names.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{Stop, print, read_limited};
use crate::{
    engine::{
        Rules,
        rules::{self, MAX_FILE_BYTES, RulesFile},
    },
    host::house_rules::Stall,
    render::RulesCard,
};

/// No file may have these names. One named for a later preset may have been there first.
const FIRST_PRESETS: [&str; 4] = ["gocc", "mattson", "classic", "quick"];

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a rule set in full, as a rules file.
    Show {
        /// A preset, such as standard, or the path of a rules file.
        rules: String,
    },
    /// Check a rules file, and list how it differs from its base.
    Check { file: PathBuf },
    /// Write a rule set as a one-page PDF, to print for a real table.
    Card {
        /// A preset, such as standard, or the path of a rules file.
        rules: String,
        /// The PDF to write.
        file: PathBuf,
    },
}

impl Command {
    pub fn run(self) -> Result<(), Stop> {
        match self {
            Command::Show { rules } => print(&rules::to_toml(&load_rules(&rules)?)),
            Command::Check { file } => {
                let file = read_rules(&file).map_err(Stop::Input)?;
                let mut lines = file.notes.clone();
                lines.push(verdict(&file));
                lines.extend(Stall::of(&file.rules).map(|stall| stall.for_a_file()));
                print(&lines.join("\n"))
            }
            Command::Card { rules, file } => write_card(&load_rules(&rules)?, &file),
        }
    }
}

fn write_card(rules: &Rules, file: &Path) -> Result<(), Stop> {
    let failure = |why: &dyn std::fmt::Display| Stop::Usage(format!("{}: {why}.", file.display()));
    // With the two names swapped or repeated, this would write over someone's rules.
    if file
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("toml"))
    {
        return Err(failure(
            &"That is the name of a rules file. Give the card one that ends in .pdf",
        ));
    }
    let pdf = RulesCard::new(rules, Default::default()).to_pdf();
    fs::write(file, pdf).map_err(|error| failure(&error))
}

fn verdict(RulesFile { base, rules, .. }: &RulesFile) -> String {
    let sizes = rules.sizes_in_words();
    let verdict = format!("These rules can be played, by {sizes} players.");
    let Some((name, base)) = base.zip(base.and_then(rules::preset)) else {
        return verdict;
    };
    match &rules::differences(base, rules)[..] {
        [] => format!("{verdict} They are the same as {name}."),
        all => format!("{verdict} They differ from {name}:\n  {}", all.join("\n  ")),
    }
}

fn read_rules(path: &Path) -> Result<RulesFile, String> {
    read_limited(path, MAX_FILE_BYTES)
        .and_then(|bytes| rules::from_toml(&bytes).map_err(|error| error.to_string()))
        .map_err(|why| format!("{}: {why}", path.display()))
}

/// A preset by name, or else a rules file by path.
pub fn load_rules(name_or_path: &str) -> Result<Rules, Stop> {
    let path = Path::new(name_or_path);
    if let Some(preset) = rules::preset(name_or_path) {
        Ok(preset.clone())
    } else if path.exists() || name_or_path == "-" {
        let file = read_rules(path).map_err(Stop::Input)?;
        for note in &file.notes {
            eprintln!("{name_or_path}: {note}");
        }
        Ok(file.rules)
    } else {
        let line = |(name, _): &(&str, _)| {
            format!(
                "\n  {name:<9} {}",
                rules::audience(name).unwrap_or_default()
            )
        };
        let presets = String::from_iter(rules::presets().iter().map(line));
        Err(Stop::Input(format!(
            "{name_or_path}: There is no such file or preset. The presets are:{presets}"
        )))
    }
}

/// A folder's rules files by name (the file's, in lower case, without `.toml`), and
/// what is wrong with any that were left out. A folder that is not there holds none.
pub fn rules_in(folder: &Path) -> (Vec<(String, RulesFile)>, Vec<String>) {
    let mut sets = Vec::<(String, _)>::new();
    let mut problems = Vec::new();
    let mut paths: Vec<_> = match fs::read_dir(folder) {
        Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        Err(error) => return (sets, vec![format!("{}: {error}.", folder.display())]),
    };
    paths.sort();
    for path in paths {
        let file_name = path.file_name().unwrap_or_default().to_string_lossy();
        let file_name = file_name.to_lowercase();
        // Notepad adds `.txt`, and Explorer then hides it.
        let name = file_name.trim_end_matches(".txt").strip_suffix(".toml");
        let Some(name) = name.filter(|name| !name.is_empty() && !name.starts_with('.')) else {
            continue;
        };
        let preset = rules::preset(name);
        match read_rules(&path) {
            Ok(file) if preset == Some(&file.rules) => {}
            Ok(_)
                if FIRST_PRESETS.contains(&name) || sets.iter().any(|(taken, _)| taken == name) =>
            {
                let path = path.display();
                problems.push(format!(
                    "{path}: The name {name} is taken. Rename the file."
                ));
            }
            Ok(file) => sets.push((name.into(), file)),
            Err(problem) => problems.push(problem),
        }
    }
    (sets, problems)
}
