//! What a file's name says of it.

pub(crate) const SAVE_NAME: &str = "save.json";
pub(super) const BACKUP_NAME: &str = "save.backup.json";

/// The endings that this game, sync tools and browsers give a file while they are still writing it.
const UNFINISHED_ENDINGS: [&str; 5] = [".tmp", ".partial", ".part", ".crdownload", ".!sync"];

/// Whether a file is a copy of the save. Sync tools and people put their mark before the extension or
/// after it, as in `save (1).json` and `save.json.conflict1`.
pub(super) fn is_copy(name: &str) -> bool {
    let name = name.to_lowercase();
    let is_unfinished = UNFINISHED_ENDINGS.iter().any(|ending| name.ends_with(ending));
    name.starts_with("save") && name.contains(".json") && !is_unfinished
}

/// Whether a file is named as in `save.spare-1.json`.
pub(super) fn is_spare(name: &str) -> bool {
    without_number(name) == Some("save.spare")
}

/// Whether a file is named as in `save.damaged-1.json` or `save.backup.damaged-1.json`.
pub(super) fn is_kept_as_damaged(name: &str) -> bool {
    without_number(name).is_some_and(|start| start.ends_with(".damaged"))
}

/// What comes before an ending such as `-1.json`.
fn without_number(name: &str) -> Option<&str> {
    let (start, number) = name.strip_suffix(".json")?.rsplit_once('-')?;
    number.parse::<u32>().is_ok().then_some(start)
}
