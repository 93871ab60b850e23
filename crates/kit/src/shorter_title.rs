//! How much of a title a kit has room for, when it has none for the whole.
//!
//! Only layout knows what fits, so this lays the kit out with shorter and shorter titles.

use crate::options::Title;
use crate::sheets::{Context, players, projector};
use crate::{DocumentKind, Error, Options, Problem, Setting, Value, typeset};

/// Adds to the refusal of a title how many characters must go. Any other error stays as it is.
pub(crate) fn advise(options: &Options, error: Error) -> Error {
    match (error, &options.title) {
        (Error::Refused(problem), Some(title)) if problem.setting() == Some(Setting::Title) => {
            with_advice(options, title, problem).map_or_else(|error| error, Error::Refused)
        }
        (error, _) => error,
    }
}

fn with_advice(options: &Options, title: &Title, mut problem: Problem) -> Result<Problem, Error> {
    // The search halves the beginnings between one that fits and one that does not. It keeps the
    // problem of the shortest that does not, which names the sheet with the least room.
    let beginnings = title.beginnings();
    let (mut fitting, mut refused) = (0, beginnings.len());
    while refused - fitting > 1 {
        let middle = fitting.midpoint(refused);
        match refusal(options, &beginnings[middle - 1])? {
            Some(found) => (refused, problem) = (middle, found),
            None => fitting = middle,
        }
    }
    let longest = beginnings[..fitting].last();
    let mut remedy = longest;
    let whole_words = longest.and_then(|longest| title.whole_words_of(longest));
    if let Some(shorter) = &whole_words
        && refusal(options, shorter)?.is_none()
    {
        remedy = Some(shorter);
    }
    let too_many = title.len() - longest.map_or(0, Title::len);
    Ok(problem.counting(too_many).mended_by(Value::Title(remedy.cloned())))
}

/// Why some document of the kit has no room for `title`, if one has none.
fn refusal(options: &Options, title: &Title) -> Result<Option<Problem>, Error> {
    let options = Options { title: Some(title.clone()), ..options.clone() };
    let context = Context::new(&options);
    for kind in options.documents() {
        let parts = match kind {
            DocumentKind::Players => players::parts(&context),
            DocumentKind::Projector => projector::parts(&context)?,
            // No sheet of the key shows the title, and the class set has no other sheets than the players'.
            DocumentKind::Key | DocumentKind::ClassSet => continue,
        };
        match typeset::try_out(&context.document(kind, &parts)) {
            Err(Error::Refused(problem)) if problem.setting() == Some(Setting::Title) => {
                return Ok(Some(problem));
            }
            laid_out => laid_out?,
        };
    }
    Ok(None)
}
