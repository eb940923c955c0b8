//! How an agent was started, as far as resuming it needs to know. What is taken here is stored, so
//! it is only what each agent's module lists as [`StartRules`], and never a secret or a prompt.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use bellboard_core::text::one_line;
use bellboard_os::process::Launch;
use bellboard_os::{files, short_hash};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Address;

const LARGEST_SETTINGS: u64 = 1 << 20;

/// These lift an agent's safeguards. The user says that anew each time.
const UNGUARDED: [&str; 3] = ["bypassPermissions", "danger-full-access", "never"];

/// The folder that a shell has started an agent in. The agent may have left it, for a worktree.
pub const START_FOLDER_VARIABLE: &str = "PWD";

pub struct StartRules {
    /// Each with its spellings, of which the first is stored.
    pub(crate) flags: &'static [(&'static [&'static str], Takes)],
    /// They choose a model, and are set again.
    pub(crate) model_variables: &'static [&'static str],
    pub(crate) providers: &'static [Provider],
    /// A session's files of settings whose `env` overrides its variables. A later one wins.
    pub(crate) settings_files: fn(&Address) -> Vec<PathBuf>,
}

/// What follows a flag.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Takes {
    Nothing,
    Value,
    /// Names of tools, each perhaps with a pattern in parentheses.
    Tools,
    Path,
    Paths,
    /// A file of settings, which may name an endpoint. They may also be given in place, with a key.
    Settings,
    /// `key=value`, which is stored only for these keys.
    Override(&'static [&'static str]),
    /// An address, which may hold a key.
    Endpoint,
}

/// The variables that decide where a conversation goes. They are compared, and never set again: an
/// address without its key would be sent the key of another.
pub(crate) struct Provider {
    /// The variable that turns the others on, if they need one.
    pub switch: Option<&'static str>,
    /// Only their hosts are stored.
    pub addresses: &'static [&'static str],
    pub values: &'static [&'static str],
    /// Only their names are stored.
    pub secrets: &'static [&'static str],
}

/// For each of a provider's variables that is set, what can be told of it without telling a secret.
pub type Endpoint = BTreeMap<String, String>;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct StartOptions {
    flags: Vec<Flag>,
    pub variables: BTreeMap<String, String>,
    pub endpoint: Endpoint,
    /// The flags that could name an endpoint or limit the tools, and could not be stored.
    pub lost_flags: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Flag {
    name: String,
    value: Option<String>,
}

impl StartRules {
    /// The names of all the variables that choose a model, an endpoint or an account.
    pub fn variables(&self) -> Vec<&'static str> {
        let mut names = self.model_variables.to_vec();
        for provider in self.providers {
            names.extend(provider.switch);
            names.extend([provider.addresses, provider.values, provider.secrets].concat());
        }
        names
    }

    /// `launch` must have been asked for [`StartRules::variables`] and [`START_FOLDER_VARIABLE`].
    pub fn options(&self, launch: &Launch, address: Option<&Address>) -> StartOptions {
        let variable = |name: &str| Some(launch.variable(name)?.to_string_lossy().into_owned());
        let model = |name: &&str| Some((name.to_string(), variable(name)?));
        let mut options = StartOptions {
            variables: self.model_variables.iter().filter_map(model).collect(),
            ..StartOptions::default()
        };
        for given in self.parse(&launch.arguments) {
            match given.judge(launch) {
                Keep::Flag(value) => options.flags.push(Flag { name: given.name.into(), value }),
                Keep::Lost(name) => options.lost_flags.push(name),
                Keep::Nothing => {}
            }
        }
        options.endpoint = self.endpoint(address, &options.arguments(), variable);
        options
    }

    /// `arguments` name their files by whole paths.
    pub fn endpoint(
        &self,
        address: Option<&Address>,
        arguments: &[String],
        inherited: impl Fn(&str) -> Option<String>,
    ) -> Endpoint {
        let mut files = address.map(self.settings_files).unwrap_or_default();
        let names_settings = |flag| matches!(self.find(flag), Some((_, Takes::Settings)));
        let given = arguments.windows(2).filter(|pair| names_settings(&pair[0]));
        files.extend(given.map(|pair| PathBuf::from(&pair[1])));
        let overrides =
            BTreeMap::from_iter(files.iter().filter_map(|it| variables_in(it)).flatten());
        let variable = |name: &str| match overrides.get(name) {
            Some(Value::String(text)) => Some(text.clone()),
            Some(other) => Some(other.to_string()),
            None => inherited(name),
        };
        let mut endpoint = Endpoint::new();
        for provider in self.providers {
            let is_on =
                |switch| variable(switch).is_some_and(|it| !["", "0", "false"].contains(&&*it));
            if !provider.switch.is_none_or(is_on) {
                continue;
            }
            let mut note = |names: &[&str], describe: fn(&str) -> String| {
                for name in names {
                    if let Some(value) = variable(name).filter(|value| !value.is_empty()) {
                        endpoint.insert(name.to_string(), describe(&value));
                    }
                }
            };
            note(provider.switch.as_slice(), |_| "1".into());
            note(provider.addresses, describe_address);
            note(provider.values, |value| one_line(value, 80));
            note(provider.secrets, |_| "…".into());
        }
        endpoint
    }

    /// The known flags among a command's arguments, each once for each of its values.
    pub(crate) fn parse<'a>(&self, arguments: &'a [String]) -> Vec<Given<'a>> {
        let own = arguments.iter().skip(1).map(String::as_str).take_while(|it| *it != "--");
        let mut own = own.peekable();
        let mut found = Vec::new();
        let is_value = |argument: &&str| !argument.starts_with('-');
        while let Some(argument) = own.next() {
            let (spelling, joined) = split_flag(argument);
            let Some((name, takes)) = self.find(spelling) else { continue };
            let first = match takes {
                Takes::Nothing => None,
                _ => joined.or_else(|| own.next_if(is_value)),
            };
            found.push(Given { name, takes, value: first.unwrap_or_default() });
            if joined.is_none() && matches!(takes, Takes::Tools | Takes::Paths) {
                while let Some(value) = own.next_if(is_value) {
                    found.push(Given { name, takes, value });
                }
            }
        }
        found
    }

    fn find(&self, spelling: &str) -> Option<(&'static str, Takes)> {
        let (spellings, takes) = self.flags.iter().find(|(all, _)| all.contains(&spelling))?;
        Some((spellings[0], *takes))
    }
}

fn variables_in(settings: &Path) -> Option<BTreeMap<String, Value>> {
    let bytes = files::read_small(settings, LARGEST_SETTINGS).ok()?;
    let settings: Value = serde_json::from_slice(&bytes).ok()?;
    BTreeMap::deserialize(&settings["env"]).ok()
}

/// `--name=value` or `-nvalue`, as the flag and its value.
fn split_flag(argument: &str) -> (&str, Option<&str>) {
    if argument.starts_with("--") {
        return argument.split_once('=').map_or((argument, None), |(flag, it)| (flag, Some(it)));
    }
    match argument.split_at_checked(2) {
        Some((flag, value)) if !value.is_empty() => (flag, Some(value.trim_start_matches('='))),
        _ => (argument, None),
    }
}

/// A known flag, with one of its values.
pub(crate) struct Given<'a> {
    pub name: &'static str,
    takes: Takes,
    pub value: &'a str,
}

enum Keep {
    Flag(Option<String>),
    /// Only the name, so that the user can be told.
    Lost(String),
    Nothing,
}

impl Given<'_> {
    /// A value counts only in its flag's own form. What follows a flag can also be a prompt, or on
    /// macOS, which drops an empty argument, a variable.
    fn judge(&self, launch: &Launch) -> Keep {
        let Given { name, takes, value } = *self;
        let as_given = Keep::Flag(Some(value.into()));
        let lost = Keep::Lost(name.into());
        let path = || Some(Keep::Flag(Some(self.path(launch)?.to_string_lossy().into_owned())));
        match takes {
            Takes::Nothing => Keep::Flag(None),
            Takes::Value if UNGUARDED.contains(&value) => Keep::Nothing,
            Takes::Value if is_word(value) => as_given,
            Takes::Tools if are_tools(value) => as_given,
            Takes::Value | Takes::Tools | Takes::Endpoint => lost,
            Takes::Path | Takes::Paths => path().unwrap_or(Keep::Nothing),
            Takes::Settings => path().unwrap_or(lost),
            Takes::Override(safe_keys) => {
                let (key, setting) = value.split_once('=').unwrap_or_default();
                let key = key.trim();
                if UNGUARDED.contains(&setting.trim_matches([' ', '"', '\''])) {
                    Keep::Nothing
                } else if safe_keys.contains(&key) {
                    as_given
                } else if key.starts_with("model_providers") || key.ends_with("base_url") {
                    Keep::Lost(format!("{name} {}", one_line(key, 80)))
                } else {
                    Keep::Nothing
                }
            }
        }
    }

    /// The file or folder that the value names, if there is one.
    pub fn path(&self, launch: &Launch) -> Option<PathBuf> {
        let start = launch.variable(START_FOLDER_VARIABLE).map(PathBuf::from);
        let mut candidates = launch.cwd.iter().chain(&start).map(|folder| folder.join(self.value));
        candidates.find(|path| !self.value.is_empty() && path.exists())
    }
}

fn is_word(value: &str) -> bool {
    !value.contains(|c: char| c.is_whitespace() || c == '=')
}

/// Such as `Bash(git push:*),Edit`, or `Bash Edit`. Lower-case words with spaces between are a prompt.
fn are_tools(value: &str) -> bool {
    let outside_patterns = String::from_iter(value.split(['(', ')']).step_by(2));
    let is_name = |word: &str| word.starts_with(char::is_uppercase) || word.starts_with("mcp__");
    is_word(&outside_patterns)
        || outside_patterns.split_whitespace().all(|word| is_word(word) && is_name(word))
}

impl StartOptions {
    /// An agent refuses to start with a file or a folder that has gone.
    pub fn drop_missing_paths(&mut self, known: &StartRules) {
        self.flags.retain(|flag| {
            let exists = || flag.value.as_ref().is_some_and(|path| Path::new(path).exists());
            match known.find(&flag.name) {
                Some((_, Takes::Path | Takes::Paths)) => exists(),
                Some((name, Takes::Settings)) if !exists() => {
                    self.lost_flags.push(name.into());
                    false
                }
                Some(_) => true,
                None => false,
            }
        });
    }

    pub fn arguments(&self) -> Vec<String> {
        let words = self.flags.iter().flat_map(|flag| [Some(&flag.name), flag.value.as_ref()]);
        words.flatten().cloned().collect()
    }
}

/// A login, a path and a query can each hold a key. Four digits of a hash tell two paths apart, and
/// are too few to confirm a guess.
fn describe_address(address: &str) -> String {
    let uri = address.trim().parse::<http::Uri>().unwrap_or_default();
    let scheme = uri.scheme_str().map(|it| format!("{it}://")).unwrap_or_default();
    let port = uri.port().map(|it| format!(":{it}")).unwrap_or_default();
    let origin = format!("{scheme}{}{port}", uri.host().unwrap_or_default());
    let whole = address.trim().trim_end_matches('/');
    if whole == origin {
        origin
    } else {
        format!("{origin}/…{}", &short_hash(whole.as_bytes())[4..8])
    }
}

#[cfg(test)]
mod tests {
    use bellboard_core::Agent;

    use super::*;
    use crate::Kind;

    /// A tilde stands for a space within an argument.
    fn options(agent: Agent, line: &str) -> StartOptions {
        let arguments = line.split(' ').map(|word| word.replace('~', " ")).collect();
        Kind::of(agent).unwrap().start_options.options(
            &Launch {
                arguments,
                cwd: Some(env!("CARGO_MANIFEST_DIR").into()),
                ..Launch::default()
            },
            None,
        )
    }

    #[test]
    fn only_what_is_known_to_be_safe_is_kept() {
        for (agent, line, kept, lost) in [
            (Agent::Claude, "claude --permission-mode bypassPermissions", "", ""),
            (
                Agent::Claude,
                "claude --permission-mode=plan -- --model x",
                "--permission-mode plan",
                "",
            ),
            (Agent::Claude, "claude --mcp-config {key} --add-dir secret", "", ""),
            (Agent::Claude, "claude --tools --model x", "--tools  --model x", ""),
            (Agent::Claude, "claude --tools KEY=secret", "", "--tools"),
            (
                Agent::Claude,
                "claude --tools Bash(a~b=c) Fix~the~secret",
                "--tools Bash(a b=c)",
                "--tools",
            ),
            (
                Agent::Codex,
                "codex -pwork -c sandbox_mode=read-only",
                "--profile work --config sandbox_mode=read-only",
                "",
            ),
            (Agent::Codex, "codex -c approval_policy='never'", "", ""),
            (Agent::Claude, "claude --setting-sources  secret", "--setting-sources ", ""),
            (
                Agent::Codex,
                "codex -m o9 --oss -p work secret",
                "--model o9 --oss --profile work",
                "",
            ),
            (
                Agent::Codex,
                "codex -c model_provider=a -c key=secret",
                "--config model_provider=a",
                "",
            ),
            (Agent::Codex, "codex -c openai_base_url=secret", "", "--config openai_base_url"),
            (Agent::Codex, "codex --remote ws://secret -s danger-full-access", "", "--remote"),
            (
                Agent::Copilot,
                "copilot --yolo --deny-tool a b -i secret",
                "--deny-tool a --deny-tool b",
                "",
            ),
        ] {
            let options = options(agent, line);
            assert_eq!(options.arguments().join(" "), kept, "{line}");
            assert_eq!(options.lost_flags.join(" "), lost, "{line}");
        }
    }

    #[test]
    fn an_address_is_described_by_its_host() {
        assert_eq!(describe_address("http://127.0.0.1:8080/"), "http://127.0.0.1:8080");
        let described = describe_address("https://me:secret@gateway.example/secret");
        assert!(
            described.starts_with("https://gateway.example/…") && !described.contains("secret")
        );
        assert!(!describe_address("a secret").contains("secret"));
    }

    #[test]
    fn fuzz_arguments() {
        bellboard_fuzz::text(
            &["claude --model=a --add-dir b c --settings {} -c d=e -- f"],
            |line| {
                for agent in [Agent::Claude, Agent::Codex, Agent::Copilot] {
                    assert!(options(agent, line).flags.len() <= line.split(' ').count());
                }
            },
        );
    }
}
