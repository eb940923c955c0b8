//! Which program shows which chat, among those of one folder. A program takes up a chat when it starts,
//! and another after a command such as `/clear`. Each such moment is an opening, which one chat fills.

use jiff::{SignedDuration, Timestamp};

use super::files::TypedLine;

/// A program takes up its chat within this long, even on a busy machine. So an opening that is older
/// than another by more has had its chat, whose file was deleted while it was empty.
const LONGEST_START: SignedDuration = SignedDuration::from_secs(30);
/// Linux dates a process from the time of boot, which it knows to the second.
const CLOCK_SLACK: SignedDuration = SignedDuration::from_secs(1);
/// A prompt reaches its chat within this long of being typed. It may be what dates a resume.
const PROMPT_DELAY: SignedDuration = SignedDuration::from_secs(10);

pub(super) struct ProgramFacts<'a> {
    pub started_at: Timestamp,
    pub ended_at: Option<Timestamp>,
    pub is_headless: bool,
    pub named_chat: Option<&'a str>,
}

/// Programs are named by their places in the list.
pub(super) struct ChatFacts<'a> {
    pub id: &'a str,
    /// When it was begun, or last resumed.
    pub taken_at: Timestamp,
    pub last_at: Timestamp,
    /// The programs that drew nothing while it moved on.
    pub silent: Vec<usize>,
}

pub(super) struct Facts<'a> {
    pub programs: Vec<ProgramFacts<'a>>,
    /// In the order in which they were taken up.
    pub chats: Vec<ChatFacts<'a>>,
    pub typed_lines: &'a [TypedLine],
    /// Every program that has run since then is listed.
    pub watched_since: Timestamp,
}

#[derive(Clone, Copy)]
struct Opening {
    program: usize,
    from: Timestamp,
    /// When the next line was typed there.
    until: Option<Timestamp>,
    is_start: bool,
}

impl Facts<'_> {
    /// For each chat, the programs that may have taken it up.
    pub fn pair(&self) -> Vec<Vec<usize>> {
        let start = |(program, facts): (usize, &ProgramFacts)| Opening {
            program,
            from: facts.started_at.checked_sub(CLOCK_SLACK).unwrap_or(facts.started_at),
            until: None,
            is_start: true,
        };
        let mut openings = Vec::from_iter(self.programs.iter().enumerate().map(start));
        let mut owners = vec![None; self.chats.len()];
        while let Some((chat, place)) = self.next_certain(&owners, &openings) {
            let opening = openings.remove(place);
            owners[chat] = Some(opening.program);
            if opening.is_start {
                openings.extend(self.switches(&self.chats[chat], opening));
            }
        }
        let candidates = |(place, chat): (usize, &ChatFacts)| {
            if let Some(owner) = owners[place] {
                return vec![owner];
            }
            let fitting = self.fitting(chat, &openings).into_iter();
            let mut programs = Vec::from_iter(fitting.map(|it| openings[it].program));
            programs.sort();
            programs.dedup();
            if programs.is_empty() { self.switched_unseen(chat, &owners) } else { programs }
        };
        self.chats.iter().enumerate().map(candidates).collect()
    }

    /// The first chat with no owner that only one opening fits, and that opening.
    fn next_certain(
        &self,
        owners: &[Option<usize>],
        openings: &[Opening],
    ) -> Option<(usize, usize)> {
        let mut unowned = self.chats.iter().enumerate().filter(|(it, _)| owners[*it].is_none());
        unowned.find_map(|(place, chat)| match self.fitting(chat, openings)[..] {
            [opening] => Some((place, opening)),
            _ => None,
        })
    }

    fn fitting(&self, chat: &ChatFacts, openings: &[Opening]) -> Vec<usize> {
        let named = |it: &Opening| self.programs[it.program].named_chat.filter(|_| it.is_start);
        let fits = |it: &Opening| {
            it.from <= chat.taken_at
                && it.until.is_none_or(|until| chat.taken_at.duration_since(until) <= PROMPT_DELAY)
                && named(it).is_none_or(|id| id == chat.id)
                && self.may_show(it.program, chat)
        };
        let mut places = Vec::from_iter((0..openings.len()).filter(|it| fits(&openings[*it])));
        if places.iter().any(|it| named(&openings[*it]).is_some()) {
            places.retain(|it| named(&openings[*it]).is_some());
        }
        if let Some(latest) = places.iter().map(|it| openings[*it].from).max() {
            places.retain(|it| latest.duration_since(openings[*it].from) <= LONGEST_START);
        }
        places
    }

    fn may_show(&self, program: usize, chat: &ChatFacts) -> bool {
        let ended_at = self.programs[program].ended_at;
        ended_at.is_none_or(|at| chat.last_at <= at) && !chat.silent.contains(&program)
    }

    /// The further openings of the program whose start this chat has filled. That may have begun with another
    /// chat, which it has since deleted or resumed, and its lines are then those that led to this one.
    fn switches(&self, chat: &ChatFacts, start: Opening) -> Vec<Opening> {
        let mut lines = Vec::from_iter(self.typed_lines.iter().filter(|it| it.at >= start.from));
        let has_own_lines = lines.iter().any(|line| line.first_chat == chat.id);
        let last_before = lines.iter().copied().rfind(|line| line.at <= chat.taken_at);
        match last_before.filter(|line| line.switches_chat && !has_own_lines) {
            Some(leading) => {
                lines.retain(|it| it.first_chat == leading.first_chat && it.at > leading.at)
            }
            None => lines.retain(|it| it.first_chat == chat.id),
        }
        let switches = lines.iter().enumerate().filter(|(_, line)| line.switches_chat);
        let opening = |(place, line): (usize, &&TypedLine)| Opening {
            program: start.program,
            from: line.at,
            until: lines.get(place + 1).map(|next| next.at),
            is_start: false,
        };
        switches.map(opening).collect()
    }

    /// A chat that began while the programs were known, and was typed in, is that of one which has switched
    /// in some other way.
    fn switched_unseen(&self, chat: &ChatFacts, owners: &[Option<usize>]) -> Vec<usize> {
        let is_during = |line: &TypedLine| {
            chat.taken_at.duration_since(line.at) <= PROMPT_DELAY && line.at <= chat.last_at
        };
        if chat.taken_at <= self.watched_since || !self.typed_lines.iter().any(is_during) {
            return Vec::new();
        }
        let is_busy_elsewhere = |program| {
            let mut own = self.chats.iter().zip(owners).filter(|(_, it)| **it == Some(program));
            own.any(|(other, _)| other.taken_at < chat.taken_at && other.last_at > chat.taken_at)
        };
        let fits = |&program: &usize| {
            let facts = &self.programs[program];
            !facts.is_headless
                && facts.started_at <= chat.taken_at
                && self.may_show(program, chat)
                && !is_busy_elsewhere(program)
        };
        (0..self.programs.len()).filter(fits).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(second: i64) -> Timestamp {
        Timestamp::from_second(second).unwrap()
    }

    fn program(start: i64) -> ProgramFacts<'static> {
        ProgramFacts { started_at: at(start), ended_at: None, is_headless: false, named_chat: None }
    }

    fn chat(id: &'static str, taken: i64) -> ChatFacts<'static> {
        ChatFacts { id, taken_at: at(taken), last_at: at(taken + 1), silent: Vec::new() }
    }

    fn facts(starts: &[i64], chats: &[(&'static str, i64)]) -> Facts<'static> {
        Facts {
            programs: starts.iter().copied().map(program).collect(),
            chats: chats.iter().map(|(id, taken)| chat(id, *taken)).collect(),
            typed_lines: &[],
            watched_since: at(1000),
        }
    }

    #[test]
    fn programs_that_start_in_turn_are_told_apart() {
        assert_eq!(facts(&[0, 10], &[("a", 4), ("b", 14)]).pair(), [[0], [1]]);
        // The first one's empty file has been deleted.
        assert_eq!(facts(&[0, 100], &[("b", 104)]).pair(), [[1]]);
    }

    #[test]
    fn programs_that_start_together_are_told_apart_by_a_turn() {
        let mut facts = facts(&[0, 1], &[("a", 4), ("b", 5)]);
        assert_eq!(facts.pair(), [[0, 1], [0, 1]]);
        facts.chats[1].silent.push(1);
        assert_eq!(facts.pair(), [[1], [0]]);
    }

    #[test]
    fn arguments_name_a_chat() {
        let mut facts = facts(&[0, 1], &[("a", 4), ("b", 5)]);
        facts.programs[0].named_chat = Some("b");
        assert_eq!(facts.pair(), [[1], [0]]);
    }

    #[test]
    fn the_chat_of_a_program_that_has_gone_is_no_others() {
        assert_eq!(facts(&[0], &[("a", 4), ("gone", 500)]).pair(), [vec![0], vec![]]);
        let mut facts = facts(&[0, 2000], &[("a", 4), ("gone", 2004)]);
        facts.programs[1].ended_at = Some(at(2100));
        assert_eq!(facts.pair(), [[0], [1]]);
    }

    #[test]
    fn a_typed_command_says_which_program_has_switched() {
        let line = |second, switches_chat| TypedLine {
            first_chat: "a".into(),
            at: at(second),
            switches_chat,
        };
        let lines = [line(200, true), line(210, false), line(400, true)];
        let chats = [("a", 4), ("b", 104), ("c", 200), ("gone", 300), ("d", 401)];
        let facts = Facts { typed_lines: &lines, ..facts(&[0, 100], &chats) };
        assert_eq!(facts.pair(), [vec![0], vec![1], vec![0], vec![], vec![0]]);
    }

    #[test]
    fn a_program_can_come_back_to_its_first_chat() {
        let line =
            |second| TypedLine { first_chat: "a".into(), at: at(second), switches_chat: true };
        let lines = [line(200), line(300)];
        let facts = Facts { typed_lines: &lines, ..facts(&[0], &[("b", 200), ("a", 305)]) };
        assert_eq!(facts.pair(), [[0], [0]]);
    }

    #[test]
    fn a_chat_that_begins_while_watched_is_kept_if_it_is_typed_in() {
        let mut facts = facts(&[0], &[("a", 4), ("b", 2000)]);
        assert_eq!(facts.pair(), [vec![0], vec![]]);
        let lines = [TypedLine { first_chat: "a".into(), at: at(2001), switches_chat: false }];
        facts.typed_lines = &lines;
        assert_eq!(facts.pair(), [[0], [0]]);
    }
}
