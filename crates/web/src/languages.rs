//! The languages that a browser asks for.

/// The tags of an `Accept-Language` header, the most wanted first.
///
/// By RFC 9110 a weight is from 0 to 1, and 0 means "not this one". A tag with any other weight is
/// left out too.
pub(crate) fn accepted(header: &str) -> Vec<&str> {
    let weighted = header.split(',').filter_map(|item| {
        let (tag, weight) = item.split_once(';').unwrap_or((item, "q=1"));
        let weight: f32 = weight.split_once('=')?.1.trim().parse().ok()?;
        (0.0 < weight && weight <= 1.0 && !tag.trim().is_empty()).then_some((tag.trim(), weight))
    });
    let mut weighted: Vec<_> = weighted.collect();
    weighted.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    weighted.into_iter().map(|(tag, _)| tag).collect()
}
