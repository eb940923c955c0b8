//! The flags and variables of Claude Code that resuming keeps or compares.

use super::location;
use crate::start::{Provider, StartRules, Takes};

pub(super) const KNOWN: StartRules = StartRules {
    flags: &[
        (&["--model"], Takes::Value),
        (&["--fallback-model"], Takes::Value),
        (&["--effort"], Takes::Value),
        (&["--autocompact"], Takes::Value),
        (&["--agent"], Takes::Value),
        (&["--permission-mode"], Takes::Value),
        (&["--add-dir"], Takes::Paths),
        (&["--settings"], Takes::Settings),
        (&["--setting-sources"], Takes::Value),
        (&["--mcp-config"], Takes::Paths),
        (&["--strict-mcp-config"], Takes::Nothing),
        (&["--plugin-dir"], Takes::Path),
        (&["--tools"], Takes::Tools),
        (&["--disallowedTools", "--disallowed-tools"], Takes::Tools),
        (&["--bare"], Takes::Nothing),
        (&["--restricted"], Takes::Nothing),
        (&["--safe-mode"], Takes::Nothing),
    ],
    model_variables: &[
        "ANTHROPIC_MODEL",
        "ANTHROPIC_DEFAULT_FABLE_MODEL",
        "ANTHROPIC_DEFAULT_OPUS_MODEL",
        "ANTHROPIC_DEFAULT_SONNET_MODEL",
        "ANTHROPIC_DEFAULT_HAIKU_MODEL",
        "ANTHROPIC_SMALL_FAST_MODEL",
    ],
    settings_files: |address| {
        let project = address.cwd.join(".claude");
        let local = project.join("settings.local.json");
        vec![location::settings(&address.account), location::settings(&project), local]
    },
    providers: &[
        Provider {
            switch: None,
            addresses: &["ANTHROPIC_BASE_URL"],
            values: &["ANTHROPIC_PROFILE", "ANTHROPIC_UNIX_SOCKET", "CLAUDE_CODE_USE_GATEWAY"],
            secrets: &[
                "ANTHROPIC_API_KEY",
                "ANTHROPIC_AUTH_TOKEN",
                "ANTHROPIC_CUSTOM_HEADERS",
                "CLAUDE_CODE_OAUTH_TOKEN",
            ],
        },
        Provider {
            switch: Some("CLAUDE_CODE_USE_BEDROCK"),
            addresses: &["ANTHROPIC_BEDROCK_BASE_URL", "AWS_ENDPOINT_URL_BEDROCK_RUNTIME"],
            values: &[
                "AWS_PROFILE",
                "AWS_REGION",
                "AWS_DEFAULT_REGION",
                "CLAUDE_CODE_SKIP_BEDROCK_AUTH",
            ],
            secrets: &[
                "AWS_ACCESS_KEY_ID",
                "AWS_SECRET_ACCESS_KEY",
                "AWS_SESSION_TOKEN",
                "AWS_BEARER_TOKEN_BEDROCK",
            ],
        },
        Provider {
            switch: Some("CLAUDE_CODE_USE_MANTLE"),
            addresses: &["ANTHROPIC_BEDROCK_MANTLE_BASE_URL"],
            values: &[
                "AWS_PROFILE",
                "AWS_REGION",
                "AWS_DEFAULT_REGION",
                "CLAUDE_CODE_SKIP_MANTLE_AUTH",
            ],
            secrets: &[
                "AWS_ACCESS_KEY_ID",
                "AWS_SECRET_ACCESS_KEY",
                "AWS_SESSION_TOKEN",
                "AWS_BEARER_TOKEN_BEDROCK",
            ],
        },
        Provider {
            switch: Some("CLAUDE_CODE_USE_ANTHROPIC_AWS"),
            addresses: &["ANTHROPIC_AWS_BASE_URL"],
            values: &[
                "AWS_PROFILE",
                "AWS_REGION",
                "AWS_DEFAULT_REGION",
                "ANTHROPIC_AWS_WORKSPACE_ID",
            ],
            secrets: &[
                "ANTHROPIC_AWS_API_KEY",
                "AWS_ACCESS_KEY_ID",
                "AWS_SECRET_ACCESS_KEY",
                "AWS_SESSION_TOKEN",
                "AWS_BEARER_TOKEN_BEDROCK",
            ],
        },
        Provider {
            switch: Some("CLAUDE_CODE_USE_ANTHROPIC_GOOGLE_CLOUD"),
            addresses: &["ANTHROPIC_GOOGLE_CLOUD_BASE_URL"],
            values: &["ANTHROPIC_GOOGLE_CLOUD_PROJECT"],
            secrets: &["GOOGLE_APPLICATION_CREDENTIALS"],
        },
        Provider {
            switch: Some("CLAUDE_CODE_USE_VERTEX"),
            addresses: &["ANTHROPIC_VERTEX_BASE_URL"],
            values: &[
                "ANTHROPIC_VERTEX_PROJECT_ID",
                "CLOUD_ML_REGION",
                "CLAUDE_CODE_SKIP_VERTEX_AUTH",
            ],
            secrets: &["GOOGLE_APPLICATION_CREDENTIALS"],
        },
        Provider {
            switch: Some("CLAUDE_CODE_USE_FOUNDRY"),
            addresses: &["ANTHROPIC_FOUNDRY_BASE_URL"],
            values: &["ANTHROPIC_FOUNDRY_RESOURCE"],
            secrets: &["ANTHROPIC_FOUNDRY_API_KEY", "ANTHROPIC_FOUNDRY_AUTH_TOKEN"],
        },
    ],
};
