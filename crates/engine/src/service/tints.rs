//! The engine's answers about a window's tint.

use anyhow::Result;
use bellboard_core::Language;
use bellboard_protocol::tint::Request;
use bellboard_setup::tint::{Kind, without_any_tint};

use super::engine::Engine;
use super::{Answer, ClientId};
use crate::tints;

impl Engine {
    pub(super) fn answer_about_tint(&self, client: ClientId, request: Request) -> Result<Answer> {
        match request {
            Request::Want { wanted } => {
                let request = tints::Request {
                    wanted: *wanted,
                    language: Language::current(),
                    search_path: self.clients.variable("PATH"),
                    markers: self.config.settings.owned_folder_markers.clone(),
                };
                self.tints.want(client, request);
                Answer::now(())
            }
            Request::Reset => Answer::later(self.tints.reset(client)),
            Request::RemoveFromText { text, is_workspace } => {
                let kind = if is_workspace { Kind::Workspace } else { Kind::Global };
                Answer::later(move || without_any_tint(&text, kind))
            }
        }
    }
}
