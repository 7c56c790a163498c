//! Reading zips within limits. An entry's name is only ever a label, never a place to write.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use zip::ZipArchive;
use zip::read::Config;
use zip::result::ZipError;
use zip::unstable::read::ZipIterable;

use crate::store::error::{Cause, FileError};
use crate::words::say;

/// The most files in a zip, or in a folder and all below it.
pub const MAX_FILES: usize = 20_000;

pub struct Archive {
    pub path: PathBuf,
    zip: ZipArchive<BufReader<File>>,
}

/// A file's first bytes. A pipe or a device, which could keep us waiting for ever, is refused.
pub fn head(path: &Path, length: usize) -> Result<Vec<u8>, Cause> {
    if !fs::metadata(path)?.is_file() {
        return Err(Cause::Refused(say!(file_not_ordinary).into()));
    }
    let mut head = Vec::new();
    File::open(path)?.take(length as u64).read_to_end(&mut head)?;
    Ok(head)
}

pub fn is_zip(path: &Path) -> Result<bool, FileError> {
    let head = head(path, 4).map_err(|cause| FileError::new(path, cause))?;
    Ok(matches!(head[..], [b'P', b'K', 3, 4] | [b'P', b'K', 5, 6]))
}

impl Archive {
    pub fn open(path: &Path, most_unpacked: u64) -> Result<Self, FileError> {
        let failed = |error| FileError::new(path, cause(error));
        let mut file = BufReader::new(File::open(path).map_err(|e| FileError::new(path, e))?);
        // Counted first, since the full index takes memory for every entry.
        if ZipIterable::try_new(&mut file, Config::default()).map_err(failed)?.len() > MAX_FILES {
            return Err(FileError::refused(path, say!(file_too_many_files, most = MAX_FILES)));
        }
        let zip = ZipArchive::new(file).map_err(failed)?;
        let sizes = (0..zip.len()).filter_map(|index| Some(zip.by_index_data(index).ok()?.size()));
        if sizes.fold(0, u64::saturating_add) > most_unpacked {
            let megabytes = most_unpacked >> 20;
            return Err(FileError::refused(path, say!(file_unpacks_too_large, megabytes)));
        }
        Ok(Self { path: path.to_owned(), zip })
    }

    /// Each file's index and name, with `/` between folders.
    pub fn files(&self) -> impl Iterator<Item = (usize, String)> {
        (0..self.zip.len()).filter_map(|index| {
            let entry = self.zip.by_index_data(index).ok()?;
            // Macs write UTF-8 without saying so.
            let name = match str::from_utf8(entry.name_raw()) {
                Ok(name) => name.replace('\\', "/"),
                Err(_) if is_western(entry.name_raw()) => entry.name().ok()?.replace('\\', "/"),
                Err(_) => String::from_utf8_lossy(entry.name_raw()).replace('\\', "/"),
            };
            (!name.ends_with('/') && !entry.is_symlink()).then_some((index, name))
        })
    }

    pub fn size(&self, index: usize) -> u64 {
        self.zip.by_index_data(index).map_or(0, |entry| entry.size())
    }

    pub fn head(&mut self, index: usize, length: usize) -> Result<Vec<u8>, Cause> {
        let mut head = Vec::new();
        let entry = self.zip.by_index(index).map_err(cause)?;
        entry.take(length as u64).read_to_end(&mut head).map_err(|error| cause(error.into()))?;
        Ok(head)
    }

    /// Never unpacks more than the entry admits to, which is at most `limit`.
    pub fn read(&mut self, index: usize, limit: u64) -> Result<Vec<u8>, Cause> {
        let size = self.zip.by_index_data(index).map_err(cause)?.size();
        if size > limit {
            return Err(Cause::TooLarge(limit));
        }
        let bytes = self.head(index, size as usize + 1)?;
        if bytes.len() as u64 == size { Ok(bytes) } else { Err(damaged()) }
    }
}

/// A zip does not say which old code page its names are in. Only these letters, among Latin ones,
/// mean the same in those of western Europe and America.
fn is_western(name: &[u8]) -> bool {
    let is_shared = |byte: &u8| matches!(byte, 0..=0x9a | 0xa0..=0xa5 | 0xe1);
    let is_latin = |word: &[u8]| word.is_ascii() || word.iter().any(u8::is_ascii_alphabetic);
    name.iter().all(is_shared) && name.split(|byte| b"./ _-".contains(byte)).all(is_latin)
}

fn damaged() -> Cause {
    Cause::Refused(say!(file_zip_damaged).into())
}

fn cause(error: ZipError) -> Cause {
    match error {
        ZipError::Io(error)
            if error.raw_os_error().is_some() && error.kind() != io::ErrorKind::InvalidInput =>
        {
            Cause::Io(error)
        }
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) | ZipError::InvalidPassword => {
            Cause::Refused(say!(file_zip_password).into())
        }
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            Cause::Refused(say!(file_zip_unknown).into())
        }
        _ => damaged(),
    }
}
