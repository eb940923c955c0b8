//! Columns that fit a width, by dropping the least important and then cutting one.

use anstyle::Style;
use bellboard_core::tr;
use unicode_width::UnicodeWidthStr;

use super::fit;

const GAP: usize = 2;
/// The flexible column is cut to this width before another column is dropped.
const FLEXIBLE_MIN_WIDTH: usize = 22;

pub struct Column {
    pub heading: String,
    /// When space is short, the column with the highest number is dropped first. 0 is dropped only
    /// as a last resort.
    pub drop_priority: u8,
    pub right_aligned: bool,
}

impl Column {
    /// Makes a column from its heading's message id, its drop priority and its alignment.
    pub fn new((heading, drop_priority, right_aligned): (&str, u8, bool)) -> Column {
        Column { heading: tr!(heading), drop_priority, right_aligned }
    }
}

pub struct Row {
    pub cells: Vec<(String, Style)>,
    /// A second line, which starts under the flexible column.
    pub note: Option<String>,
}

pub fn render(columns: &[Column], flexible: usize, rows: Vec<Row>, width: usize) -> String {
    let dim = Style::new().dimmed();
    let headings =
        Row { cells: columns.iter().map(|it| (it.heading.clone(), dim)).collect(), note: None };
    let rows: Vec<_> = [headings].into_iter().chain(rows).collect();
    let widths = widths(columns, flexible, &rows, width);
    let indent: usize =
        widths.iter().take_while(|(at, _)| *at < flexible).map(|(_, it)| it + GAP).sum();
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
fn widths(columns: &[Column], flexible: usize, rows: &[Row], width: usize) -> Vec<(usize, usize)> {
    let natural = |at: usize| rows.iter().map(|row| row.cells[at].0.width()).max().unwrap_or(0);
    let mut shown: Vec<_> = (0..columns.len()).map(|at| (at, natural(at))).collect();
    let available_width = |shown: &[(usize, usize)]| {
        width.saturating_sub(
            shown.iter().filter(|(at, _)| *at != flexible).map(|(_, it)| it + GAP).sum(),
        )
    };
    while available_width(&shown) < natural(flexible).min(FLEXIBLE_MIN_WIDTH) {
        let others = shown.iter().map(|(at, _)| *at).filter(|at| *at != flexible);
        let Some(last) = others.max_by_key(|at| columns[*at].drop_priority) else { break };
        if columns[last].drop_priority == 0 && available_width(&shown) >= 4 {
            break;
        }
        shown.retain(|(at, _)| *at != last);
    }
    let available_width = available_width(&shown);
    shown
        .into_iter()
        .map(|(at, width)| (at, if at == flexible { width.min(available_width) } else { width }))
        .collect()
}
