//! All that outlasts the program. A store knows nothing of screens or sessions.

pub(crate) mod archive;
mod retention;
mod run_store;
mod score_store;
mod settings_store;
mod storage;
mod stored_run;
mod write_queue;

pub(crate) use run_store::RunHandle;
pub use run_store::RunStore;
pub(crate) use score_store::TABLE_LENGTH;
pub use score_store::{ScoreRow, ScoreStore};
pub(crate) use settings_store::{SettingsStore, UnsavedSettings};
pub use storage::{MemoryStorage, Storage, WriteHandle, WriteStatus};
pub use stored_run::{StoredRun, TableKey};
pub(crate) use stored_run::{format_file_name, identify_mode};
