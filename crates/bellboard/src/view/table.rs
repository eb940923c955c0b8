//! Columns that fit a width, by dropping the least important and then cutting one.

use anstyle::Style;
use bellboard_core::tr;
use unicode_width::UnicodeWidthStr;

use super::fit;

const GAP: usize = 2;
/// The stretchy column is cut to this before another is dropped.
const COMFORTABLE: usize = 22;

pub struct Column {
    pub heading: String,
    /// The highest goes first when space is short; 0 stays.
    pub dispensability: u8,
    pub right_aligned: bool,
}

impl Column {
    /// From the id of the heading's message, and the other two fields.
    pub fn new((heading, dispensability, right_aligned): (&str, u8, bool)) -> Column {
        Column { heading: tr!(heading), dispensability, right_aligned }
    }
}

pub struct Row {
    pub cells: Vec<(String, Style)>,
    /// A second line, which starts under the stretchy column.
    pub note: Option<String>,
}

pub fn render(columns: &[Column], stretchy: usize, rows: Vec<Row>, width: usize) -> String {
    let dim = Style::new().dimmed();
    let headings =
        Row { cells: columns.iter().map(|it| (it.heading.clone(), dim)).collect(), note: None };
    let rows: Vec<_> = [headings].into_iter().chain(rows).collect();
    let widths = widths(columns, stretchy, &rows, width);
    let indent: usize =
        widths.iter().take_while(|(at, _)| *at < stretchy).map(|(_, it)| it + GAP).sum();
    let mut lines = Vec::new();
    for row in rows {
        let cells = widths.iter().map(|&(at, width)| {
            let (text, style) = &row.cells[at];
            let text = fit(text, width);
            let padding = " ".repeat(width.saturating_sub(text.width()));
            let text = format!("{style}{text}{style:#}");
            if columns[at].right_aligned { padding + &text } else { text + &padding }
        });
        lines.push(cells.collect::<Vec<_>>().join(&" ".repeat(GAP)).trim_end().to_owned());
        if let Some(note) = row.note
            && indent < width
        {
            lines.push(format!("{:indent$}{dim}{}{dim:#}", "", fit(&note, width - indent)));
        }
    }
    lines.join("\n")
}

/// The index and width of each column that is shown.
fn widths(columns: &[Column], stretchy: usize, rows: &[Row], width: usize) -> Vec<(usize, usize)> {
    let natural = |at: usize| rows.iter().map(|row| row.cells[at].0.width()).max().unwrap_or(0);
    let mut shown: Vec<_> = (0..columns.len()).map(|at| (at, natural(at))).collect();
    let room = |shown: &[(usize, usize)]| {
        width.saturating_sub(
            shown.iter().filter(|(at, _)| *at != stretchy).map(|(_, it)| it + GAP).sum(),
        )
    };
    while room(&shown) < natural(stretchy).min(COMFORTABLE) {
        let others = shown.iter().map(|(at, _)| *at).filter(|at| *at != stretchy);
        let Some(last) = others.max_by_key(|at| columns[*at].dispensability) else { break };
        if columns[last].dispensability == 0 && room(&shown) >= 4 {
            break;
        }
        shown.retain(|(at, _)| *at != last);
    }
    let room = room(&shown);
    shown
        .into_iter()
        .map(|(at, width)| (at, if at == stretchy { width.min(room) } else { width }))
        .collect()
}
