//! Stories of terminals and threads. Each ends in who shows what, with `?` before a thread in doubt.

use std::path::PathBuf;

use super::*;

type Screen = (char, Timestamp, Start, Option<Timestamp>, Option<Title>);

#[derive(Default)]
struct Story {
    pairing: Pairing,
    now: i64,
    viewers: Vec<Screen>,
    threads: Vec<(&'static str, PathBuf, Timestamp, Timestamp, Noted, bool)>,
    is_unwatched: bool,
    has_no_counter: bool,
}

fn id(viewer: char) -> ProcessId {
    ProcessId { pid: viewer.into(), start: 0 }
}

impl Story {
    fn time(&self) -> Timestamp {
        Timestamp::from_millisecond(self.now).unwrap()
    }

    fn start_in(&mut self, viewer: char, cwd: &str, intent: Intent) -> &mut Story {
        let start = Start { intent, cwd: Some(cwd.into()), stands_alone: false };
        self.viewers.push((viewer, self.time(), start, Some(self.time()), None));
        self.wait(300, "")
    }

    fn start(&mut self, viewer: char) -> &mut Story {
        self.start_in(viewer, "/app", Intent::New)
    }

    /// A new thread, or one that is resumed. `writers` draw around that time.
    fn take_up_in(
        &mut self,
        thread: &'static str,
        cwd: &str,
        noted: Noted,
        writers: &str,
    ) -> &mut Story {
        let now = self.time();
        match self.threads.iter_mut().find(|it| it.0 == thread) {
            Some(known) => known.3 = now,
            None => self.threads.push((thread, cwd.into(), now, now, noted, false)),
        }
        self.wait(100, writers)
    }

    fn take_up(&mut self, thread: &'static str, writers: &str) -> &mut Story {
        self.take_up_in(thread, "/app", Noted::Yes, writers)
    }

    /// A viewer that starts by itself, with its first thread.
    fn open(&mut self, viewer: char, thread: &'static str) -> &mut Story {
        self.start(viewer).take_up(thread, &viewer.to_string()).wait(30_000, "")
    }

    fn turn(&mut self, thread: &str, runs: bool) -> &mut Story {
        for it in self.threads.iter_mut().filter(|it| it.0 == thread) {
            it.5 = runs;
        }
        self
    }

    fn title(&mut self, viewer: char, title: &str) -> &mut Story {
        for it in self.viewers.iter_mut().filter(|it| it.0 == viewer) {
            it.4 = Some(Title::parse(title));
        }
        self
    }

    fn end(&mut self, viewer: char) -> &mut Story {
        self.viewers.retain(|it| it.0 != viewer);
        self
    }

    fn unload(&mut self, thread: &str) -> &mut Story {
        self.threads.retain(|it| it.0 != thread);
        self
    }

    fn watch(&mut self) -> &mut Story {
        self.is_unwatched = false;
        self
    }

    fn wait(&mut self, milliseconds: i64, writers: &str) -> &mut Story {
        for _ in 0..milliseconds / 100 {
            self.now += 100;
            let now = self.time();
            for it in self.viewers.iter_mut().filter(|it| writers.contains(it.0)) {
                it.3 = Some(now);
            }
            let viewers =
                self.viewers.iter().map(|(name, started, start, wrote_at, title)| Viewer {
                    id: id(*name),
                    started: *started,
                    start,
                    wrote_at: if self.has_no_counter { None } else { *wrote_at },
                    title: title.as_ref(),
                });
            let threads =
                self.threads.iter().map(|(id, cwd, created, taken_up, noted, in_turn)| Loaded {
                    id,
                    name: Some(id),
                    cwd: Some(cwd),
                    created: Some(*created),
                    taken_up: *taken_up,
                    noted: *noted,
                    owner: None,
                    in_turn: *in_turn,
                });
            if !self.is_unwatched {
                self.pairing.update(&Vec::from_iter(viewers), &Vec::from_iter(threads), now);
            }
        }
        self
    }

    #[track_caller]
    fn gives(&mut self, expected: &str) -> &mut Story {
        let Pairs { shown, in_doubt, .. } = &self.pairing.pairs;
        let shown =
            shown.iter().map(|(viewer, id)| format!("{}:{id}", char::from(viewer.pid as u8)));
        let words = shown.chain(in_doubt.iter().map(|id| format!("?{id}")));
        assert_eq!(Vec::from_iter(words).join(" "), expected);
        self
    }
}

fn unwatched() -> Story {
    Story { is_unwatched: true, ..Story::default() }
}

#[test]
fn terminals_that_start_one_after_another_are_told_apart_even_afterwards() {
    for mut story in [Story::default(), unwatched()] {
        story.open('a', "one").open('b', "two").watch().wait(100, "").gives("a:one b:two");
    }
}

#[test]
fn terminals_that_start_together_are_told_apart_by_folder_or_by_the_first_turn() {
    let mut story = Story::default();
    story.start('a').start('b').start_in('c', "/shop", Intent::New);
    story.take_up("one", "abc").take_up("two", "abc").take_up_in(
        "three",
        "/shop",
        Noted::Yes,
        "abc",
    );
    story.wait(3000, "").gives("c:three ?one ?two");
    story.turn("one", true).wait(500, "b").gives("a:two b:one c:three");
}

#[test]
fn typing_in_the_other_terminal_only_delays_that() {
    let mut story = Story::default();
    story.start('a').start('b').take_up("one", "ab").take_up("two", "ab").wait(3000, "");
    story
        .turn("one", true)
        .wait(3000, "ab")
        .gives("?one ?two")
        .wait(3200, "b")
        .gives("a:two b:one");
}

#[test]
fn a_new_thread_goes_to_the_terminal_that_redraws() {
    let mut story = Story::default();
    story
        .open('a', "one")
        .open('b', "two")
        .take_up("three", "a")
        .wait(500, "")
        .gives("a:three b:two");
    story.turn("three", true).take_up("four", "ab").wait(500, "a").gives("a:three b:four");
    story.take_up("one", "b").wait(500, "a").gives("a:three b:one");
}

#[test]
fn when_both_redraw_a_title_or_the_unloading_decides() {
    let doubtful = || {
        let mut story = Story::default();
        story.open('a', "one").open('b', "two").take_up("three", "ab").wait(500, "");
        story.gives("?one ?three ?two");
        story
    };
    doubtful().title('a', "one | app").title('b', "app").wait(1500, "").gives("a:one b:three");
    doubtful().unload("two").wait(100, "").gives("a:one b:three");
    doubtful().end('b').wait(100, "").gives("?one ?three");
}

#[test]
fn with_no_count_of_bytes_the_titles_tell_who_works() {
    let mut story = Story { has_no_counter: true, ..Story::default() };
    story
        .start('a')
        .start('b')
        .take_up("one", "")
        .take_up("two", "")
        .title('a', "app")
        .title('b', "app");
    story.wait(3000, "").turn("two", true).wait(3000, "").gives("?one ?two");
    story.title('a', "⠋ app").wait(1600, "").gives("a:two b:one");
}

#[test]
fn a_turn_whose_terminal_has_gone_is_given_to_no_other() {
    let mut story = Story::default();
    story
        .open('a', "one")
        .open('b', "two")
        .turn("two", true)
        .end('b')
        .wait(5000, "a")
        .gives("a:one");

    let mut story = unwatched();
    story.open('a', "one").open('b', "two").turn("two", true).end('b').watch();
    story.wait(3000, "a").gives("?one ?two").wait(3200, "").gives("a:one");
}

#[test]
fn a_thread_of_another_client_displaces_none() {
    let mut story = Story::default();
    story.open('a', "one").take_up_in("two", "/app", Noted::No, "").wait(500, "").gives("a:one");
    story.take_up_in("three", "/shop", Noted::No, "a").wait(500, "").gives("a:one");
    story.take_up_in("four", "/app", Noted::No, "a").wait(500, "").gives("?four ?one");
}

#[test]
fn a_terminal_at_the_list_of_threads_gets_no_new_one() {
    let mut story = Story::default();
    story.open('a', "one").start_in('b', "/app", Intent::Pick).take_up("two", "ab").wait(500, "");
    story.gives("a:two").wait(5000, "").take_up("one", "b").wait(500, "").gives("a:two b:one");
}

#[test]
fn one_thread_can_show_in_two_terminals() {
    let mut story = Story::default();
    story.open('a', "one").start_in('b', "/shop", Intent::Resume("one".into()));
    story.take_up("one", "ab").wait(500, "").gives("a:one b:one");
}
