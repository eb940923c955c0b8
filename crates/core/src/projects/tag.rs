//! All that a window draws of its own project's badge.

use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::color::{BLACK, Color, Rgb, WHITE};
use super::{Badge, ProjectRegistry, badges, icons};
use crate::heat::Surface;
use crate::settings::{Values, WindowSettings};
use crate::text::{one_line, without_controls};
use crate::tint::{Colors, paint_surface, paint_tag};
use crate::tr;

const LONGEST_NAME: usize = 32;

/// The status bar's colour in a theme that sets none.
const DEFAULT_BAR: Rgb = Rgb::of(0x007acc);
const PLAIN_DARK: Rgb = Rgb::of(0x181818);
const PLAIN_LIGHT: Rgb = Rgb::of(0xf8f8f8);
/// The built-in themes whose bar is not plain. A remote window cannot read their files.
const BUILT_IN: [(&str, Rgb); 11] = [
    ("Dark+", DEFAULT_BAR),
    ("Light+", DEFAULT_BAR),
    ("Visual Studio Dark", DEFAULT_BAR),
    ("Visual Studio Light", DEFAULT_BAR),
    ("Kimbie Dark", Rgb::of(0x423523)),
    ("Monokai", Rgb::of(0x414339)),
    ("Monokai Dimmed", Rgb::of(0x505050)),
    ("Quiet Light", Rgb::of(0x705697)),
    ("Red", Rgb::of(0x700000)),
    ("Solarized Dark", Rgb::of(0x00212b)),
    ("Solarized Light", Rgb::of(0xeee8d5)),
];

const TINTED: [Surface; 3] = [Surface::TitleBar, Surface::ActivityBar, Surface::StatusBar];

/// What the tag shows before the project's name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "TagStyle")]
pub enum Style {
    Icon,
    Square,
    Dot,
    Block,
    Tag,
    None,
}

/// What a window knows that its tag depends on.
#[derive(Debug, Clone, Default, Serialize, Deserialize, TS)]
#[ts(rename = "TagRequest")]
pub struct Request {
    /// The value of the setting `projectTagStyle`, not yet validated.
    #[ts(type = "unknown")]
    pub style: serde_json::Value,
    pub bar: Bar,
    /// The colour and the icon that the user is previewing.
    pub color: Option<String>,
    pub icon: Option<String>,
}

/// The editor tells no extension the colour of its status bar, so that is worked out from these.
#[derive(Debug, Clone, Default, Serialize, Deserialize, TS)]
#[ts(rename = "StatusBarFacts")]
pub struct Bar {
    pub is_light: bool,
    pub is_high_contrast: bool,
    pub theme: String,
    pub theme_file: Option<PathBuf>,
    /// The bar's colour in the colour customizations, which includes the tint of heat.
    pub customized: Option<String>,
    pub is_debugging: bool,
}

/// What a theme's file says of the status bar.
#[derive(Debug, Clone, PartialEq)]
pub enum ThemeBar {
    Unread,
    Unset,
    Set(String),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "ProjectTag")]
pub struct Tag {
    /// The tag's text, which may hold the editor's `$(icon)` syntax.
    pub text: String,
    /// The text's colour. Null where only the bar's own foreground is sure to be legible.
    pub color: Option<String>,
    /// The tooltip, as plain text.
    pub tooltip: String,
    pub spoken: String,
    /// The nearest named colour, for parts of the editor that take only theme colours.
    pub accent: String,
    /// Colour customizations. Those of the tint are empty unless the user has applied it.
    pub tint: Colors,
    pub fill: Colors,
    /// What is wrong with the setting, which then has its default.
    pub problem: Option<String>,
}

impl Bar {
    fn color(&self, in_file: &ThemeBar) -> Rgb {
        let plain = match (self.is_high_contrast, self.is_light) {
            (true, true) => WHITE,
            (true, false) => BLACK,
            (false, true) => PLAIN_LIGHT,
            (false, false) => PLAIN_DARK,
        };
        let id = self.theme.trim_start_matches("Default ");
        let of_theme = || match in_file {
            ThemeBar::Set(color) => plain.under(color),
            _ if self.is_high_contrast => None,
            ThemeBar::Unset => Some(DEFAULT_BAR),
            ThemeBar::Unread => BUILT_IN.iter().find(|it| it.0 == id).map(|it| it.1),
        };
        self.customized.as_ref().and_then(|it| plain.under(it)).or_else(of_theme).unwrap_or(plain)
    }
}

impl ProjectRegistry {
    pub fn tag(
        &self,
        path: &Path,
        palette: &[Color],
        request: &Request,
        in_file: &ThemeBar,
    ) -> Option<Tag> {
        let record = self.get(path)?;
        let Badge { icon, color } = self.badge(record, palette);
        let icon = match &request.icon {
            Some(tried) if icons::is_known(tried) => tried.clone(),
            _ => icon,
        };
        let tried = request.color.as_deref().map(|tried| badges::color(tried, palette));
        let shown = tried.as_ref().unwrap_or(&color);
        let mut settings = WindowSettings::default();
        let problem = settings.set("projectTagStyle", &request.style).err();
        let prefix = match settings.project_tag_style {
            Style::Icon => format!("$({icon}) "),
            Style::Square => "■ ".into(),
            Style::Dot => "● ".into(),
            Style::Block => "██ ".into(),
            Style::Tag => "$(tag) ".into(),
            Style::None => String::new(),
        };
        let name = one_line(&record.name, LONGEST_NAME).replace("$(", "$\u{200b}(");
        let badge = tr!("badge-described", color = &shown.name, icon = icons::words(&icon).0);
        let place = without_controls(&path.to_string_lossy());
        let bar = &request.bar;
        let tinted: &[Surface] = if record.is_tinted { &TINTED } else { &[] };
        let paint = |surface: &Surface| paint_surface(*surface, color.fill(), 1.0, bar.is_light);
        Some(Tag {
            text: prefix + &name,
            color: if bar.is_debugging { None } else { Some(shown.on(bar.color(in_file)).hex()) },
            tooltip: format!("{place}\n{badge}\n{}", tr!("badge-click")),
            spoken: tr!("badge-spoken", name = &record.name, badge = badge),
            accent: color.nearest_named().into(),
            tint: tinted.iter().flat_map(paint).collect(),
            fill: paint_tag(color.fill()),
            problem,
        })
    }
}
