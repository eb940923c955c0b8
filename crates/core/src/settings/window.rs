//! The settings for drawing, which belong to each editor window.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{FULL, Values};
use crate::heat::{Band, Basis, HeatSource, Metric, Surface, TintScope, TintStrength};
use crate::projects::tag::Style;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct WindowSettings {
    pub show_sessions_view: bool,
    pub show_pulls_view: bool,
    pub show_usage_view: bool,
    pub show_projects_view: bool,
    pub seen_on_window_focus: bool,
    pub show_status_bar: bool,
    pub pin_waiting: bool,
    pub show_peek: bool,
    pub always_show_model: bool,
    pub open_view_at_start: bool,
    pub offer_resume: bool,
    pub offer_extras: bool,
    pub show_project_tag: bool,
    pub project_tag_style: Style,
    pub filled_tag: bool,
    pub accent_explorer: bool,
    pub open_projects_in: Destination,
    pub covered_colors: BTreeMap<String, String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Destination {
    NewWindow,
    ThisWindow,
}

impl Default for WindowSettings {
    fn default() -> WindowSettings {
        WindowSettings {
            show_sessions_view: true,
            show_pulls_view: true,
            show_usage_view: true,
            show_projects_view: true,
            seen_on_window_focus: false,
            show_status_bar: true,
            pin_waiting: true,
            show_peek: true,
            always_show_model: false,
            open_view_at_start: false,
            offer_resume: true,
            offer_extras: true,
            show_project_tag: true,
            project_tag_style: Style::Icon,
            filled_tag: false,
            accent_explorer: true,
            open_projects_in: Destination::NewWindow,
            covered_colors: BTreeMap::new(),
        }
    }
}

/// How one window shows heat. It sends them to the engine, which works out what to draw.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct HeatSettings {
    pub show_heat: bool,
    pub heat_shows: Vec<Metric>,
    pub heat_number: bool,
    pub heat_hides_when_cold: bool,
    pub heat_animation: bool,
    pub heat_follows: HeatSource,
    pub heat_basis: Basis,
    #[schemars(range(min = 0, max = FULL))]
    pub heat_compaction_percent: f64,
    #[schemars(schema_with = "bands_schema")]
    pub heat_bands: BTreeMap<Band, f64>,
    pub tint: TintScope,
    pub tint_surfaces: Vec<Surface>,
    pub tint_strength: TintStrength,
}

impl Default for HeatSettings {
    fn default() -> HeatSettings {
        use Surface::*;
        HeatSettings {
            show_heat: true,
            heat_shows: vec![Metric::Context],
            heat_number: true,
            heat_hides_when_cold: false,
            heat_animation: true,
            heat_follows: HeatSource::Context,
            heat_basis: Basis::Agent,
            heat_compaction_percent: 0.0,
            heat_bands: BTreeMap::new(),
            tint: TintScope::Off,
            tint_surfaces: vec![TitleBar, ActivityBar, StatusBar, Border],
            tint_strength: TintStrength::Ramp,
        }
    }
}

fn bands_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
    let percent = serde_json::json!({"type": "number", "minimum": 0, "maximum": 100});
    let bands = Band::ALL[1..].iter().map(|band| (crate::catalog::word(band), percent.clone()));
    let properties = serde_json::Map::from_iter(bands);
    schemars::json_schema!({"type": "object", "properties": properties, "additionalProperties": false})
}

impl Values for HeatSettings {}
impl Values for WindowSettings {}
