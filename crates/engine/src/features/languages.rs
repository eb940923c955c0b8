//! Tells each window which language its own texts are to be in.

use std::collections::BTreeMap;

use bellboard_core::Language;
use bellboard_protocol::WindowCommand;

use crate::context::{Change, Context};
use crate::feature::Feature;
use crate::rpc::ClientId;

#[derive(Default)]
pub(crate) struct Languages {
    /// The last that each window was told.
    told: BTreeMap<ClientId, Language>,
}

impl Languages {
    pub fn update(&mut self, cx: &Context, change: &Change) {
        if !change.has_input {
            return;
        }
        for window in cx.clients.windows() {
            let chosen = cx.language_of(window.client);
            let wanted = if chosen.is_written() { chosen } else { Language::ENGLISH };
            let reported =
                || Language::of_locale(window.reach.speaks.as_deref().unwrap_or_default());
            if self.told.insert(window.client, wanted).unwrap_or_else(reported) != wanted {
                cx.clients
                    .send(window.client, WindowCommand::Speak { language: wanted.tag().into() });
            }
        }
    }
}

impl Feature for Languages {
    fn client_left(&mut self, _: &mut Context, client: ClientId) {
        self.told.remove(&client);
    }
}
