//! What one client has subscribed to.

use std::any::Any;
use std::collections::BTreeMap;

use bellboard_protocol::Topic;

#[derive(Default)]
pub(super) struct Subscriptions(BTreeMap<&'static str, Subscription>);

struct Subscription {
    params: Box<dyn Any>,
    /// The topic's feature has not heard of it yet.
    is_new: bool,
    last_value: Option<Box<dyn Any>>,
}

impl Subscriptions {
    pub fn add<T: Topic>(&mut self, params: T::Params) {
        let subscription =
            Subscription { params: Box::new(params), is_new: true, last_value: None };
        self.0.insert(T::NAME, subscription);
    }

    pub fn remove<T: Topic>(&mut self) {
        self.0.remove(T::NAME);
    }

    pub fn params<T: Topic>(&self) -> Option<&T::Params> {
        self.0.get(T::NAME)?.params.downcast_ref()
    }

    pub fn take_new<T: Topic>(&mut self) -> Option<T::Params> {
        let is_new = std::mem::take(&mut self.0.get_mut(T::NAME)?.is_new);
        if is_new { self.params::<T>().cloned() } else { None }
    }

    /// Returns whether the client subscribes, and has not been sent this value last.
    pub fn note_value<T: Topic<Value: Clone + PartialEq>>(&mut self, value: &T::Value) -> bool {
        let Some(subscription) = self.0.get_mut(T::NAME) else { return false };
        if subscription.last_value.as_ref().and_then(|it| it.downcast_ref()) == Some(value) {
            return false;
        }
        subscription.last_value = Some(Box::new(value.clone()));
        true
    }
}
