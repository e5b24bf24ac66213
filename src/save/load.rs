//! Reading every copy at start-up, and joining them. This takes no lock and changes no file.

use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::file::{self, GuardedFile};
use super::folder::Folder;
use super::format::{self, Decoded};
use super::{Fault, FileError, OpenError, Opening, SaveError, Source, UnopenedCopy, names};
use crate::profile::{Join, Joined, Origin, Profile, Settings};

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
    let mut reader = Reader { today, ..Reader::default() };

    if let Err(error) = reader.read_save(&mut folder.save) {
        return Loaded::without_saving(Some(path), error);
    }
    reader.read_backup_or_spare(&mut folder.backup);
    for spare in &mut folder.spares {
        reader.read_backup_or_spare(spare);
    }
    for copy in folder.other_copies() {
        reader.read_other_copy(&copy);
    }

    let (profile, opening) = reader.finish();
    Loaded { profile, path: Some(path.to_owned()), folder: Ok(folder), opening }
}

/// The settings of the first of the game's own copies that has any. This is much quicker than
/// [`load`], since it decodes no games.
pub(crate) fn peek_settings(path: &Path) -> Option<Settings> {
    let Folder { save, spares, backup, .. } = Folder::at(path);
    let mut files = [save].into_iter().chain(spares).chain([backup]);
    files.find_map(|file| {
        let bytes = file::read(&file.path).ok().flatten()?;
        format::peek_settings(&bytes)
    })
}

/// Joins each copy as soon as it is read, so that many copies take little more memory than a few.
#[derive(Default)]
struct Reader {
    today: Date,
    /// The bytes of the save. The backup usually has the same, and is then not decoded again.
    save_bytes: Option<Vec<u8>>,
    save_has_opened: bool,
    /// `None` until some copy has opened.
    join: Option<Join>,
    opening: Opening,
}

impl Reader {
    /// Fails if the save is from a newer version, which turns saving off.
    fn read_save(&mut self, save: &mut GuardedFile) -> Result<(), SaveError> {
        let bytes = match save.read() {
            Ok(Some(bytes)) => bytes,
            Ok(None) => {
                self.opening.fault = Some(Fault::Missing);
                return Ok(());
            }
            // The writer will name the cause, together with the spare that it writes instead.
            Err(_) => return Ok(()),
        };
        self.save_bytes = Some(bytes.to_vec());

        match format::decode(bytes, self.today) {
            Ok(Decoded { profile, wrong_settings }) => {
                if !wrong_settings.is_empty() {
                    self.opening.fault = Some(Fault::WrongSettings(wrong_settings));
                }
                self.add_to_join(profile, Origin::Own, save.name());
                self.save_has_opened = true;
            }
            Err(OpenError::Damaged(damage)) => {
                self.opening.fault = Some(Fault::Damaged(damage));
                self.opening.damaged_copies.push(save.keep_as_damaged());
            }
            Err(OpenError::Newer) => return Err(SaveError::Newer),
            Err(OpenError::File(_)) => {} // only reading gives this, and that is done
        }
        Ok(())
    }

    fn read_backup_or_spare(&mut self, file: &mut GuardedFile) {
        let decoded = match file.read() {
            Ok(None) => return,
            Ok(Some(bytes)) if self.save_bytes.as_deref() == Some(bytes) => return,
            Ok(Some(bytes)) => format::decode(bytes, self.today),
            Err(cause) => Err(OpenError::File(cause)),
        };
        match decoded {
            Ok(decoded) => self.add_to_join(decoded.profile, Origin::Own, file.name()),
            Err(OpenError::Damaged(_)) => self.opening.damaged_copies.push(file.keep_as_damaged()),
            Err(cause) => {
                // This release has not understood the file, so it must not replace it.
                file.known = None;
                self.opening.unopened.push(UnopenedCopy { name: file.name(), cause });
            }
        }
    }

    fn read_other_copy(&mut self, path: &Path) {
        let name = file::name_of(path);
        match self.decode_other_copy(path) {
            Ok(decoded) => {
                self.add_to_join(decoded.profile, Origin::Elsewhere, name);
                // In a conflict, some sync tools rename the saves of both computers. That is no fault.
                if self.opening.fault == Some(Fault::Missing) {
                    self.opening.fault = None;
                }
            }
            // The player was told of this one when the game set it aside.
            Err(_) if names::is_kept_as_damaged(&name) => {}
            Err(cause) => self.opening.unopened.push(UnopenedCopy { name, cause }),
        }
    }

    fn decode_other_copy(&self, path: &Path) -> Result<Decoded, OpenError> {
        // The folder has just listed this name. If no file is there, it is a link that leads nowhere.
        let bytes = file::read(path)?.ok_or(FileError::Unreadable)?;
        // The oldest format has no dates, so they are guessed from the day on which it is read. This
        // file is read at every start, and must not give other dates as time goes by.
        let last_day_of_play = file::date_modified(path).unwrap_or(self.today).min(self.today);
        format::decode(&bytes, last_day_of_play)
    }

    /// The first copy that opens stands for the save.
    fn add_to_join(&mut self, copy: Profile, origin: Origin, name: String) {
        match &mut self.join {
            Some(join) => join.add(copy, origin, name),
            None => self.join = Some(Join::starting_with(copy, name)),
        }
    }

    /// The joined profile, and what the player is to be told.
    fn finish(self) -> (Profile, Opening) {
        let Self { join, mut opening, save_has_opened, .. } = self;
        let Some(join) = join else {
            let is_first_run = opening.damaged_copies.is_empty() && opening.unopened.is_empty();
            if is_first_run {
                return (Profile::default(), Opening::default());
            }
            opening.source = Source::Nothing;
            return (Profile::default(), opening);
        };

        let Joined { profile, added, sources } = join.finish();
        if !save_has_opened {
            opening.source = Source::Copies { files: sources };
        } else if let [_save, copies @ ..] = &sources[..]
            && !copies.is_empty()
        {
            opening.source = Source::SaveAndCopies { added, files: copies.to_vec() };
        }
        (profile, opening)
    }
}
