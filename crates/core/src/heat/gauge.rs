//! All that one window draws of heat.

use std::path::PathBuf;

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::tint::tint;
use super::{Band, Bands, Basis, HeatSource, Metric, RecentlyEnded, TintScope};
use crate::catalog::{self, label, length, moment};
use crate::quota::whole_percent;
use crate::settings::{HeatSettings, Values};
use crate::tint::Colors;
use crate::{Context, Level, Limit, RenderContext, Session, SessionKey, tr};

const METRICS: [Metric; 4] = [Metric::Context, Metric::FiveHour, Metric::Weekly, Metric::Focus];
/// The tooltip's times are to the minute.
const TOOLTIP_LIFE: SignedDuration = SignedDuration::from_mins(1);

/// What a window knows that heat depends on.
#[derive(Debug, Clone, Default, Serialize, Deserialize, TS)]
#[ts(rename = "HeatRequest")]
pub struct Request {
    pub window_pid: u32,
    /// The path of its project.
    #[serde(default)]
    pub project: Option<PathBuf>,
    pub active_terminal: Option<u32>,
    /// Those of its [`HeatSettings`] that the user has set, unchecked.
    #[ts(type = "Record<string, unknown>")]
    pub settings: serde_json::Map<String, Value>,
    pub reduces_motion: bool,
    #[serde(default)]
    pub has_light_theme: bool,
    /// For heat or for its project, by this window or by another.
    #[serde(default)]
    pub is_status_bar_tinted: bool,
    /// A percent to show in place of the real one.
    pub simulated: Option<u8>,
    pub wants_readings: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Heat {
    /// None if there is nothing to follow.
    pub band: Option<Band>,
    pub item: Option<Item>,
    pub tint_scope: TintScope,
    pub tint: Colors,
    /// A real context is hot, and the tint is off.
    pub offers_tint: bool,
    /// If they were asked for: one for each session that has heat, the hottest first.
    pub readings: Vec<Entry>,
    /// Each band with the percent at which it begins, and that percent's level.
    pub bands: Vec<(Band, u8, Level)>,
    /// What is wrong with the settings. A bad one has its default.
    pub problems: Vec<String>,
    /// When to work it out again even if nothing changes.
    #[serde(skip)]
    pub holds_ms: Option<u32>,
}

/// The status bar item.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "HeatItem")]
pub struct Item {
    /// Its texts, with the editor's `$(icon)`s, to be shown in turn.
    pub frames: Vec<String>,
    pub frame_ms: u32,
    /// That of the percent that it shows or follows, which gives it the colour that the list would. On a
    /// tinted status bar it has none.
    pub level: Option<Level>,
    /// Plain text.
    pub tooltip: String,
    pub spoken: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "HeatEntry")]
pub struct Entry {
    /// None once it has ended.
    pub session: Option<SessionKey>,
    pub name: String,
    pub project: Option<String>,
    pub band: Band,
    pub level: Level,
    pub says: String,
    pub is_followed: bool,
}

/// One session's figures.
#[derive(Clone, Copy)]
struct Figures<'a> {
    session: &'a Session,
    /// How long it lingers on, if it has ended.
    lingers: Option<SignedDuration>,
    limits: &'a [Limit],
    settings: &'a HeatSettings,
}

impl Figures<'_> {
    fn limit(&self, metric: Metric) -> Option<&Limit> {
        let window = match metric {
            Metric::FiveHour => "five_hour",
            Metric::Weekly => "seven_day",
            Metric::Context | Metric::Focus => return None,
        };
        let Session { agent, details, .. } = self.session;
        self.limits
            .iter()
            .find(|it| it.agent == *agent && it.account == details.account && it.window == window)
    }

    fn percent(&self, metric: Metric) -> Option<u8> {
        match metric {
            Metric::Context => context_percent(self.session.details.context?, self.settings),
            Metric::Focus => self.session.focus_percent,
            _ => Some(whole_percent(self.limit(metric)?.used_percent?) as u8),
        }
    }

    /// What heat follows, and its percent.
    fn heat(&self) -> Option<(Metric, u8)> {
        let known = |metric| Some((metric, self.percent(metric)?));
        match self.settings.heat_follows {
            HeatSource::Context => None,
            HeatSource::FiveHour => known(Metric::FiveHour),
            HeatSource::Weekly => known(Metric::Weekly),
            HeatSource::Hottest => {
                METRICS[..3].iter().rev().copied().filter_map(known).max_by_key(|it| it.1)
            }
        }
        .or(known(Metric::Context))
    }

    fn text(&self, metric: Metric) -> String {
        let Some(percent) = self.percent(metric) else { return tr!("unknown") };
        let text = catalog::percent(percent.into());
        let is_estimate = metric == Metric::Context
            && self.session.details.context.is_some_and(|it| it.estimated);
        if is_estimate { tr!("estimate", value = text) } else { text }
    }

    /// Such as `Context 25% · 5h 40%`.
    fn labelled(&self, metrics: impl Iterator<Item = Metric>) -> String {
        let labelled = |metric| {
            tr!("heat-labelled", label = label("brief", metric), value = self.text(metric))
        };
        Vec::from_iter(metrics.map(labelled)).join(" · ")
    }

    fn tooltip(&self, RenderContext { now, zone, .. }: RenderContext) -> Vec<String> {
        let line = |metric| {
            let line = tr!("labelled", label = label("metric", metric), value = self.text(metric));
            match self.limit(metric).and_then(|limit| limit.resets_at).filter(|at| now < *at) {
                Some(at) => {
                    let reset = tr!(
                        "usage-resets",
                        time = moment(at, now, zone),
                        length = length(at.duration_since(now))
                    );
                    format!("{line} · {reset}")
                }
                None if metric == Metric::Context => {
                    format!("{line} · {}", label("basis", basis(self.session, self.settings)))
                }
                None => line,
            }
        };
        let name = match self.lingers {
            Some(_) => tr!("heat-ended", name = &self.session.name),
            None => self.session.name.clone(),
        };
        [name].into_iter().chain(METRICS.map(line)).chain([tr!("heat-focus-note")]).collect()
    }
}

/// The basis that the user chose, unless what it takes is unknown.
fn basis(session: &Session, settings: &HeatSettings) -> Basis {
    let known = session.details.context.and_then(|context| share(context, settings));
    if known.is_some() { settings.heat_basis } else { Basis::Agent }
}

fn share(context: Context, settings: &HeatSettings) -> Option<u8> {
    match settings.heat_basis {
        Basis::Agent => context.percent,
        Basis::Window => Context::share(context.tokens, context.window?),
        Basis::Compaction if settings.heat_compaction_percent > 0.0 => {
            let share = f64::from(context.percent?) * 100.0 / settings.heat_compaction_percent;
            Some(share.round().min(100.0) as u8)
        }
        Basis::Compaction => Context::share(context.tokens, context.compacts_at?),
    }
}

fn context_percent(context: Context, settings: &HeatSettings) -> Option<u8> {
    share(context, settings).or(context.percent)
}

pub fn heat(
    request: &Request,
    sessions: &[&Session],
    limits: &[Limit],
    recently_ended: &RecentlyEnded,
    render: RenderContext,
) -> Heat {
    let mut settings = HeatSettings::default();
    let problems =
        request.settings.iter().filter_map(|(name, it)| settings.set(name, it).err()).collect();
    let settings = &settings;
    let bands = Bands::new(&settings.heat_bands);

    let live =
        sessions.iter().copied().filter(|it| it.details.account.is_some()).map(|it| (it, None));
    let ended = recently_ended
        .lingering(render.settings, render.now)
        .into_iter()
        .map(|(it, left)| (it, Some(left)));
    let figures = |(session, lingers)| Figures { session, lingers, limits, settings };
    let mut all = Vec::from_iter(live.chain(ended).map(figures));
    all.sort_by_cached_key(|it| std::cmp::Reverse(it.heat().map(|(_, percent)| percent)));
    let is_active = |it: &&Figures| {
        it.session.terminal_pid.is_some() && it.session.terminal_pid == request.active_terminal
    };
    let is_here = |it: &&Figures| {
        let is_its = match (it.session.window_pid, it.session.counts_in(), &request.project) {
            (Some(window), ..) => window == request.window_pid,
            (None, Some(its_project), Some(project)) => its_project.starts_with(project),
            (None, ..) => false,
        };
        is_its && !it.session.muted
    };
    let followed = all.iter().find(is_active).or(all.iter().find(is_here));

    let simulated = request.simulated.map(|percent| (Metric::Context, percent.min(100)));
    let heat = simulated.or(followed.and_then(Figures::heat));
    let band = heat.map(|(_, percent)| bands.of(percent));
    let colors = match band {
        Some(band) if settings.tint != TintScope::Off => {
            tint(band, &settings.tint_surfaces, settings.tint_strength, request.has_light_theme)
        }
        _ => Default::default(),
    };
    let is_hidden =
        !settings.show_heat || settings.heat_hides_when_cold && band <= Some(Band::Cold);
    let item = if is_hidden || (followed.is_none() && simulated.is_none()) {
        None
    } else {
        let figures = if simulated.is_some() { None } else { followed };
        Some(item(request, settings, heat.zip(band), figures, render))
    };
    let entry = |figures: &Figures| {
        let (_, percent) = figures.heat()?;
        Some(Entry {
            session: if figures.lingers.is_none() { Some(figures.session.key()) } else { None },
            name: figures.session.name.clone(),
            project: figures.session.project.clone(),
            band: bands.of(percent),
            level: render.settings.level(percent),
            says: figures.labelled(METRICS.into_iter().filter(|it| figures.percent(*it).is_some())),
            is_followed: followed.is_some_and(|it| std::ptr::eq(it, figures)),
        })
    };
    let holds = followed.map(|it| it.lingers.unwrap_or(TOOLTIP_LIFE).min(TOOLTIP_LIFE));
    Heat {
        band,
        item,
        tint_scope: settings.tint,
        tint: colors,
        offers_tint: settings.tint == TintScope::Off
            && settings.show_heat
            && simulated.is_none()
            && band >= Some(Band::Hot),
        readings: if request.wants_readings {
            all.iter().filter_map(entry).collect()
        } else {
            Vec::new()
        },
        bands: Band::ALL
            .map(|band| (band, bands.start(band), render.settings.level(bands.start(band))))
            .into(),
        problems,
        holds_ms: holds.map(|it| it.as_millis() as u32 + 1),
    }
}

/// The figures that the user has chosen, and always a limit that heat follows. That takes the place
/// of the context's if no other is chosen.
fn shown_metrics(settings: &HeatSettings, followed: Option<Metric>) -> Vec<Metric> {
    match (&settings.heat_shows[..], followed) {
        ([], _) => Vec::new(),
        ([Metric::Context], Some(followed)) => vec![followed],
        (chosen, _) => {
            let followed = followed.filter(|metric| *metric != Metric::Context);
            METRICS.into_iter().filter(|it| chosen.contains(it) || Some(*it) == followed).collect()
        }
    }
}

/// With no `figures`, the heat is simulated.
fn item(
    request: &Request,
    settings: &HeatSettings,
    heat: Option<((Metric, u8), Band)>,
    figures: Option<&Figures>,
    render: RenderContext,
) -> Item {
    let band = heat.map_or(Band::Cold, |(_, band)| band);
    let shown = shown_metrics(settings, heat.map(|((metric, _), _)| metric));
    let colored_percent = match (figures, &shown[..]) {
        (Some(figures), [only]) if *only != Metric::Focus => figures.percent(*only),
        _ => heat.map(|((_, percent), _)| percent),
    };
    let number = match (figures, &shown[..]) {
        (None, _) => heat.map(|((_, percent), _)| catalog::percent(percent.into())),
        (Some(_), []) => None,
        // A number needs no label if the user has asked for it, or the word behind it names its limit.
        (Some(figures), [only]) if settings.heat_shows.contains(only) || band == Band::Critical => {
            Some(figures.text(*only))
        }
        (Some(figures), _) => Some(figures.labelled(shown.into_iter())),
    };
    let word = match heat {
        // Compacting does nothing for a limit.
        Some(((metric, _), Band::Critical)) if metric != Metric::Context => {
            Some(tr!("heat-word-limit", limit = label("brief", metric)))
        }
        Some((_, Band::Critical)) => Some(tr!("heat-word-critical")),
        Some((_, Band::Meltdown)) => Some(tr!("heat-word-meltdown")),
        _ => None,
    };
    let words = [
        if settings.heat_number { number } else { None },
        word,
        if figures.is_none() { Some(tr!("heat-simulated")) } else { None },
    ];
    let frame = |icons: String| {
        Vec::from_iter([icons].into_iter().chain(words.iter().flatten().cloned())).join(" ")
    };
    let flames = |last: &str| "$(flame)".repeat((band as usize).saturating_sub(1)) + last;
    let frame_ms = match band {
        _ if !settings.heat_animation || request.reduces_motion => 0,
        Band::Cold | Band::Warm | Band::Toasty => 0,
        Band::Hot => 1000,
        Band::Blazing => 750,
        Band::Critical => 500,
        Band::Meltdown => 300,
    };
    let steady = frame(flames(if band == Band::Cold { "$(dashboard)" } else { "$(flame)" }));
    let headline = match heat {
        Some(((metric, percent), _)) => tr!(
            "heat-headline",
            band = label("band", band),
            metric = label("metric", metric),
            percent = catalog::percent(percent.into())
        ),
        None => tr!("heat-unknown"),
    };
    let details = figures.map_or_else(|| vec![tr!("heat-simulated-note")], |it| it.tooltip(render));
    let mut frames = vec![steady];
    if frame_ms > 0 {
        frames.push(frame(flames("$(sparkle)")));
    }
    Item {
        frames,
        frame_ms,
        level: match colored_percent {
            Some(percent) if !request.is_status_bar_tinted => Some(render.settings.level(percent)),
            _ => None,
        },
        tooltip: [vec![headline.clone()], details].concat().join("\n"),
        spoken: headline,
    }
}
