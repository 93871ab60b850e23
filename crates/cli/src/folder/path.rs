//! Which folder `--out` means.

use std::env;
use std::path::{self, Path, PathBuf};

use frogswap_kit::Setting;

use crate::error::Error;

/// The folder to write to. A path that cannot become one, or was not meant as one, is refused.
pub(crate) fn resolve(typed: &Path) -> Result<PathBuf, Error> {
    let folder = with_home(typed)?;
    // With a slash at its end, a link would be followed.
    let whole = PathBuf::from_iter(folder.components());
    if let Some(nearest) = whole.ancestors().find(|path| path.symlink_metadata().is_ok()) {
        require_folder(nearest)?;
    }
    if is_named_like_a_file(typed) && !folder.exists() {
        return Err(Error::input(
            format!("--out needs a folder, but {} is named like a file", typed.display()),
            format!(
                "a kit is several files: write --out {}, or end the name with / to keep it",
                typed.with_extension("").display()
            ),
        ));
    }
    Ok(folder)
}

/// Refuses a name that is taken by anything but a folder or a link to one.
fn require_folder(path: &Path) -> Result<(), Error> {
    match path.metadata() {
        Ok(found) if found.is_dir() => Ok(()),
        Ok(_) => Err(Error::input(
            format!("--out needs a folder, but {} is a file", path.display()),
            "name a folder, which is made if it does not exist",
        )),
        Err(error) => Err(Error::input(
            format!("--out needs a folder, but the link {} leads nowhere: {error}", path.display()),
            "make or connect the folder that it leads to, or choose another with --out",
        )),
    }
}

/// A shell leaves the tilde alone in `--out=~/kit` and in quotes.
fn with_home(typed: &Path) -> Result<PathBuf, Error> {
    let mut parts = typed.iter();
    let (first, rest) = (Path::new(parts.next().unwrap_or_default()), parts.as_path());
    let is_of_a_user = first.to_string_lossy().starts_with('~') && rest != "" && !first.exists();
    match env::home_dir() {
        Some(home) if first == "~" => Ok(home.join(rest)),
        _ if first == "~" || is_of_a_user => Err(Error::input(
            format!("--out begins with {}, whose home folder is not known", first.display()),
            "write the whole path, or begin it with ./ for a folder of that very name",
        )),
        _ => Ok(typed.to_owned()),
    }
}

fn is_named_like_a_file(typed: &Path) -> bool {
    let extension = typed.extension().unwrap_or_default().to_string_lossy().trim().to_lowercase();
    let is_a_format = Setting::Format.spec().choices().contains(&&*extension);
    is_a_format && !typed.to_string_lossy().ends_with(path::is_separator)
}
