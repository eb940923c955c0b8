//! Shares work among the cores, and hands the results on in order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use bellboard_core::Language;

/// More would only wait for the disk, and each has a buffer.
const MOST_THREADS: usize = 8;

/// `work` gets a buffer that its thread keeps. Once `take` breaks, no further item is begun.
pub(crate) fn in_order<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T, &mut Vec<u8>) -> R + Sync,
    mut take: impl FnMut(&T, R) -> ControlFlow<()>,
) {
    let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    let next = AtomicUsize::new(0);
    let language = Language::current();
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..threads.min(items.len()) {
            let sender = sender.clone();
            let next = &next;
            let work = &work;
            scope.spawn(move || {
                let _language = language.enter();
                let mut buffer = Vec::new();
                loop {
                    let at = next.fetch_add(1, Ordering::Relaxed);
                    let Some(item) = items.get(at) else { return };
                    if sender.send((at, work(item, &mut buffer))).is_err() {
                        return;
                    }
                }
            });
        }
        drop(sender);
        let mut early = BTreeMap::new();
        let mut taken = 0;
        for (at, result) in results {
            early.insert(at, result);
            while let Some(result) = early.remove(&taken) {
                if take(&items[taken], result).is_break() {
                    return;
                }
                taken += 1;
            }
        }
    });
}

pub(crate) fn map<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T, &mut Vec<u8>) -> R + Sync,
) -> Vec<R> {
    let mut results = Vec::new();
    in_order(items, work, |_, result| {
        results.push(result);
        ControlFlow::Continue(())
    });
    results
}
