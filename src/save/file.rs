//! The rule that every write obeys: **a file is replaced only if it holds the bytes that this run
//! last read whole or wrote.**

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Read as _, Write as _};
use std::iter;
use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::error::with_retries;
use super::format::{self, Decoded, FormatError};
use super::{Damage, SaveError};

/// The most bytes in a save. Full records take under a tenth of it, and each move takes one byte.
pub(crate) const SIZE_LIMIT: u64 = 1 << 20;

/// The save or its backup. If it is a symbolic link, all of this happens to the link's target.
pub(super) struct GuardedFile {
    pub(super) path: PathBuf,
    /// The bytes that this run last read whole or wrote.
    known: Option<Vec<u8>>,
    /// The known bytes of a file that went missing and was written anew. A sync tool or an editor
    /// may have only moved that file, and may put it back.
    moved_away: Option<Vec<u8>>,
}

/// What is in a file that could be read.
pub(super) enum Found {
    Nothing,
    Whole(Box<Decoded>),
    Damaged(Damage),
}

impl GuardedFile {
    pub(super) const fn new(path: PathBuf) -> Self {
        Self { path, known: None, moved_away: None }
    }

    pub(super) fn open(&mut self, today: Date) -> Result<Found, SaveError> {
        let Some(bytes) = read(&self.path)? else { return Ok(Found::Nothing) };
        match format::decode(&bytes, today) {
            Ok(decoded) => {
                self.known = Some(bytes);
                Ok(Found::Whole(Box::new(decoded)))
            }
            Err(FormatError::Damaged(damage)) => Ok(Found::Damaged(damage)),
            Err(FormatError::Newer) => Err(SaveError::Newer),
        }
    }

    /// The file's bytes, if it is there, or [`SaveError::Changed`] if this run does not know them.
    pub(super) fn check(&self) -> Result<Option<Vec<u8>>, SaveError> {
        match read(&self.path) {
            Ok(found) if found.is_none() || found == self.known || found == self.moved_away => {
                Ok(found)
            }
            Err(SaveError::Unreadable) => Err(SaveError::Unreadable),
            Ok(_) | Err(_) => Err(SaveError::Changed),
        }
    }

    /// Writes a draft, flushes it, and only then renames it, so that a kill leaves a whole file.
    pub(super) fn replace(
        &mut self,
        bytes: Vec<u8>,
        permissions: Option<Permissions>,
    ) -> Result<(), SaveError> {
        if read(&self.path).is_ok_and(|found| found.as_ref() == Some(&bytes)) {
            self.known = Some(bytes);
            return Ok(());
        }
        let was_missing = self.check()?.is_none();
        let target = self.target();
        let draft = target.with_added_extension("tmp");
        let write = || -> Result<(), SaveError> {
            write_flushed(&draft, &bytes, permissions)?;
            self.check()?; // again after the slow flush, so that a change has no time to slip in
            Ok(fs::rename(&draft, &target)?)
        };
        write().inspect_err(|_| _ = fs::remove_file(&draft))?;
        let earlier = self.known.replace(bytes);
        if was_missing {
            self.moved_away = earlier;
        }
        Ok(())
    }

    /// Renames the file to the first free name such as `save.damaged-1.json`, and returns that.
    pub(super) fn set_aside(&self) -> Result<String, SaveError> {
        let target = self.target();
        if target.is_dir() {
            return Err(SaveError::IsFolder);
        }
        let mut paths = (1..u32::MAX).map(|n| target.with_extension(format!("damaged-{n}.json")));
        let free = paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default();
        with_retries(|| Ok(fs::rename(&target, &free)?))?;
        Ok(free.file_name().unwrap_or_default().display().to_string())
    }

    /// Where a chain of symbolic links ends, whether or not a file is there yet.
    fn target(&self) -> PathBuf {
        const LONGEST_CHAIN: usize = 40;
        let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
        let chain = iter::successors(Some(self.path.clone()), next);
        chain.take(LONGEST_CHAIN).last().unwrap_or_default()
    }
}

fn read(path: &Path) -> Result<Option<Vec<u8>>, SaveError> {
    match fs::metadata(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        Ok(found) if found.is_dir() => return Err(SaveError::IsFolder),
        Ok(found) if found.len() > SIZE_LIMIT => return Err(SaveError::TooLarge),
        Ok(found) if found.is_file() => {}
        _ => return Err(SaveError::Unreadable),
    }
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(SIZE_LIMIT).read_to_end(&mut bytes));
    read.map(|_| Some(bytes)).map_err(|_| SaveError::Unreadable)
}

fn write_flushed(path: &Path, bytes: &[u8], permissions: Option<Permissions>) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(bytes)?;
    if let Some(permissions) = permissions {
        _ = file.set_permissions(permissions); // some file systems have none
    }
    file.sync_data().or_else(|error| if cannot_flush(&error) { Ok(()) } else { Err(error) })
}

/// Whether a file system has no way to flush. macOS says so for SMB with `ENOTTY` or `ENOTSUP`.
fn cannot_flush(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || cfg!(target_os = "macos") && matches!(error.raw_os_error(), Some(25 | 45))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flush_may_be_unsupported_but_any_other_failure_of_it_counts() {
        let kinds = [ErrorKind::Unsupported, ErrorKind::InvalidInput, ErrorKind::StorageFull];
        assert_eq!(kinds.map(|kind| cannot_flush(&kind.into())), [true, true, false]);
    }
}
