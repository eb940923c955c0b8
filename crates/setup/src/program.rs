//! The shell commands by which Claude Code and tmux run us. Each does no harm once our binary is gone.

use std::path::Path;

use bellboard_os::Paths;

pub(crate) struct Program {
    /// The binary's path, quoted.
    binary: String,
    /// What runs it with the right files.
    pub call: String,
    home: String,
}

/// What a status line command is.
#[derive(Debug, PartialEq)]
pub(crate) enum Author {
    User,
    /// Ours, around this command of the user's.
    Bellboard(Option<String>),
    /// It runs ours in a way that we did not write: by hand, or inside another tool's wrapper.
    Other,
}

/// Git Bash eats backslashes, so a Windows path gets forward slashes.
fn slashed(path: &Path) -> String {
    let path = path.to_string_lossy();
    if cfg!(windows) { path.replace('\\', "/") } else { path.into() }
}

fn quoted(path: &Path) -> String {
    let mut escaped = String::new();
    for character in slashed(path).chars() {
        if "\"$`\\".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    format!("\"{escaped}\"")
}

impl Program {
    pub fn new(paths: &Paths) -> Program {
        let binary = quoted(&paths.stable_binary());
        let call = match paths.variable() {
            Some((name, root)) => format!("env {name}={} {binary}", quoted(root)),
            None => binary.clone(),
        };
        Program { binary, call, home: slashed(&paths.home) }
    }

    pub fn hook(&self) -> String {
        format!("{} hook 2>/dev/null || true", self.call)
    }

    pub fn answer_hook(&self) -> String {
        format!("{} hook --await-answer 2>/dev/null || true", self.call)
    }

    pub fn status_line(&self, own: Option<&str>) -> String {
        let ours = format!("[ -x {} ] && exec {} statusline", self.binary, self.call);
        match own.map(|own| own.replace('\'', r"'\''")) {
            Some(own) => format!(r#"own='{own}'; {ours} --then "$own"; eval "$own""#),
            None => format!("{ours}; true"),
        }
    }

    /// Whether two commands differ at most in their quoting, and in how they spell the home folder.
    pub fn are_same(&self, one: &str, other: &str) -> bool {
        let expand =
            |word: &String| word.replace("${HOME}", &self.home).replace("$HOME", &self.home);
        let words =
            |command| shlex::split(command).map(|words| Vec::from_iter(words.iter().map(expand)));
        words(one) == words(other)
    }
}

/// It goes by the command's shape, so the binary's path may be spelled in any way.
pub(crate) fn author(command: &str) -> Author {
    let words = shlex::split(command).unwrap_or_default();
    let words = Vec::from_iter(words.iter().map(String::as_str));
    match words[..] {
        ["[", "-x", _, "]", "&&", "exec", .., binary, "statusline;", "true"]
            if binary.contains("bellboard") =>
        {
            return Author::Bellboard(None);
        }
        [
            own,
            "[",
            "-x",
            _,
            "]",
            "&&",
            "exec",
            ..,
            "statusline",
            "--then",
            "$own;",
            "eval",
            "$own",
        ] => {
            if let Some(own) = own.strip_prefix("own=").and_then(|own| own.strip_suffix(';')) {
                return Author::Bellboard(Some(own.into()));
            }
        }
        _ => {}
    }
    let bare = command.replace(['"', '\'', '\\'], "").replace(".exe", "");
    let words = Vec::from_iter(bare.split_whitespace());
    let runs_ours = |[program, first]: &[&str; 2]| {
        program.ends_with("bellboard") && first.starts_with("statusline")
    };
    if words.array_windows().any(runs_ours) { Author::Other } else { Author::User }
}
