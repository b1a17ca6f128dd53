//! Merges a file with those that its `include` key names.

use crate::{Content, Diagnostics, File, FileKind, FileResolver, Node};

const MAX_INCLUDE_DEPTH: u32 = 8;

/// Parses `file` and all that it includes into one tree, in which its own values win.
pub fn read_with_includes(file: &File, resolver: &mut FileResolver) -> Result<Node, Diagnostics> {
    read_at_depth(file, resolver, 0)
}

fn read_at_depth(
    file: &File,
    resolver: &mut FileResolver,
    depth: u32,
) -> Result<Node, Diagnostics> {
    let mut own = Node::parse(&file.name, &file.bytes)?;
    let names = match own.remove("include") {
        Some(Node { content: Content::List(names), .. }) => names,
        one_or_none => one_or_none.into_iter().collect(),
    };
    let mut merged = Node { span: own.span.clone(), content: Content::Table(Default::default()) };
    let mut conflicts = Diagnostics::default();
    for name in &names {
        if name.text().is_none() {
            return Err(name.span.error("expected a file's name in quotes").into());
        }
        let part = resolver.read_source(&FileKind::PART, name)?;
        if resolver.sources.iter().filter(|source| source.name == part.name).count() > 1 {
            return Err(name.span.error(format!("`{}` is already included", part.name)).into());
        }
        if depth >= MAX_INCLUDE_DEPTH {
            let message = format!("includes may be nested at most {MAX_INCLUDE_DEPTH} deep");
            return Err(name.span.error(message).into());
        }
        merged.merge(read_at_depth(&part, resolver, depth + 1)?, Some(&mut conflicts));
    }
    conflicts.stop_if_any()?;
    merged.merge(own, None);
    Ok(merged)
}
