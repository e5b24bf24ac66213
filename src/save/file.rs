//! The rule that every write obeys: **a file is replaced only if it holds the bytes that this run
//! last read whole or wrote.**

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write as _};
use std::iter;
use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::error::with_retries;
use super::format::{self, Decoded, FormatError};
use super::{Damage, SaveError};
use crate::profile::Settings;

pub(crate) const MEBIBYTE: u64 = 1024 * 1024;
/// The most bytes in a save. A century of daily games takes about a third of that.
pub(crate) const SIZE_LIMIT: u64 = 16 * MEBIBYTE;

/// The save or its backup. If its path is a symbolic link, the link stays and its target is used.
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

    /// The settings in the file, if it is there and they can be read.
    pub(super) fn peek_settings(&self) -> Option<Settings> {
        let bytes = read(&self.path).ok()??;
        format::peek_settings(&bytes)
    }

    /// Whether this file is an exact copy of `other`, as this run knows that. If so, it counts as
    /// read whole, with no need to decode it.
    pub(super) fn open_as_copy_of(&mut self, other: &Self) -> bool {
        let bytes = read(&self.path).unwrap_or_default();
        let is_copy = bytes.is_some() && bytes == other.known;
        if is_copy {
            self.known = bytes;
        }
        is_copy
    }

    /// The file's bytes, or `None` if there is no file. It is [`SaveError::Changed`] if the file
    /// holds anything that this run did not read or write.
    pub(super) fn read_if_unchanged(&self) -> Result<Option<Vec<u8>>, SaveError> {
        match read(&self.path) {
            Ok(None) => Ok(None),
            Ok(found) if found == self.known || found == self.moved_away => Ok(found),
            Err(SaveError::Unreadable) => Err(SaveError::Unreadable),
            Ok(_) | Err(_) => Err(SaveError::Changed),
        }
    }

    /// Makes the file hold `bytes`, unless another program has changed it.
    pub(super) fn replace(
        &mut self,
        bytes: Vec<u8>,
        permissions: Option<Permissions>,
    ) -> Result<(), SaveError> {
        let holds_them_already = read(&self.path).is_ok_and(|found| found.as_ref() == Some(&bytes));
        if !holds_them_already {
            let was_missing = self.read_if_unchanged()?.is_none();
            self.write_through_draft(&bytes, permissions)?;
            if was_missing {
                self.moved_away = self.known.take();
            }
        }
        self.known = Some(bytes);
        Ok(())
    }

    /// Writes a draft, flushes it, and only then renames it, so that a kill leaves a whole file.
    fn write_through_draft(
        &self,
        bytes: &[u8],
        permissions: Option<Permissions>,
    ) -> Result<(), SaveError> {
        let target = self.target();
        let draft = target.with_added_extension("tmp");
        let write = || -> Result<(), SaveError> {
            write_flushed(&draft, bytes, permissions)?;
            // The flush is slow, so another program may have changed the file meanwhile.
            self.read_if_unchanged()?;
            Ok(fs::rename(&draft, &target)?)
        };
        let result = write();
        if result.is_err() {
            _ = fs::remove_file(&draft);
        }
        result
    }

    /// Renames the file to the first free name such as `save.damaged-1.json`, and returns that
    /// name.
    pub(super) fn set_aside(&self) -> Result<String, SaveError> {
        let target = self.target();
        if target.is_dir() {
            return Err(SaveError::IsFolder);
        }
        let free_path = (1..u32::MAX)
            .map(|number| target.with_extension(format!("damaged-{number}.json")))
            .find(|path| path.symlink_metadata().is_err())
            .unwrap_or_default();
        with_retries(|| Ok(fs::rename(&target, &free_path)?))?;
        Ok(free_path.file_name().unwrap_or_default().display().to_string())
    }

    /// Where a chain of symbolic links ends, whether or not a file is there yet.
    fn target(&self) -> PathBuf {
        const LONGEST_CHAIN: usize = 40;
        let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
        let chain = iter::successors(Some(self.path.clone()), next);
        chain.take(LONGEST_CHAIN).last().unwrap_or_default()
    }
}

/// A file's bytes, or `None` if there is no file.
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
    fs::read(path).map(Some).map_err(|_| SaveError::Unreadable)
}

fn write_flushed(path: &Path, bytes: &[u8], permissions: Option<Permissions>) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(bytes)?;
    if let Some(permissions) = permissions {
        _ = file.set_permissions(permissions); // some file systems have none
    }
    match file.sync_data() {
        Err(error) if cannot_flush(&error) => Ok(()),
        result => result,
    }
}

/// Whether an error only says that the file system has no way to flush.
fn cannot_flush(error: &io::Error) -> bool {
    // What macOS answers on a network share.
    const ENOTTY: i32 = 25;
    const ENOTSUP: i32 = 45;

    let is_macos_share =
        cfg!(target_os = "macos") && matches!(error.raw_os_error(), Some(ENOTTY | ENOTSUP));
    is_macos_share || matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flush_may_be_unsupported_but_any_other_failure_of_it_counts() {
        let kinds = [ErrorKind::Unsupported, ErrorKind::InvalidInput, ErrorKind::StorageFull];
        assert_eq!(kinds.map(|kind| cannot_flush(&kind.into())), [true, true, false]);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_file_that_cannot_be_flushed_counts_as_written() {
        let null = Path::new("/dev/null");
        assert!(File::create(null).unwrap().sync_data().is_err());
        write_flushed(null, b"{}", None).unwrap();
    }
}
