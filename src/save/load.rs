//! Reading every copy at start-up, and joining them. This takes no lock and changes no file.

use std::path::{Path, PathBuf};
use std::thread;

use jiff::civil::Date;

use super::file::{self, GuardedFile};
use super::folder::Folder;
use super::format::{self, Decoded, FormatError};
use super::{Damage, Fault, FileError, Opening, SaveError, Source};
use crate::profile::{Author, Join, Profile, Settings};

pub(crate) struct Loaded {
    pub(crate) profile: Profile,
    /// Where the save was looked for, even if nothing can be saved there.
    pub(crate) path: Option<PathBuf>,
    /// The folder to save in, or else why saving is off for this run.
    pub(super) folder: Result<Folder, SaveError>,
    pub(super) opening: Opening,
}

impl Loaded {
    fn without_saving(path: Option<&Path>, error: SaveError) -> Self {
        Self {
            profile: Profile::default(),
            path: path.map(Path::to_owned),
            folder: Err(error),
            opening: Opening::default(),
        }
    }
}

/// `path` is `None` if the player has no data folder.
pub(crate) fn load(path: Option<&Path>, today: Date) -> Loaded {
    let Some(path) = path else { return Loaded::without_saving(None, SaveError::Unwritable) };
    let mut folder = Folder::at(path);
    let mut reader = Reader::new(today);

    if let Err(error) = reader.read_save(&mut folder.save) {
        return Loaded::without_saving(Some(path), error);
    }
    reader.read_backup(&mut folder.backup);
    for spare in &mut folder.spares {
        reader.read_own_copy(spare);
    }
    reader.read_other_copies(folder.other_copies());

    let (profile, opening) = reader.finish();
    Loaded { profile, path: Some(path.to_owned()), folder: Ok(folder), opening }
}

/// The settings of the first of the game's own copies that has any. This is much quicker than
/// [`load`], since it decodes no games.
pub(crate) fn peek_settings(path: &Path) -> Option<Settings> {
    let Folder { save, spares, backup, .. } = Folder::at(path);
    let mut files = [save].into_iter().chain(spares).chain([backup]);
    files.find_map(|file| format::peek_settings(&file::read(&file.path).ok()??))
}

/// The profile in a file that the game did not write. `None` if it cannot be opened.
fn decode_other_copy(path: &Path, today: Date) -> Option<Profile> {
    let bytes = file::read(path).ok()??;
    // The oldest format has no dates, so they are guessed from the day on which it is read. This
    // file is read at every start, and must not give other dates as time goes by.
    let last_day_of_play = file::date_modified(path).unwrap_or(today).min(today);
    let decoded = format::decode(&bytes, last_day_of_play).ok()?;
    Some(decoded.profile)
}

/// What one of the game's own files holds.
enum Found {
    Nothing,
    Whole(Box<Decoded>),
    Damaged(Damage),
    /// The file cannot be opened, and will be left alone.
    Unopened(FileError),
}

/// Joins each copy as soon as it is read, so that many copies take no more memory than a few.
struct Reader {
    today: Date,
    /// The bytes of the save. A copy with the same bytes adds nothing, and is not decoded again.
    save_bytes: Option<Vec<u8>>,
    save_has_opened: bool,
    /// `None` until some copy has opened.
    join: Option<Join>,
    /// The names of the copies, other than the save, that have given something to the join.
    sources: Vec<String>,
    opening: Opening,
}

impl Reader {
    fn new(today: Date) -> Self {
        Self {
            today,
            save_bytes: None,
            save_has_opened: false,
            join: None,
            sources: Vec::new(),
            opening: Opening::default(),
        }
    }

    /// Fails if the save is from a newer version, which turns saving off.
    fn read_save(&mut self, save: &mut GuardedFile) -> Result<(), SaveError> {
        match self.open(save) {
            Found::Whole(decoded) => {
                if !decoded.wrong_settings.is_empty() {
                    self.opening.fault = Some(Fault::WrongSettings(decoded.wrong_settings));
                }
                self.join = Some(Join::starting_with(decoded.profile));
                self.save_has_opened = true;
            }
            Found::Damaged(damage) => self.opening.fault = Some(Fault::Damaged(damage)),
            Found::Nothing => self.opening.fault = Some(Fault::Missing),
            Found::Unopened(FileError::Newer) => return Err(SaveError::Newer),
            // The writer will name the cause, together with the spare that it writes instead.
            Found::Unopened(_) => {}
        }
        self.save_bytes.clone_from(&save.known);
        Ok(())
    }

    /// A backup that cannot be opened is worth a word only to a player who has no save.
    fn read_backup(&mut self, backup: &mut GuardedFile) {
        let error = self.read_own_copy(backup);
        if !self.save_has_opened {
            self.opening.backup_error = error;
        }
    }

    /// Joins the backup or a spare. If the file has to be left alone, this returns why.
    fn read_own_copy(&mut self, file: &mut GuardedFile) -> Option<FileError> {
        match self.open(file) {
            Found::Whole(decoded) => self.add(decoded.profile, Author::Game, &file.path),
            Found::Nothing | Found::Damaged(_) => {}
            Found::Unopened(error) => return Some(error),
        }
        None
    }

    /// Joins files such as a sync tool's conflict copies, and passes over any that is not a save.
    /// Those pile up, and years of days are slow to decode, so a helper thread decodes every second
    /// one. Each further thread would keep some megabytes.
    fn read_other_copies(&mut self, mut paths: Vec<PathBuf>) {
        let today = self.today;
        // Sync tools put the date in the name, so this reads the newest first, which usually adds most.
        while let Some(first) = paths.pop() {
            let second = paths.pop().map(|path| {
                thread::spawn(move || decode_other_copy(&path, today).map(|copy| (copy, path)))
            });
            if let Some(copy) = decode_other_copy(&first, today) {
                self.add(copy, Author::OtherProgram, &first);
            }
            if let Some(helper) = second
                && let Ok(Some((copy, path))) = helper.join()
            {
                self.add(copy, Author::OtherProgram, &path);
            }
        }
    }

    /// Reads one of the game's own files. A damaged one will be kept under a side name.
    fn open(&mut self, file: &mut GuardedFile) -> Found {
        let bytes = match file.read() {
            Ok(Some(bytes)) if Some(bytes) != self.save_bytes.as_deref() => bytes,
            Ok(_) => return Found::Nothing,
            Err(error) => return Found::Unopened(error),
        };
        match format::decode(bytes, self.today) {
            Ok(decoded) => Found::Whole(Box::new(decoded)),
            Err(FormatError::Damaged(damage)) => {
                self.opening.damaged_copies.push(file.keep_as_damaged());
                Found::Damaged(damage)
            }
            Err(FormatError::Newer) => {
                // This release has not understood all of it, so it must not replace it.
                file.known = None;
                Found::Unopened(FileError::Newer)
            }
        }
    }

    fn add(&mut self, copy: Profile, author: Author, path: &Path) {
        let has_added_anything = if let Some(join) = &mut self.join {
            join.add(copy, author)
        } else {
            self.join = Some(Join::starting_with(copy));
            true
        };
        if has_added_anything {
            self.sources.push(file::name_of(path));
        }
    }

    /// The joined profile, and what the player is to be told.
    fn finish(self) -> (Profile, Opening) {
        let Self { join, sources: files, opening, save_has_opened, .. } = self;
        let Some(join) = join else {
            let is_first_run = opening.damaged_copies.is_empty() && opening.backup_error.is_none();
            if is_first_run {
                return (Profile::default(), Opening::default());
            }
            return (Profile::default(), Opening { source: Source::Nothing, ..opening });
        };

        let (profile, added) = join.finish();
        let source = if files.is_empty() {
            Source::Save
        } else if save_has_opened {
            Source::SaveAndCopies { added, files }
        } else {
            Source::Copies { files }
        };
        (profile, Opening { source, ..opening })
    }
}
