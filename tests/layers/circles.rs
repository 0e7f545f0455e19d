//! The files and folders in one folder do not import each other in a circle.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use syn::{Item, UseTree};

/// Folders whose files still do. No other may join them, and one that is untangled has to leave.
const TANGLED: [&str; 7] = [
    "engine",
    "engine/record",
    "engine/rules",
    "host/table",
    "render/picture/paint",
    "store",
    "store/private",
];

/// From the root of the crate.
type ItemPath = Vec<String>;

/// Each module's imports, by the name that it knows them by.
struct Imports(BTreeMap<ItemPath, BTreeMap<String, ItemPath>>);

impl Imports {
    /// `files` are named from `src/`.
    fn of<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Imports {
        let mut modules = BTreeMap::new();
        for (file, code) in files {
            let name = file.trim_end_matches(".rs").trim_end_matches("/mod");
            let module = Vec::from_iter(name.split('/').map(String::from));
            let mut imports = BTreeMap::new();
            for item in syn::parse_file(code).unwrap().items {
                if let Item::Use(item) = item {
                    flatten(&item.tree, module.clone(), &mut imports);
                }
            }
            modules.insert(module, imports);
        }
        Imports(modules)
    }

    /// The module that defines an item, past any re-exports.
    fn home_of<'a>(&'a self, item: &'a [String]) -> &'a [String] {
        let is_module = |&length: &usize| self.0.contains_key(&item[..length]);
        let Some(length) = (1..=item.len()).rfind(is_module) else {
            return &[];
        };
        let (module, rest) = item.split_at(length);
        match rest.first().and_then(|name| self.0[module].get(name)) {
            Some(source) if source != item => self.home_of(source),
            _ => module,
        }
    }

    /// By folder, those of its children that are on a circle.
    fn circles(&self) -> BTreeMap<String, Vec<String>> {
        let mut edges = BTreeSet::new();
        for (module, imports) in &self.0 {
            for target in imports.values().map(|item| self.home_of(item)) {
                if let Some(fork) = module.iter().zip(target).position(|(a, b)| a != b) {
                    edges.insert((&module[..=fork], &target[..=fork]));
                }
            }
        }
        let mut circles = BTreeMap::<_, Vec<_>>::new();
        for start in BTreeSet::from_iter(edges.iter().map(|&(from, _)| from)) {
            let mut reached = BTreeSet::new();
            let mut waiting = vec![start];
            while let Some(next) = waiting.pop() {
                let targets = edges
                    .iter()
                    .filter(|edge| edge.0 == next)
                    .map(|edge| edge.1);
                waiting.extend(targets.filter(|&target| reached.insert(target)));
            }
            if let Some((name, folder)) = start.split_last().filter(|_| reached.contains(start)) {
                circles
                    .entry(folder.join("/"))
                    .or_default()
                    .push(name.clone());
            }
        }
        circles
    }
}

/// Another crate's item comes out as one inside `path`, and so is on no edge.
fn flatten(tree: &UseTree, mut path: ItemPath, imports: &mut BTreeMap<String, ItemPath>) {
    let mut enter = |word: String| match word.as_str() {
        "crate" => path.clear(),
        "super" => _ = path.pop(),
        "self" => {}
        _ => path.push(word),
    };
    match tree {
        UseTree::Path(tree) => {
            enter(tree.ident.to_string());
            flatten(&tree.tree, path, imports);
        }
        UseTree::Name(tree) => {
            enter(tree.ident.to_string());
            imports.insert(path[path.len() - 1].clone(), path);
        }
        UseTree::Rename(tree) => {
            enter(tree.ident.to_string());
            imports.insert(tree.rename.to_string(), path);
        }
        UseTree::Glob(_) => _ = imports.insert(path.join("::"), path),
        UseTree::Group(group) => {
            (group.items.iter()).for_each(|tree| flatten(tree, path.clone(), imports));
        }
    }
}

#[test]
fn a_circle_is_found_through_a_folder_and_a_re_export() {
    let files = |last| {
        [
            ("top/mod.rs", "pub use self::one::Thing; use std::fmt;"),
            ("top/one.rs", "use super::two::{self, Other};"),
            ("top/two/mod.rs", "pub use inner::Other;"),
            ("top/two/inner.rs", last),
        ]
    };
    assert!(
        Imports::of(files("use crate::top::Own;"))
            .circles()
            .is_empty()
    );
    let circles = Imports::of(files("use crate::top::Thing as It;")).circles();
    assert_eq!(circles["top"], ["one", "two"]);
}

#[test]
fn no_other_folder_has_a_circle() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = super::sources(&source);
    let start = source.as_os_str().len() + 1;
    let files = files
        .iter()
        .map(|(path, code)| (&path[start..], code.as_str()));
    let circles = Imports::of(files).circles();
    assert_eq!(Vec::from_iter(circles.keys()), TANGLED, "{circles:?}");
}
