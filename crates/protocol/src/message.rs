//! What requests and topics have in common.

use bellboard_core::SessionKey;
use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TS;

pub trait Request: 'static {
    const METHOD: &str;
    const REFRESH: Refresh;
    type Params: Serialize + DeserializeOwned + 'static;
    type Response: Serialize + DeserializeOwned + Send + 'static;
}

/// A value that changes. A subscriber gets it at once, and then whenever it has changed. To
/// subscribe again replaces the parameters.
pub trait Topic: 'static {
    /// The method of its notifications.
    const NAME: &str;
    const REFRESH: Refresh = Refresh::Nothing;
    type Params: Clone + Serialize + DeserializeOwned + 'static;
    type Value: Serialize + DeserializeOwned + Send + Sync + 'static;

    /// Joins a value that a slow client has not been sent yet to a newer one.
    fn merge(unsent: &mut Self::Value, newer: Self::Value) {
        *unsent = newer;
    }

    /// How many events a value holds that cannot be skipped.
    fn backlog(_: &Self::Value) -> usize {
        0
    }

    fn subscribe_method() -> String {
        format!("subscribe/{}", Self::NAME)
    }

    fn unsubscribe_method() -> String {
        format!("unsubscribe/{}", Self::NAME)
    }
}

/// What the engine brings up to date before it handles a request.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Refresh {
    Nothing,
    /// The rows take in all that the engine has heard.
    Rows,
    /// The agents' files are read again first, so that the answer is no older than the request.
    Files,
}

/// The parameters of a request that the session's own machine answers.
pub trait AboutSession {
    fn session_mut(&mut self) -> &mut SessionKey;
}

impl AboutSession for SessionKey {
    fn session_mut(&mut self) -> &mut SessionKey {
        self
    }
}

pub trait Visitor {
    fn request<R: Request<Params: TS, Response: TS>>(&mut self);
    fn topic<T: Topic<Params: TS, Value: TS>>(&mut self);
}

/// Declares requests that only Rust clients make: `Name("method", Refresh): Params => Response;`.
macro_rules! rust_requests {
    ($($(#[$doc:meta])* $name:ident($method:literal, $refresh:ident): $params:ty => $response:ty;)*) => {$(
        $(#[$doc])*
        pub enum $name {}

        impl $crate::Request for $name {
            const METHOD: &str = $method;
            const REFRESH: $crate::Refresh = $crate::Refresh::$refresh;
            type Params = $params;
            type Response = $response;
        }
    )*};
}

/// Declares requests in the same way, and has their types generated for the extension too.
macro_rules! requests {
    ($($(#[$doc:meta])* $name:ident($method:literal, $refresh:ident): $params:ty => $response:ty;)*) => {
        rust_requests! { $($(#[$doc])* $name($method, $refresh): $params => $response;)* }

        pub(crate) fn visit_requests(visitor: &mut impl $crate::Visitor) {
            $(visitor.request::<$name>();)*
        }
    };
}
