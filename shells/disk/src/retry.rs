//! On Windows, a file cannot be renamed, replaced or deleted while another process has it open, as
//! virus scanners, indexers and sync clients briefly do with every new file.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use backon::{BlockingRetryable, ExponentialBuilder};

/// `ERROR_ACCESS_DENIED`, `ERROR_SHARING_VIOLATION` and `ERROR_LOCK_VIOLATION`.
const FILE_IN_USE_CODES: &[i32] = if cfg!(windows) { &[5, 32, 33] } else { &[] };
const BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(2))
    .with_max_delay(Duration::from_millis(100))
    .with_total_delay(Some(Duration::from_secs(2)))
    .without_max_times();

/// [`fs::rename`], which waits up to two seconds for a file that is in use.
pub(crate) fn rename_file(source: &Path, destination: &Path) -> io::Result<()> {
    retry_on_codes(FILE_IN_USE_CODES, || fs::rename(source, destination))
}

/// [`fs::remove_file`], which waits up to two seconds for a file that is in use.
pub fn remove_file(path: &Path) -> io::Result<()> {
    retry_on_codes(FILE_IN_USE_CODES, || fs::remove_file(path))
}

fn retry_on_codes(codes: &[i32], operation: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    let is_transient =
        |error: &io::Error| error.raw_os_error().is_some_and(|it| codes.contains(&it));
    operation.retry(BACKOFF).when(is_transient).call()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The final error code of an operation that fails with each of `codes`, and then succeeds.
    fn get_final_code(codes: impl IntoIterator<Item = i32>) -> Option<i32> {
        let mut errors = codes.into_iter().map(io::Error::from_raw_os_error);
        retry_on_codes(&[5, 32], || errors.next().map_or(Ok(()), Err)).err()?.raw_os_error()
    }

    #[test]
    fn only_the_listed_codes_are_retried() {
        assert_eq!(get_final_code([32, 5, 32, 32, 5]), None);
        assert_eq!(get_final_code([32, 2]), Some(2));
    }

    #[test]
    fn a_file_that_stays_in_use_is_an_error() {
        assert_eq!(get_final_code(std::iter::repeat(32)), Some(32));
    }
}
