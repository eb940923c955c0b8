//! Feeds a parser with mutations of real input, in a test whose name starts with `fuzz_`.
//!
//! A plain test run tries the same few inputs each time. `cargo xtask soak` sets
//! `BELLBOARD_FUZZ_SECONDS`, and each parser then gets new ones for that long. It is not guided by
//! coverage, which would take another compiler; it knows JSON, and the values that overflow.

mod mutation;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::time::{Duration, Instant};

use fastrand::Rng;

const FEW: u64 = 50;

/// Fails with the input, if `check` panics on one.
pub fn bytes(seeds: &[impl AsRef<[u8]>], mut check: impl FnMut(&[u8])) {
    let seeds = Vec::from_iter(seeds.iter().map(AsRef::as_ref));
    let seconds = std::env::var("BELLBOARD_FUZZ_SECONDS").ok().map(|it| it.parse().unwrap());
    let end = seconds.map(|seconds| Instant::now() + Duration::from_secs(seconds));
    let mut random = if end.is_some() { Rng::new() } else { Rng::with_seed(1) };
    let mut count = 0;
    while end.map_or(count < FEW, |end| Instant::now() < end) {
        let input = mutation::of(&seeds, &mut random);
        let has_passed = catch_unwind(AssertUnwindSafe(|| check(&input))).is_ok();
        assert!(has_passed, "on b\"{}\"", input.escape_ascii());
        count += 1;
    }
    println!("fuzzed {count}");
}

pub fn text(seeds: &[impl AsRef<[u8]>], mut check: impl FnMut(&str)) {
    bytes(seeds, |bytes| check(&String::from_utf8_lossy(bytes)));
}

/// The files below a folder of `testdata` whose path has this in it.
pub fn recorded(folder: &str, part: &str) -> Vec<Vec<u8>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata").join(folder);
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let files =
        entries.filter(|it| it.path().is_file() && it.path().to_string_lossy().contains(part));
    let all = Vec::from_iter(files.map(|file| std::fs::read(file.path()).unwrap()));
    assert!(!all.is_empty(), "no file has {part}");
    all
}

/// This field of each of their lines that has it.
pub fn recorded_field(folder: &str, part: &str, field: &str) -> Vec<String> {
    let all = recorded(folder, part).concat();
    let lines = serde_json::Deserializer::from_slice(&all).into_iter::<serde_json::Value>();
    lines.filter_map(|line| Some(line.unwrap().get(field)?.to_string())).collect()
}
