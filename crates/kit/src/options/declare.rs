//! The macro that turns the table of options into types.

/// Declares `Setting`, `Value`, `Options` and `OPTIONS`, each with one item for each entry of the table.
macro_rules! declare_options {
    ($(
        $setting:ident($field:ident: $type:ty) { usual: $usual:expr, $($key:ident: $value:expr,)* }
    )*) => {
        use $crate::options::{Locale, OptionSpec, OptionValue};

        /// Which option is meant.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        #[expect(missing_docs, reason = "the table of options says what each is")]
        pub enum Setting { $($setting),* }

        /// A value for one option.
        #[derive(Debug, Clone, PartialEq)]
        #[expect(missing_docs, reason = "the table of options says what each is")]
        pub enum Value { $($setting($type)),* }

        /// A set of choices that make sense together. [`Options::parse`] makes one.
        #[derive(Debug, Clone, PartialEq)]
        pub struct Options { $(pub(crate) $field: $type),* }

        /// Every option of a kit.
        pub const OPTIONS: &[OptionSpec] = &[$(OptionSpec {
            setting: Setting::$setting,
            list: <$type as OptionValue>::IS_LIST,
            choices: <$type as OptionValue>::choices,
            read: |text| <$type as OptionValue>::read(text).map(Value::$setting),
            $($key: $value,)*
        }),*];

        impl Value {
            /// The option that it is for.
            pub fn setting(&self) -> Setting {
                match self { $(Self::$setting(_) => Setting::$setting),* }
            }

            /// How it is written: the items of a list, one item for any other value, or none for no value.
            pub fn items(&self) -> Vec<String> {
                match self { $(Self::$setting(value) => OptionValue::items(value)),* }
            }
        }

        impl Options {
            /// The options when none is given.
            pub fn usual(locale: Locale) -> Self {
                Self { $($field: ($usual as fn(Locale) -> $type)(locale)),* }
            }

            /// The value of one option.
            pub fn get(&self, setting: Setting) -> Value {
                match setting { $(Setting::$setting => Value::$setting(self.$field.clone())),* }
            }

            pub(super) fn set(&mut self, value: Value) {
                match value { $(Value::$setting(value) => self.$field = value),* }
            }
        }
    };
}

pub(super) use declare_options;
