//! The functions that we add to Typst. A template finds them in `sys.inputs`.

use typst::foundations::{Dict, Func, NativeFunc, Value};

use super::art::art;
use super::ink::ink_of;
use super::message::message;
use super::once::set_once;
use super::parallel::map_at_once;
use super::stamp::stamp;

/// What `sys.inputs` holds.
pub(super) fn inputs() -> Dict {
    let functions = [
        art::data(),
        ink_of::data(),
        map_at_once::data(),
        message::data(),
        set_once::data(),
        stamp::data(),
    ];
    functions.into_iter().map(|data| (data.name.into(), Value::Func(Func::from(data)))).collect()
}
