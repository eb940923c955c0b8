//! How an agent was started, as far as resuming it needs to know. What is taken here is stored, so
//! it is only what each agent's module lists as [`Known`], and never a secret or a prompt.

use std::collections::BTreeMap;
use std::path::Path;

use bellboard_core::text::one_line;
use bellboard_os::process::Launch;
use bellboard_os::short_hash;
use serde::{Deserialize, Serialize};

/// These lift an agent's safeguards. The user says that anew each time.
const UNGUARDED: [&str; 3] = ["bypassPermissions", "danger-full-access", "never"];

pub struct Known {
    /// Each with its spellings, of which the first is stored.
    pub(crate) flags: &'static [(&'static [&'static str], Takes)],
    /// They choose a model, and are set again.
    pub(crate) model_variables: &'static [&'static str],
    pub(crate) providers: &'static [Provider],
}

/// What follows a flag.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Takes {
    Nothing,
    Value,
    Values,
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
    /// The flags that could name an endpoint, and could not be stored.
    pub lost_flags: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Flag {
    name: String,
    value: Option<String>,
}

impl Known {
    /// The names of all the variables that choose a model, an endpoint or an account.
    pub fn variables(&self) -> Vec<&'static str> {
        let mut names = self.model_variables.to_vec();
        for provider in self.providers {
            names.extend(provider.switch);
            names.extend([provider.addresses, provider.values, provider.secrets].concat());
        }
        names
    }

    /// `launch` must have been asked for [`Known::variables`].
    pub fn options(&self, launch: &Launch) -> StartOptions {
        let variable = |name: &str| Some(launch.variable(name)?.to_string_lossy().into_owned());
        let model = |name: &&str| Some((name.to_string(), variable(name)?));
        let mut options = StartOptions {
            variables: self.model_variables.iter().filter_map(model).collect(),
            endpoint: self.endpoint(variable),
            ..StartOptions::default()
        };
        for (name, takes, value) in self.parse(&launch.arguments) {
            options.add(name, takes, value, launch.cwd.as_deref().unwrap_or(Path::new("")));
        }
        options
    }

    pub fn endpoint(&self, variable: impl Fn(&str) -> Option<String>) -> Endpoint {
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
    pub(crate) fn parse<'a>(&self, arguments: &'a [String]) -> Vec<(&'static str, Takes, &'a str)> {
        let own = arguments.iter().skip(1).map(String::as_str).take_while(|it| *it != "--");
        let mut own = own.peekable();
        let mut found = Vec::new();
        while let Some(argument) = own.next() {
            let (spelling, joined) = argument.split_once('=').unzip();
            let Some((name, takes)) = self.find(spelling.unwrap_or(argument)) else { continue };
            let first = if takes == Takes::Nothing { None } else { joined.or_else(|| own.next()) };
            found.push((name, takes, first.unwrap_or_default()));
            if joined.is_none() && matches!(takes, Takes::Values | Takes::Paths) {
                while let Some(value) = own.next_if(|it| !it.starts_with('-')) {
                    found.push((name, takes, value));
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

impl StartOptions {
    fn add(&mut self, name: &str, takes: Takes, value: &str, cwd: &Path) {
        let is_json = value.trim_start().starts_with('{');
        let value = match takes {
            Takes::Nothing => None,
            Takes::Value | Takes::Values if UNGUARDED.contains(&value) => return,
            Takes::Value | Takes::Values => Some(value.to_owned()),
            Takes::Path | Takes::Paths if is_json => return,
            Takes::Settings if is_json => return self.lost_flags.push(name.into()),
            Takes::Path | Takes::Paths | Takes::Settings => {
                Some(cwd.join(value).to_string_lossy().into_owned())
            }
            Takes::Endpoint => return self.lost_flags.push(name.into()),
            Takes::Override(safe_keys) => {
                let key = value.split('=').next().unwrap_or_default().trim();
                if !safe_keys.contains(&key) {
                    if key.starts_with("model_providers") || key.ends_with("base_url") {
                        self.lost_flags.push(format!("{name} {}", one_line(key, 80)));
                    }
                    return;
                }
                Some(value.to_owned())
            }
        };
        self.flags.push(Flag { name: name.into(), value });
    }

    /// An agent refuses to start with a file or a folder that has gone.
    pub fn drop_missing_paths(&mut self, known: &Known) {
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

    fn options(agent: Agent, line: &str) -> StartOptions {
        let arguments = line.split(' ').map(String::from).collect();
        Kind::of(agent).unwrap().start_options.options(&Launch { arguments, ..Launch::default() })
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
            (Agent::Claude, "claude --mcp-config {key} a.json", "--mcp-config a.json", ""),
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
