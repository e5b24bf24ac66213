//! Reading every copy at start-up, and joining them. This takes no lock and changes no file.

use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::file::{self, GuardedFile};
use super::folder::Folder;
use super::format::{self, Decoded, FormatError};
use super::{Damage, Fault, Opening, SaveError, Source};
use crate::profile::{self, Profile, Settings};

pub(crate) struct Loaded {
    pub(crate) profile: Profile,
    /// Where the save was looked for, even if nothing can be saved there.
    pub(crate) path: Option<PathBuf>,
    /// The folder to save in, or else why saving is off for this run.
    pub(super) folder: Result<Folder, SaveError>,
    pub(super) opening: Opening,
}

impl Loaded {
    fn with_saving(profile: Profile, folder: Folder, opening: Opening) -> Self {
        Self { profile, path: Some(folder.path.clone()), folder: Ok(folder), opening }
    }

    fn without_saving(path: Option<&Path>, error: SaveError) -> Self {
        Self {
            profile: Profile::default(),
            path: path.map(Path::to_owned),
            folder: Err(error),
            opening: Opening::default(),
        }
    }
}

/// What one file holds.
enum Found {
    Nothing,
    Whole(Box<Decoded>),
    /// The file will be kept under this side name.
    Damaged(Damage, String),
    Newer,
    /// The file was not read, so it will be left alone.
    Unread,
}

/// `path` is `None` if the player has no data folder.
pub(crate) fn load(path: Option<&Path>, today: Date) -> Loaded {
    let Some(path) = path else { return Loaded::without_saving(None, SaveError::Unwritable) };
    let mut folder = Folder::at(path);
    let mut opening = Opening::default();
    // Each copy that opens, with its file. The save is the first.
    let mut copies: Vec<(Profile, &mut GuardedFile)> = Vec::new();

    let found_in_save = open(&mut folder.save, None, today);
    let save_bytes = folder.save.known.clone();
    match found_in_save {
        Found::Whole(save) => {
            if !save.wrong_settings.is_empty() {
                opening.fault = Some(Fault::WrongSettings(save.wrong_settings));
            }
            copies.push((save.profile, &mut folder.save));
        }
        Found::Damaged(damage, side_name) => {
            opening.fault = Some(Fault::Damaged(damage));
            opening.damaged_copies.push(side_name);
        }
        Found::Nothing => opening.fault = Some(Fault::Missing),
        Found::Newer => return Loaded::without_saving(Some(path), SaveError::Newer),
        // The writer will name the cause, together with the spare that it writes instead.
        Found::Unread => {}
    }
    let save_is_whole = !copies.is_empty();

    for file in folder.spares.iter_mut().chain([&mut folder.backup]) {
        match open(file, save_bytes.as_deref(), today) {
            Found::Whole(copy) => copies.push((copy.profile, file)),
            Found::Damaged(_, side_name) => opening.damaged_copies.push(side_name),
            Found::Nothing | Found::Newer | Found::Unread => {}
        }
    }

    let profiles: Vec<&Profile> = copies.iter().map(|(profile, _)| profile).collect();
    let Some(joined) = profile::join(&profiles) else {
        let is_first_run = opening.damaged_copies.is_empty();
        opening = if is_first_run {
            Opening::default()
        } else {
            Opening { source: Source::Nothing, ..opening }
        };
        return Loaded::with_saving(Profile::default(), folder, opening);
    };
    if !save_is_whole || joined.opened != 0 {
        opening.source = Source::OtherCopy;
    }
    opening.added_days = joined.added_days;
    for index in joined.with_other_games {
        let (_, file) = &mut copies[index];
        opening.other_copies.push(file.keep_under_side_name("other"));
    }
    Loaded::with_saving(joined.profile, folder, opening)
}

/// The settings of the first copy that has any. This is much quicker than [`load`], since it decodes
/// no games.
pub(crate) fn peek_settings(path: &Path) -> Option<Settings> {
    let Folder { save, spares, backup, .. } = Folder::at(path);
    let mut files = [save].into_iter().chain(spares).chain([backup]);
    files.find_map(|file| format::peek_settings(&file::read(&file.path).ok()??))
}

/// A file that holds `save_bytes` adds nothing, and decoding years of days again would be slow.
fn open(file: &mut GuardedFile, save_bytes: Option<&[u8]>, today: Date) -> Found {
    let bytes = match file.read() {
        Ok(Some(bytes)) if Some(bytes) != save_bytes => bytes,
        Ok(_) => return Found::Nothing,
        Err(_) => return Found::Unread,
    };
    match format::decode(bytes, today) {
        Ok(decoded) => Found::Whole(Box::new(decoded)),
        Err(FormatError::Damaged(damage)) => {
            Found::Damaged(damage, file.keep_under_side_name("damaged"))
        }
        Err(FormatError::Newer) => {
            // This release has not understood all of it, so it must not replace it.
            file.known = None;
            Found::Newer
        }
    }
}
