//! Keeps old replays playing after a default has changed.

use ferrocade_config::Node;

use super::Diagnostic;

/// The defaults that one [revision](crate::Game::REVISION) of a game changed.
#[derive(Debug)]
pub struct Migration {
    /// The first revision with the new defaults.
    pub revision: u32,
    /// The old defaults, as TOML. Rules of an earlier revision get each key that they omit.
    pub old_defaults: &'static str,
}

/// Applies to `root` those of `migrations`, oldest first, that came after `revision`. Gives `None`
/// if there are none.
pub(super) fn apply_migrations(
    root: &Node,
    migrations: &[Migration],
    revision: u32,
) -> Result<Option<Node>, Diagnostic> {
    let mut migrated = None;
    for migration in migrations.iter().filter(|migration| revision < migration.revision) {
        let name = format!("the defaults before revision {}", migration.revision);
        let defaults = Node::parse(&name, migration.old_defaults.as_bytes())?;
        migrated.get_or_insert_with(|| root.clone()).add_defaults(defaults);
    }
    Ok(migrated)
}
