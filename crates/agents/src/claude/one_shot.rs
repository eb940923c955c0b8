//! Hidden runs of Claude Code that fire none of the user's hooks: one suggests a name, and one fetches the limits.

use std::ffi::OsString;

use bellboard_os::process::Launch;

use super::KIND;

pub const API_KEY_VARIABLE: &str = "ANTHROPIC_API_KEY";

/// One answer from the cheapest model, with no tools and no saved session. The instructions follow.
pub const ASK: [&str; 7] =
    ["-p", "--model", "haiku", "--no-session-persistence", "--tools", "", "--system-prompt"];

/// With these it fetches its limits into the cache, and asks no model.
pub const REFRESH_USAGE: [&str; 3] = ["-p", "/usage", "--no-session-persistence"];

/// Keeps hooks, servers and CLAUDE.md out, but not the endpoint that the settings give. Older versions lack it.
pub const SAFE_MODE: &str = "--safe-mode";

/// Keeps hooks and servers out in every version.
pub const NO_HOOKS: [&str; 3] =
    ["--settings", r#"{"disableAllHooks":true}"#, "--strict-mcp-config"];

/// Null unsets one. An entry point that an editor has set would make the run a row.
pub const VARIABLES: [(&str, Option<&str>); 5] = [
    ("CLAUDECODE", None),
    ("CLAUDE_CODE_ENTRYPOINT", None),
    ("CLAUDE_CODE_DISABLE_CLAUDE_MDS", Some("1")),
    ("CLAUDE_CODE_MAX_RETRIES", Some("1")),
    ("MAX_THINKING_TOKENS", Some("0")),
];

/// With this, Claude Code ignores its sign-in and takes any key.
pub const BARE: &str = "--bare";

/// Those of a session's arguments that choose its endpoint or its account.
pub fn account_arguments(session: &Launch) -> Vec<OsString> {
    let mut arguments = Vec::new();
    for given in KIND.start_options.parse(&session.arguments) {
        match given.name {
            BARE => arguments.push(BARE.into()),
            "--setting-sources" => arguments.extend([given.name.into(), given.value.into()]),
            "--settings" => {
                let settings = given.path(session).map_or(given.value.into(), OsString::from);
                arguments.extend([given.name.into(), settings]);
            }
            _ => {}
        }
    }
    arguments
}
