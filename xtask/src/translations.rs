//! `translations`: which texts each language lacks.

use anyhow::{Context, Result, bail};
use bellboard_core::Language;
use fluent_syntax::ast::Entry;

/// Only a language that is read by the voice of another needs this message.
const OPTIONAL: &str = "speech-voice";

/// Counts what each language lacks, or lists what the one with this tag lacks.
pub fn run(tag: Option<&str>) -> Result<()> {
    let english = ids(Language::ENGLISH)?;
    if let Some(tag) = tag {
        let language = Language::all().find(|it| it.tag() == tag);
        let language = language.with_context(|| format!("There is no locales/{tag}.ftl."))?;
        for id in missing(&english, &ids(language)?, language.is_written()) {
            println!("{id}");
        }
        return Ok(());
    }
    let mut complete = 0;
    for language in Language::all() {
        match missing(&english, &ids(language)?, language.is_written()).len() {
            0 => complete += 1,
            count => println!("{:<6} {count:>4} missing", language.tag()),
        }
    }
    println!("{complete} of {} languages lack nothing.", Language::all().count());
    Ok(())
}

/// The ids of a catalog's messages, in its order.
pub fn ids(language: Language) -> Result<Vec<&'static str>> {
    let resource = match fluent_syntax::parser::parse(language.source()) {
        Ok(resource) => resource,
        Err((_, errors)) => bail!("locales/{}.ftl does not parse: {errors:?}", language.tag()),
    };
    let mut ids = Vec::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            ids.push(message.id.name);
        }
    }
    Ok(ids)
}

/// A language that is only spoken needs just its name and the spoken alerts.
fn missing<'a>(english: &[&'a str], own: &[&str], is_written: bool) -> Vec<&'a str> {
    let is_needed = |id: &str| is_written || id.starts_with("speech-") || id == "language-name";
    let needed = english.iter().copied().filter(|id| is_needed(id) && *id != OPTIONAL);
    needed.filter(|id| !own.contains(id)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spoken_language_lacks_only_spoken_texts() {
        let english = ["language-name", "state-idle", "speech-voice", "speech-finish"];
        assert_eq!(missing(&english, &["language-name"], true), ["state-idle", "speech-finish"]);
        assert_eq!(missing(&english, &["language-name"], false), ["speech-finish"]);
    }
}
