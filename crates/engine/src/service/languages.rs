//! Which language is spoken to whom. A call is answered in its client's, and what all clients share
//! is in that of the window that the user is in.

use bellboard_core::Language;
use bellboard_protocol::WindowCommand;

use super::ClientId;
use super::engine::Engine;

impl Engine {
    fn language_for(&self, locale: Option<String>) -> Language {
        Language::chosen(&self.config.settings.language, locale.as_deref())
    }

    pub(super) fn language_of(&self, client: ClientId) -> Language {
        self.clients.locale(client).map_or(Language::usual(), |it| self.language_for(Some(it)))
    }

    /// Returns that of the shared texts.
    pub(super) fn follow_languages(&mut self) -> Language {
        let of_window = self.clients.foremost_window().and_then(|it| it.reach.language.clone());
        let shared = self.language_for(of_window.or_else(|| self.clients.desktop().locale()));
        if shared != Language::usual() {
            shared.make_usual();
            (self.todo.update, self.todo.projects) = (true, true);
        }
        for client in Vec::from_iter(self.clients.windows().map(|window| window.client)) {
            let own = Some(self.language_of(client)).filter(|it| it.is_written());
            let own = own.unwrap_or(Language::ENGLISH);
            if self.clients.set_language(client, own) {
                self.clients.send(client, WindowCommand::Speak { language: own.tag().into() });
            }
        }
        shared
    }
}
