//! The flags and variables of Codex that resuming keeps or compares.

use crate::start::{Provider, StartRules, Takes};

pub(super) const KNOWN: StartRules = StartRules {
    flags: &[
        (&["--model", "-m"], Takes::Value),
        (&["--profile", "-p"], Takes::Value),
        (&["--oss"], Takes::Nothing),
        (&["--local-provider"], Takes::Value),
        (
            &["--config", "-c"],
            Takes::Override(&[
                "model",
                "model_provider",
                "model_reasoning_effort",
                "sandbox_mode",
                "approval_policy",
            ]),
        ),
        (&["--remote"], Takes::Endpoint),
        (&["--add-dir"], Takes::Path),
        (&["--sandbox", "-s"], Takes::Value),
        (&["--ask-for-approval", "-a"], Takes::Value),
        (&["--search"], Takes::Nothing),
        (&["--no-daemon"], Takes::Nothing),
    ],
    model_variables: &[],
    settings_files: |_| Vec::new(),
    providers: &[Provider {
        switch: None,
        addresses: &["OPENAI_BASE_URL", "CODEX_OSS_BASE_URL"],
        values: &[],
        secrets: &["CODEX_API_KEY"],
    }],
};
