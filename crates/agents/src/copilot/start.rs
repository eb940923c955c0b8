//! The flags and variables of Copilot CLI that resuming keeps or compares.

use crate::start::{Provider, StartRules, Takes};

pub(super) const KNOWN: StartRules = StartRules {
    flags: &[
        (&["--model"], Takes::Value),
        (&["--reasoning-effort"], Takes::Value),
        (&["--agent"], Takes::Value),
        (&["--add-dir"], Takes::Path),
        (&["--plugin-dir"], Takes::Path),
        (&["--deny-tool"], Takes::Tools),
        (&["--available-tools"], Takes::Tools),
        (&["--excluded-tools"], Takes::Tools),
        (&["--secret-env-vars"], Takes::Tools),
        (&["--no-remote"], Takes::Nothing),
        (&["--no-remote-export"], Takes::Nothing),
    ],
    model_variables: &["COPILOT_MODEL"],
    settings_files: |_| Vec::new(),
    providers: &[Provider {
        switch: None,
        addresses: &["COPILOT_PROVIDER_BASE_URL", "COPILOT_GH_HOST", "GH_HOST"],
        values: &["COPILOT_PROVIDER_TYPE", "COPILOT_OFFLINE"],
        secrets: &[
            "COPILOT_PROVIDER_API_KEY",
            "COPILOT_PROVIDER_BEARER_TOKEN",
            "COPILOT_GITHUB_TOKEN",
        ],
    }],
};
