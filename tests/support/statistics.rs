//! For tests that compare samples.

pub fn mean_and_variance(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    (
        mean,
        values.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0),
    )
}
