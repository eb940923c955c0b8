//! Every reply once, with the session that it counts for and its cost.

use std::collections::{BTreeMap, HashMap};

use bellboard_agents::history::Counts;
use bellboard_core::tokens::Reply;
use bellboard_core::tokens::prices::ModelPrices;
use jiff::Timestamp;

use crate::CountCache;
use crate::catalog::{Catalog, Transcript};

/// Subagents of subagents, or files that name each other.
const DEEPEST_NESTING: usize = 16;
/// An agent may create a transcript this many seconds after its first reply.
const CREATION_LAG: i64 = 2;

pub struct Tally<'a> {
    files: Vec<TalliedFile<'a>>,
    pub(crate) sessions: Vec<TalliedSession<'a>>,
    /// With their prices.
    pub(crate) models: Vec<(&'a str, ModelPrices)>,
    /// The replies that count.
    chosen: Vec<Place>,
}

struct TalliedFile<'a> {
    transcript: &'a Transcript,
    counts: &'a Counts,
    session: usize,
    /// The place in [`Tally::models`] of each of its own.
    models: Vec<usize>,
}

pub(crate) struct TalliedSession<'a> {
    pub id: &'a str,
    /// Its own, or else a subagent's.
    pub transcript: &'a Transcript,
    pub cwd: Option<&'a str>,
}

#[derive(Clone, Copy)]
struct Place {
    key: u64,
    file: u32,
    reply: u32,
}

/// A reply, and the places of its session and its model in the [`Tally`].
pub(crate) struct Counted<'a> {
    pub reply: &'a Reply,
    pub session: usize,
    pub model: usize,
    pub cost: Option<f64>,
}

impl<'a> Tally<'a> {
    pub fn new(catalog: &'a Catalog, cache: &'a CountCache) -> Tally<'a> {
        let counted = catalog.transcripts.iter().filter_map(|it| Some((it, cache.counts(it)?)));
        let mut counted = Vec::from_iter(counted.filter(|(_, counts)| !counts.replies.is_empty()));
        // Of two files with one reply, the older is taken for its own.
        counted.sort_by_key(|(it, _)| {
            (it.metadata.created().or(it.metadata.modified()).ok(), &it.file.path)
        });
        let parents: HashMap<&str, &str> = counted
            .iter()
            .filter_map(|(it, counts)| Some((it.file.session.as_str(), counts.parent.as_deref()?)))
            .collect();
        let mut tally = Tally {
            files: Vec::new(),
            sessions: Vec::new(),
            models: Vec::new(),
            chosen: Vec::new(),
        };
        let mut session_places = HashMap::new();
        let mut model_places = BTreeMap::new();
        for (transcript, counts) in counted {
            let id = root_of(&transcript.file.session, &parents);
            let cwd = counts.cwd.as_deref().or(transcript.file.cwd.as_deref());
            let new = TalliedSession { id, transcript, cwd };
            let session = *session_places.entry(id).or_insert(tally.sessions.len());
            if session == tally.sessions.len() {
                tally.sessions.push(new);
            } else if new.is_own_file() && !tally.sessions[session].is_own_file() {
                tally.sessions[session] = new;
            }
            let mut place_of = |model: &'a String| {
                *model_places.entry(model).or_insert_with(|| {
                    tally.models.push((model, ModelPrices::of(model)));
                    tally.models.len() - 1
                })
            };
            let models = counts.models.iter().map(&mut place_of).collect();
            tally.files.push(TalliedFile { transcript, counts, session, models });
        }
        tally.chosen = tally.choose();
        tally
    }

    pub(crate) fn replies(&self) -> impl Iterator<Item = Counted<'a>> {
        self.chosen.iter().map(|place| {
            let file = &self.files[place.file as usize];
            let reply = self.reply_at(place);
            let model = file.models[usize::from(reply.model)];
            Counted { reply, session: file.session, model, cost: self.models[model].1.cost(reply) }
        })
    }

    /// Without what a fork has copied, for a tally that lacks the originals. After `/clear`, Claude Code's
    /// new replies look like copies too, but they are younger than their file.
    pub(crate) fn own_replies(&self) -> impl Iterator<Item = Counted<'a>> {
        let is_own = |place: &Place, reply: &Reply| {
            let created = self.files[place.file as usize].transcript.metadata.created().ok();
            let created = created.and_then(|at| Timestamp::try_from(at).ok());
            !reply.is_copy
                || created.is_some_and(|at| at.as_second() - CREATION_LAG <= reply.second)
        };
        let placed = self.chosen.iter().zip(self.replies());
        placed.filter(move |(place, it)| is_own(place, it.reply)).map(|(_, counted)| counted)
    }

    fn reply_at(&self, place: &Place) -> &'a Reply {
        &self.files[place.file as usize].counts.replies[place.reply as usize]
    }

    /// Of a reply's copies the original counts. A copy may have been made before the reply was whole.
    fn choose(&self) -> Vec<Place> {
        let mut places =
            Vec::with_capacity(self.files.iter().map(|it| it.counts.replies.len()).sum());
        for (file, tallied) in (0..).zip(&self.files) {
            let replies = (0..).zip(&tallied.counts.replies);
            places.extend(replies.map(|(reply, it)| Place { key: it.key, file, reply }));
        }
        let rank = |place: &Place| {
            let reply = self.reply_at(place);
            let is_of_subagent = self.files[place.file as usize].transcript.file.is_of_subagent;
            (
                reply.is_copy,
                std::cmp::Reverse(reply.output),
                reply.second,
                is_of_subagent,
                place.file,
            )
        };
        places.sort_unstable_by(|a, b| a.key.cmp(&b.key).then_with(|| rank(a).cmp(&rank(b))));
        places.dedup_by_key(|place| place.key);
        places
    }
}

impl TalliedSession<'_> {
    fn is_own_file(&self) -> bool {
        self.transcript.file.session == self.id && !self.transcript.file.is_of_subagent
    }
}

fn root_of<'a>(mut session: &'a str, parents: &HashMap<&'a str, &'a str>) -> &'a str {
    for _ in 0..DEEPEST_NESTING {
        session = parents.get(session).copied().unwrap_or(session);
    }
    session
}
