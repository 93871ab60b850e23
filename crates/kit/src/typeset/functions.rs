//! The functions that we add to Typst. A template finds them in `sys.inputs`.

use std::sync::LazyLock;

use typst::diag::{At, SourceResult};
use typst::foundations::{
    Args, CastInfo, Dict, Func, NativeElement, NativeFuncData, NativeFuncPtr, Packed, Scope, Value,
};
use typst::introspection::MetadataElem;
use typst::layout::BlockElem;

use super::{art, ink, once, stamp};

static ART: NativeFuncData = function(
    "art",
    NativeFuncPtr(&|_, _, args| {
        let block = BlockElem::single_layouter(as_element(args), |element, _, _, _, _| {
            art::art(&mut args_of(element)?)
        });
        Ok(Value::Content(block.pack()))
    }),
);

static STAMP: NativeFuncData = function(
    "stamp",
    NativeFuncPtr(&|_, _, args| {
        let block = BlockElem::single_layouter(as_element(args), |element, engine, _, _, _| {
            stamp::stamp(engine, &mut args_of(element)?)
        });
        Ok(Value::Content(block.pack()))
    }),
);

static INK_OF: NativeFuncData = function("ink-of", NativeFuncPtr(&ink::ink_of));

static SET_ONCE: NativeFuncData = function("set-once", NativeFuncPtr(&once::set_once));

/// What `sys.inputs` holds.
pub(super) fn inputs() -> Dict {
    let functions = [&ART, &STAMP, &INK_OF, &SET_ONCE].into_iter();
    functions.map(|data| (data.name.into(), Value::Func(Func::from(data)))).collect()
}

const fn function(name: &'static str, function: NativeFuncPtr) -> NativeFuncData {
    NativeFuncData {
        function,
        name,
        title: "",
        docs: "",
        def_site: None,
        keywords: &[],
        contextual: false,
        scope: LazyLock::new(&Scope::new),
        params: LazyLock::new(&Vec::new),
        returns: LazyLock::new(&|| CastInfo::Any),
    }
}

/// A layouter has to be handed an element, and this one holds any value.
fn as_element(args: &mut Args) -> Packed<MetadataElem> {
    Packed::new(MetadataElem::new(Value::Args(args.take())))
}

fn args_of(element: &Packed<MetadataElem>) -> SourceResult<Args> {
    element.value.clone().cast().at(element.span())
}
