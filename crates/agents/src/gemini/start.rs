//! The flags and variables of Gemini CLI that resuming keeps or compares.

use crate::start::{Provider, StartRules, Takes};

pub(super) const KNOWN: StartRules = StartRules {
    flags: &[
        (&["--model", "-m"], Takes::Value),
        (&["--include-directories"], Takes::Path),
        (&["--policy"], Takes::Path),
        (&["--admin-policy"], Takes::Path),
        (&["--allowed-mcp-server-names"], Takes::Tools),
        (&["--screen-reader"], Takes::Nothing),
    ],
    model_variables: &["GEMINI_MODEL"],
    settings_files: |_| Vec::new(),
    providers: &[Provider {
        switch: None,
        addresses: &["GOOGLE_GEMINI_BASE_URL", "GOOGLE_VERTEX_BASE_URL"],
        values: &["GOOGLE_GENAI_USE_VERTEXAI", "GOOGLE_CLOUD_PROJECT", "GOOGLE_CLOUD_LOCATION"],
        secrets: &["GEMINI_API_KEY", "GOOGLE_API_KEY", "GOOGLE_APPLICATION_CREDENTIALS"],
    }],
};
