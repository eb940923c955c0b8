//! Where a token comes from. It is asked for anew for each fetch, and lives only in memory.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use bellboard_core::pulls::Host;
use bellboard_os::child::{self, Environment};

/// How long `gh` may take. A keyring may ask to be unlocked.
const DEADLINE: Duration = Duration::from_secs(20);

#[derive(Clone, PartialEq, Eq)]
pub struct Secret(pub(crate) String);

impl Secret {
    /// Wraps a token. None if it could not be sent in a header.
    pub fn new(token: &str) -> Option<Secret> {
        let token = token.trim();
        let is_valid = !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_graphic());
        if is_valid { Some(Secret(token.into())) } else { None }
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Secret")
    }
}

/// An editor's sign-in.
#[derive(Debug, Clone, PartialEq)]
pub struct SignIn {
    /// The only one that the token may be sent to.
    pub host: Host,
    pub token: Secret,
    /// The token of `gh` sees too little, so this one is tried first.
    pub is_preferred: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Access {
    pub environment: Environment,
    /// The environment of another client, whose `gh` is asked if the first gives no token.
    pub spare: Option<Environment>,
    pub sign_ins: Vec<SignIn>,
    /// An editor's, which win over the variables.
    pub proxy_settings: BTreeMap<String, String>,
}

impl Access {
    /// The tokens for this host. The last is tried first.
    pub(super) fn tokens(&self, host: &Host) -> Vec<Secret> {
        let of_editors = |is_preferred| {
            let is_wanted = move |it: &&SignIn| it.host == *host && it.is_preferred == is_preferred;
            self.sign_ins.iter().filter(is_wanted).map(|it| it.token.clone())
        };
        let of_gh =
            [&self.environment].into_iter().chain(&self.spare).find_map(|it| of_gh(it, host));
        let mut tokens = Vec::from_iter(of_editors(false).chain(of_gh).chain(of_editors(true)));
        tokens.dedup();
        tokens
    }

    /// Whether a token is the one that a Codespace comes with, which sees only its own repository.
    pub(super) fn is_of_codespace(&self, token: &Secret) -> bool {
        let is_its = |environment: &Environment| {
            let variable = |name| environment.variables().get(name).map(String::as_str);
            variable("CODESPACES") == Some("true") && variable("GITHUB_TOKEN") == Some(&token.0)
        };
        // The user may have put a token of their own in its place.
        token.0.starts_with("ghu_")
            && [&self.environment].into_iter().chain(&self.spare).any(is_its)
    }
}

fn of_gh(environment: &Environment, host: &Host) -> Option<Secret> {
    let mut gh = environment.command(&environment.find("gh")?);
    gh.args(["auth", "token", "--hostname", host.name()]);
    gh.envs([("GH_PROMPT_DISABLED", "1"), ("GH_NO_UPDATE_NOTIFIER", "1")]);
    // gh gives a token from these for any host of their kind, though it is good for only one.
    let named =
        ["GH_HOST", "GITHUB_SERVER_URL"].iter().find_map(|it| environment.variables().get(*it));
    let named = named.and_then(|it| Host::parse(it));
    if named.clone().unwrap_or_default().name() != host.name() {
        gh.env_remove("GH_TOKEN").env_remove("GITHUB_TOKEN");
    }
    if named.is_some_and(|named| named.name() != host.name()) {
        gh.env_remove("GH_ENTERPRISE_TOKEN").env_remove("GITHUB_ENTERPRISE_TOKEN");
    }
    Secret::new(&child::secret(&mut gh, DEADLINE).ok()?)
}
