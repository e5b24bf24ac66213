//! One file in the data folder, and the rule that every write obeys: **a file is replaced only if
//! it holds the bytes that this run last read whole or wrote.**

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write as _};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{iter, thread};

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::FileError;

pub(crate) const MEBIBYTE: u64 = 1024 * 1024;
/// The most bytes in a save. A century of daily games takes about a third of that.
pub(crate) const SIZE_LIMIT: u64 = 16 * MEBIBYTE;

/// The save, the backup or a spare. If its path is a symbolic link, the link stays and its target
/// is used.
pub(super) struct GuardedFile {
    pub(super) path: PathBuf,
    /// The bytes that this run last read whole or wrote.
    pub(super) known: Option<Vec<u8>>,
    /// Where the known bytes have to be copied before the file is replaced or removed.
    keep_as: Option<PathBuf>,
}

impl GuardedFile {
    pub(super) const fn new(path: PathBuf) -> Self {
        Self { path, known: None, keep_as: None }
    }

    /// A file that does not exist yet, named as in `save.spare-1.json` with the first free number.
    pub(super) fn numbered(&self, word: &str) -> Self {
        let mut paths =
            (1..u32::MAX).map(|number| self.path.with_extension(format!("{word}-{number}.json")));
        Self::new(paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default())
    }

    pub(super) fn name(&self) -> String {
        name_of(&self.path)
    }

    /// Reads the file whole, which makes it this run's to replace. It gives `None` if there is no
    /// file.
    pub(super) fn read(&mut self) -> Result<Option<&[u8]>, FileError> {
        self.known = with_retries(|| read(&self.path), |read| *read == Err(FileError::Unreadable))?;
        Ok(self.known.as_deref())
    }

    /// Has what was read outlive the file, under a side name such as `save.damaged-1.json`. Returns
    /// that name.
    pub(super) fn keep_as_damaged(&mut self) -> String {
        let side_file = self.numbered("damaged");
        let name = side_file.name();
        self.keep_as = Some(side_file.path);
        name
    }

    /// Whether the file has been read whole, and was not found damaged.
    pub(super) const fn is_sound(&self) -> bool {
        self.known.is_some() && self.keep_as.is_none()
    }

    /// Succeeds if there is no file, or if it holds the known bytes.
    pub(super) fn check_is_ours(&self) -> Result<(), FileError> {
        self.check_is_known(read(&self.path)?.as_deref())
    }

    fn check_is_known(&self, found: Option<&[u8]>) -> Result<(), FileError> {
        let is_known = found.is_none() || found == self.known.as_deref();
        if is_known { Ok(()) } else { Err(FileError::Changed) }
    }

    /// Makes the file hold `bytes`, unless another program has changed it.
    pub(super) fn replace(
        &mut self,
        bytes: &[u8],
        permissions: Option<&Permissions>,
    ) -> Result<(), FileError> {
        self.write_side_file(permissions)?;
        let found = read(&self.path)?;
        let holds_them_already = found.as_deref() == Some(bytes);
        if !holds_them_already {
            self.check_is_known(found.as_deref())?;
            self.write_through_draft(bytes, permissions)?;
        }
        self.known = Some(bytes.to_vec());
        Ok(())
    }

    /// Removes the file, unless another program has changed it.
    pub(super) fn remove(&mut self, permissions: Option<&Permissions>) -> Result<(), FileError> {
        self.write_side_file(permissions)?;
        self.check_is_ours()?;
        Ok(fs::remove_file(&self.path)?)
    }

    fn write_side_file(&mut self, permissions: Option<&Permissions>) -> Result<(), FileError> {
        if let (Some(path), Some(bytes)) = (&self.keep_as, &self.known) {
            Self::new(path.clone()).replace(bytes, permissions)?;
        }
        self.keep_as = None;
        Ok(())
    }

    /// Writes a draft, flushes it, and only then renames it, so that a kill leaves a whole file.
    fn write_through_draft(
        &self,
        bytes: &[u8],
        permissions: Option<&Permissions>,
    ) -> Result<(), FileError> {
        let target = self.target();
        let draft = target.with_added_extension("tmp");
        let write = || -> Result<(), FileError> {
            write_flushed(&draft, bytes, permissions)?;
            // The flush is slow, so another program may have changed the file meanwhile.
            self.check_is_ours()?;
            Ok(fs::rename(&draft, &target)?)
        };
        let result = write();
        if result.is_err() {
            _ = fs::remove_file(&draft);
        }
        result
    }

    /// Where a chain of symbolic links ends, whether or not a file is there yet.
    pub(super) fn target(&self) -> PathBuf {
        const LONGEST_CHAIN: usize = 40;
        let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
        let chain = iter::successors(Some(self.path.clone()), next);
        chain.take(LONGEST_CHAIN).last().unwrap_or_default()
    }
}

/// Runs `attempt`, and runs it again for up to a second while it `has_failed`. A virus scanner or a
/// sync tool may hold a file for a moment.
pub(super) fn with_retries<T>(
    mut attempt: impl FnMut() -> T,
    has_failed: impl Fn(&T) -> bool,
) -> T {
    const RETRIES: usize = 10;
    const PAUSE: Duration = Duration::from_millis(100);

    for _ in 0..RETRIES {
        let outcome = attempt();
        if !has_failed(&outcome) {
            return outcome;
        }
        thread::sleep(PAUSE);
    }
    attempt()
}

pub(super) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// When a file was last written, if the system knows it.
pub(super) fn time_modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).ok()?.modified().ok()
}

/// The local date of [`time_modified`].
pub(super) fn date_modified(path: &Path) -> Option<Date> {
    let time = time_modified(path)?;
    Some(ZonedDateTime::try_from(time).ok()?.date())
}

/// Moves a file into a folder beside it, such as `before-reset-1`, where it is no longer read. The
/// folder has the first number at which no file is in the way.
pub(super) fn set_aside(path: &Path) -> io::Result<()> {
    let name = path.file_name().unwrap_or_default();
    let mut folders =
        (1..u32::MAX).map(|number| path.with_file_name(format!("before-reset-{number}")));
    let is_free = |path: &Path| path.symlink_metadata().is_err();
    let has_room =
        |folder: &PathBuf| is_free(folder) || (folder.is_dir() && is_free(&folder.join(name)));
    let folder = folders.find(has_room).unwrap_or_default();
    fs::create_dir_all(&folder)?;
    fs::rename(path, folder.join(name))
}

/// A file's bytes, or `None` if there is no file.
pub(super) fn read(path: &Path) -> Result<Option<Vec<u8>>, FileError> {
    match fs::metadata(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        Ok(found) if found.is_dir() => return Err(FileError::IsFolder),
        Ok(found) if found.len() > SIZE_LIMIT => return Err(FileError::TooLarge),
        Ok(found) if found.is_file() => {}
        _ => return Err(FileError::Unreadable),
    }
    fs::read(path).map(Some).map_err(|_| FileError::Unreadable)
}

/// Whether a file can be read, and has just these bytes.
pub(super) fn holds(path: &Path, bytes: &[u8]) -> bool {
    read(path).is_ok_and(|found| found.as_deref() == Some(bytes))
}

fn write_flushed(path: &Path, bytes: &[u8], permissions: Option<&Permissions>) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(bytes)?;
    if let Some(permissions) = permissions {
        _ = file.set_permissions(permissions.clone()); // some file systems have none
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
