//! The rules of docs/architecture.md about which part of the engine may know which.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

/// The code of each source file without its comments, under the name of its top module.
fn sources() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut sources = Vec::new();
    for entry in WalkDir::new(&root) {
        let path = entry.unwrap().into_path();
        if path.extension() != Some("rs".as_ref()) {
            continue;
        }
        let top = path.strip_prefix(&root).unwrap().iter().next().unwrap();
        let module = Path::new(top).file_stem().unwrap().display().to_string();
        let text = fs::read_to_string(&path).unwrap();
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        sources.push((module, Vec::from_iter(code).join("\n")));
    }
    sources
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|word| !word.is_empty())
}

#[test]
fn only_what_runs_the_loop_names_the_engine() {
    let naming = sources().into_iter().filter(|(_, code)| words(code).any(|it| it == "Engine"));
    let modules = BTreeSet::from_iter(naming.map(|(module, _)| module));
    assert_eq!(Vec::from_iter(modules), ["local", "main_loop", "service"]);
}

#[test]
fn the_modules_import_each_other_in_no_circle() {
    let mut imports = BTreeMap::<String, BTreeSet<String>>::new();
    for (module, code) in sources() {
        // `use crate::{a, b}` names several.
        let named = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
            Some(list) => Vec::from_iter(words(list.split(';').next().unwrap())),
            None => Vec::from_iter(words(rest).next()),
        });
        let others = Vec::from_iter(named.filter(|it| *it != module).map(String::from));
        imports.entry(module).or_default().extend(others);
    }
    assert!(imports["main_loop"].contains("features"));
    // What is left once all that depend on nothing have been taken away is in a circle, or above one.
    while let Some((leaf, _)) =
        imports.iter().find(|(_, named)| !named.iter().any(|it| imports.contains_key(it)))
    {
        imports.remove(&leaf.clone());
    }
    assert_eq!(imports, BTreeMap::new());
}
