//! Files that appear whole or not at all.

use std::{
    fs,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

/// A file being written beside its destination. Dropped unfinished, it leaves nothing behind.
pub struct Draft(BufWriter<NamedTempFile>);

impl Draft {
    pub fn beside(destination: &Path) -> io::Result<Self> {
        let destination = followed(destination);
        if fs::metadata(&destination).is_ok_and(|metadata| !metadata.is_file()) {
            return Err(io::Error::other("something that is not a file has that name"));
        }
        let folder = destination
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        // Made by `File`, a draft gets the permissions of any new file, not a temporary file's.
        let file = tempfile::Builder::new()
            .prefix(".timestep-lab-")
            .make_in(folder, |path| fs::File::create_new(path))?;
        Ok(Self(BufWriter::new(file)))
    }

    /// Takes the destination's place in one step.
    pub fn replace(self, destination: &Path) -> io::Result<()> {
        self.finished()?.persist(followed(destination))?;
        Ok(())
    }

    /// Takes the first of `names` that is free, and returns it.
    pub fn keep_as_new(self, names: impl IntoIterator<Item = PathBuf>) -> io::Result<PathBuf> {
        let mut file = self.finished()?;
        for name in names {
            match file.persist_noclobber(&name) {
                Ok(_) => return Ok(name),
                Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => {
                    file = taken.file
                }
                Err(failure) => return Err(failure.error),
            }
        }
        Err(io::ErrorKind::AlreadyExists.into())
    }

    fn finished(self) -> io::Result<NamedTempFile> {
        let file = self.0.into_inner()?;
        file.as_file().sync_all()?;
        Ok(file)
    }
}

/// Writing to a link means writing to what it points at.
fn followed(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.into())
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draft(path: &Path, content: &str) -> Draft {
        let mut draft = Draft::beside(path).unwrap();
        draft.write_all(content.as_bytes()).unwrap();
        draft
    }

    #[test]
    fn an_unfinished_draft_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.png");
        fs::write(&path, "old").unwrap();
        drop(draft(&path, "new"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_new_file_never_takes_a_name_in_use() {
        let folder = tempfile::tempdir().unwrap();
        let names = ["1", "2"].map(|name| folder.path().join(name));
        fs::write(&names[0], "old").unwrap();
        assert_eq!(draft(&names[0], "new").keep_as_new(names.clone()).unwrap(), names[1]);
        assert_eq!(names.map(|name| fs::read_to_string(name).unwrap()), ["old", "new"]);
    }
}
