//! The protocol as TypeScript: its requests and topics, and every type that they lead to.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};

use bellboard_core::settings::WindowSettings;
use bellboard_protocol::history::HistoryLine;
use bellboard_protocol::names::Suggestion;
use bellboard_protocol::{Request, Topic, Visitor, WindowCommand};
use ts_rs::{Config, TS, TypeVisitor};

pub fn declarations() -> String {
    let mut walker = Walker {
        config: Config::new().with_large_int("number"),
        visited: HashSet::new(),
        types: BTreeMap::new(),
        requests: String::new(),
        topics: String::new(),
    };
    bellboard_protocol::visit_messages(&mut walker);
    walker.visit::<WindowCommand>();
    // The extension gets these in other ways than through a request.
    walker.visit::<WindowSettings>();
    walker.visit::<Suggestion>();
    walker.visit::<HistoryLine>();
    let Walker { types, requests, topics, .. } = walker;
    let types: String = types.values().map(|it| format!("export {it}\n\n")).collect();
    let types: String = types.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
    format!(
        "{types}export interface Requests {{\n{requests}}}\n\n\
         export interface Topics {{\n{topics}}}\n\n"
    )
}

struct Walker {
    config: Config,
    visited: HashSet<TypeId>,
    /// Each declaration, by its name.
    types: BTreeMap<String, String>,
    requests: String,
    topics: String,
}

impl Walker {
    /// Declares what a type needs, and returns how it is written.
    fn name<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name(&self.config)
    }
}

impl TypeVisitor for Walker {
    fn visit<T: TS + ?Sized + 'static>(&mut self) {
        if !self.visited.insert(TypeId::of::<T>()) {
            return;
        }
        // Only a type that derives `TS` has a path; a list or a number needs no declaration.
        if T::output_path().is_some() {
            let name = T::ident(&self.config);
            let declaration = T::decl(&self.config);
            let other = self.types.insert(name.clone(), declaration.clone());
            assert!(other.is_none_or(|it| it == declaration), "two types are called {name}");
        }
        T::visit_generics(self);
        T::visit_dependencies(self);
    }
}

impl Visitor for Walker {
    fn request<R: Request<Params: TS, Response: TS>>(&mut self) {
        let params = self.name::<R::Params>();
        let response = self.name::<R::Response>();
        self.requests +=
            &format!("  '{}': {{ params: {params}; response: {response} }};\n", R::METHOD);
    }

    fn topic<T: Topic<Params: TS, Value: TS>>(&mut self) {
        let params = self.name::<T::Params>();
        let value = self.name::<T::Value>();
        self.topics += &format!("  '{}': {{ params: {params}; value: {value} }};\n", T::NAME);
    }
}
