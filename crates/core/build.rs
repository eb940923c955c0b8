//! Lists the catalogs in `locales`, so that a language takes one file.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../../locales");
    let mut tags = Vec::new();
    for entry in fs::read_dir("../../locales")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        tags.extend(name.strip_suffix(".ftl").map(String::from));
    }
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));
    let entry = |tag: &String| {
        format!(
            r#"("{tag}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../locales/{tag}.ftl"))),"#
        )
    };
    let entries = String::from_iter(tags.iter().map(entry));
    let folder = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(
        Path::new(&folder).join("sources.rs"),
        format!("static SOURCES: [(&str, &str); {}] = [{entries}];", tags.len()),
    )
}
