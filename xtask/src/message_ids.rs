//! Checks that the catalog has each message that the Rust sources name. TypeScript's ids are checked
//! by their type.

use anyhow::{Result, anyhow, ensure};
use bellboard_core::Language;
use bellboard_core::projects::icons;
use proc_macro2::{TokenStream, TokenTree};
use syn::parse::{ParseStream, Parser};
use syn::{Block, Expr, ExprLit, Lit, Stmt};
use walkdir::WalkDir;
use xshell::Shell;

use crate::{root, translations};

/// These crates show no texts.
const WITHOUT_TEXTS: [&str; 5] = ["bench", "fuzz", "os", "protocol", "sandbox"];

/// They look like the ids of messages.
const GIT_COMMANDS: [&str; 3] = ["check-attr", "check-ignore", "update-ref"];

/// The string literals of one source file.
#[derive(Default)]
struct Literals {
    /// Those that are the first argument of `tr!`, or a branch of it.
    translated: Vec<String>,
    all: Vec<String>,
    has_tr: bool,
}

pub fn check(shell: &Shell) -> Result<()> {
    let ids = translations::ids(Language::ENGLISH)?;
    let mut errors = Vec::new();
    for folder in shell.read_dir(root().join("crates"))? {
        if !folder.is_dir() || WITHOUT_TEXTS.iter().any(|name| folder.ends_with(name)) {
            continue;
        }
        for file in WalkDir::new(folder.join("src")) {
            let path = file?.into_path();
            if path.extension() != Some("rs".as_ref()) {
                continue;
            }
            let literals = Literals::of(&shell.read_file(&path)?)
                .map_err(|error| anyhow!("{} does not parse: {error}", path.display()))?;
            // The agents' own formats have words of the same shape.
            if folder.ends_with("agents") && !literals.has_tr {
                continue;
            }
            for id in literals.unknown_ids(&ids) {
                errors.push(format!(
                    "The catalog has no message {id}, which {} uses.",
                    path.display()
                ));
            }
        }
    }
    ensure!(errors.is_empty(), errors.join("\n"));
    Ok(())
}

impl Literals {
    fn of(source: &str) -> syn::Result<Literals> {
        let mut literals = Literals::default();
        literals.add_tokens(source.parse()?);
        Ok(literals)
    }

    /// It goes by tokens, since a syntax tree does not reach into the arguments of other macros.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let tokens = Vec::from_iter(tokens);
        for (index, token) in tokens.iter().enumerate() {
            match token {
                TokenTree::Literal(literal) => {
                    if let Lit::Str(text) = Lit::new(literal.clone()) {
                        self.all.push(text.value());
                    }
                }
                TokenTree::Group(group) => {
                    if ends_with_tr(&tokens[..index])
                        && let Ok(id) = first_argument.parse2(group.stream())
                    {
                        self.has_tr = true;
                        self.add_translated(&id);
                    }
                    self.add_tokens(group.stream());
                }
                _ => {}
            }
        }
    }

    fn add_translated(&mut self, id: &Expr) {
        match id {
            Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => self.translated.push(text.value()),
            Expr::Block(inner) => self.add_block(&inner.block),
            Expr::If(choice) => {
                self.add_block(&choice.then_branch);
                if let Some((_, otherwise)) = &choice.else_branch {
                    self.add_translated(otherwise);
                }
            }
            Expr::Match(choice) => {
                for arm in &choice.arms {
                    self.add_translated(&arm.body);
                }
            }
            _ => {}
        }
    }

    fn add_block(&mut self, block: &Block) {
        if let Some(Stmt::Expr(value, None)) = block.stmts.last() {
            self.add_translated(value);
        }
    }

    /// An id may reach `tr!` through a variable, so every literal that looks like an id must be one.
    fn unknown_ids(&self, ids: &[&str]) -> Vec<&String> {
        let is_id = |text: &String| self.translated.contains(text) || looks_like_id(text, ids);
        self.all.iter().filter(|text| is_id(text) && !ids.contains(&text.as_str())).collect()
    }
}

fn ends_with_tr(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [.., TokenTree::Ident(name), TokenTree::Punct(bang)] if name == "tr" && bang.as_char() == '!')
}

fn first_argument(arguments: ParseStream) -> syn::Result<Expr> {
    let first = arguments.parse()?;
    arguments.parse::<TokenStream>()?;
    Ok(first)
}

/// Whether it is one word that starts as some id does, such as with `setup-`.
fn looks_like_id(text: &str, ids: &[&str]) -> bool {
    let Some(hyphen) = text.find('-') else { return false };
    text.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
        && ids.iter().any(|id| id.starts_with(&text[..=hyphen]))
        && !icons::is_known(text)
        && !GIT_COMMANDS.contains(&text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_misspelled_id_is_found_wherever_it_stands() {
        for (source, expected) in [
            (r#"tr!("setup-done", path = "other")"#, &[][..]),
            (r#"tr!("stup-done")"#, &["stup-done"]),
            (r#"bail!(crate::tr!("word", count = 1))"#, &["word"]),
            (r#"tr!(if x == "y" { "a" } else if z { "setup-done" } else { "b" })"#, &["a", "b"]),
            (r#"tr!(match x { "y" => "a", _ => { "b" } })"#, &["a", "b"]),
            (r#"let quote = '"'; let why = "setup-dnoe";"#, &["setup-dnoe"]),
            (r#"tr!(&format!("setup-{word}")) /* "setup-old" */"#, &[]),
            (r#"git("rev-parse")"#, &[]),
        ] {
            assert_eq!(
                Literals::of(source).unwrap().unknown_ids(&["setup-done"]),
                expected,
                "{source}"
            );
        }
    }
}
