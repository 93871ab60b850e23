//! The PDFs in `kits/` are what the program makes today.

use std::fs;

use crate::{Kit, repository};

#[test]
fn the_ready_made_kits_are_not_stale() {
    let kits = repository().join("kits");
    let list = fs::read_to_string(kits.join("list.txt")).unwrap();
    let lines: Vec<_> = list.lines().filter(|line| !line.starts_with('#')).collect();
    let folders =
        fs::read_dir(&kits).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count(), lines.len());
    let index = fs::read_to_string(kits.join("README.md")).unwrap();
    for line in lines {
        let words: Vec<_> = line.split_whitespace().collect();
        for (name, fresh) in Kit::new(&words[1..]).files() {
            let path = format!("{}/{name}", words[0]);
            assert!(
                fs::read(kits.join(&path)).unwrap() == fresh,
                "{path} is stale: run scripts/kits"
            );
            assert!(index.contains(&format!("({path})")), "kits/README.md does not link to {path}");
        }
    }
}
