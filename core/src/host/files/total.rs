//! A spreadsheet's row of totals.

const LABELS: [&str; 11] = [
    "total",
    "totals",
    "sum",
    "summe",
    "gesamt",
    "totaal",
    "totale",
    "totalt",
    "razem",
    "suma",
    "итого",
];

/// Follows the rows of a table, to tell a total from a row about the word "total".
#[derive(Default)]
pub(crate) struct Totals {
    /// Whether the label above starts with a capital, and whether it has a small letter.
    case_above: Option<(bool, bool)>,
    sum: f64,
}

impl Totals {
    /// Whether the next row is labelled as a total, and adds up or is written unlike the one above.
    pub(crate) fn is_total(&mut self, label: &str, figure: Option<f64>) -> bool {
        let case = (label.starts_with(char::is_uppercase), label.contains(char::is_lowercase));
        let (above, sum) = (self.case_above.replace(case), self.sum);
        self.sum += figure.unwrap_or(0.0);
        let looks_so = above.is_some_and(|above| match figure {
            None => case != above && sum > 0.0,
            Some(figure) => case != above || sum == 0.0 || (figure / sum - 1.0).abs() < 0.01,
        });
        looks_so && LABELS.contains(&label.trim_end_matches(':').to_lowercase().as_str())
    }
}
